//! A hand on a player's own phone. It reads a link, and sends nothing back.

use crate::games::dating::link::{Handout, LinkError, PhoneHand, PhoneMemory};
use crate::games::dating::screens::BISTRO;
use crate::games::dating::screens::card::TraitCard;
use crate::games::dating::screens::hand::Hand;
use crate::games::dating::{CardId, HandPicks, TRAITS, text};
use crate::platform::storage::Local;
use crate::store::journal::{KeyValue, PHONE_KEY};
use crate::text::{t, t_string, use_i18n};
use crate::ui::components::{Button, LargeArt, Lead, NameGrid, Notice, Screen};
use leptos::either::Either;
use leptos::prelude::*;

fn recall() -> Option<PhoneMemory> {
    PhoneMemory::read(&Local.get(PHONE_KEY)?)
}

#[component]
pub fn PhoneRound(handout: Handout) -> impl IntoView {
    let (i18n, known) = (use_i18n(), recall().map(|memory| memory.name));
    let mine = handout.hands.iter().find(|hand| Some(&hand.player.name) == known.as_ref());
    let (me, handout) = (RwSignal::new(mine.map(|hand| hand.player.id)), StoredValue::new(handout));
    move || {
        let (handout, me_now) = (handout.get_value(), me.get());
        match handout.hands.iter().find(|hand| Some(hand.player.id) == me_now).cloned() {
            Some(hand) => Either::Left(view! { <MyHand handout hand on_leave=move || me.set(None) /> }),
            None => {
                let (title, players) = (
                    move || t_string!(i18n, phones.who_are_you),
                    handout.hands.into_iter().map(|hand| hand.player).collect::<Vec<_>>(),
                );
                Either::Right(view! {
                    <Screen theme=BISTRO title holder=move || t_string!(i18n, phones.on_honour)>
                        <NameGrid label=title players on_pick=move |id| me.set(Some(id)) />
                    </Screen>
                })
            }
        }
    }
}

#[component]
fn MyHand(handout: Handout, hand: PhoneHand, #[prop(into)] on_leave: Callback<()>) -> impl IntoView {
    let (i18n, Handout { round, rounds, suitor, suitor_traits, .. }) = (use_i18n(), handout);
    let entry = RwSignal::new(recall().map(|memory| memory.marks_on(round, &hand)).unwrap_or_default());
    let (name, first, last, is_whole) =
        (StoredValue::new(hand.player.name.clone()), hand.first_number, hand.last_number(), hand.is_whole());
    let hand = StoredValue::new(hand);
    // Ignore a failure to save: the phone will just ask for its owner's name again.
    Effect::new(move || {
        _ = Local.set(PHONE_KEY, &PhoneMemory::write(recall(), round, &hand.read_value(), entry.get()))
    });
    let numbers = move |cards: &[CardId]| {
        text::play::numbers(cards.iter().filter_map(|&card| hand.read_value().number_of(card)))
    };
    let to_tap = move || match entry.get() {
        HandPicks { cards, .. } if cards.len() < TRAITS => {
            t_string!(i18n, dating.cards_missing, count = TRAITS - cards.len())
        }
        HandPicks { cards, .. } => t_string!(i18n, phones.your_numbers, numbers = numbers(&cards)),
    };
    let to_discard = move || {
        let discards = entry.get().discards;
        (!discards.is_empty())
            .then(|| t_string!(i18n, phones.numbers_discarded, numbers = numbers(&discards)))
    };
    let traits = (!suitor_traits.is_empty()).then(|| {
        view! {
            <div class="traits" role="group" aria-label=move || t_string!(i18n, phones.suitors_cards)>
                {suitor_traits.into_iter().map(|card| view! { <TraitCard card small=true /> }).collect_view()}
            </div>
        }
    });
    view! {
        <Screen
            theme=BISTRO
            title=move || t_string!(i18n, dating.hand_of, name = name.get_value())
            holder=move || t_string!(i18n, phones.round_and_suitor, round, rounds, suitor = &suitor)
        >
            {traits}
            <p class="hint">{t!(i18n, phones.mark_three)}</p>
            {(!is_whole).then(|| view! { <Notice text=move || t_string!(i18n, phones.part_of_hand, first, last) /> })}
            <Hand hand=hand.get_value().view first_number=first entry on_change=move |marks| entry.set(marks) />
            <Button label=move || t_string!(i18n, phones.not_me, name = name.get_value()) quiet=true on_press=on_leave />
            <div class="actions">
                <div  role="status">
                    <p class="lead label to-tap">{to_tap}</p>
                    <p class="hint to-discard">{to_discard}</p>
                </div>
            </div>
        </Screen>
    }
}

#[component]
pub fn BadLink(error: LinkError) -> impl IntoView {
    let i18n = use_i18n();
    let cause = move || match error {
        LinkError::CutOff => t_string!(i18n, phones.link_cut_off),
        LinkError::Damaged => t_string!(i18n, phones.link_damaged),
        LinkError::Newer => t_string!(i18n, phones.link_newer),
    };
    let remedy = move || match error {
        LinkError::Newer => t_string!(i18n, phones.update_and_scan),
        _ => t_string!(i18n, phones.scan_again),
    };
    view! {
        <Screen theme=BISTRO title=cause>
            <Lead text=remedy />
            <LargeArt art="phones" />
            <div class="actions">
                <a class="button" href="#/">{t!(i18n, common.home)}</a>
            </div>
        </Screen>
    }
}
