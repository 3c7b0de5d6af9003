//! Role cards: the deal, a second look, and the butler's list.

use crate::fatal::{Action, Fate, Role};
use crate::party::{Player, PlayerId};
use crate::platform::page;
use crate::text::{self, t_string, use_i18n, use_long_texts};
use crate::ui::components::{
    Art, Button, Dialog, Hint, HoldToSee, Mood, NameGrid, Screen, Uncovered, art_address,
};
use crate::ui::state::use_fatal;
use leptos::prelude::*;

/// The same frame, light and layout for every role.
#[component]
pub fn RoleCard(role: Role, #[prop(optional)] with_instructions: bool) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let instructions = move || view.with(|view| text::roles::instructions(i18n, role, view.form, &view.deck));
    view! {
        <div class="role-card">
            <Art class="portrait" name=role.id() />
            <div class="words">
                <p class="role-name">{move || text::roles::name(i18n, role)}</p>
                {with_instructions.then(|| view! { <p class="role-text">{instructions}</p> })}
            </div>
        </div>
    }
}

#[component]
fn OwnCard(player: PlayerId, #[prop(into)] on_show: Callback<()>) -> impl IntoView {
    let (i18n, table) = (use_i18n(), use_fatal());
    // Otherwise a card not seen before would be slower to show.
    Effect::new(|| page::preload_images(Role::ALL.map(|role| art_address(role.id())).into()));
    let back = || {
        view! {
            <div class="role-card back">
                <Art class="portrait" name="back" />
            </div>
        }
    };
    view! {
        <HoldToSee label=move || t_string!(i18n, fatal.hold_to_see_card) face=back on_show let:uncovered>
            {table
                .seat_view(uncovered, player)
                .map(|seat| view! { <RoleCard role=seat.role with_instructions=true /> })}
        </HoldToSee>
    }
}

#[component]
pub fn Deal(player: Player, position: usize) -> impl IntoView {
    let texts = use_long_texts();
    let (i18n, table, Player { id, name }, is_seen) = (use_i18n(), use_fatal(), player, RwSignal::new(false));
    let (count, persona) =
        table.view.with_untracked(|view| (view.seats.len(), view.seat(id).and_then(|seat| seat.persona)));
    view! {
        <Screen
            mood=Mood::Mansion
            title=move || t_string!(i18n, common.pass_to, name = &name)
            holder=move || t_string!(i18n, fatal.card_of, position, count)
        >
            {persona
                .map(|persona| {
                    view! { <p class="persona">{move || text::roles::your_persona(i18n, texts, persona)}</p> }
                })}
            <OwnCard player=id on_show=move || is_seen.set(true) />
            <div class="actions">
                <Button
                    label=move || t_string!(i18n, fatal.seen_my_card)
                    primary=true
                    disabled=move || !is_seen.get()
                    on_press=move || table.act(Action::CardSeen(id))
                />
            </div>
        </Screen>
    }
}

#[component]
pub fn SecondLook(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, table, holder) = (use_i18n(), use_fatal(), RwSignal::new(None));
    let whose = move || {
        let title = move || t_string!(i18n, fatal.whose_card);
        let players = move || table.view.read().players_where(|fate| fate != Fate::WentHome);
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
                    table.view.with(|view| t_string!(i18n, common.pass_to, name = view.name(player)))
                }
                on_close
            >
                <Hint text=move || t_string!(i18n, fatal.look_is_noted) />
                <OwnCard player on_show=move || table.note_look(player) />
                <div class="actions">
                    <Button label=move || t_string!(i18n, common.done) primary=true on_press=on_close />
                </div>
            </Dialog>
        </ShowLet>
    }
}

#[component]
pub fn ButlersList(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <Dialog title=move || t_string!(i18n, fatal.butler_view) on_close>
            <HoldToSee
                label=move || t_string!(i18n, fatal.butler_holds_to_see)
                face=|| view! { <Art name="bow-tie" /> }
                let:uncovered
            >
                <SpecialCards uncovered />
            </HoldToSee>
        </Dialog>
    }
}

#[component]
fn SpecialCards(uncovered: Uncovered) -> impl IntoView {
    let i18n = use_i18n();
    let roles = use_fatal().butler_view(uncovered).map(|view| view.roles).unwrap_or_default();
    let row = move |(player, role): (Player, Role)| {
        view! {
            <li>
                <span class="name">{player.name.to_string()}</span>
                <span class="label">{move || text::roles::name(i18n, role)}</span>
            </li>
        }
    };
    view! {
        <div class="dim">
            <ul class="rows">
                {roles.into_iter().filter(|&(_, role)| role != Role::Guest).map(row).collect_view()}
            </ul>
            <Hint text=move || t_string!(i18n, fatal.others_are_guests) />
        </div>
    }
}
