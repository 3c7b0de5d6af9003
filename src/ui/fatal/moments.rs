//! The scenes that the room only watches. The body leads on by itself, and the sentence waits for a tap.

use super::staging::{Announcement, Figure, PublicScreen, picture, player};
use crate::fatal::{Action, Form, Outcome, Totals};
use crate::party::PlayerId;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Art, Button, Hint, Lead, Likeness, Mood, Scene, Staged};
use crate::ui::narrator::use_clock;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

/// More bars than this would crowd out the faces. The board has every total.
const TOTALS_SHOWN: usize = 6;

#[component]
pub fn Discovery(outcome: Outcome, freed: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, table) = (use_i18n(), use_long_texts(), use_fatal());
    let view = table.view;
    let title = move || {
        text::board::outcome(i18n, outcome, |id| text::fatal::in_character(i18n, texts, &view.read(), id))
    };
    let scene = match outcome {
        Outcome::Died(id) => view! { <Carpet id class="" /> }.into_any(),
        Outcome::Revived(id) => view! { <Carpet id class="rising" /> }.into_any(),
        Outcome::NobodyDied => view! { <Scene art=picture(view.read_untracked().time) /> }.into_any(),
    };
    let (has_died, any_freed) = (matches!(outcome, Outcome::Died(_)), !freed.is_empty());
    let release =
        move || t_string!(i18n, fatal.out_of_prison, names = text::fatal::names(i18n, &view.read(), &freed));
    view! {
        <PublicScreen mood=Mood::Day title>
            {scene}
            <Announcement />
            {has_died.then(|| view! { <Hint text=move || t_string!(i18n, fatal.the_dead_are_silent) /> })}
            {any_freed.then(|| view! { <Lead text=release /> })}
            <div class="actions">
                {view.read_untracked().moment_seconds().map(|seconds| view! { <LeadsOn seconds /> })}
                <Button
                    label=move || t_string!(i18n, common.go_on)
                    primary=true
                    on_press=move || table.act(Action::Continue)
                />
            </div>
        </PublicScreen>
    }
}

/// Shows that the screen will lead on by itself, and when.
#[component]
fn LeadsOn(seconds: u32) -> impl IntoView {
    let (i18n, clock) = (use_i18n(), use_clock());
    let is_counting = move || !clock.is_paused() && (1..=seconds).contains(&clock.seconds.get());
    view! {
        <p class="hint leads-on">
            {move || is_counting().then(|| t_string!(i18n, fatal.goes_on_in, seconds = clock.seconds.get()))}
        </p>
    }
}

#[component]
fn Carpet(id: PlayerId, class: &'static str) -> impl IntoView {
    let portrait = player(id)?.portrait();
    Some(view! {
        <Staged class>
            <div class="carpet">
                <Art name="carpet" />
                <Likeness portrait />
            </div>
        </Staged>
    })
}

/// The votes counted up, the cuffs, and a drum roll. Nothing is revealed until the button is pressed.
#[component]
pub fn Sentence(chosen: Vec<PlayerId>, totals: Totals) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let at_table = table.view.read_untracked().form == Form::Table;
    let figures =
        chosen.iter().filter_map(|&id| player(id)).map(|player| view! { <Figure player /> }).collect_view();
    let names = move || text::fatal::names(i18n, &table.view.read(), &chosen);
    let pass = move || {
        if at_table { t_string!(i18n, fatal.turn_the_card) } else { t_string!(i18n, fatal.hear_the_verdict) }
    };
    let class = if totals.is_empty() { "sentence" } else { "sentence counted" };
    view! {
        <PublicScreen mood=Mood::Vote title=move || t_string!(i18n, fatal.vote_falls_on, names = names())>
            <Staged class>
                <div class=if at_table {
                    "figures accused"
                } else {
                    "figures cuffed"
                }>{figures} {at_table.then(|| view! { <Art class="fateful" name="back" /> })}</div>
                <VoteTotals totals />
            </Staged>
            <Hint text=move || t_string!(i18n, fatal.check_before_reveal) />
            <div class="actions">
                <Button label=pass primary=true on_press=move || table.act(Action::PassSentence) />
            </div>
        </PublicScreen>
    }
}

#[component]
pub fn VoteTotals(totals: Totals) -> impl IntoView {
    let (i18n, &(_, most)) = (use_i18n(), totals.first()?);
    let row = move |&(id, votes): &(_, usize)| {
        let player = player(id)?;
        Some(view! {
            <li style=("--votes", votes.to_string()) style=("--most", most.to_string())>
                <Likeness portrait=player.portrait() />
                <span class="name">{player.name.to_string()}</span>
                <span class="label">{move || text::fatal::votes(i18n, votes)}</span>
            </li>
        })
    };
    let rows = totals.iter().filter(|&&(_, votes)| votes > 0).take(TOTALS_SHOWN).map(row).collect_view();
    Some(view! { <ul class="totals">{rows}</ul> })
}
