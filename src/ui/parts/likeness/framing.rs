use crate::party::photo::{Framing, SIDE};
use crate::platform::photo::{self, OpenPhoto};
use crate::text::{I18n, phrase, t_string, use_i18n};
use crate::ui::components::{Button, Lead, effect};
use leptos::ev::PointerEvent;
use leptos::{html::Canvas, prelude::*, task::spawn_local};
use web_sys::Element;

const NUDGE: f64 = 0.06;
const ZOOM_STEP: f64 = 1.2;

/// What a finger does, for whoever cannot drag: a sign, its words, and the change.
type Adjustment = (&'static str, fn(I18n) -> &'static str, fn(Framing) -> Framing);

const ADJUSTMENTS: [Adjustment; 6] = [
    ("−", |i18n| t_string!(i18n, people.zoom_out), |framing| framing.zoomed(1.0 / ZOOM_STEP)),
    ("+", |i18n| t_string!(i18n, people.zoom_in), |framing| framing.zoomed(ZOOM_STEP)),
    ("←", |i18n| t_string!(i18n, people.move_left), |framing| framing.dragged(-NUDGE, 0.0)),
    ("↑", |i18n| t_string!(i18n, people.move_up), |framing| framing.dragged(0.0, -NUDGE)),
    ("↓", |i18n| t_string!(i18n, people.move_down), |framing| framing.dragged(0.0, NUDGE)),
    ("→", |i18n| t_string!(i18n, people.move_right), |framing| framing.dragged(NUDGE, 0.0)),
];

#[component]
pub fn FramingStep(
    photo: OpenPhoto,
    /// Gives the framed picture, as a JPEG.
    #[prop(into)]
    on_keep: Callback<Vec<u8>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let (i18n, frame) = (use_i18n(), NodeRef::<Canvas>::new());
    let (framing, photo) = (RwSignal::new(photo.first_framing()), StoredValue::new_local(photo));
    effect(move || _ = frame.get().and_then(|frame| photo.read_value().paint(framing.get(), &frame)));
    let turn = move || {
        let Some(turned) = photo.read_value().turned() else { return };
        framing.set(turned.first_framing());
        photo.set_value(turned);
    };
    let keep = move || {
        let Some(frame) = frame.get_untracked() else { return };
        spawn_local(async move { _ = photo::jpeg(frame).await.and_then(|jpeg| on_keep.try_run(jpeg)) });
    };
    let adjust = move |(sign, words, change): Adjustment| {
        view! { <Button sign label=move || words(i18n) on_press=move || framing.set(change(framing.get())) /> }
    };
    let fingers = StoredValue::new(Vec::<(i32, [f64; 2])>::new());
    let press = move |pointer: PointerEvent| {
        _ = event_target::<Element>(&pointer).set_pointer_capture(pointer.pointer_id());
        fingers.write_value().push((pointer.pointer_id(), place(&pointer)));
    };
    let slide = move |pointer: PointerEvent| {
        let mut fingers = fingers.write_value();
        let Some(at) = fingers.iter().position(|&(id, _)| id == pointer.pointer_id()) else { return };
        let other = fingers.iter().find(|&&(id, _)| id != pointer.pointer_id()).map(|&(_, place)| place);
        let from = std::mem::replace(&mut fingers[at].1, place(&pointer));
        framing.set(framing.get().followed(from, fingers[at].1, other));
    };
    let lift =
        move |pointer: PointerEvent| fingers.write_value().retain(|&(id, _)| id != pointer.pointer_id());
    view! {
        <Lead text=phrase!(i18n, people.drag_to_frame) />
        <div
            class="window"
            role="img"
            aria-label=phrase!(i18n, people.framed_photo)
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=lift
            on:pointercancel=lift
        >
            <canvas width=SIDE height=SIDE node_ref=frame></canvas>
            <FaceGuide />
        </div>
        <div class="row">
            {ADJUSTMENTS.into_iter().map(adjust).collect_view()}
            <Button label=phrase!(i18n, people.turn_photo) on_press=turn />
        </div>
        <div class="actions">
            <Button label=phrase!(i18n, common.cancel) on_press=on_cancel />
            <Button label=phrase!(i18n, people.keep_photo) primary=true on_press=keep />
        </div>
    }
}

/// Where hats, collars and expressions expect the face to be.
#[component]
pub fn FaceGuide() -> impl IntoView {
    const GUIDE: &str = r#"<svg viewBox="0 0 100 100"><use href="art/photo-overlays.svg#guide"/></svg>"#;
    view! { <div inner_html=GUIDE></div> }
}

/// In shares of the frame.
fn place(pointer: &PointerEvent) -> [f64; 2] {
    let side = f64::from(event_target::<Element>(pointer).client_width().max(1));
    [pointer.client_x(), pointer.client_y()].map(|pixels| f64::from(pixels) / side)
}
