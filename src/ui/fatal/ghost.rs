//! A ghost's guess, behind its cover.

use super::staging::player;
use crate::fatal::Action;
use crate::party::{Player, PlayerId};
use crate::text::{t_string, use_i18n};
use crate::ui::components::{Button, Cover, Mood, NameGrid, Screen, Uncovered};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

/// Offers the tablet to the next ghost who has not guessed.
#[component]
pub fn GhostsButton() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let offer = move |ghost: Player| {
        view! {
            <Button
                label=move || t_string!(i18n, fatal.guess_of, name = &ghost.name)
                class="ghostly"
                on_press=move || table.enter(|entry| entry.holder = Some(ghost.id))
            />
        }
    };
    view! {
        <For
            each=move || table.view.with(|view| view.players(&view.ghosts))
            key=|ghost| ghost.id
            children=offer
        />
    }
}

#[component]
pub fn GhostsGuess(ghost: PlayerId) -> impl IntoView {
    let (i18n, ghost) = (use_i18n(), player(ghost)?);
    Some(view! {
        <Cover
            mood=Mood::Night
            holder=ghost.clone()
            purpose=move || t_string!(i18n, fatal.guess_purpose)
            extra=NotNow
            let:uncovered
        >
            <Guess uncovered ghost=ghost.id />
        </Cover>
    })
}

#[component]
fn NotNow() -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    view! {
        <Button
            label=move || t_string!(i18n, fatal.not_now)
            on_press=move || table.enter(|entry| entry.holder = None)
        />
    }
}

#[component]
fn Guess(uncovered: Uncovered, ghost: PlayerId) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    let (entry, count) = (table.covered(uncovered), move || table.view.read().assassins_at_large);
    let title = move || t_string!(i18n, fatal.name_the_assassins, count = count());
    let is_complete = move || entry.read().suspects.len() == count();
    let label = move || match is_complete() {
        true => t_string!(i18n, fatal.seal_my_guess),
        false => t_string!(i18n, fatal.name_suspects_first),
    };
    let seal = move || {
        let suspects = entry.read().suspects.to_vec();
        table.act(Action::Guess { ghost, suspects });
    };
    view! {
        <Screen mood=Mood::Night title holder=move || t_string!(i18n, common.for_your_eyes)>
            <NameGrid
                label=move || t_string!(i18n, fatal.suspects)
                players=move || table.view.read().living()
                picked=move |id| entry.read().suspects.contains(&id)
                on_pick=move |id| {
                    let most = count();
                    table.enter_covered(|entry| entry.suspects.toggle(id, most))
                }
            />
            <div class="actions">
                <NotNow />
                <Button label primary=true disabled=move || !is_complete() on_press=seal />
            </div>
        </Screen>
    }
}
