//! A night or a day with a human butler: the tablet prompts and rings, then takes notes behind a cover.

use super::butler_notes::ButlerNotes;
use crate::conductor::Channel;
use crate::cue::{Cue, Line};
use crate::games::fatal::screens::common::{NIGHT, PublicScreen, picture, theme};
use crate::games::fatal::screens::learning::LearningButtons;
use crate::games::fatal::screens::lines_to_read::ButlerLines;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{ButlerProgress, Game, OpenEntry, Stage, Time, narration, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Art, Button, Cover, Hint, HoldToSee, LargeArt, Lead, Uncovered, When};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::VoiceNotice;
use leptos::prelude::*;

#[component]
pub fn ButlerTurn() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let (time, butler) = game.view.with_untracked(|view| (view.time, view.butler.clone()));
    let butler = butler?;
    // The cue to give next, until it is time for the notes.
    let progress = Memo::new(move |_| match (time, game.draft.read().butler_progress()) {
        _ if game.view.read().stage == Stage::Struck => None,
        (_, ButlerProgress::TurnsOver)
        | (Time::Night, ButlerProgress::FirstTop | ButlerProgress::SecondTop) => None,
        (_, progress) => Some(progress),
    });
    // Open the cover at once after the last cue, since the butler still holds the tablet.
    let has_just_cued = StoredValue::new(false);
    let advance = move |progress| {
        has_just_cued.set_value(progress == ButlerProgress::TurnsOver || time == Time::Night);
        game.enter(|entry| *entry = OpenEntry::Butler(progress));
    };
    Some(view! {
        <Afresh of=move || progress.get() key=|&progress| progress let:progress>
            {progress.map(|progress| view! { <ButlerCueScreen time progress on_advance=advance /> })}
        </Afresh>
        <When holds=move || progress.get().is_none()>
            <Cover
                theme=NIGHT
                holder=butler.clone()
                purpose=phrase!(i18n, fatal.butler_only)
                starts_open=std::mem::take(&mut *has_just_cued.write_value())
                let:uncovered
            >
                <ButlerNotes uncovered />
            </Cover>
        </When>
    })
}

#[component]
fn ButlerCueScreen(
    time: Time,
    progress: ButlerProgress,
    #[prop(into)] on_advance: Callback<ButlerProgress>,
) -> impl IntoView {
    let (i18n, game, conductor) = (use_i18n(), use_fatal(), use_conductor());
    let is_opening = progress == ButlerProgress::SettingTheScene;
    let is_first_night = is_opening && game.view.read_untracked().turn == 1;
    let (lines, next) = match progress {
        ButlerProgress::SettingTheScene => {
            (narration::scene_lines(&game.view.read_untracked()), ButlerProgress::FirstTop)
        }
        ButlerProgress::FirstTop => (vec![Line::WaitForSecondTop], ButlerProgress::SecondTop),
        ButlerProgress::SecondTop | ButlerProgress::TurnsOver => {
            (narration::three_turns(&game.view.read_untracked()).into(), ButlerProgress::TurnsOver)
        }
    };
    let rings = next != ButlerProgress::TurnsOver;
    let advance = move || {
        if rings {
            conductor.play(Channel::Announcement, vec![Cue::say(Line::Top, 600)]);
        }
        on_advance.run(next);
    };
    let label = move || {
        if rings { text::narration::line(i18n, Line::Top) } else { t_string!(i18n, fatal.turns_are_over) }
    };
    let start_over = move || game.enter(|entry| *entry = OpenEntry::Butler(ButlerProgress::SettingTheScene));
    view! {
        <PublicScreen theme=theme(time) title=move || text::play::this_turn(i18n, &game.view.read())>
            <When
                holds=move || is_opening && time == Time::Day
                fallback=move || view! { <LargeArt art=picture(time) /> }
            >
                <HoldToSee
                    label=phrase!(i18n, fatal.hold_to_see_winker)
                    face=|| view! { <Art class="held-art" name="day" /> }
                    class="winker"
                    let:uncovered
                >
                    <AssassinDueToWink uncovered />
                </HoldToSee>
            </When>
            <ButlerLines lines />
            <When holds=move || is_first_night>
                <Hint text=phrase!(i18n, fatal.cards_follow_the_top) />
                <Hint text=move || {
                    text::play::first_night_guide(i18n, &game.view.read()).unwrap_or_default()
                } />
                <LearningButtons />
                <VoiceNotice />
            </When>
            <div class="actions">
                <When holds=move || !is_opening>
                    <Button label=phrase!(i18n, fatal.start_over) on_press=start_over />
                </When>
                <Button label primary=true class=if rings { "top-button" } else { "" } on_press=advance />
            </div>
        </PublicScreen>
    }
}

#[component]
fn AssassinDueToWink(uncovered: Uncovered) -> impl IntoView {
    let (i18n, winker) =
        (use_i18n(), use_fatal().secret(uncovered, Game::butler_view).and_then(|view| view.winker));
    let words = move || match &winker {
        Some(player) => t_string!(i18n, fatal.must_wink, name = &player.name),
        None => t_string!(i18n, fatal.either_may_wink).into(),
    };
    view! {
        <div class="held-secret">
            <Lead text=words />
        </div>
    }
}
