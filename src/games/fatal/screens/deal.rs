use super::common::WaitingPlayers;
use super::role_cards::PrivateRoleCard;
use super::use_fatal;
use crate::games::fatal::{Action, OpenEntry, Stage, text};
use crate::party::PlayerId;
use crate::text::{t_string, use_i18n, use_long_texts};
use crate::ui::components::{Afresh, Button, Screen, Theme};
use crate::ui::parts::LikenessButton;
use leptos::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Turn {
    holder: PlayerId,
    waiting: Vec<PlayerId>,
}

/// The whole deal is one screen, so that its faces are drawn once.
#[component]
pub fn DealScreen() -> impl IntoView {
    let (i18n, game) = (use_i18n(), use_fatal());
    let turn = game.step(move |view, draft| {
        let Stage::Deal { player, waiting } = &view.stage else { return None };
        Some(Turn { holder: view.holder(draft.stepped_up()).unwrap_or(player.id), waiting: waiting.clone() })
    })?;
    // Who has looked at their card on this turn. A second tap must not count for the next holder.
    let (holder, has_looked) = (move || turn.read().holder, RwSignal::new(None));
    let is_seen = move || has_looked.get().is_some();
    let pass_on =
        move || has_looked.get_untracked().into_iter().for_each(|id| game.act(Action::CardSeen(id)));
    // When someone else steps up, count the last holder's card as seen if they have looked at it.
    let step_up = move |next| {
        if has_looked.get_untracked() != Some(next) {
            pass_on();
        }
        game.enter(|entry| *entry = OpenEntry::SteppedUp(next));
    };
    let progress = move || {
        let count = game.view.read().living().len();
        t_string!(
            i18n,
            fatal.card_of,
            position = (count + 1).saturating_sub(turn.read().waiting.len()),
            count
        )
    };
    let done = move || match is_seen() {
        true => t_string!(i18n, fatal.seen_my_card),
        false => t_string!(i18n, fatal.look_first),
    };
    let card = move |Turn { holder, .. }| {
        has_looked.set(None);
        view! { <HoldersCard holder on_show=move || has_looked.set(Some(holder)) /> }
    };
    Some(view! {
        <Screen
            theme=Theme::DEFAULT
            title=move || t_string!(i18n, common.pass_to, name = game.view.read().name(holder()))
            holder=progress
            step=move || turn.track()
        >
            <div class="beside">
                // Each holder gets a fresh cover.
                <Afresh of=move || turn.get() key=Turn::clone children=card />
                <WaitingPlayers holder waiting=Memo::new(move |_| turn.get().waiting) on_step_up=step_up />
            </div>
            <div class="actions">
                <LikenessButton
                    player=Signal::derive(move || Some(game.view.read().seat(holder())?.player.clone()))
                    quiet=true
                />
                <Button label=done primary=true disabled=move || !is_seen() on_press=pass_on />
            </div>
        </Screen>
    })
}

/// On an upright tablet, more than this need some of its height.
const FACES_UNDER_A_LARGE_CARD: usize = 28;

#[component]
fn HoldersCard(holder: PlayerId, #[prop(into)] on_show: Callback<()>) -> impl IntoView {
    let (i18n, texts) = (use_i18n(), use_long_texts());
    let persona = use_fatal().view.read_untracked().seat(holder).and_then(|seat| seat.persona);
    let character = move |persona| view! { <p class="persona">{move || text::roles::your_persona(i18n, texts, persona)}</p> };
    let is_crowded = use_fatal().view.read_untracked().seats.len() > FACES_UNDER_A_LARGE_CARD;
    view! {
        <div class="holders-turn" class:above-a-crowd=is_crowded>
            {persona.map(character)}
            <PrivateRoleCard holder on_show />
        </div>
    }
}
