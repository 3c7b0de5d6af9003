use super::camera::Viewfinder;
use super::framing::FramingStep;
use super::voice::VoicePanel;
use crate::party::photo::MAX_FILE_BYTES;
use crate::party::{Dress, Player};
use crate::platform::capture::{self, CaptureError};
use crate::platform::date_ms;
use crate::platform::photo::{OpenPhoto, PhotoError};
use crate::store::bulk::LikenessChange;
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{
    Afresh, Alert, Button, ErrorMessage, FileChooser, Hint, Lead, PortraitImage, When,
};
use crate::ui::state::{use_likenesses, use_roster, use_storage};
use leptos::{html::Div, prelude::*, task::spawn_local};

#[derive(Clone)]
enum Step {
    Overview,
    Camera,
    Opening,
    Framing(OpenPhoto),
}

#[component]
pub fn LikenessEditor(player: Player, on_close: Callback<()>) -> impl IntoView {
    let (i18n, likenesses, player) = (use_i18n(), use_likenesses(), StoredValue::new(player));
    let (step, fault) = (RwSignal::new_local(Step::Overview), RwSignal::<ErrorMessage>::new(None));
    let holder = NodeRef::<Div>::new();
    let go = move |next| {
        fault.try_set(None);
        step.try_set(next);
        // The button that was pressed goes with its step, and would take the focus with it.
        holder.try_get_untracked().flatten().inspect(|holder| _ = holder.focus());
    };
    let refuse = move |words: TextProp| {
        go(Step::Overview);
        fault.try_set(Some(words));
    };
    let open = move |file| {
        go(Step::Opening);
        spawn_local(async move {
            match OpenPhoto::from_file(file).await {
                Ok(photo) => go(Step::Framing(photo)),
                Err(error) => refuse((move || photo_error(i18n, error)).into()),
            }
        });
    };
    let keep = move |jpeg| {
        let Player { id, name, .. } = player.get_value();
        likenesses.change(id, &name, LikenessChange::KeepPhoto { jpeg, taken_ms: date_ms() });
        go(Step::Overview);
    };
    let back = move || go(Step::Overview);
    let draw = move |step| match step {
        Step::Overview => view! {
            <PhotoPanel player=player.get_value() fault on_camera=move || go(Step::Camera) on_file=open />
            <VoicePanel player=player.get_value() />
            <Hint text=phrase!(i18n, people.stays_here) />
            <div class="actions">
                <Button label=phrase!(i18n, common.done) primary=true on_press=on_close />
            </div>
        }
        .into_any(),
        Step::Camera => view! {
            <Viewfinder
                on_photo=move |photo| go(Step::Framing(photo))
                on_error=move |error| refuse((move || camera_error(i18n, error)).into())
                on_cancel=back
            />
        }
        .into_any(),
        Step::Opening => view! { <Lead text=phrase!(i18n, people.opening_photo) /> }.into_any(),
        Step::Framing(photo) => view! { <FramingStep photo on_keep=keep on_cancel=back /> }.into_any(),
    };
    view! {
        <div class="stack likeness" tabindex="-1" node_ref=holder>
            <Afresh of=move || step.get() key=std::mem::discriminant children=draw />
        </div>
    }
}

#[component]
fn PhotoPanel(
    player: Player,
    fault: RwSignal<ErrorMessage>,
    #[prop(into)] on_camera: Callback<()>,
    #[prop(into)] on_file: Callback<gloo_file::File>,
) -> impl IntoView {
    let (i18n, likenesses, roster, storage) = (use_i18n(), use_likenesses(), use_roster(), use_storage());
    let (id, portrait, name) = (player.id, player.portrait(), StoredValue::new(player.name));
    let dress = move |change| move || _ = roster.change(|roster| roster.change_dress(id, change));
    let take = move || t_string!(i18n, people.take_a_photo);
    // A page on plain http has no camera of its own, but can open the device's.
    let camera_app =
        move || view! { <FileChooser label=take accept="image/*" capture="user" on_choose=on_file /> };
    view! {
        <div class="sitting">
            <PortraitImage portrait class="sitting-portrait" />
            <div class="stack sitting-choices">
                <When
                    holds=move || !storage.is_nearly_full()
                    fallback=move || view! { <Lead text=phrase!(i18n, people.no_room) /> }
                >
                    <div class="row">
                        <When holds=capture::is_available fallback=camera_app>
                            <Button label=take on_press=on_camera />
                        </When>
                        <FileChooser
                            label=phrase!(i18n, people.choose_a_photo)
                            accept="image/*"
                            on_choose=on_file
                        />
                    </div>
                </When>
                <When holds=move || likenesses.of(id).is_some_and(|kept| kept.photo.is_some())>
                    <div class="row">
                        <Button
                            label=phrase!(i18n, people.another_hat)
                            on_press=dress(Dress::with_next_hat)
                        />
                        <Button
                            label=phrase!(i18n, people.another_collar)
                            on_press=dress(Dress::with_next_collar)
                        />
                        <Button
                            label=phrase!(i18n, people.remove_photo)
                            quiet=true
                            on_press=move || {
                                likenesses.change(id, &name.get_value(), LikenessChange::RemovePhoto)
                            }
                        />
                    </div>
                </When>
                <Alert fault />
            </div>
        </div>
    }
}

fn photo_error(i18n: I18n, error: PhotoError) -> String {
    match error {
        PhotoError::TooBig => t_string!(i18n, device.file_too_big, megabytes = MAX_FILE_BYTES / 1_000_000),
        PhotoError::NotAPicture => t_string!(i18n, people.not_a_picture).into(),
    }
}

fn camera_error(i18n: I18n, error: CaptureError) -> &'static str {
    match error {
        CaptureError::Refused => t_string!(i18n, people.camera_refused),
        CaptureError::Missing => t_string!(i18n, people.camera_missing),
        CaptureError::NeedsHttps | CaptureError::Failed => t_string!(i18n, people.camera_failed),
    }
}
