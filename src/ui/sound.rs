//! The controls for sound and pace, shared by the settings page, set-up and the game.

use super::narrator::{Narrator, Voice};
use super::prelude::*;
use crate::cue::{Bed, Line, Step};
use crate::fatal::narration::{NightCount, Pace};

const MAX_DISCUSSION_MINUTES: usize = 10;

pub fn check(narrator: Narrator) {
    narrator.play(vec![Step::say(Line::Top, 900), Step::say(Line::SoundCheck, 600).over(Bed::Ambience)]);
}

/// Says so when the narrator will not be heard, and offers the way out.
pub fn voice_notice(app: App) -> Html {
    let t = app.lang();
    live(move || match Voice::of(app) {
        Voice::Muted => {
            let unmute = move || {
                app.change_settings(|settings| {
                    settings.muted = false;
                    settings.volume = settings.volume.max(50);
                })
            };
            group("notice", vec![text("", t.sound_is_off()), button(t.turn_sound_on(), unmute)])
        }
        Voice::Missing => group(
            "notice",
            vec![
                text("", t.no_french_voice()),
                button(t.use_english_voice(), move || {
                    app.change_settings(|settings| settings.english_voice = true)
                }),
                button(t.captions_only(), move || app.change_settings(|settings| settings.muted = true)),
            ],
        ),
        Voice::Recorded | Voice::Device => nothing(),
    })
}

pub fn pace_choice(app: App, on_change: impl Fn() + Copy + 'static) -> Html {
    let t = app.lang();
    let paces = [(Pace::Slow, t.slow()), (Pace::Steady, t.steady()), (Pace::Brisk, t.brisk())];
    let set = move |pace| {
        app.change_settings(|settings| settings.pace = pace);
        on_change();
    };
    choice(t.pace(), &paces, move || app.settings().pace, set)
}

pub fn controls(app: App) -> Html {
    let (t, narrator) = (app.lang(), Narrator::new(app));
    let number = |label: &'static str, stepper| group("setting", vec![text("label", label), stepper]);
    let volume = stepper(
        t.volume().into(),
        [t.quieter().into(), t.louder().into()],
        [0, 10],
        move || usize::from(app.settings().volume / 10),
        move |tenths| app.change_settings(|settings| settings.volume = tenths as u8 * 10),
    );
    let minutes = stepper(
        t.discussion_minutes().into(),
        [t.shorter().into(), t.longer().into()],
        [1, MAX_DISCUSSION_MINUTES],
        move || app.settings().discussion_minutes.into(),
        move |minutes| app.change_settings(|settings| settings.discussion_minutes = minutes as u8),
    );
    let english = toggle(
        t.use_english_voice(),
        t.english_voice_hint(),
        move || app.settings().english_voice,
        move |on| app.change_settings(|settings| settings.english_voice = on),
    );
    let counts = [(NightCount::Aloud, t.count_aloud()), (NightCount::OnFingers, t.count_on_fingers())];
    each([
        number(t.volume(), volume),
        toggle(
            t.mute(),
            t.mute_hint(),
            move || app.settings().muted,
            move |on| app.change_settings(|settings| settings.muted = on),
        ),
        if t == Lang::Fr { english } else { nothing() },
        when(move || Voice::of(app) == Voice::Missing, move || text("hint", t.no_french_voice())),
        button(t.check_sound(), move || check(narrator)),
        group("small", vec![narrator.caption(), narrator.trouble()]),
        pace_choice(app, || ()),
        choice(
            t.night_count(),
            &counts,
            move || app.settings().night_count,
            move |count| app.change_settings(|settings| settings.night_count = count),
        ),
        text("hint", t.night_count_hint()),
        number(t.discussion_minutes(), minutes),
    ])
}

pub fn open_controls(app: App) {
    app.open(app.lang().sound_and_pace(), move || controls(app));
}
