//! The Assassins unmasked, the awards, and every card.

use super::recap::{FatalRecap, FinalCards};
use super::staging::{Announcement, Figure};
use crate::fatal::{FinalCard, Side, Story};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Art, Button, Mood, Screen, Staged};
use crate::ui::parts::{Awards, RematchButtons};
use crate::ui::state::{Kind, use_archive, use_fatal, use_game};
use leptos::prelude::*;

#[component]
pub fn Ending(story: Story) -> impl IntoView {
    let (i18n, view, marks, is_telling) =
        (use_i18n(), use_fatal().view, use_game().marks, RwSignal::new(false));
    let (winner, cards) = (story.winner, story.cards.clone());
    let mood = if winner == Some(Side::Guests) { Mood::Day } else { Mood::Vote };
    let unmasked = |card: &FinalCard| {
        view! {
            <Figure player=card.player.clone()>
                <Art class="mask" name="assassin" />
            </Figure>
        }
    };
    let assassins =
        cards.iter().filter(|card| card.role.side() == Side::Assassins).map(unmasked).collect_view();
    let awards = untrack(|| use_archive().closing_awards());
    let again = move || {
        if winner.is_some() { t_string!(i18n, common.rematch) } else { t_string!(i18n, story.deal_again) }
    };
    view! {
        <Screen
            mood
            title=move || text::story::winner(i18n, winner)
            holder=move || text::story::ending(i18n, &view.read(), &story)
        >
            <Staged class="ending">
                <div class="honours">
                    <div class="figures unmasked">{assassins}</div>
                    <div class="stack">
                        <Announcement />
                        <Awards awards />
                    </div>
                </div>
                <FinalCards cards />
            </Staged>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, story.story_of_weekend)
                    on_press=move || is_telling.set(true)
                />
                <RematchButtons kind=Kind::Fatal label=again />
            </div>
        </Screen>
        <Show when=move || is_telling.get()>
            <FatalRecap
                view=view.get_untracked()
                marks=marks.get_untracked()
                on_close=move || is_telling.set(false)
            />
        </Show>
    }
}
