//! After a night or a day that the tablet hosted: who fell, and their confirmation.

use super::staging::{Announcement, Figure, PublicScreen, mood, player};
use crate::draft::{self, Answer};
use crate::fatal::{Action, Time};
use crate::party::{Name, Player, PlayerId};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{
    Alert, AnswerGrid, Button, Confirm, Cover, Fault, Hint, Lead, Mood, NameGrid, Screen, Uncovered,
};
use crate::ui::parts::use_rematch;
use crate::ui::state::{Kind, use_fatal};
use leptos::prelude::*;

#[component]
pub fn Naming() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let (time, title) = (table.view.read_untracked().time, move || t_string!(i18n, fatal.who_fell));
    view! {
        <PublicScreen mood=mood(time) title>
            <NameGrid
                label=title
                players=move || table.view.read().free()
                on_pick=move |id| table.act(Action::NameVictim(Some(id)))
            />
            <div class="actions">
                <Replay primary=false />
                <Button
                    label=move || t_string!(i18n, common.nobody)
                    on_press=move || table.act(Action::NameVictim(None))
                />
            </div>
        </PublicScreen>
    }
}

#[component]
fn Replay(primary: bool) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let label = move || match table.view.read().time {
        Time::Night => t_string!(i18n, fatal.replay_night),
        Time::Day => t_string!(i18n, fatal.replay_day),
    };
    view! { <Button label primary on_press=move || table.act(Action::Replay) /> }
}

#[component]
pub fn Confirming(victim: Player, swap_choices: Option<Vec<PlayerId>>) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let Some(players) = swap_choices.map(|ids| table.view.read_untracked().players(&ids)) else {
        return view! { <InPublic victim /> }.into_any();
    };
    view! {
        <Cover
            mood=Mood::Night
            holder=victim.clone()
            purpose=move || t_string!(i18n, fatal.confirm_in_private)
            let:uncovered
        >
            <Confession uncovered name=victim.name.clone() players=players.clone() />
        </Cover>
    }
    .into_any()
}

#[component]
fn InPublic(victim: Player) -> impl IntoView {
    let (i18n, table, name) = (use_i18n(), use_fatal(), victim.name.clone());
    view! {
        <PublicScreen
            mood=mood(table.view.read_untracked().time)
            title=move || t_string!(i18n, fatal.is_the_victim, name = &name)
        >
            <div class="staged">
                <div class="figures">
                    <Figure player=victim />
                </div>
            </div>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, fatal.that_was_a_mistake)
                    on_press=move || table.act(Action::DenyDeath)
                />
                <Button
                    label=move || t_string!(i18n, fatal.yes_the_victim)
                    primary=true
                    on_press=move || {
                        table
                            .act(Action::ConfirmDeath {
                                swapped_with: None,
                            })
                    }
                />
            </div>
        </PublicScreen>
    }
}

#[component]
fn Confession(uncovered: Uncovered, name: Name, players: Vec<Player>) -> impl IntoView {
    let (i18n, table, fault) = (use_i18n(), use_fatal(), RwSignal::<Fault>::new(None));
    let answer = move || table.covered(uncovered).read().swapped_with;
    Effect::watch(answer, move |_, _, _| fault.set(None), false);
    let confirm = move || {
        if let Err(refusal) =
            table.try_act(Action::ConfirmDeath { swapped_with: answer().and_then(Answer::player) })
        {
            fault.set(Some((move || text::fatal::victim_refusal(i18n, refusal)).into()));
        }
    };
    view! {
        <Screen
            mood=Mood::Night
            title=move || t_string!(i18n, fatal.did_you_fall, name = &name)
            holder=move || t_string!(i18n, common.for_your_eyes)
        >
            <Lead text=move || t_string!(i18n, fatal.swap_question) />
            <AnswerGrid
                label=move || t_string!(i18n, fatal.swap_question)
                players
                mark=move |tile| (answer() == Some(tile)).then(String::new)
                on_answer=move |answer| {
                    table.enter_covered(|entry| draft::toggle(&mut entry.swapped_with, answer))
                }
            />
            <div class="actions">
                <Alert fault />
                <Button
                    label=move || t_string!(i18n, fatal.that_was_a_mistake)
                    on_press=move || table.act(Action::DenyDeath)
                />
                <Button
                    label=move || {
                        if answer().is_some() {
                            t_string!(i18n, fatal.yes_i_fell)
                        } else {
                            t_string!(i18n, fatal.name_or_nobody_first)
                        }
                    }
                    primary=true
                    disabled=move || answer().is_none()
                    on_press=confirm
                />
            </div>
        </Screen>
    }
}

/// An Assassin has been confirmed as the victim, in front of everyone.
#[component]
pub fn Foul(named: PlayerId) -> impl IntoView {
    let (i18n, view, asking, rematch) =
        (use_i18n(), use_fatal().view, RwSignal::new(false), use_rematch(Kind::Fatal));
    let player = player(named)?;
    Some(view! {
        <PublicScreen mood=Mood::Vote title=move || text::board::foul(i18n, &view.read(), named)>
            <div class="staged">
                <div class="figures">
                    <Figure player />
                </div>
            </div>
            <Announcement />
            <Hint text=move || t_string!(i18n, fatal.foul_guide) />
            <div class="actions">
                <Button label=move || t_string!(i18n, story.deal_again) on_press=move || asking.set(true) />
                <Replay primary=true />
            </div>
            <Confirm
                asking
                question=move || t_string!(i18n, common.replace_game)
                detail=move || t_string!(i18n, common.replace_game_detail)
                yes=move || t_string!(i18n, common.deal_anyway)
                on_confirm=rematch
            />
        </PublicScreen>
    })
}
