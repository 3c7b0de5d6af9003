//! The prison or the turned card, from which the next turn begins.

use super::cards::RoleCard;
use super::ghost::GhostsButton;
use super::staging::{Announcement, Figure, PublicScreen, SkipToTheEnd, player};
use crate::fatal::{Action, Form, Time};
use crate::party::PlayerId;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Hint, Mood, Staged};
use crate::ui::narrator::use_narrator;
use crate::ui::parts::VoiceNotice;
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Verdict(chosen: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, table, narrator) = (use_i18n(), use_long_texts(), use_fatal(), use_narrator());
    let view = table.view;
    let (form, turn) = view.with_untracked(|view| (view.form, view.turn));
    let (at_table, next) = (form == Form::Table, Time::of(form, turn + 1));
    let scene = match chosen[..] {
        [sacrificed] => view! { <TurnedCard id=sacrificed /> }.into_any(),
        _ => {
            let figures = chosen
                .iter()
                .filter_map(|&id| player(id))
                .map(|player| view! { <Figure player /> })
                .collect_view();
            view! {
                <Staged class="cell">
                    <div class="figures jailed">{figures}</div>
                </Staged>
                <Hint text=move || t_string!(i18n, fatal.prison_guide) />
            }
            .into_any()
        }
    };
    let title = move || {
        let in_character = |&id| text::fatal::in_character(i18n, texts, &view.read(), id);
        let names = text::common::list(i18n, chosen.iter().map(in_character));
        match at_table {
            true => t_string!(i18n, fatal.card_of_player, name = names),
            false => t_string!(i18n, fatal.go_to_prison, names),
        }
    };
    let briefing = move || {
        view! {
            <Hint text=move || text::fatal::briefing(i18n, &view.read(), next, narrator.night_count(&view.read())) />
            <VoiceNotice />
        }
    };
    let is_muted = move || narrator.is_muted() && !form.has_butler();
    view! {
        <PublicScreen mood=Mood::Prison title>
            {scene}
            <Announcement />
            {(!form.has_butler()).then(briefing)}
            <SkipToTheEnd />
            <div class="actions">
                <GhostsButton />
                <Button
                    label=move || text::fatal::begin(i18n, next, is_muted())
                    primary=true
                    on_press=move || table.act(Action::Continue)
                />
            </div>
        </PublicScreen>
    }
}

/// A player, beside their card if the room has seen it.
#[component]
pub fn TurnedCard(id: PlayerId) -> impl IntoView {
    let seat = use_fatal().view.read_untracked().seat(id)?.clone();
    let card = seat.shown_card.map(|role| {
        view! {
            <div class="turned">
                <RoleCard role />
            </div>
        }
    });
    Some(view! {
        <Staged class="cell">
            <div class="figures">
                <Figure player=seat.player />
                {card}
            </div>
        </Staged>
    })
}
