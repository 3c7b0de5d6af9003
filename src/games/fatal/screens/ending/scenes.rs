//! The scenes of the finale.

use super::recap::FinalCards;
use crate::conductor::Channel;
use crate::games::fatal::finale::FinaleScene;
use crate::games::fatal::screens::common::{DAY, VOTE, theme};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Chapter, FinalCard, Guess, Side, Story, StoryEvent, text};
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, LargeArt, Lead, PortraitImage, Screen, SkippableAnimation};
use crate::ui::conducting::Caption;
use crate::ui::parts::AwardList;
use crate::ui::state::use_evenings;
use leptos::prelude::*;

#[component]
pub fn Scene(scene: FinaleScene, story: Story, #[prop(into)] actions: ViewFn) -> impl IntoView {
    let (i18n, view, winner) = (use_i18n(), use_fatal().view, story.winner);
    let chapter = if let FinaleScene::Chapter(at) = scene { story.chapters.get(at).cloned() } else { None };
    let theme = chapter
        .as_ref()
        .map_or(if winner == Some(Side::Guests) { DAY } else { VOTE }, |chapter| theme(chapter.time));
    let turn = chapter.as_ref().map_or(0, |chapter| chapter.turn);
    let title = move || match scene {
        FinaleScene::Unmasking => text::story::winner(i18n, winner).into(),
        FinaleScene::EveryCard => t_string!(i18n, story.every_card).into(),
        FinaleScene::Chapter(_) => text::play::turn_name(i18n, view.read().form, turn),
        FinaleScene::Awards => t_string!(i18n, story.the_honours).into(),
    };
    let content = match scene {
        FinaleScene::Unmasking => view! { <Unmasking story /> }.into_any(),
        FinaleScene::EveryCard => {
            view! { <FinalCards view=view.get_untracked() cards=story.cards /> }.into_any()
        }
        FinaleScene::Chapter(_) => chapter.map(|chapter| view! { <ChapterScene chapter /> }).into_any(),
        FinaleScene::Awards => view! { <Awards guesses=story.guesses /> }.into_any(),
    };
    view! {
        <Screen theme title class="finale">
            {content}
            {actions.run()}
        </Screen>
    }
}

#[component]
fn Unmasking(story: Story) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let unmasked = |card: &FinalCard| {
        let player = view.read_untracked().face(card.player.id)?;
        Some(view! {
            <LargeFace player class="culprit">
                <Art class="mask" name="assassin" />
            </LargeFace>
        })
    };
    let assassins = story.assassins().map(unmasked).collect_view();
    view! {
        <Lead text=move || text::story::ending(i18n, &view.read(), &story) />
        <SkippableAnimation>
            <div class="figures">{assassins}</div>
        </SkippableAnimation>
        <Caption channel=Channel::Sequence />
    }
}

/// What really happened on one turn, with the faces of those concerned.
#[component]
fn ChapterScene(chapter: Chapter) -> impl IntoView {
    let (i18n, texts, view) = (use_i18n(), use_long_texts(), use_fatal().view);
    let count = chapter.events.len();
    let row = move |event: StoryEvent| {
        let face = |id| {
            let portrait = view.read_untracked().seat(id)?.player.portrait().looking(event.expression(id));
            Some(view! { <PortraitImage portrait class="told-face" /> })
        };
        view! {
            <li>
                <span class="told-faces">{event.people().into_iter().map(face).collect_view()}</span>
                <span class="words">{move || text::story::event(i18n, texts, &view.read(), event)}</span>
            </li>
        }
    };
    view! {
        <ul class="chapter" style=("--events", count.to_string())>
            {chapter.events.into_iter().map(row).collect_view()}
        </ul>
    }
}

#[component]
fn Awards(guesses: Vec<Guess>) -> impl IntoView {
    let (i18n, view, awards) = (use_i18n(), use_fatal().view, untrack(|| use_evenings().closing_awards()));
    let nobody = move || {
        view! {
            <LargeArt art="podium" />
            <Lead text=phrase!(i18n, story.no_honours) />
        }
    };
    let guess =
        move |guess: Guess| view! { <li>{move || text::story::guess(i18n, &view.read(), &guess)}</li> };
    view! {
        <div class="honours">
            {awards.is_empty().then(nobody)} <AwardList awards class="closing-awards" />
            <ul class="hint">{guesses.into_iter().map(guess).collect_view()}</ul>
        </div>
    }
}
