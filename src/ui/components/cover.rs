//! The privacy screen that takes taps. A covered secret is not in the page at all.

use super::button::Button;
use super::dialogs_and_covers::use_dialogs_and_covers;
use super::effect::effect;
use super::mirrored_screen::MirroredScreen;
use super::portrait::PortraitImage;
use super::screen::{Screen, Theme};
use super::when::When;
use crate::party::Player;
use crate::platform::taps;
use crate::text::{phrase, t_string, use_i18n};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

const IDLE_MS: u32 = 60_000;

/// Proof that a privacy screen is open. Only [`Secret`] makes one, and every secret view asks for one.
#[derive(Clone, Copy)]
pub struct Uncovered(());

/// Whether a secret shows, with the one timer that may change that. Any disturbance closes it.
#[derive(Clone, Copy)]
pub(super) struct CoverState {
    open: RwSignal<bool>,
    screen: MirroredScreen,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl CoverState {
    pub fn new(open: bool) -> Self {
        let (screen, dialogs_and_covers) = (expect_context::<MirroredScreen>(), use_dialogs_and_covers());
        screen.count_a_cover();
        let open = RwSignal::new(open && !screen.shows_the_room());
        let cover = Self { open, screen, timer: StoredValue::new_local(None) };
        Effect::watch(move || dialogs_and_covers.disturbance.track(), move |_, _, _| cover.close(), false);
        cover
    }

    pub fn is_open(self) -> bool {
        self.open.get()
    }

    pub fn open(self) {
        if self.screen.shows_the_room() { self.screen.ask_for_a_pause() } else { self.open.set(true) }
    }

    /// Removing a focused element blurs it, so this can be called after the cover has gone.
    pub fn close(self) {
        self.timer.try_set_value(None);
        self.open.try_set(false);
    }

    pub fn open_after(self, ms: u32) {
        self.timer.set_value(Some(Timeout::new(ms, move || self.open())));
    }

    /// The control that opens it again may then be under a finger that was meant for the secret.
    pub fn close_after(self, ms: u32) {
        let close = move || {
            if self.open.get_untracked() {
                taps::ignore_after_surprise();
                self.open.set(false);
            }
        };
        self.timer.set_value(Some(Timeout::new(ms, close)));
    }
}

/// A screen reader cannot be detected, so whoever uses one is told before a secret is spoken.
#[component]
pub(super) fn EarphonesHint() -> impl IntoView {
    let i18n = use_i18n();
    view! { <p class="unseen">{phrase!(i18n, common.use_earphones)}</p> }
}

/// The children of a cover, which get the proof that it is open.
#[derive(Clone, Copy)]
pub struct DrawSecret(Callback<Uncovered, AnyView>);

impl<Draw: Fn(Uncovered) -> Shown + Send + Sync + 'static, Shown: IntoView + 'static> From<Draw>
    for DrawSecret
{
    fn from(draw: Draw) -> Self {
        Self(Callback::new(move |uncovered| draw(uncovered).into_any()))
    }
}

#[component]
pub(super) fn Secret(
    cover: CoverState,
    #[prop(into)] fallback: ViewFn,
    children: DrawSecret,
) -> impl IntoView {
    let DrawSecret(secret) = children;
    view! {
        <When holds=move || cover.open.get() fallback>
            {untrack(|| secret.run(Uncovered(())))}
        </When>
    }
}

/// "Pass to Ana", which a deliberate press opens. Mount it afresh for each holder.
#[component]
pub fn Cover(
    theme: Theme,
    holder: Player,
    /// What the holder is about to do.
    #[prop(into)]
    purpose: Signal<String>,
    /// More buttons, for the closed cover.
    #[prop(optional, into)]
    extra: ViewFn,
    /// What stands beside the closed cover.
    #[prop(optional, into)]
    beside: ViewFn,
    /// For someone who has just shown that they hold the tablet.
    #[prop(optional)]
    starts_open: bool,
    #[prop(into)] children: DrawSecret,
) -> impl IntoView {
    let (cover, dialogs_and_covers) = (CoverState::new(starts_open), use_dialogs_and_covers());
    let touched = move || cover.close_after(IDLE_MS);
    effect(move || {
        dialogs_and_covers.uncovered.set(cover.open.get());
        touched();
    });
    on_cleanup(move || dialogs_and_covers.uncovered.set(false));
    let closed = move || {
        view! {
            <ClosedCover
                theme
                holder=holder.clone()
                purpose
                extra=extra.run()
                beside=beside.run()
                on_open=move || cover.open()
            />
        }
    };
    let private = move |uncovered| {
        view! {
            <div class="private" on:pointerdown=move |_| touched() on:keydown=move |_| touched()>
                {children.0.run(uncovered)}
            </div>
        }
    };
    view! { <Secret cover fallback=closed children=private.into() /> }
}

/// Its button is away from the foot of the screen, where the last player's finger has just been.
#[component]
fn ClosedCover(
    theme: Theme,
    holder: Player,
    purpose: Signal<String>,
    extra: AnyView,
    beside: AnyView,
    #[prop(into)] on_open: Callback<()>,
) -> impl IntoView {
    let (i18n, portrait, name) = (use_i18n(), holder.portrait(), StoredValue::new(holder.name));
    view! {
        <Screen
            theme
            title=move || t_string!(i18n, common.pass_to, name = name.get_value())
            holder=phrase!(i18n, common.others_look_away)
        >
            <div class="beside">
                <div class="cover">
                    <div class="scene cover-portrait">
                        <PortraitImage portrait />
                    </div>
                    <p class="lead">{purpose}</p>
                    <EarphonesHint />
                    <Button
                        label=move || t_string!(i18n, common.i_am, name = name.get_value())
                        primary=true
                        class="open-cover"
                        on_press=on_open
                    />
                    {extra}
                </div>
                {beside}
            </div>
        </Screen>
    }
}
