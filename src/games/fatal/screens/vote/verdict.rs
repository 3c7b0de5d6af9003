//! The prison or the turned card, from which the next turn begins.

use super::ghost::GhostsButton;
use crate::games::fatal::screens::common::{PRISON, SkipToTheEnd, night_count, player};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::lines_to_read::StageAnnouncement;
use crate::games::fatal::screens::role_cards::RoleCard;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Form, Role, Time, text};
use crate::party::PlayerId;
use crate::text::{phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Hint, Screen, SkippableAnimation};
use crate::ui::conducting::use_conductor;
use crate::ui::parts::VoiceNotice;
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[component]
pub fn VerdictScreen(chosen: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, game, conductor) = (use_i18n(), use_long_texts(), use_fatal(), use_conductor());
    let (view, settings) = (game.view, use_settings());
    let (form, turn) = view.with_untracked(|view| (view.form, view.turn));
    let (at_table, next) = (form == Form::Table, Time::of(form, turn + 1));
    let scene = match chosen[..] {
        [sacrificed] => view! { <TurnedCard id=sacrificed /> }.into_any(),
        _ => {
            let figures = chosen
                .iter()
                .filter_map(|&id| player(id))
                .map(|player| view! { <LargeFace player frame_class="behind-bars slammed" /> })
                .collect_view();
            view! {
                <SkippableAnimation>
                    <div class="figures">{figures}</div>
                </SkippableAnimation>
                <Hint text=phrase!(i18n, fatal.prison_guide) />
            }
            .into_any()
        }
    };
    let first = chosen[0];
    let title = move || match view.read().seat(first).and_then(|seat| seat.shown_card) {
        _ if !at_table => t_string!(i18n, fatal.wrong_pair).into(),
        Some(Role::Assassin) => t_string!(i18n, fatal.was_an_assassin, name = view.read().name(first)),
        _ => t_string!(i18n, fatal.was_no_assassin, name = view.read().name(first)),
    };
    let sentence = move || {
        let in_character = |&id| text::play::in_character(i18n, texts, &view.read(), id);
        let names = text::common::list(i18n, chosen.iter().map(in_character));
        match at_table {
            true => format!("{}.", t_string!(i18n, fatal.card_of_player, name = names)),
            false => format!(
                "{}. {}",
                t_string!(i18n, fatal.go_to_prison, names),
                t_string!(i18n, fatal.wrong_pair_guide)
            ),
        }
    };
    let briefing = move || {
        view! {
            <Hint text=move || text::play::briefing(
                i18n,
                &view.read(),
                next,
                night_count(settings, &view.read()),
            ) />
            <VoiceNotice />
        }
    };
    let is_muted = move || conductor.is_muted() && !form.has_butler();
    view! {
        <Screen theme=PRISON title holder=sentence class="verdict">
            {scene}
            <StageAnnouncement />
            {(!form.has_butler()).then(briefing)}
            <SkipToTheEnd />
            <div class="actions">
                <GhostsButton />
                <Button
                    label=move || text::play::begin(i18n, next, is_muted())
                    primary=true
                    on_press=move || game.act(Action::Continue)
                />
            </div>
        </Screen>
    }
}

/// A player, beside their card if the room has seen it.
#[component]
pub fn TurnedCard(id: PlayerId) -> impl IntoView {
    let seat = use_fatal().view.read_untracked().seat(id)?.clone();
    let card = seat.shown_card.map(|role| {
        view! {
            <div class="beside-figure">
                <RoleCard role />
            </div>
        }
    });
    Some(view! {
        <SkippableAnimation>
            <div class="figures">
                <LargeFace player=seat.player />
                {card}
            </div>
        </SkippableAnimation>
    })
}
