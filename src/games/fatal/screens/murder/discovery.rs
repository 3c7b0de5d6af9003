//! The finding of the body. The room only watches, and the screen leads on by itself.

use crate::games::fatal::screens::common::{DAY, PublicScreen, picture, player};
use crate::games::fatal::screens::lines_to_read::StageAnnouncement;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Outcome, PublicView, text};
use crate::party::PlayerId;
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, Button, Hint, LargeArt, Lead, PortraitImage, SkippableAnimation};
use crate::ui::conducting::use_conductor;
use leptos::prelude::*;

#[component]
pub fn DiscoveryScreen(outcome: Outcome, freed: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, game) = (use_i18n(), use_long_texts(), use_fatal());
    let view = game.view;
    let title = move || {
        text::board::outcome(i18n, &view.read(), outcome, |id| {
            text::play::in_character(i18n, texts, &view.read(), id)
        })
    };
    let scene = match outcome {
        Outcome::Died(id) => view! { <BodyOnCarpet id class="carpet-room" /> }.into_any(),
        Outcome::Revived(id) => view! { <BodyOnCarpet id class="carpet-room rising" /> }.into_any(),
        Outcome::NobodyDied => view! { <LargeArt art=picture(view.read_untracked().time) /> }.into_any(),
    };
    let (has_died, any_freed) = (matches!(outcome, Outcome::Died(_)), !freed.is_empty());
    let release =
        move || t_string!(i18n, fatal.out_of_prison, names = text::play::names(i18n, &view.read(), &freed));
    view! {
        <PublicScreen theme=DAY title>
            {scene}
            <StageAnnouncement />
            {has_died.then(|| view! { <Hint text=phrase!(i18n, fatal.the_dead_are_silent) /> })}
            {any_freed.then(|| view! { <Lead text=release /> })}
            <div class="actions">
                {view
                    .read_untracked()
                    .discovery_seconds()
                    .map(|seconds| view! { <AutoContinueHint seconds /> })}
                <Button
                    label=phrase!(i18n, common.go_on)
                    primary=true
                    on_press=move || game.act(view.with(PublicView::after_discovery))
                />
            </div>
        </PublicScreen>
    }
}

/// Shows that the screen will lead on by itself, and when.
#[component]
fn AutoContinueHint(seconds: u32) -> impl IntoView {
    let (i18n, clock) = (use_i18n(), use_conductor().clock);
    let is_counting = move || !clock.get().is_paused && (1..=seconds).contains(&clock.get().seconds);
    view! {
        <p class="hint leads-on">
            {move || is_counting().then(|| t_string!(i18n, fatal.goes_on_in, seconds = clock.get().seconds))}
        </p>
    }
}

#[component]
fn BodyOnCarpet(id: PlayerId, class: &'static str) -> impl IntoView {
    let portrait = player(id)?.portrait();
    Some(view! {
        <SkippableAnimation class>
            <div class="carpet">
                <Art class="carpet-art" name="carpet" />
                <PortraitImage portrait class="head" />
            </div>
        </SkippableAnimation>
    })
}
