//! After a night or a day that the tablet hosted: who fell, and their private confirmation.

use super::staging::{PublicScreen, mood};
use crate::draft::{self, Answer};
use crate::fatal::{Action, Time};
use crate::party::{Name, Player, PlayerId};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{
    Alert, AnswerGrid, Button, Cover, Fault, Lead, Mood, NameGrid, Scene, Screen, Uncovered,
};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

#[component]
pub fn Naming() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let (time, title) = (table.view.read_untracked().time, move || t_string!(i18n, fatal.who_fell));
    let replay = move || match time {
        Time::Night => t_string!(i18n, fatal.replay_night),
        Time::Day => t_string!(i18n, fatal.replay_day),
    };
    view! {
        <PublicScreen mood=mood(time) title>
            <Lead text=move || t_string!(i18n, fatal.who_fell_guide) />
            <NameGrid
                label=title
                players=move || table.view.read().free()
                on_pick=move |id| table.act(Action::NameVictim(Some(id)))
            />
            <div class="actions">
                <Button label=replay on_press=move || table.act(Action::Replay) />
                <Button
                    label=move || t_string!(i18n, common.nobody)
                    on_press=move || table.act(Action::NameVictim(None))
                />
            </div>
        </PublicScreen>
    }
}

#[component]
pub fn Confirming(victim: Player, swap_choices: Option<Vec<PlayerId>>) -> impl IntoView {
    let i18n = use_i18n();
    let swap_choices = swap_choices.map(|ids| use_fatal().view.read_untracked().players(&ids));
    view! {
        <Cover
            mood=Mood::Night
            holder=victim.name.clone()
            purpose=move || t_string!(i18n, fatal.confirm_in_private)
            art="bow-tie"
            let:uncovered
        >
            <Confession uncovered name=victim.name.clone() swap_choices=swap_choices.clone() />
        </Cover>
    }
}

#[component]
fn Confession(uncovered: Uncovered, name: Name, swap_choices: Option<Vec<Player>>) -> impl IntoView {
    let (i18n, table, fault) = (use_i18n(), use_fatal(), RwSignal::<Fault>::new(None));
    let (entry, asks_swap) = (table.covered(uncovered), swap_choices.is_some());
    let answer = move || entry.read().swapped_with;
    Effect::watch(answer, move |_, _, _| fault.set(None), false);
    let confirm = move || {
        if let Err(refusal) =
            table.try_act(Action::ConfirmDeath { swapped_with: answer().and_then(Answer::player) })
        {
            fault.set(Some((move || text::fatal::victim_refusal(i18n, refusal)).into()));
        }
    };
    let question = move |players: Vec<Player>| {
        view! {
            <Lead text=move || t_string!(i18n, fatal.swap_question) />
            <AnswerGrid
                label=move || t_string!(i18n, fatal.swap_question)
                players
                answer
                on_answer=move |answer| {
                    table.enter_covered(|entry| draft::toggle(&mut entry.swapped_with, answer))
                }
            />
        }
    };
    view! {
        <Screen
            mood=Mood::Night
            title=move || t_string!(i18n, fatal.did_you_fall, name = &name)
            holder=move || t_string!(i18n, common.for_your_eyes)
        >
            {swap_choices.map(question)}
            {(!asks_swap).then(|| view! { <Scene art="bow-tie" /> })}
            <div class="actions">
                <Alert fault />
                <Button
                    label=move || t_string!(i18n, fatal.that_was_a_mistake)
                    on_press=move || table.act(Action::DenyDeath)
                />
                <Button
                    label=move || t_string!(i18n, fatal.yes_i_fell)
                    primary=true
                    disabled=move || asks_swap && answer().is_none()
                    on_press=confirm
                />
            </div>
        </Screen>
    }
}
