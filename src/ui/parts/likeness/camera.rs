use super::framing::FaceGuide;
use crate::platform::capture::{Capture, CaptureError};
use crate::platform::photo::OpenPhoto;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Lead};
use leptos::{html::Video, prelude::*, task::spawn_local};

/// The camera is open for as long as this is mounted.
#[component]
pub fn Viewfinder(
    #[prop(into)] on_photo: Callback<OpenPhoto>,
    #[prop(into)] on_error: Callback<CaptureError>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let (i18n, video, is_live) = (use_i18n(), NodeRef::<Video>::new(), RwSignal::new(false));
    let open_camera = StoredValue::new_local(None);
    spawn_local(async move {
        match (Capture::camera().await, video.try_get_untracked().flatten()) {
            (Ok(camera), Some(video)) => {
                video.set_muted(true);
                video.set_src_object(Some(&camera.stream()));
                open_camera.set_value(Some(camera));
            }
            (Ok(_), None) => {}
            (Err(error), _) => _ = on_error.try_run(error),
        }
    });
    let shoot = move || {
        if let Some(photo) = video.get_untracked().as_ref().and_then(OpenPhoto::from_camera) {
            on_photo.run(photo);
        }
    };
    let shutter = move || match is_live.get() {
        true => t_string!(i18n, people.take_the_photo),
        false => t_string!(i18n, people.waiting_for_camera),
    };
    view! {
        <Lead text=phrase!(i18n, people.face_in_oval) />
        <div class="window" aria-hidden="true">
            <video autoplay playsinline node_ref=video on:playing=move |_| is_live.set(true)></video>
            <FaceGuide />
        </div>
        <div class="actions">
            <Button label=phrase!(i18n, common.cancel) on_press=on_cancel />
            <Button label=shutter primary=true disabled=move || !is_live.get() on_press=shoot />
        </div>
    }
}
