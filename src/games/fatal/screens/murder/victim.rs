//! After a night or a day that the tablet hosted: who fell, and their confirmation.

use crate::games::fatal::screens::common::{
    NIGHT, PublicScreen, VOTE, player, tap_covered, theme, use_checked_rematch,
};
use crate::games::fatal::screens::large_face::LargeFace;
use crate::games::fatal::screens::lines_to_read::StageAnnouncement;
use crate::games::fatal::screens::questions::NextButton;
use crate::games::fatal::screens::use_fatal;
use crate::games::fatal::{Action, Time, text};
use crate::party::{Name, Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{
    Alert, AnswerGrid, Button, ConfirmDialog, Cover, ErrorMessage, Hint, Lead, NameGrid, Screen,
    SkippableAnimation, Uncovered,
};
use leptos::prelude::*;

#[component]
pub fn WhoFellScreen() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let (time, title) = (game.view.read_untracked().time, move || t_string!(i18n, fatal.who_fell));
    view! {
        <PublicScreen theme=theme(time) title>
            <Lead text=phrase!(i18n, fatal.who_fell_guide) />
            <NameGrid
                label=title
                players=move || game.view.read().free()
                on_pick=move |id| game.act(Action::NameVictim(Some(id)))
            />
            <div class="actions">
                <ReplayButton primary=false />
                <Button
                    label=phrase!(i18n, common.nobody)
                    on_press=move || game.act(Action::NameVictim(None))
                />
            </div>
        </PublicScreen>
    }
}

#[component]
fn ReplayButton(primary: bool) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let label = move || match game.view.read().time {
        Time::Night => t_string!(i18n, fatal.replay_night),
        Time::Day => t_string!(i18n, fatal.replay_day),
    };
    view! { <Button label primary on_press=move || game.act(Action::Replay) /> }
}

#[component]
pub fn ConfirmVictimScreen(victim: Player, swap_choices: Option<Vec<PlayerId>>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let Some(players) = swap_choices.map(|ids| game.view.read_untracked().players(&ids)) else {
        return view! { <PublicConfirmation victim /> }.into_any();
    };
    view! {
        <Cover
            theme=NIGHT
            holder=victim.clone()
            purpose=phrase!(i18n, fatal.confirm_in_private)
            let:uncovered
        >
            <PrivateConfirmation uncovered name=victim.name.clone() players=players.clone() />
        </Cover>
    }
    .into_any()
}

#[component]
fn PublicConfirmation(victim: Player) -> impl IntoView {
    let (i18n, game, name) = (use_i18n(), use_fatal(), victim.name.clone());
    view! {
        <PublicScreen
            theme=theme(game.view.read_untracked().time)
            title=move || t_string!(i18n, fatal.is_the_victim, name = &name)
        >
            <SkippableAnimation>
                <div class="figures">
                    <LargeFace player=victim />
                </div>
            </SkippableAnimation>
            <div class="actions">
                <Button
                    label=phrase!(i18n, fatal.that_was_a_mistake)
                    on_press=move || game.act(Action::DenyDeath)
                />
                <Button
                    label=phrase!(i18n, fatal.yes_the_victim)
                    primary=true
                    on_press=move || {
                        game.act(Action::ConfirmDeath {
                            swapped_with: None,
                        })
                    }
                />
            </div>
        </PublicScreen>
    }
}

#[component]
fn PrivateConfirmation(uncovered: Uncovered, name: Name, players: Vec<Player>) -> impl IntoView {
    let (i18n, game, fault) = (use_i18n(), use_fatal(), RwSignal::<ErrorMessage>::new(None));
    let answer = move || game.covered(uncovered).read().answer();
    Effect::watch(answer, move |_, _, _| fault.set(None), false);
    let confirm = move |action| {
        if let Err(refusal) = game.try_act(action) {
            fault.set(Some((move || text::play::victim_refusal(i18n, refusal)).into()));
        }
    };
    view! {
        <Screen
            theme=NIGHT
            title=move || t_string!(i18n, fatal.did_you_fall, name = &name)
            holder=phrase!(i18n, common.for_your_eyes)
        >
            <Lead text=phrase!(i18n, fatal.swap_question) />
            <AnswerGrid
                label=phrase!(i18n, fatal.swap_question)
                players
                mark=move |tile| (answer() == Some(tile)).then(String::new)
                on_answer=move |answer| tap_covered(game, answer)
            />
            <div class="actions">
                <Alert fault />
                <Button
                    label=phrase!(i18n, fatal.that_was_a_mistake)
                    on_press=move || game.act(Action::DenyDeath)
                />
                <NextButton
                    uncovered
                    lacking=phrase!(i18n, fatal.name_or_nobody_first)
                    confirm=phrase!(i18n, fatal.yes_i_fell)
                    on_confirm=confirm
                />
            </div>
        </Screen>
    }
}

/// An Assassin has been confirmed as the victim, in front of everyone.
#[component]
pub fn FoulScreen(named: PlayerId) -> impl IntoView {
    let (i18n, view, asking, rematch) =
        (use_i18n(), use_fatal().view, RwSignal::new(false), use_checked_rematch());
    let player = player(named)?;
    Some(view! {
        <PublicScreen theme=VOTE title=move || text::board::foul(i18n, &view.read(), named)>
            <SkippableAnimation>
                <div class="figures">
                    <LargeFace player />
                </div>
            </SkippableAnimation>
            <StageAnnouncement />
            <Hint text=phrase!(i18n, fatal.foul_guide) />
            <div class="actions">
                <Button label=phrase!(i18n, story.deal_again) on_press=move || asking.set(true) />
                <ReplayButton primary=true />
            </div>
            <ConfirmDialog
                asking
                question=phrase!(i18n, common.replace_game)
                detail=phrase!(i18n, common.replace_game_detail)
                yes=phrase!(i18n, common.deal_anyway)
                on_confirm=rematch
            />
        </PublicScreen>
    })
}
