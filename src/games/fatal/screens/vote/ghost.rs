//! A ghost's guess, behind its cover.

use crate::draft::Answer;
use crate::games::fatal::OpenEntry;
use crate::games::fatal::screens::common::{NIGHT, NotNowButton, player, tap_covered};
use crate::games::fatal::screens::questions::NextButton;
use crate::games::fatal::screens::use_fatal;
use crate::party::{Player, PlayerId};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Cover, NameGrid, Screen, Uncovered};
use leptos::prelude::*;

/// Offers the tablet to the next ghost who has not guessed.
#[component]
pub fn GhostsButton() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let offer = move |ghost: Player| {
        view! {
            <Button
                label=move || t_string!(i18n, fatal.guess_of, name = &ghost.name)
                class="ghostly"
                on_press=move || game.enter(|entry| *entry = OpenEntry::SteppedUp(ghost.id))
            />
        }
    };
    let ghosts = Memo::new(move |_| game.view.with(|view| view.players(&view.ghosts)));
    move || ghosts.get().into_iter().map(offer).collect_view()
}

#[component]
pub fn GhostsGuess(ghost: PlayerId) -> impl IntoView {
    let (i18n, ghost) = (use_i18n(), player(ghost)?);
    Some(view! {
        <Cover
            theme=NIGHT
            holder=ghost.clone()
            purpose=phrase!(i18n, fatal.guess_purpose)
            extra=NotNowButton
            let:uncovered
        >
            <GuessForm uncovered />
        </Cover>
    })
}

#[component]
fn GuessForm(uncovered: Uncovered) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let (entry, count) = (game.covered(uncovered), move || game.view.read().assassins_at_large);
    let title = move || t_string!(i18n, fatal.name_the_assassins, count = count());
    view! {
        <Screen theme=NIGHT title holder=phrase!(i18n, common.for_your_eyes)>
            <NameGrid
                label=phrase!(i18n, fatal.suspects)
                players=move || game.view.read().living()
                picked=move |id| entry.read().suspects().contains(&id)
                on_pick=move |id| tap_covered(game, Answer::Player(id))
            />
            <div class="actions">
                <NotNowButton />
                <NextButton
                    uncovered
                    lacking=phrase!(i18n, fatal.name_suspects_first)
                    confirm=phrase!(i18n, fatal.seal_my_guess)
                    on_confirm=move |action| game.act(action)
                />
            </div>
        </Screen>
    }
}
