//! A hand on a player's own phone. It reads a link, and sends nothing back.

use crate::games::dating::CardId;
use crate::games::dating::link::{Handout, LinkError, PhoneHand, PhoneMemory};
use crate::games::dating::screens::card::TraitCard;
use crate::games::dating::screens::edition::use_theme;
use crate::games::dating::screens::hand::Hand;
use crate::games::dating::text::{self, in_edition};
use crate::platform::storage::Local;
use crate::store::journal::{KeyValue, PHONE_KEY};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, LargeArt, Lead, NameGrid, Notice, Screen, effect};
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
                    <Screen theme=use_theme() title holder=phrase!(i18n, phones.on_honour)>
                        <NameGrid label=title players on_pick=move |id| me.set(Some(id)) />
                    </Screen>
                })
            }
        }
    }
}

#[component]
fn MyHand(handout: Handout, hand: PhoneHand, #[prop(into)] on_leave: Callback<()>) -> impl IntoView {
    let (i18n, Handout { edition, round, rounds, suitor, suitor_traits, .. }) = (use_i18n(), handout);
    let entry = RwSignal::new(recall().map(|memory| memory.marks_on(round, &hand)).unwrap_or_default());
    let (name, first, last, is_whole) =
        (StoredValue::new(hand.player.name.clone()), hand.first_number, hand.last_number(), hand.is_whole());
    let (is_resting, hand) = (hand.is_resting, StoredValue::new(hand));
    // Ignore a failure to save: the phone will just ask for its owner's name again.
    effect(move || {
        _ = Local.set(PHONE_KEY, &PhoneMemory::write(recall(), round, &hand.read_value(), entry.get()))
    });
    let numbers = move |cards: &[CardId]| {
        text::play::numbers(cards.iter().filter_map(|&card| hand.read_value().number_of(card)))
    };
    let to_tap = move || match entry.get() {
        _ if is_resting => t_string!(i18n, phones.resting).into(),
        picks if picks.missing() > 0 => t_string!(i18n, phones.mark_three).into(),
        picks => t_string!(i18n, phones.your_numbers, numbers = numbers(&picks.cards)),
    };
    let next = move || {
        let (picks, hand) = (entry.get(), hand.get_value().view);
        let spare = numbers(&picks.fourth_cards(&hand));
        let first = match picks.missing() {
            _ if is_resting => return t_string!(i18n, phones.resting_guide).into(),
            0 if !spare.is_empty() => t_string!(i18n, phones.fourth_numbers, numbers = spare),
            0 => String::new(),
            _ => t_string!(i18n, phones.then_on_the_tablet).into(),
        };
        match numbers(&picks.discards) {
            numbers if numbers.is_empty() => first,
            numbers => format!("{} {first}", t_string!(i18n, phones.numbers_to_discard, numbers)),
        }
    };
    let whose_round = move || match suitor == name.get_value() {
        true => in_edition!(i18n, edition, you_are_suitor, round, rounds),
        false => in_edition!(i18n, edition, round_and_suitor, round, rounds, suitor = &suitor),
    };
    let traits = (!suitor_traits.is_empty()).then(|| {
        view! {
            <div class="traits" role="group" aria-label=move || in_edition!(i18n, edition, suitors_cards)>
                {suitor_traits.into_iter().map(|card| view! { <TraitCard card small=true /> }).collect_view()}
            </div>
        }
    });
    view! {
        <Screen
            theme=use_theme()
            title=move || t_string!(i18n, dating.hand_of, name = name.get_value())
            holder=whose_round
            class="on-a-phone"
        >
            {(!is_whole)
                .then(|| view! { <Notice text=move || t_string!(i18n, phones.part_of_hand, first, last) /> })}
            <div class="in-view">
                <Hand
                    hand=hand.get_value().view
                    first_number=first
                    entry
                    on_change=move |marks| entry.set(marks)
                />
            </div>
            {traits}
            <Button
                label=move || t_string!(i18n, phones.not_me, name = name.get_value())
                quiet=true
                class="not-me"
                on_press=on_leave
            />
            <div class="actions">
                <div class="to-do" role="status">
                    <p class="label to-tap">{to_tap}</p>
                    <p>{next}</p>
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
        <Screen theme=use_theme() title=cause>
            <Lead text=remedy />
            <LargeArt art="phones-stars" />
            <div class="actions">
                <a class="button" href="#/">
                    {phrase!(i18n, common.home)}
                </a>
            </div>
        </Screen>
    }
}
