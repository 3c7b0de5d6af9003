//! The story of the weekend.

use crate::games::fatal::screens::board::MarkList;
use crate::games::fatal::screens::common::picture;
use crate::games::fatal::{FinalCard, PublicView, Side, Stage, text};
use crate::session::Mark;
use crate::text::{phrase, use_i18n, use_long_texts};
use crate::ui::components::{Face, Heading, LargeArt, PagedDialog, Tiles};
use leptos::prelude::*;

#[component]
pub fn FinalCards(view: PublicView, cards: Vec<FinalCard>) -> impl IntoView {
    let (i18n, count) = (use_i18n(), cards.len());
    let tile = move |card: FinalCard| {
        let guilt = if card.role.side() == Side::Assassins { "named" } else { "" };
        let (fate, portrait_class) = if card.fate.is_alive() { ("", "") } else { ("dead", "fallen") };
        let (player, deck) = (view.face(card.player.id).unwrap_or(card.player.clone()), view.deck.clone());
        let note = Signal::derive(move || text::story::final_note(i18n, &deck, &card));
        view! {
            <div class=format!("tile final {guilt} {fate}") role="listitem">
                <Face player note=Some(note) portrait_class />
            </div>
        }
    };
    view! {
        <Tiles count label=phrase!(i18n, fatal.everyone) role="list">
            {cards.into_iter().map(tile).collect_view()}
        </Tiles>
    }
}

/// A page for the culprits, one for each turn, and one for the verdict.
#[component]
pub fn FatalRecap(view: PublicView, marks: Vec<Mark>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let Stage::Over(story) = view.stage.clone() else { return None };
    let count = story.chapters.len() + 2;
    let items = |told: Vec<String>| told.into_iter().map(|told| view! { <li>{told}</li> }).collect_view();
    let page = move |at: usize| match at.checked_sub(1).map(|at| story.chapters.get(at)) {
        None => view! {
            <LargeArt art="assassin" />
            <Heading text=phrase!(i18n, story.how_it_began) />
            <p class="lead">{text::story::first_assassins(i18n, &story)}</p>
        }
        .into_any(),
        Some(Some(chapter)) => view! {
            <LargeArt art=picture(chapter.time) />
            <h2>{text::play::turn_name(i18n, view.form, chapter.turn)}</h2>
            <ul class="events">{items(text::story::chapter(i18n, texts, &view, chapter))}</ul>
        }
        .into_any(),
        Some(None) => view! {
            <h2>{text::story::winner(i18n, story.winner)}</h2>
            <p class="lead">{text::story::ending(i18n, &view, &story)}</p>
            <FinalCards view=view.clone() cards=story.cards.clone() />
            {(!story.guesses.is_empty())
                .then(|| {
                    view! {
                        <ul class="points">
                            {items(
                                story
                                    .guesses
                                    .iter()
                                    .map(|guess| text::story::guess(i18n, &view, guess))
                                    .collect(),
                            )}
                        </ul>
                    }
                })}
            <MarkList view=view.clone() marks=marks.clone() />
        }
        .into_any(),
    };
    Some(view! { <PagedDialog title=phrase!(i18n, story.story_of_weekend) count page on_close /> })
}
