//! A murder with the tablet as host: the night or day itself, then the victim's name.

use super::{light, menu};
use crate::cue::Script;
use crate::fatal::narration::{self, WALK_MS};
use crate::fatal::{Action, Form, PublicView, Stage, Time};
use crate::platform::chance;
use crate::ui::narrator::{Narrator, Progress, Voice};
use crate::ui::{prelude::*, sound};
use rand::RngExt;
use std::sync::Arc;

type Write = Arc<dyn Fn() -> Script + Send + Sync>;

pub fn murder(app: App, view: &PublicView) -> Html {
    let (narrator, view, walk_ms) = (Narrator::new(app), view.clone(), chance().random_range(WALK_MS));
    let scene = view.clone();
    let script: Write =
        Arc::new(move || narration::murder(&scene, app.settings().night_count, app.settings().pace, walk_ms));
    effect(move || {
        if narrator.progress.get() == Progress::Ended {
            untrack(|| app.fatal(Action::ScriptEnded));
        }
    });
    effect(move || {
        if app.sheet.get().is_some() {
            narrator.pause();
        }
    });
    let is_running =
        move || matches!(narrator.progress.get(), Progress::At(_) | Progress::Paused(_) | Progress::Ended);
    keyed(
        move || is_running().into(),
        move |is_running| match is_running {
            0 => ready(app, &view, narrator, script.clone()),
            _ => running(app, &view, narrator, script.clone()),
        },
    )
}

fn ready(app: App, view: &PublicView, narrator: Narrator, script: Write) -> Html {
    let (t, checker, (mood, picture)) = (app.lang(), Narrator::new(app), light(view.time));
    let is_first = view.turn == 1;
    let start = if view.time == Time::Night { t.begin_night() } else { t.begin_day() };
    let next = live(move || {
        let script = script.clone();
        let begin = move || narrator.play(script());
        match Voice::of(app) {
            Voice::Missing => styled_if("button primary", start, || false, || ()),
            Voice::Muted => primary(t.begin_without_sound(), begin),
            _ if is_first && !app.sound_checked.get() => primary(t.check_sound(), move || {
                sound::check(checker);
                app.sound_checked.set(true);
                crate::platform::page::ignore_taps_briefly();
            }),
            _ => each([button(t.check_sound(), move || sound::check(checker)), primary(start, begin)]),
        }
    });
    let again = view.stage == Stage::Murder { again: true };
    let guide = match (view.time, view.form) {
        (Time::Day, _) => t.day_guide(),
        (Time::Night, Form::Table) => t.table_night_guide(),
        (Time::Night, _) => t.mansion_night_guide(),
    };
    screen(
        mood,
        t.turn_name(view.form, view.turn),
        t.put_tablet_down(),
        vec![
            scene(picture),
            maybe(again.then(|| text("label", t.played_again()))),
            text("lead", guide),
            maybe(is_first.then(|| menu::teaching(app, view))),
            sound::voice_notice(app),
            group("small", vec![checker.caption(), checker.trouble(), narrator.trouble()]),
            actions(vec![next]),
        ],
    )
}

fn running(app: App, view: &PublicView, narrator: Narrator, script: Write) -> Html {
    let t = app.lang();
    let is_paused = move || matches!(narrator.progress.get(), Progress::Paused(_));
    let pause = control(
        "button",
        live_text(move || if is_paused() { t.resume() } else { t.pause() }.into()),
        ButtonState::Plain,
        Box::new(move || if is_paused() { narrator.repeat() } else { narrator.pause() }),
    );
    let cut = when(
        move || narrator.cut_leads_to().is_some(),
        move || {
            styled("cut", t.tap_after_shout(), move || {
                narrator.cut_leads_to().into_iter().for_each(|next| narrator.play_from(next))
            })
        },
    );
    let script = Local::new(Some(script));
    let retime = move || script.peek().into_iter().for_each(|script| narrator.retime(script()));
    let while_paused = when(is_paused, move || {
        each([sound::pace_choice(app, retime), button(t.start_over(), move || narrator.halt(Progress::Idle))])
    });
    screen(
        light(view.time).0,
        t.turn_name(view.form, view.turn),
        t.hands_off(),
        vec![
            group("stage", vec![narrator.caption()]),
            cut,
            while_paused,
            actions(vec![pause, button(t.repeat_line(), move || narrator.repeat())]),
        ],
    )
}

pub fn naming(app: App, view: &PublicView) -> Html {
    let t = app.lang();
    let replay = if view.time == Time::Night { t.replay_night() } else { t.replay_day() };
    screen(
        light(view.time).0,
        t.who_fell(),
        t.keeper(view),
        vec![
            text("lead", t.who_fell_guide()),
            name_buttons(t.who_fell(), &view.free(), move |id| app.fatal(Action::NameVictim(Some(id)))),
            actions(vec![
                button(replay, move || app.fatal(Action::Replay)),
                button(t.nobody(), move || app.fatal(Action::NameVictim(None))),
            ]),
        ],
    )
}

pub fn confirming(app: App, view: &PublicView, victim: &Player, swap_choices: Option<&[PlayerId]>) -> Html {
    let (t, swapped, name) = (app.lang(), app.draft("swapped"), victim.name.to_string());
    let choices = swap_choices.map(|ids| view.players(ids));
    let cover = Private {
        mood: Mood::Night,
        holder: name.clone(),
        purpose: t.confirm_in_private().into(),
        art: "bow-tie",
        starts_open: false,
    };
    cover.draw(app, move |_| {
        let (fault, asks_swap) = (Local::<String>::default(), choices.is_some());
        let confirm = move || {
            if let Err(refusal) = app.try_fatal(Action::ConfirmDeath { swapped_with: swapped.player() }) {
                fault.set(t.fatal_refusal(refusal).into());
            }
        };
        let question = match &choices {
            Some(players) => each([
                text("lead", t.swap_question()),
                name_or_nobody(t.swap_question(), t.nobody(), players, swapped),
            ]),
            None => scene("bow-tie"),
        };
        let deny = button(t.that_was_a_mistake(), move || app.fatal(Action::DenyDeath));
        let agree = primary_if(t.yes_i_fell(), move || !asks_swap || !swapped.text().is_empty(), confirm);
        screen(
            Mood::Night,
            t.did_you_fall(&name),
            t.for_your_eyes(),
            vec![question, actions(vec![alert(fault), deny, agree])],
        )
    })
}
