//! Role cards: one's own, a second look, and the butler's list.

use super::common::night_count;
use super::use_fatal;
use crate::games::fatal::{ButlerSeat, Fate, Game, Role, text};
use crate::party::PlayerId;
use crate::platform::images;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Art, Button, Dialog, Hint, HoldToSee, NameGrid, Uncovered, art_address, effect};
use crate::ui::state::use_settings;
use leptos::prelude::*;

/// A card that the whole room sees.
#[component]
pub fn RoleCard(role: Role) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    view! {
        <div class="role-card face-up">
            <Art class="card-art" name=role.id() />
            <p class="role-name">{move || text::roles::name(i18n, &view.read().deck, role)}</p>
        </div>
    }
}

/// The same frame, light and layout for every role. The words are at the top, clear of the hand.
#[component]
pub fn PrivateRoleCard(holder: PlayerId, #[prop(into)] on_show: Callback<()>) -> impl IntoView {
    let (i18n, game, settings) = (use_i18n(), use_fatal(), use_settings());
    let form = game.view.read_untracked().form;
    // Load every role's picture now, or a slow picture would show that a card is the first of its kind.
    effect(move || images::preload(Role::ALL.map(|role| art_address(&role.gesture(form))).into()));
    let back = || {
        view! {
            <div class="role-card back">
                <Art class="card-art" name="back" />
            </div>
        }
    };
    let front = move |role: Role| {
        let sentences = move |role| {
            let view = game.view.read();
            let sentences =
                text::roles::instructions(i18n, role, form, &view.deck, night_count(settings, &view));
            sentences.into_iter().map(|sentence| view! { <li>{sentence}</li> }).collect_view()
        };
        // The words of every card in the deck lie unseen under this one's, so that its picture is the same
        // size as on theirs. They are public, and the same under each card.
        let roles = game.view.read_untracked().deck.roles();
        let spacer = move |other| {
            view! {
                <ul class="role-spacer" aria-hidden="true">
                    {move || sentences(other)}
                </ul>
            }
        };
        view! {
            <div class="role-card">
                <p class="role-title">
                    <span class="role-name">
                        {move || text::roles::name(i18n, &game.view.read().deck, role)}
                    </span>
                    " "
                    <span class="box-name" lang="fr">
                        {move || text::roles::box_name(i18n, &game.view.read().deck, role)}
                    </span>
                </p>
                <div class="role-words">
                    <ul class="role-text">{move || sentences(role)}</ul>
                    {roles.into_iter().map(spacer).collect_view()}
                </div>
                <img class="card-art" src=art_address(&role.gesture(form)) alt="" draggable="false" />
            </div>
        }
    };
    view! {
        <HoldToSee label=phrase!(i18n, fatal.hold_to_see_card) face=back on_show let:uncovered>
            {game.secret(uncovered, |rules| rules.seat_view(holder)).map(|seat| front(seat.role))}
        </HoldToSee>
    }
}

#[component]
pub fn SecondLook(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, game, holder) = (use_i18n(), use_fatal(), RwSignal::new(None));
    let whose = move || {
        let title = move || t_string!(i18n, fatal.whose_card);
        let players = move || game.view.read().present();
        view! {
            <Dialog title on_close>
                <NameGrid label=title players on_pick=move |id| holder.set(Some(id)) />
            </Dialog>
        }
    };
    view! {
        <ShowLet some=move || holder.get() fallback=whose let:player>
            <Dialog
                title=move || {
                    game.view.with(|view| t_string!(i18n, common.pass_to, name = view.name(player)))
                }
                on_close
            >
                <Hint text=phrase!(i18n, fatal.look_is_noted) />
                <PrivateRoleCard holder=player on_show=move || game.note_look(player) />
                <div class="actions">
                    <Button label=phrase!(i18n, common.done) primary=true on_press=on_close />
                </div>
            </Dialog>
        </ShowLet>
    }
}

#[component]
pub fn ButlersList(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Dialog title=phrase!(i18n, fatal.butler_view) on_close>
            <HoldToSee
                label=phrase!(i18n, fatal.butler_holds_to_see)
                face=|| view! { <Art class="held-art" name="bow-tie" /> }
                let:uncovered
            >
                <SpecialCards uncovered />
            </HoldToSee>
        </Dialog>
    }
}

#[component]
fn SpecialCards(uncovered: Uncovered) -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let seats = game.secret(uncovered, Game::butler_view).map(|view| view.seats).unwrap_or_default();
    let row = move |secret: ButlerSeat| {
        let seat = game.view.read_untracked().seat(secret.id)?.clone();
        let (fate, is_plain) = (seat.fate, secret.role == Role::Guest && !secret.charmed);
        let out = move || (fate != Fate::Free).then(|| text::play::fate(i18n, &game.view.read(), fate));
        (!is_plain || !fate.is_alive()).then(|| {
            view! {
                <li>
                    <span class="name">{seat.player.name.to_string()}</span>
                    <span class="label">
                        {move || text::roles::for_the_butler(i18n, &game.view.read().deck, &secret)}
                    </span>
                    <span>{out}</span>
                </li>
            }
        })
    };
    view! {
        <div class="held-secret">
            <ul class="rows special-cards">{seats.into_iter().map(row).collect_view()}</ul>
            <Hint text=phrase!(i18n, fatal.others_are_guests) />
        </div>
    }
}
