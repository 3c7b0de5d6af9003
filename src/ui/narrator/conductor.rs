//! Starts and stops the narrator and the clock as the game moves, and moves the game when they end.

use super::band::Band;
use super::clock::{Clock, WARNING_SECONDS};
use super::performance::Trouble;
use super::speaker::{Narrator, Part, Progress};
use crate::cue::{self, Line, Script};
use crate::platform::{audio, page, taps};
use crate::session::Timed;
use crate::store::Settings;
use crate::ui::components::use_overlays;
use crate::ui::state::{
    Arrival, Game, GameView, Kind, Route, use_game, use_router, use_settings, use_storage,
};
use crate::{dating, fatal};
use leptos::prelude::*;

pub fn provide_narrator_and_clock() {
    let (game, router, storage, settings) = (use_game(), use_router(), use_storage(), use_settings());
    let (narrator, band, clock) = (Narrator::new(), Band::new(), Clock::new(game));
    let is_on_screen = Memo::new(move |_| router.route() == Route::Game && !storage.is_displaced());
    Effect::new(move || audio::set_volume(settings.with(Settings::gain)));
    follow_the_game(game, narrator, band, clock);
    strike_up_the_band(game, band, is_on_screen);
    wait_for_the_room(narrator, band, clock, is_on_screen);
    move_the_game_on(game, narrator, band, clock);
    provide_context(narrator);
    provide_context(clock);
}

fn follow_the_game(game: Game, narrator: Narrator, band: Band, clock: Clock) {
    let (settings, last_told) = (use_settings(), StoredValue::new(Script::new()));
    // A rematch by the same rules is not told them again.
    let tell_the_rules = move |rules: Script| {
        if settings.with(Settings::tells_the_rules) && *last_told.read_value() != rules {
            last_told.set_value(rules.clone());
            narrator.play(Part::Rules, rules);
        }
    };
    let announce = move |view: &GameView| match view {
        GameView::Fatal(view) if view.follows_a_verdict() => {
            narrator.play(Part::Murder, narrator.murder_script(view))
        }
        _ => {
            let script = view.said_on_arrival();
            if !script.is_empty() {
                narrator.play(Part::Announcement, script);
            }
        }
    };
    let arrive = move |arrival| {
        clock.follow(arrival, settings.with(|settings| settings.discussion_minutes));
        let view = game.view_untracked();
        if !view.as_ref().is_some_and(GameView::plays_on) {
            narrator.leave_the_step();
        }
        let is_same_game = matches!(arrival, Arrival::Action | Arrival::Undo);
        if !(is_same_game && view.as_ref().is_some_and(GameView::has_time_for_rules)) {
            narrator.stop(Part::Rules);
        }
        band.stop_effects();
        match (arrival, view) {
            (Arrival::Deal, Some(view)) => {
                narrator.voices.ask_for_chosen();
                tell_the_rules(view.rules());
            }
            (Arrival::Action, Some(view)) => {
                band.play_effects(&view.heard_on_arrival());
                announce(&view);
            }
            _ => {}
        }
    };
    Effect::watch(move || game.arrival(), move |&arrival, _, _| untrack(|| arrive(arrival)), true);
}

fn strike_up_the_band(game: Game, band: Band, is_on_screen: Memo<bool>) {
    let (settings, is_hidden) = (use_settings(), RwSignal::new(false));
    let is_playing = move || is_on_screen.get() && game.is_running.get();
    let is_audible = Memo::new(move |_| is_playing() && !settings.with(Settings::is_silent));
    Effect::new(move || match game.kind.get().filter(|_| is_audible.get()) {
        Some(Kind::Fatal) => band.warm_up(fatal::soundtrack::SOUNDS),
        Some(Kind::Dating) => band.warm_up(dating::soundtrack::SOUNDS),
        None => {}
    });

    let has_music = Memo::new(move |_| {
        let is_in_the_bistro = is_playing() && game.kind.get() == Some(Kind::Dating);
        is_in_the_bistro && !is_hidden.get() && settings.with(Settings::plays_bistro_music)
    });
    Effect::new(move || band.set_music(has_music.get()));
    page::on_visibility_change(move || is_hidden.set(page::is_hidden()));
    // After a reload or an interruption, sound starts only with a tap.
    page::on_click(move || {
        if is_audible.get_untracked() {
            audio::unlock();
        }
        band.set_music(has_music.get_untracked());
    });
}

/// Nothing runs on out of sight.
fn wait_for_the_room(narrator: Narrator, band: Band, clock: Clock, is_on_screen: Memo<bool>) {
    let overlays = use_overlays();
    page::on_hidden(move || {
        narrator.fail(Trouble::Hidden);
        band.stop_effects();
        clock.set_paused(true);
    });
    let leave = move || {
        narrator.give_way();
        band.stop_effects();
        clock.set_paused(true);
    };
    Effect::watch(move || is_on_screen.get(), move |&is_back, _, _| _ = (!is_back).then(leave), false);
    Effect::new(move || {
        if overlays.dialog_is_open() {
            narrator.pause(Part::Murder);
        }
    });
}

fn move_the_game_on(game: Game, narrator: Narrator, band: Band, clock: Clock) {
    let lead_on = move |action| {
        taps::ignore_after_surprise();
        game.act::<fatal::Game>(action);
    };
    Effect::new(move || {
        if narrator.progress(Part::Murder) == Progress::Ended {
            lead_on(fatal::Action::ScriptEnded);
        }
    });

    let is_dark = Memo::new(move |_| {
        narrator.step_heard(Part::Murder).map(|step| fatal::narration::is_in_the_dark(&step))
    });
    Effect::new(move || {
        let Some(is_dark) = is_dark.get() else { return };
        game.enter::<fatal::Game>(|draft| {
            draft.open.has_begun = true;
            draft.open.has_closed_eyes |= is_dark;
        });
    });

    let tick = move |timed, before: u32, left: u32| {
        if let (Timed::Pitch { .. }, 0) = (timed, left) {
            band.play_effects(&dating::soundtrack::TIME_IS_UP);
            return narrator.play(Part::Announcement, dating::narration::time_is_up());
        }
        let Some(GameView::Fatal(view)) = game.view_untracked() else { return };
        match (timed, left) {
            (Timed::Moment { .. }, 0) => lead_on(fatal::Action::Continue),
            // A butler calls the vote, and a ghost is left to finish their guess.
            (Timed::Discussion { .. }, 0) if !view.form.has_butler() && !game.is_in_private_hands() => {
                lead_on(fatal::Action::Continue)
            }
            (Timed::Discussion { .. }, 1..=WARNING_SECONDS) if before > WARNING_SECONDS => {
                narrator.play(Part::Announcement, cue::spoken(&[Line::TimeNearlyUp]));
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
