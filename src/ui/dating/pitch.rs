//! The tablet as a cue card, and the call for the next speaker.

use super::cards::{Pinned, TraitCard};
use crate::dating::{Action, Character, Stage};
use crate::party::Player;
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Button, Mood, NameGrid, Scene, Screen, Timer};
use crate::ui::narrator::use_clock;
use crate::ui::parts::PauseButton;
use crate::ui::state::use_dating;
use leptos::prelude::*;

#[component]
pub fn Pitch(speaker: Character, confession: bool) -> impl IntoView {
    let (i18n, table, clock) = (use_i18n(), use_dating(), use_clock());
    let is_rival = speaker.player != table.view.read_untracked().suitor;
    let speaker = Memo::new(move |_| match &table.view.read().stage {
        Stage::Pitching { speaker, .. } => speaker.clone(),
        _ => speaker.clone(),
    });
    let guide = move || match confession {
        true => t_string!(i18n, dating.what_i_had_not_told_you),
        false => t_string!(i18n, dating.pitch_guide),
    };
    let is_all_told = move || speaker.read().face_down == 0;
    let next_label = move || match (is_all_told(), confession) {
        (true, _) => t_string!(i18n, dating.end_pitch),
        (false, true) => t_string!(i18n, dating.confess),
        (false, false) => t_string!(i18n, dating.lay_trait),
    };
    let next = move || table.act(if is_all_told() { Action::EndPitch } else { Action::LayTrait });
    view! {
        <Screen mood=Mood::Bistro title=move || text::dating::playing_as(i18n, &speaker.read()) holder=guide>
            {is_rival.then(|| view! { <Pinned /> })}
            <div class="pitch" role="status">
                <For each=move || speaker.get().traits key=|card| card.id let:card>
                    <TraitCard card />
                </For>
                <For each=move || (0..speaker.read().face_down).rev() key=|&place| place let:_place>
                    <div class="trait face-down">
                        <span class="unseen">{t!(i18n, dating.face_down)}</span>
                    </div>
                </For>
            </div>
            <Show when=move || clock.timed.get().is_some()>
                <div class="row">
                    <Timer class="pitch-clock" seconds=clock.seconds />
                    <div class="label" role="status">
                        <Show when=move || clock.seconds.get() == 0>{t!(i18n, common.time_is_up)}</Show>
                    </div>
                    <PauseButton />
                </div>
            </Show>
            <div class="actions">
                <Button label=next_label primary=true on_press=next />
            </div>
        </Screen>
    }
}

#[component]
pub fn Floor(waiting: Vec<Player>) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    let title = move || t_string!(i18n, dating.who_is_inspired);
    view! {
        <Screen mood=Mood::Bistro title holder=move || t_string!(i18n, dating.floor_guide)>
            <Pinned />
            <Scene art="bistro" />
            <NameGrid label=title players=waiting on_pick=move |id| table.act(Action::Volunteer(id)) />
        </Screen>
    }
}
