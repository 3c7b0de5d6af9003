//! From the line-up to the suitor's choice.

use crate::conductor::Channel;
use crate::games::dating::screens::character::{CharacterInPlay, ContenderGrid, Lineup, TappedCharacter};
use crate::games::dating::screens::edition::{use_drawing, use_theme};
use crate::games::dating::screens::use_dating;
use crate::games::dating::{Action, Drawing, OpenEntry, narration, text};
use crate::party::Player;
use crate::text::{I18n, phrase, t_string, use_i18n, use_long_texts};
use crate::ui::components::{
    Button, Cover, Dialog, Heading, LargeArt, Lead, NameGrid, Screen, Uncovered, When,
};
use crate::ui::conducting::{Caption, use_conductor};
use leptos::prelude::*;

fn confirm_label(i18n: I18n, is_ready: bool) -> &'static str {
    if is_ready { t_string!(i18n, common.confirm) } else { t_string!(i18n, dating.tap_the_chosen) }
}

#[component]
pub fn LineupScreen(may_call_ballotage: bool) -> impl IntoView {
    let (i18n, game, texts) = (use_i18n(), use_dating(), use_long_texts());
    let has_question = Memo::new(move |_| game.view.read().question.is_some());
    // Open the dialog at once if a reload or an undo has left finalists entered.
    let is_torn = RwSignal::new(!game.draft.read_untracked().chosen().is_empty());
    let give_up = move || {
        game.enter(|entry| *entry = OpenEntry::Nothing);
        is_torn.set(false);
    };
    let question = move || game.view.read().question.map(|question| text::play::question(texts, question));
    view! {
        <Screen
            theme=use_theme()
            title=move || {
                question().unwrap_or_else(|| text::play::who_will_be_chosen(i18n, &game.view.read()))
            }
            holder=move || text::play::lineup_guide(i18n, &game.view.read())
            step=Signal::derive(move || has_question.track())
            class="lineup-screen"
        >
            <Lineup />
            <div class="actions">
                <When holds=move || game.view.read().may_draw_question>
                    <Button
                        label=phrase!(i18n, dating.ask_a_question)
                        on_press=move || game.act(Action::DrawQuestion)
                    />
                </When>
                <When holds=move || may_call_ballotage>
                    <Button
                        label=move || {
                            t_string!(i18n, dating.torn_between_two, player = &game.view.read().suitor.name)
                        }
                        on_press=move || is_torn.set(true)
                    />
                </When>
                <Button
                    label=phrase!(i18n, dating.mind_made_up)
                    primary=true
                    on_press=move || game.act(Action::StartChoosing)
                />
            </div>
        </Screen>
        <When holds=move || is_torn.get()>
            <BallotageDialog on_close=give_up />
        </When>
    }
}

#[component]
fn BallotageDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_dating());
    let action = move || game.draft.read().action();
    let call = move || action().into_iter().for_each(|action| game.act(action));
    view! {
        <Dialog title=phrase!(i18n, dating.ballotage) on_close>
            <Lead text=phrase!(i18n, dating.ballotage_guide) />
            <ContenderGrid
                label=phrase!(i18n, dating.finalists)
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
        <Cover theme=use_theme() holder=player purpose let:uncovered>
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
            theme=use_theme()
            title=move || text::play::who_will_be_chosen(i18n, &game.view.read())
            holder=phrase!(i18n, common.for_your_eyes)
        >
            <CharacterInPlay />
            <ContenderGrid
                label=phrase!(i18n, dating.your_guess)
                picked=move |id| guess() == Some(id)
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
            t_string!(i18n, dating.everyone_points).into()
        } else {
            t_string!(i18n, dating.suitor_points, player = &game.view.read().suitor.name)
        }
    };
    let question = move || {
        game.view.with(|view| {
            t_string!(i18n, dating.who_was_chosen, suitor = text::characters::suitor(i18n, view))
        })
    };
    let guide = move || match all_point {
        true => t_string!(i18n, dating.pointing_guide, player = &game.view.read().suitor.name),
        false => t_string!(i18n, common.anyone_holds).into(),
    };
    let winner = move || game.draft.read().chosen().first().copied();
    let confirm = move || game.draft.get().action().into_iter().for_each(|action| game.act(action));
    view! {
        <Screen theme=use_theme() title holder=guide>
            <div class="countdown">
                <Caption channel=Channel::Announcement />
                <When holds=move || conductor.cue(Channel::Announcement).is_none()>
                    <LargeArt art=use_drawing(Drawing::Place) />
                </When>
            </div>
            <div class="beside answers">
                <div class="queue answer">
                    <Heading text=question />
                    <ContenderGrid
                        label=question
                        picked=move |id| winner() == Some(id)
                        on_pick=move |id| game.enter(|entry| entry.tap_chosen(id))
                    />
                </div>
                <When holds=move || all_point>
                    <div class="queue answer">
                        <Heading text=phrase!(i18n, dating.who_guessed_right) />
                        <NameGrid
                            label=phrase!(i18n, dating.who_guessed_right)
                            players=pointers.clone()
                            picked=move |id| game.draft.read().guessed_right(id)
                            on_pick=move |id| game.enter(|entry| entry.tap_guessed_right(id))
                        />
                    </div>
                </When>
            </div>
            <div class="actions">
                <Button
                    label=phrase!(i18n, dating.count_again)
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
