//! From the line-up to the suitor's choice.

use super::character::{CharacterSheet, Contenders, Pinned, Spotlight};
use crate::dating::{Action, narration};
use crate::draft;
use crate::party::Player;
use crate::text::{I18n, t_string, use_i18n};
use crate::ui::components::{Button, Cover, Dialog, Heading, Lead, Mood, NameGrid, Scene, Screen, Uncovered};
use crate::ui::narrator::{Caption, Part, use_narrator};
use crate::ui::state::use_dating;
use leptos::prelude::*;

/// With more rivals than this, their cards would be too small to read.
const MOST_RIVALS_IN_FULL: usize = 5;

fn confirm_label(i18n: I18n, is_ready: bool) -> &'static str {
    if is_ready { t_string!(i18n, common.confirm) } else { t_string!(i18n, dating.tap_the_chosen) }
}

/// The suitor, then everyone still in the running.
#[component]
fn SideBySide() -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_dating().view);
    let rivals = move || view.read().contending();
    let faces = move || {
        let shown = RwSignal::new(untrack(rivals).first().map(|rival| rival.player.id));
        view! {
            <Pinned />
            <Contenders
                label=move || t_string!(i18n, dating.see_their_cards)
                picked=shown
                on_pick=move |id| shown.set(Some(id))
            />
            <Spotlight player=shown />
        }
    };
    view! {
        <Show when=move || rivals().len().le(&MOST_RIVALS_IN_FULL) fallback=faces>
            <div class="lineup">
                <Pinned />
                {move || rivals().into_iter().map(|character| view! { <CharacterSheet character /> }).collect_view()}
            </div>
        </Show>
    }
}

#[component]
pub fn Lineup(may_call_ballotage: bool) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    // After a reload or an undo, the finalists entered so far are in view.
    let is_torn = RwSignal::new(!table.draft.read_untracked().finalists.is_empty());
    let give_up = move || {
        table.enter(|entry| entry.finalists = Default::default());
        is_torn.set(false);
    };
    let guide = move || match table.view.read().variant.guesses_by_pointing() {
        true => t_string!(i18n, dating.lineup_guide),
        false => t_string!(i18n, dating.quiet_lineup_guide),
    };
    view! {
        <Screen
            mood=Mood::Bistro
            title=move || {
                table.view.with(|view| t_string!(i18n, dating.who_wins_heart, suitor = &view.suitor.name))
            }
            holder=guide
        >
            <SideBySide />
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
                    on_press=move || table.act(Action::StartChoosing)
                />
            </div>
        </Screen>
        <Show when=move || is_torn.get()>
            <Ballotage on_close=give_up />
        </Show>
    }
}

#[component]
fn Ballotage(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    let pair = move || <[_; 2]>::try_from(&table.draft.read().finalists[..]).ok();
    let call = move || pair().into_iter().for_each(|pair| table.act(Action::CallBallotage(pair)));
    view! {
        <Dialog title=move || t_string!(i18n, dating.ballotage) on_close>
            <Lead text=move || t_string!(i18n, dating.ballotage_guide) />
            <NameGrid
                label=move || t_string!(i18n, dating.finalists)
                players=move || table.view.read().contenders.clone()
                picked=move |id| table.draft.read().finalists.contains(&id)
                on_pick=move |id| table.enter(|entry| entry.finalists.toggle(id, 2))
            />
            <div class="actions">
                <Button
                    label=move || match pair() {
                        Some(_) => t_string!(i18n, common.confirm),
                        None => t_string!(i18n, dating.tap_two_finalists),
                    }
                    primary=true
                    disabled=move || pair().is_none()
                    on_press=call
                />
            </div>
        </Dialog>
    }
}

#[component]
pub fn Guessing(player: Player) -> impl IntoView {
    let i18n = use_i18n();
    let purpose = move || t_string!(i18n, dating.guess_in_secret);
    view! {
        <Cover mood=Mood::Bistro holder=player purpose let:uncovered>
            <Guess uncovered />
        </Cover>
    }
}

#[component]
fn Guess(uncovered: Uncovered) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_dating());
    let guess = move || table.covered(uncovered).read().guess;
    let confirm = move || guess().into_iter().for_each(|id| table.act(Action::Guess(id)));
    view! {
        <Screen
            mood=Mood::Bistro
            title=move || {
                table.view.with(|view| t_string!(i18n, dating.who_wins_heart, suitor = &view.suitor.name))
            }
            holder=move || t_string!(i18n, common.for_your_eyes)
        >
            <Pinned />
            <Contenders
                label=move || t_string!(i18n, dating.your_guess)
                picked=guess
                on_pick=move |id| table.enter_covered(|entry| draft::toggle(&mut entry.guess, id))
            />
            <Spotlight player=guess />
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
pub fn Choosing(pointers: Vec<Player>) -> impl IntoView {
    let (i18n, table, narrator, all_point) = (use_i18n(), use_dating(), use_narrator(), !pointers.is_empty());
    let title = move || {
        if all_point {
            t_string!(i18n, dating.everyone_points)
        } else {
            t_string!(i18n, dating.suitor_points)
        }
    };
    let question =
        move || table.view.with(|view| t_string!(i18n, dating.who_was_chosen, suitor = &view.suitor.name));
    let winner = move || table.draft.read().winner;
    let confirm = move || {
        let right = table.draft.read().right.to_vec();
        winner().into_iter().for_each(|winner| table.act(Action::Choose { winner, right: right.clone() }));
    };
    view! {
        <Screen mood=Mood::Bistro title holder=move || t_string!(i18n, common.anyone_holds)>
            <div class="countdown">
                <Caption part=Part::Announcement />
                <Show when=move || narrator.step(Part::Announcement).is_none()>
                    <Scene art="bistro" />
                </Show>
            </div>
            <div class="beside">
                <div class="queue">
                    <Heading text=question />
                    <Contenders
                        label=question
                        picked=winner
                        on_pick=move |id| table.enter(|entry| draft::toggle(&mut entry.winner, id))
                    />
                </div>
                <Show when=move || all_point>
                    <div class="queue">
                        <Heading text=move || t_string!(i18n, dating.who_guessed_right) />
                        <NameGrid
                            label=move || t_string!(i18n, dating.who_guessed_right)
                            players=pointers.clone()
                            picked=move |id| table.draft.read().right.contains(&id)
                            on_pick=move |id| table.enter(|entry| entry.right.toggle(id, usize::MAX))
                        />
                    </div>
                </Show>
            </div>
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, dating.count_again)
                    on_press=move || narrator.play(Part::Announcement, narration::call_to_point())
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
