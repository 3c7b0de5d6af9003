//! From the line-up to the suitor's choice.

use crate::conductor::Channel;
use crate::games::dating::screens::character::{
    CharacterInPlay, CharacterSheet, ContenderGrid, TappedCharacter,
};
use crate::games::dating::screens::{BISTRO, use_dating};
use crate::games::dating::{Action, OpenEntry, narration};
use crate::party::Player;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Button, Cover, Dialog, Heading, LargeArt, Lead, NameGrid, Screen, Uncovered};
use crate::ui::conducting::{Caption, use_conductor};
use leptos::prelude::*;

/// With more rivals than this, their cards would be too small to read.
const MOST_RIVALS_IN_FULL: usize = 5;

fn confirm_label(i18n: I18n, is_ready: bool) -> &'static str {
    if is_ready { t_string!(i18n, common.confirm) } else { t_string!(i18n, dating.tap_the_chosen) }
}

/// The suitor, then everyone still in the running.
#[component]
fn SuitorAndRivals() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view);
    let rivals = move || view.read().contending();
    let faces = move || {
        let shown = RwSignal::new(untrack(rivals).first().map(|rival| rival.player.id));
        view! {
            <CharacterInPlay />
            <ContenderGrid
                label=move || t_string!(i18n, dating.see_their_cards)
                picked=shown
                on_pick=move |id| shown.set(Some(id))
            />
            <TappedCharacter player=shown />
        }
    };
    view! {
        <Show when=move || rivals().len().le(&MOST_RIVALS_IN_FULL) fallback=faces>
            <div class="lineup">
                <CharacterInPlay />
                {move || rivals().into_iter().map(|character| view! { <CharacterSheet character /> }).collect_view()}
            </div>
        </Show>
    }
}

#[component]
pub fn LineupScreen(may_call_ballotage: bool) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    // Open the dialog at once if a reload or an undo has left finalists entered.
    let is_torn = RwSignal::new(!game.draft.read_untracked().chosen().is_empty());
    let give_up = move || {
        game.enter(|entry| *entry = OpenEntry::Nothing);
        is_torn.set(false);
    };
    let guide = move || match game.view.read().variant.guesses_by_pointing() {
        true => t_string!(i18n, dating.lineup_guide),
        false => t_string!(i18n, dating.quiet_lineup_guide),
    };
    view! {
        <Screen
            theme=BISTRO
            title=move || {
                game.view.with(|view| t_string!(i18n, dating.who_wins_heart, suitor = &view.suitor.name))
            }
            holder=guide
        >
            <SuitorAndRivals />
            <div class="actions">
                <Show when=move || may_call_ballotage>
                    <Button
                        label=move || t_string!(i18n, dating.torn_between_two)
                        on_press=move || is_torn.set(true)
                    />
                </Show>
                <Button
                    label=move || t_string!(i18n, dating.mind_made_up)
                    primary=true
                    on_press=move || game.act(Action::StartChoosing)
                />
            </div>
        </Screen>
        <Show when=move || is_torn.get()>
            <BallotageDialog on_close=give_up />
        </Show>
    }
}

#[component]
fn BallotageDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let action = move || game.draft.read().action();
    let call = move || action().into_iter().for_each(|action| game.act(action));
    view! {
        <Dialog title=move || t_string!(i18n, dating.ballotage) on_close>
            <Lead text=move || t_string!(i18n, dating.ballotage_guide) />
            <NameGrid
                label=move || t_string!(i18n, dating.finalists)
                players=move || game.view.read().contenders.clone()
                picked=move |id| game.draft.read().chosen().contains(&id)
                on_pick=move |id| game.enter(|entry| entry.tap_chosen(id))
            />
            <div class="actions">
                <Button
                    label=move || match action() {
                        Some(_) => t_string!(i18n, common.confirm),
                        None => t_string!(i18n, dating.tap_two_finalists),
                    }
                    primary=true
                    disabled=move || action().is_none()
                    on_press=call
                />
            </div>
        </Dialog>
    }
}

#[component]
pub fn SecretGuessScreen(player: Player) -> impl IntoView {
    let i18n = use_i18n();
    let purpose = move || t_string!(i18n, dating.guess_in_secret);
    view! {
        <Cover theme=BISTRO holder=player purpose let:uncovered>
            <GuessForm uncovered />
        </Cover>
    }
}

#[component]
fn GuessForm(uncovered: Uncovered) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let guess = move || game.covered(uncovered).read().guess();
    let confirm =
        move || game.covered(uncovered).get().action().into_iter().for_each(|action| game.act(action));
    view! {
        <Screen
            theme=BISTRO
            title=move || {
                game.view.with(|view| t_string!(i18n, dating.who_wins_heart, suitor = &view.suitor.name))
            }
            holder=move || t_string!(i18n, common.for_your_eyes)
        >
            <CharacterInPlay />
            <ContenderGrid
                label=move || t_string!(i18n, dating.your_guess)
                picked=guess
                on_pick=move |id| game.enter_covered(|entry| entry.tap_guess(id))
            />
            <TappedCharacter player=guess />
            <div class="actions">
                <Button
                    label=move || confirm_label(i18n, guess().is_some())
                    primary=true
                    disabled=move || guess().is_none()
                    on_press=confirm
                />
            </div>
        </Screen>
    }
}

#[component]
pub fn ChoosingScreen(pointers: Vec<Player>) -> impl IntoView {
    let (i18n, game, conductor, all_point) =
        (use_i18n(), use_dating(), use_conductor(), !pointers.is_empty());
    let title = move || {
        if all_point {
            t_string!(i18n, dating.everyone_points)
        } else {
            t_string!(i18n, dating.suitor_points)
        }
    };
    let question =
        move || game.view.with(|view| t_string!(i18n, dating.who_was_chosen, suitor = &view.suitor.name));
    let winner = move || game.draft.read().chosen().first().copied();
    let confirm = move || game.draft.get().action().into_iter().for_each(|action| game.act(action));
    view! {
        <Screen theme=BISTRO title holder=move || t_string!(i18n, common.anyone_holds)>
            <div class="countdown">
                <Caption channel=Channel::Announcement />
                <Show when=move || conductor.cue(Channel::Announcement).is_none()>
                    <LargeArt art="bistro" />
                </Show>
            </div>
            <div class="beside answers">
                <div class="queue answer">
                    <Heading text=question />
                    <ContenderGrid
                        label=question
                        picked=winner
                        on_pick=move |id| game.enter(|entry| entry.tap_chosen(id))
                    />
                </div>
                <Show when=move || all_point>
                    <div class="queue answer">
                        <Heading text=move || t_string!(i18n, dating.who_guessed_right) />
                        <NameGrid
                            label=move || t_string!(i18n, dating.who_guessed_right)
                            players=pointers.clone()
                            picked=move |id| game.draft.read().guessed_right(id)
                            on_pick=move |id| game.enter(|entry| entry.tap_guessed_right(id))
                        />
                    </div>
                </Show>
            </div>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, dating.count_again)
                    on_press=move || conductor.play(Channel::Announcement, narration::call_to_point())
                />
                <Button
                    label=move || confirm_label(i18n, winner().is_some())
                    primary=true
                    disabled=move || winner().is_none()
                    on_press=confirm
                />
            </div>
        </Screen>
    }
}
