//! The two privacy screens. A covered secret is not in the page at all.

use super::{
    ButtonState, Local, Mood, Shared, art, control, each, group, keyed, live_text, primary, screen, status,
    text,
};
use super::{Html, IntoHtml};
use crate::ui::app::App;
use gloo_timers::callback::Timeout;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

/// Longer than a tap, so that a stray one shows nothing.
const HOLD_MS: u32 = 180;
const SHOWN_WITHOUT_HOLDING_MS: u32 = 30_000;
const IDLE_MS: u32 = 60_000;

/// Proof that a privacy screen is open. Only this module makes one, and every secret view asks for one.
#[derive(Clone, Copy)]
pub struct Uncovered(());

type Secret = Box<dyn Fn(Uncovered) -> Html + Send + Sync>;

/// Whether a secret shows, with the one timer that may change that.
#[derive(Clone, Copy)]
struct Cover {
    open: Local<bool>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Cover {
    fn new(app: App) -> Self {
        let cover = Self { open: Local::default(), timer: StoredValue::new_local(None) };
        app.concealed.on_bump(move || cover.close());
        cover
    }

    fn close(self) {
        self.timer.try_set_value(None);
        self.open.set(false);
    }

    fn set_after(self, ms: u32, open: bool) {
        self.timer.try_set_value(Some(Timeout::new(ms, move || self.open.set(open))));
    }

    fn open_for(self, ms: u32) {
        self.open.set(true);
        self.set_after(ms, false);
    }
}

/// Shows a secret in place of `face` while a finger or a key is held down.
pub fn hold_to_see(
    app: App,
    label: &'static str,
    face: fn() -> Html,
    secret: impl Fn(Uncovered) -> Html + Shared,
) -> Html {
    hold(app, label, face, Box::new(secret))
}

fn hold(app: App, label: &'static str, face: fn() -> Html, secret: Secret) -> Html {
    let (t, cover) = (app.lang(), Cover::new(app));
    let is_hold_key = |key: &KeyboardEvent| matches!(key.key().as_str(), " " | "Enter");
    // Not the primary pointer: that may be a thumb resting on the edge of the screen.
    let finger = Local::new(0_usize);
    let release = move |pointer: PointerEvent| {
        if pointer.pointer_id() as usize == finger.peek() {
            cover.close();
        }
    };
    let pad = view! {
        <button
            type="button"
            class="hold-pad"
            on:pointerdown=move |pointer| {
                if pointer.button() == 0 {
                    finger.set(pointer.pointer_id() as usize);
                    cover.set_after(HOLD_MS, true);
                }
            }
            on:pointerup=release
            on:pointercancel=release
            on:pointerleave=release
            on:keydown=move |key| {
                if is_hold_key(&key) && !key.repeat() {
                    cover.set_after(HOLD_MS, true);
                }
            }
            on:keyup=move |_| cover.close()
            on:blur=move |_| cover.close()
            on:contextmenu=|menu| menu.prevent_default()
        >
            <span>{label}</span>
        </button>
    };
    let shown = keyed(
        move || cover.open.get().into(),
        move |open| if open == 1 { secret(Uncovered(())) } else { face() },
    );
    let without_holding = control(
        "button quiet",
        live_text(move || if cover.open.get() { t.hide() } else { t.show_without_holding() }.into()),
        ButtonState::Plain,
        Box::new(
            move || if cover.open.peek() { cover.close() } else { cover.open_for(SHOWN_WITHOUT_HOLDING_MS) },
        ),
    );
    each([group("hold", vec![status("hold-face", shown), pad.html()]), without_holding])
}

/// A cover that opens, by a deliberate press, on a screen that takes taps.
pub struct Private {
    pub mood: Mood,
    pub holder: String,
    /// What the holder is about to do.
    pub purpose: String,
    pub art: &'static str,
    /// For a butler who already holds the tablet, while every eye is shut.
    pub starts_open: bool,
}

impl Private {
    pub fn draw(self, app: App, secret: impl Fn(Uncovered) -> Html + Shared) -> Html {
        self.draw_boxed(app, Box::new(secret))
    }

    fn draw_boxed(self, app: App, secret: Secret) -> Html {
        let (t, cover) = (app.lang(), Cover::new(app));
        if self.starts_open {
            cover.open_for(IDLE_MS);
        }
        let touched = move || {
            if cover.open.peek() {
                cover.set_after(IDLE_MS, false);
            }
        };
        let draw = move |open| {
            if open == 1 {
                let content = secret(Uncovered(()));
                return view! {
                    <div class="private" on:pointerdown=move |_| touched() on:keydown=move |_| touched()>
                        {content}
                    </div>
                }
                .html();
            }
            // Away from the foot of the screen, where the last player's finger has just been.
            let door = vec![
                group("scene", vec![art("emblem", self.art)]),
                text("lead", &self.purpose),
                primary(t.i_am(&self.holder), move || cover.open_for(IDLE_MS)),
            ];
            screen(self.mood, t.pass_to(&self.holder), t.others_look_away(), vec![group("cover", door)])
        };
        keyed(move || cover.open.get().into(), draw)
    }
}
