//! Starts and stops the narrator and the clock as the game moves, and moves the game when they end.

use super::clock::{Clock, WARNING_SECONDS};
use super::performance::Trouble;
use super::speaker::{Narrator, Part, Progress};
use super::voice::Voice;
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
            Some(GameView::Fatal(view))
                if view.follows_a_verdict() && narrator.voice.get_untracked() != Voice::Missing =>
            {
                return narrator.play(Part::Murder, narrator.murder_script(&view));
            }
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

    let is_under_way = Memo::new(move |_| matches!(narrator.progress(Part::Murder), Progress::At(_)));
    let note_start = move || game.enter::<fatal::Game>(|draft| draft.open.has_begun = true);
    Effect::watch(move || is_under_way.get(), move |&now, _, _| _ = now.then(note_start), false);

    let tick = move |timed, before: u32, left: u32| {
        if let (Timed::Pitch { .. }, 0) = (timed, left) {
            return narrator.play(Part::Announcement, dating::narration::time_is_up());
        }
        let Some(GameView::Fatal(view)) = game.view_untracked() else { return };
        match (timed, left) {
            (Timed::Moment { .. }, 0) => game.act::<fatal::Game>(view.after_the_moment()),
            // A butler calls the vote, and a ghost is left to finish their guess.
            (Timed::Discussion { .. }, 0) if !view.form.has_butler() && !game.is_in_private_hands() => {
                game.act::<fatal::Game>(fatal::Action::Continue)
            }
            (Timed::Discussion { .. }, 1..=WARNING_SECONDS) if before > WARNING_SECONDS => {
                narrator.play(Part::Announcement, fatal::narration::spoken(&[Line::TimeNearlyUp]));
            }
            _ => {}
        }
    };
    let reading = move || clock.timed.get().map(|timed| (timed, clock.seconds.get()));
    let follow = move |&now: &Option<(Timed, u32)>, before: Option<&Option<(Timed, u32)>>, _| {
        if let (Some(&Some((was_timed, before))), Some((timed, left))) = (before, now)
            && timed == was_timed
            && left < before
            && game.timed_untracked() == Some(timed)
        {
            tick(timed, before, left);
        }
    };
    Effect::watch(reading, follow, false);
}
