//! Starts and stops the narrator and the clock as the game moves, and moves the game when they end.

use super::clock::{Clock, WARNING_SECONDS};
use super::performance::Trouble;
use super::speaker::{Narrator, Part, Progress};
use crate::cue::Line;
use crate::platform::page;
use crate::session::Timed;
use crate::ui::components::use_overlays;
use crate::ui::state::{Arrival, Game, GameView, use_game, use_router, use_settings, use_storage};
use crate::{dating, fatal};
use leptos::prelude::*;

pub fn provide_narrator_and_clock() {
    let game = use_game();
    let (narrator, clock) = (Narrator::new(), Clock::new(game));
    follow_the_game(game, narrator, clock);
    wait_for_the_room(narrator, clock);
    move_the_game_on(game, narrator, clock);
    provide_context(narrator);
    provide_context(clock);
}

fn follow_the_game(game: Game, narrator: Narrator, clock: Clock) {
    let settings = use_settings();
    let arrive = move |arrival| {
        clock.follow(arrival, untrack(|| settings.with(|settings| settings.discussion_minutes)));
        narrator.stop_all();
        let script = match game.view_untracked().filter(|_| arrival == Arrival::Action) {
            Some(GameView::Fatal(view)) => fatal::narration::on_arrival(&view),
            Some(GameView::Dating(view)) => dating::narration::on_arrival(&view),
            None => return,
        };
        if !script.is_empty() {
            narrator.play(Part::Announcement, script);
        }
    };
    Effect::watch(move || game.arrival(), move |&arrival, _, _| arrive(arrival), true);
}

/// Nothing runs on out of sight.
fn wait_for_the_room(narrator: Narrator, clock: Clock) {
    let (router, storage, overlays) = (use_router(), use_storage(), use_overlays());
    page::on_hidden(move || {
        narrator.fail(Trouble::Hidden);
        clock.set_paused(true);
    });
    let leave = move || {
        narrator.give_way();
        clock.set_paused(true);
    };
    Effect::watch(move || (router.route(), storage.is_displaced()), move |_, _, _| leave(), false);
    Effect::new(move || {
        if overlays.dialog_is_open() {
            narrator.pause(Part::Murder);
        }
    });
}

fn move_the_game_on(game: Game, narrator: Narrator, clock: Clock) {
    Effect::new(move || {
        if narrator.progress(Part::Murder) == Progress::Ended {
            game.act::<fatal::Game>(fatal::Action::ScriptEnded);
        }
    });

    let discussion =
        move || matches!(clock.timed.get(), Some(Timed::Discussion { .. })).then(|| clock.seconds.get());
    let tablet_hosts =
        move || matches!(game.view_untracked(), Some(GameView::Fatal(view)) if !view.form.has_butler());
    let tick = move |before: u32, left: u32| match left {
        0 if before > 0 && tablet_hosts() => game.act::<fatal::Game>(fatal::Action::Continue),
        1..=WARNING_SECONDS if before > WARNING_SECONDS => {
            narrator.play(Part::Announcement, fatal::narration::spoken(&[Line::TimeNearlyUp]));
        }
        _ => {}
    };
    let follow = move |&left: &Option<u32>, before: Option<&Option<u32>>, _| {
        if let (Some(&Some(before)), Some(left), false) = (before, left, untrack(|| clock.is_paused())) {
            tick(before, left);
        }
    };
    Effect::watch(discussion, follow, false);
}
