//! The verdict, every card, and the story of the weekend.

use super::board::Marks;
use super::staging::{Announcement, picture};
use crate::fatal::{Fate, FinalCard, PublicView, Side, Stage, Story};
use crate::party::ids;
use crate::session::Mark;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, Button, Heading, Mood, Pages, Scene, Screen};
use crate::ui::parts::RematchButtons;
use crate::ui::state::{Kind, use_fatal, use_game};
use leptos::prelude::*;

#[component]
pub fn Ending(story: Story) -> impl IntoView {
    let (i18n, view, marks, is_telling) =
        (use_i18n(), use_fatal().view, use_game().marks, RwSignal::new(false));
    let (winner, cards) = (story.winner, story.cards.clone());
    let (mood, art) = match winner {
        Some(Side::Guests) => (Mood::Day, "guests-win"),
        Some(Side::Assassins) => (Mood::Vote, "assassins-win"),
        None => (Mood::Vote, "bow-tie"),
    };
    let gone = ids(&view.read_untracked().players_where(|fate| fate == Fate::WentHome));
    let again = move || {
        if winner.is_some() { t_string!(i18n, common.rematch) } else { t_string!(i18n, story.deal_again) }
    };
    view! {
        <Screen
            mood
            title=move || text::story::winner(i18n, winner)
            holder=move || text::story::ending(i18n, &view.read(), &story)
        >
            <Scene art />
            <Announcement />
            <FinalCards cards />
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, story.story_of_weekend)
                    on_press=move || is_telling.set(true)
                />
                <RematchButtons kind=Kind::Fatal gone label=again />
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

/// The Assassins first.
#[component]
fn FinalCards(mut cards: Vec<FinalCard>) -> impl IntoView {
    let i18n = use_i18n();
    cards.sort_by_key(|card| card.role.side() != Side::Assassins);
    let card = move |card: FinalCard| {
        let (role, won, name) = (card.role, card.won, card.player.name.to_string());
        view! {
            <li class=if won { "final won" } else { "final" }>
                <Art class="thumb" name=role.id() />
                <div class="words">
                    <span class="name">{name}</span>
                    <span class="label">{move || text::roles::name(i18n, role)}</span>
                    <span class="hint">{move || text::story::final_note(i18n, &card)}</span>
                </div>
            </li>
        }
    };
    view! { <ul class="finals">{cards.into_iter().map(card).collect_view()}</ul> }
}

/// A page for the culprits, one for each turn, and one for the verdict.
#[component]
pub fn FatalRecap(view: PublicView, marks: Vec<Mark>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let texts = use_long_texts();
    let i18n = use_i18n();
    let Stage::Over(story) = view.stage.clone() else { return None };
    let count = story.chapters.len() + 2;
    let page = move |at: usize| match at.checked_sub(1).map(|at| story.chapters.get(at)) {
        None => view! {
            <Scene art="assassin" />
            <Heading text=move || t_string!(i18n, story.how_it_began) />
            <p class="lead">{text::story::first_assassins(i18n, &story)}</p>
        }
        .into_any(),
        Some(Some(chapter)) => {
            let event = |&event| view! { <li>{text::story::event(i18n, texts, &view, event)}</li> };
            view! {
                <Scene art=picture(chapter.time) />
                <h2>{text::fatal::turn_name(i18n, view.form, chapter.turn)}</h2>
                <ul class="events">{chapter.events.iter().map(event).collect_view()}</ul>
            }
            .into_any()
        }
        Some(None) => view! {
            <h2>{text::story::winner(i18n, story.winner)}</h2>
            <p class="lead">{text::story::ending(i18n, &view, &story)}</p>
            <FinalCards cards=story.cards.clone() />
            <Marks view=view.clone() marks=marks.clone() />
        }
        .into_any(),
    };
    Some(view! { <Pages title=move || t_string!(i18n, story.story_of_weekend) count page on_close /> })
}
