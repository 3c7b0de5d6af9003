//! The moments of a turn that the room only watches: the discovery, the sentence and the verdict.

use super::cards::RoleCard;
use super::staging::{Announcement, PublicScreen, VoteTotals, picture};
use crate::fatal::{Action, Form, Outcome, Totals};
use crate::party::PlayerId;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Hint, Lead, Mood, Scene};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Discovery(outcome: Outcome, freed: Vec<PlayerId>) -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let name = move |id| text::fatal::in_character(i18n, texts, &view.read(), id);
    let title = move || match outcome {
        Outcome::Died(id) => t_string!(i18n, fatal.was_murdered, name = name(id)),
        Outcome::Revived(id) => t_string!(i18n, fatal.comes_back, name = name(id)),
        Outcome::NobodyDied => t_string!(i18n, fatal.nobody_died).into(),
    };
    let art = match outcome {
        Outcome::Died(_) => "body",
        Outcome::Revived(_) => "alchimiste",
        Outcome::NobodyDied => picture(view.read_untracked().time),
    };
    let (has_died, any_freed) = (matches!(outcome, Outcome::Died(_)), !freed.is_empty());
    let release =
        move || t_string!(i18n, fatal.out_of_prison, names = text::fatal::names(i18n, &view.read(), &freed));
    view! {
        <PublicScreen mood=Mood::Day title>
            <Scene art />
            <Announcement />
            {has_died.then(|| view! { <Hint text=move || t_string!(i18n, fatal.the_dead_are_silent) /> })}
            {any_freed.then(|| view! { <Lead text=release /> })}
            <Continue />
        </PublicScreen>
    }
}

#[component]
pub fn Sentence(chosen: Vec<PlayerId>, totals: Totals) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let at_table = table.view.read_untracked().form == Form::Table;
    let names = move || text::fatal::names(i18n, &table.view.read(), &chosen);
    let pass = move || {
        if at_table { t_string!(i18n, fatal.turn_the_card) } else { t_string!(i18n, fatal.close_the_cuffs) }
    };
    view! {
        <PublicScreen mood=Mood::Vote title=move || t_string!(i18n, fatal.vote_falls_on, names = names())>
            <Scene art=if at_table { "back" } else { "cuffs" } />
            <VoteTotals totals />
            <Hint text=move || t_string!(i18n, fatal.check_before_reveal) />
            <div class="actions">
                <Button label=pass primary=true on_press=move || table.act(Action::PassSentence) />
            </div>
        </PublicScreen>
    }
}

#[component]
pub fn Verdict(chosen: Vec<PlayerId>) -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let at_table = view.read_untracked().form == Form::Table;
    let turned_over =
        chosen.first().filter(|_| at_table).and_then(|&id| view.read_untracked().seat(id)?.shown_card);
    let title = move || {
        let names = text::common::list(
            i18n,
            chosen.iter().map(|&id| text::fatal::in_character(i18n, texts, &view.read(), id)),
        );
        if at_table {
            t_string!(i18n, fatal.card_of_player, name = names)
        } else {
            t_string!(i18n, fatal.go_to_prison, names)
        }
    };
    view! {
        <PublicScreen mood=Mood::Prison title>
            {turned_over
                .map(|role| {
                    view! {
                        <div class="turned">
                            <RoleCard role />
                        </div>
                    }
                })}
            <Show when=move || !at_table>
                <Scene art="prison" />
                <Hint text=move || t_string!(i18n, fatal.prison_guide) />
            </Show>
            <Announcement />
            <Continue />
        </PublicScreen>
    }
}

#[component]
fn Continue() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    view! {
        <div class="actions">
            <Button
                label=move || t_string!(i18n, common.go_on)
                primary=true
                on_press=move || table.act(Action::Continue)
            />
        </div>
    }
}
