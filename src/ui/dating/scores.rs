//! Hearts, couples and the podium.

use super::cards::CharacterSheet;
use crate::dating::{Action, Couple, PublicView, Standing};
use crate::party::Player;
use crate::session::Mark;
use crate::text::{self, t, t_string, use_i18n};
use crate::ui::components::{Art, Button, Dialog, Heading, Hint, Mood, Scene, Screen};
use crate::ui::parts::RematchButtons;
use crate::ui::state::{Kind, use_dating, use_game};
use leptos::prelude::*;

#[component]
pub fn Standings(
    #[prop(into)] standings: Signal<Vec<Standing>>,
    #[prop(optional)] marks: Vec<Mark>,
) -> impl IntoView {
    let i18n = use_i18n();
    let row = move |Standing { player, score, present, .. }| {
        view! {
            <li>
                <span class="name">{player.name.to_string()}</span>
                {(!present).then(|| view! { <span class="hint">{t!(i18n, party.away)}</span> })}
                <span class="hearts">{move || text::dating::hearts(i18n, score)}</span>
            </li>
        }
    };
    let mark = move |mark| view! { <Hint text=move || text::dating::mark(i18n, mark) /> };
    view! {
        <ul class="rows">
            <For
                each=move || standings.get()
                key=|row| (row.player.id, row.score, row.present)
                children=row
            />
        </ul>
        {marks.into_iter().map(mark).collect_view()}
    }
}

#[component]
fn Pair(couple: Couple) -> impl IntoView {
    view! {
        <div class="couple">
            <CharacterSheet character=couple.suitor is_suitor=true />
            <Art class="heart" name="heart" />
            <CharacterSheet character=couple.chosen />
        </div>
    }
}

/// `couple` is `None` after a void round.
#[component]
pub fn BetweenRounds(couple: Option<Couple>, next_suitor: Option<Player>) -> impl IntoView {
    let (i18n, table, is_void) = (use_i18n(), use_dating(), couple.is_none());
    let couple = StoredValue::new(couple);
    let title = move || match &*couple.read_value() {
        Some(Couple { suitor, chosen, .. }) => {
            t_string!(i18n, dating.chooses, suitor = &suitor.player.name, chosen = &chosen.player.name)
        }
        None => t_string!(i18n, dating.round_is_void).into(),
    };
    let gains = move || {
        couple
            .get_value()
            .map_or(String::new(), |couple| text::dating::gains(i18n, &table.view.read(), &couple))
    };
    let next = move || match &next_suitor {
        Some(player) => t_string!(i18n, dating.next_suitor, name = &player.name),
        None => t_string!(i18n, dating.to_the_podium).into(),
    };
    view! {
        <Screen mood=Mood::Bistro title holder=gains>
            {couple.get_value().map(|couple| view! { <Pair couple /> })}
            {is_void.then(|| view! { <Scene art="bistro" /> })}
            <Standings standings=move || table.view.read().standings.clone() />
            <div class="actions">
                <Button label=next primary=true on_press=move || table.act(Action::NextRound) />
            </div>
        </Screen>
    }
}

#[component]
fn Results(view: PublicView, marks: Vec<Mark>) -> impl IntoView {
    let (i18n, PublicView { standings, couples, .. }) = (use_i18n(), view);
    let step = |(rank, class): (usize, &'static str)| {
        let on_it: Vec<&Standing> = standings.iter().filter(|standing| standing.rank == rank).collect();
        let score = on_it.first()?.score;
        let name =
            |standing: &Standing| view! { <span class="name">{standing.player.name.to_string()}</span> };
        Some(view! {
            <div class=class>
                {on_it.into_iter().map(name).collect_view()} <div class="block">
                    <span class="rank">{rank}</span>
                    <span class="hearts">{move || text::dating::hearts(i18n, score)}</span>
                </div>
            </div>
        })
    };
    let podium = [(1, "step first"), (2, "step second"), (3, "step third")].map(step);
    view! {
        <div class="podium">{podium}</div>
        <Standings standings marks />
        {(!couples.is_empty())
            .then(|| view! { <Heading text=move || t_string!(i18n, dating.the_couples) /> })}
        {couples.into_iter().map(|couple| view! { <Pair couple /> }).collect_view()}
    }
}

#[component]
pub fn Ending() -> impl IntoView {
    let (i18n, view, marks) =
        (use_i18n(), use_dating().view.get_untracked(), use_game().marks.get_untracked());
    let gone = view
        .standings
        .iter()
        .filter(|standing| !standing.present)
        .map(|standing| standing.player.id)
        .collect();
    let won = view.clone();
    view! {
        <Screen
            mood=Mood::Bistro
            title=move || text::dating::winners(i18n, &won)
            holder=move || t_string!(i18n, dating.show_the_room)
        >
            <Results view marks />
            <div class="actions">
                <RematchButtons kind=Kind::Dating gone label=move || t_string!(i18n, common.rematch) />
            </div>
        </Screen>
    }
}

#[component]
pub fn DatingRecap(
    view: PublicView,
    marks: Vec<Mark>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, won) = (use_i18n(), view.clone());
    view! {
        <Dialog title=move || text::dating::winners(i18n, &won) on_close>
            <Results view marks />
        </Dialog>
    }
}
