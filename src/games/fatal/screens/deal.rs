use super::common::{WaitingPlayers, player};
use super::role_cards::PrivateRoleCard;
use super::use_fatal;
use crate::games::fatal::{Action, OpenEntry, text};
use crate::party::PlayerId;
use crate::text::{t_string, use_i18n, use_long_texts};
use crate::ui::components::{Button, Screen, Theme};
use leptos::prelude::*;

#[component]
pub fn DealScreen(holder: PlayerId, waiting: Vec<PlayerId>) -> impl IntoView {
    let (i18n, texts, game, is_seen) = (use_i18n(), use_long_texts(), use_fatal(), RwSignal::new(false));
    let name = player(holder)?.name;
    let (count, persona) = game
        .view
        .with_untracked(|view| (view.living().len(), view.seat(holder).and_then(|seat| seat.persona)));
    let position = count - waiting.len() + 1;
    // When someone else steps up, count the last holder's card as seen if they have looked at it.
    let step_up = move |next| {
        if next != holder && is_seen.get_untracked() {
            game.act(Action::CardSeen(holder));
        }
        game.enter(|entry| *entry = OpenEntry::SteppedUp(next));
    };
    let done = move || match is_seen.get() {
        true => t_string!(i18n, fatal.seen_my_card),
        false => t_string!(i18n, fatal.look_first),
    };
    let character = move |persona| view! { <p class="persona">{move || text::roles::your_persona(i18n, texts, persona)}</p> };
    Some(view! {
        <Screen
            theme=Theme::DEFAULT
            title=move || t_string!(i18n, common.pass_to, name = &name)
            holder=move || t_string!(i18n, fatal.card_of, position, count)
        >
            <div class="beside">
                <div class="holders-turn">
                    {persona.map(character)} <PrivateRoleCard holder on_show=move || is_seen.set(true) />
                </div>
                <WaitingPlayers holder waiting on_step_up=step_up />
            </div>
            <div class="actions">
                <Button
                    label=done
                    primary=true
                    disabled=move || !is_seen.get()
                    on_press=move || game.act(Action::CardSeen(holder))
                />
            </div>
        </Screen>
    })
}
