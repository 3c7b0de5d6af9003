//! A night or a day with a human butler: the tablet prompts and rings, then takes notes behind a cover.

use super::butler_notes::ButlerNotes;
use super::staging::{Cue, PublicScreen, mood, picture};
use super::teaching::Teaching;
use crate::cue::{Line, Step};
use crate::fatal::{ButlerCue, Stage, Time, narration};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Art, Button, Cover, HoldToSee, Lead, Mood, Scene, Uncovered};
use crate::ui::narrator::{Part, use_narrator};
use crate::ui::parts::VoiceNotice;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn ButlerTurn() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let (time, butler) = table.view.with_untracked(|view| (view.time, view.butler.clone()));
    let butler = butler?;
    // The cue to give next, until it is time for the notes.
    let cue = Memo::new(move |_| match (time, table.draft.read().cue) {
        _ if table.view.read().stage == Stage::Struck => None,
        (_, ButlerCue::TurnsOver) | (Time::Night, ButlerCue::FirstTop | ButlerCue::SecondTop) => None,
        (_, cue) => Some(cue),
    });
    // A butler who has just given the last cue still holds the tablet.
    let has_just_cued = StoredValue::new(false);
    let advance = move |cue| {
        has_just_cued.set_value(cue == ButlerCue::TurnsOver || time == Time::Night);
        table.enter(|entry| entry.cue = cue);
    };
    Some(view! {
        <For each=move || cue.get() key=|&cue| cue let:cue>
            <Prompter time cue on_advance=advance />
        </For>
        <Show when=move || cue.get().is_none()>
            <Cover
                mood=Mood::Night
                holder=butler.clone()
                purpose=move || t_string!(i18n, fatal.butler_only)
                starts_open=std::mem::take(&mut *has_just_cued.write_value())
                let:uncovered
            >
                <ButlerNotes uncovered />
            </Cover>
        </Show>
    })
}

#[component]
fn Prompter(time: Time, cue: ButlerCue, #[prop(into)] on_advance: Callback<ButlerCue>) -> impl IntoView {
    let (i18n, table, narrator) = (use_i18n(), use_fatal(), use_narrator());
    let is_opening = cue == ButlerCue::SettingTheScene;
    let is_first_night = is_opening && table.view.read_untracked().turn == 1;
    let (lines, next) = match cue {
        ButlerCue::SettingTheScene => {
            (narration::scene_lines(&table.view.read_untracked()), ButlerCue::FirstTop)
        }
        ButlerCue::FirstTop => (vec![Line::WaitForSecondTop], ButlerCue::SecondTop),
        ButlerCue::SecondTop | ButlerCue::TurnsOver => (
            vec![Line::FirstTurn, Line::SecondTurn, Line::ThirdTurn, Line::VictimFalls],
            ButlerCue::TurnsOver,
        ),
    };
    let rings = next != ButlerCue::TurnsOver;
    let advance = move || {
        if rings {
            narrator.play(Part::Announcement, vec![Step::say(Line::Top, 600)]);
        }
        on_advance.run(next);
    };
    let label =
        move || if rings { t_string!(i18n, narration.Top) } else { t_string!(i18n, fatal.turns_are_over) };
    let start_over = move || table.enter(|entry| entry.cue = ButlerCue::SettingTheScene);
    view! {
        <PublicScreen mood=mood(time) title=move || text::fatal::this_turn(i18n, &table.view.read())>
            <Show
                when=move || is_opening && time == Time::Day
                fallback=move || view! { <Scene art=picture(time) /> }
            >
                <HoldToSee
                    label=move || t_string!(i18n, fatal.hold_to_see_winker)
                    face=|| view! { <Art name="day" /> }
                    let:uncovered
                >
                    <Winker uncovered />
                </HoldToSee>
            </Show>
            <Cue lines />
            <Show when=move || is_first_night>
                <Teaching />
                <VoiceNotice />
            </Show>
            <div class="actions">
                <Show when=move || !is_opening>
                    <Button label=move || t_string!(i18n, fatal.start_over) on_press=start_over />
                </Show>
                <Button label primary=true class=if rings { "top" } else { "" } on_press=advance />
            </div>
        </PublicScreen>
    }
}

#[component]
fn Winker(uncovered: Uncovered) -> impl IntoView {
    let (i18n, winker) = (use_i18n(), use_fatal().butler_view(uncovered).and_then(|view| view.winker));
    let words = move || match &winker {
        Some(player) => t_string!(i18n, fatal.must_wink, name = &player.name),
        None => t_string!(i18n, fatal.either_may_wink).into(),
    };
    view! {
        <div class="dim">
            <Lead text=words />
        </div>
    }
}
