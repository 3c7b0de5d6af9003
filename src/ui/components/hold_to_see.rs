//! The privacy screen that is only read.

use super::button::Button;
use super::cover::{CoverState, DrawSecret, EarphonesHint, Secret};
use super::effect::effect;
use crate::text::{t_string, use_i18n};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

/// Longer than a tap, so that a stray one shows nothing.
const HOLD_MS: u32 = 180;
const SHOWN_WITHOUT_HOLDING_MS: u32 = 30_000;

/// Shows a secret in place of `face` while a finger or a key is held down.
#[component]
pub fn HoldToSee(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] face: ViewFn,
    #[prop(optional)] class: &'static str,
    /// The secret has been shown.
    #[prop(optional, into)]
    on_show: Option<Callback<()>>,
    #[prop(into)] children: DrawSecret,
) -> impl IntoView {
    let (i18n, cover) = (use_i18n(), CoverState::new(false));
    effect(move || {
        if let Some(on_show) = on_show.filter(|_| cover.is_open()) {
            untrack(|| on_show.run(()));
        }
    });
    let toggle = move || {
        if cover.is_open() {
            return cover.close();
        }
        cover.open();
        cover.close_after(SHOWN_WITHOUT_HOLDING_MS);
    };
    let toggle_label = move || match cover.is_open() {
        true => t_string!(i18n, common.hide),
        false => t_string!(i18n, common.show_without_holding),
    };
    view! {
        <div class=format!("hold {class}")>
            <EarphonesHint />
            <div class="hold-face" role="status">
                <Secret cover fallback=face children />
            </div>
            <HoldPad cover label />
        </div>
        <Button label=toggle_label quiet=true on_press=toggle />
    }
}

#[component]
fn HoldPad(cover: CoverState, label: Signal<String>) -> impl IntoView {
    // Follow the finger that pressed, not the primary pointer, which may be a thumb resting on the screen.
    let finger = StoredValue::new(None);
    let press = move |pointer: PointerEvent| {
        if pointer.button() == 0 {
            finger.set_value(Some(pointer.pointer_id()));
            cover.open_after(HOLD_MS);
        }
    };
    let release = move |pointer: PointerEvent| {
        if finger.try_get_value().flatten() == Some(pointer.pointer_id()) {
            cover.close();
        }
    };
    let key_down = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), " " | "Enter") && !key.repeat() {
            cover.open_after(HOLD_MS);
        }
    };
    view! {
        <button
            type="button"
            class="hold-pad"
            on:pointerdown=press
            on:pointerup=release
            on:pointercancel=release
            on:pointerleave=release
            on:keydown=key_down
            on:keyup=move |_| cover.close()
            on:blur=move |_| cover.close()
            on:contextmenu=|menu| menu.prevent_default()
        >
            <span class:unseen=move || cover.is_open()>{label}</span>
        </button>
    }
}
