//! The Assassins unmasked, the awards, and every card.

mod recap;

pub use recap::FatalRecap;

use super::common::{DAY, VOTE, use_checked_rematch};
use super::large_face::LargeFace;
use super::lines_to_read::StageAnnouncement;
use super::{UI, use_fatal};
use crate::games::fatal::{FinalCard, Side, Story, text};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Art, Button, Screen, SkippableAnimation};
use crate::ui::parts::{AwardList, RematchButtons};
use crate::ui::state::{use_archive, use_current_game};
use leptos::prelude::*;
use recap::FinalCards;

#[component]
pub fn EndingScreen(story: Story) -> impl IntoView {
    let (i18n, view, marks, is_telling) =
        (use_i18n(), use_fatal().view, use_current_game().marks, RwSignal::new(false));
    let (winner, cards) = (story.winner, story.cards.clone());
    let theme = if winner == Some(Side::Guests) { DAY } else { VOTE };
    let unmasked = |card: &FinalCard| {
        view! {
            <LargeFace player=card.player.clone() class="culprit">
                <Art class="mask" name="assassin" />
            </LargeFace>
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
            theme
            title=move || text::story::winner(i18n, winner)
            holder=move || text::story::ending(i18n, &view.read(), &story)
        >
            <SkippableAnimation class="ending">
                <div class="honours">
                    <div class="figures unmasked">{assassins}</div>
                    <div class="stack closing-words">
                        <StageAnnouncement in_one_row=true />
                        <AwardList awards class="closing-awards" />
                    </div>
                </div>
                <FinalCards cards class="final-cards" />
            </SkippableAnimation>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, story.story_of_weekend)
                    on_press=move || is_telling.set(true)
                />
                <RematchButtons game=&UI label=again on_rematch=use_checked_rematch() />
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
