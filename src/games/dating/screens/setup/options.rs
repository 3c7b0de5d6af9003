//! All of set-up that a first game can do without.

use crate::games::dating::screens::CARDS_PAGE;
use crate::games::dating::screens::card::use_regions;
use crate::games::dating::screens::sound::QuietHostToggle;
use crate::games::dating::text::{self, in_edition};
use crate::games::dating::{Edition, Options, Regions, Variant};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, Heading, Toggle, When};
use crate::ui::state::{Route, use_router, use_settings};
use leptos::prelude::*;

#[component]
pub fn MoreOptions(
    options: Memo<Options>,
    players: Memo<usize>,
    on_change: Callback<Options>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let i18n = use_i18n();
    let change_variant = move |variant| on_change.run(Options { variant, ..options.get() });
    view! {
        <Dialog title=phrase!(i18n, setup.more_options) on_close>
            <HouseRuleOptions options players on_change />
            <CardOptions options on_change />
            <RoundOptions variant=move || options.read().variant on_change=change_variant />
            <QuietHostToggle />
        </Dialog>
    }
}

#[component]
pub fn RegionChoice() -> impl IntoView {
    let (i18n, settings, regions) = (use_i18n(), use_settings(), use_regions());
    view! {
        <When holds=move || text::cards::has_regions(i18n)>
            <Choice
                label=phrase!(i18n, cards.regions)
                options=&[
                    Regions::None,
                    Regions::All,
                    Regions::Quebec,
                    Regions::Switzerland,
                    Regions::Belgium,
                ]
                name=move |regions| text::cards::regions(i18n, regions).into()
                value=move || regions.get()
                on_change=move |regions| settings.change(|settings| settings.regions = Some(regions))
            />
        </When>
    }
}

#[component]
fn HouseRuleOptions(
    options: Memo<Options>,
    players: Memo<usize>,
    on_change: Callback<Options>,
) -> impl IntoView {
    let i18n = use_i18n();
    let rules = move || options.read().house_rules(players.get());
    view! {
        <Heading text=phrase!(i18n, setup.house_rules) />
        <Toggle
            label=move || in_edition!(i18n, rules().edition, questions)
            hint=phrase!(i18n, dating.rival_questions_hint)
            value=move || rules().questions
            on_change=move |on| {
                on_change
                    .run(Options {
                        questions: Some(on),
                        ..options.get()
                    })
            }
        />
        <Toggle
            label=phrase!(i18n, dating.short_evening)
            hint=phrase!(i18n, dating.short_evening_hint)
            value=move || rules().short_evening
            on_change=move |on| {
                on_change
                    .run(Options {
                        short_evening: Some(on),
                        ..options.get()
                    })
            }
        />
        <Toggle
            label=phrase!(i18n, dating.wild_cards)
            hint=phrase!(i18n, dating.wild_cards_hint)
            value=move || options.read().wild_cards
            on_change=move |wild_cards| {
                on_change
                    .run(Options {
                        wild_cards,
                        ..options.get()
                    })
            }
        />
    }
}

#[component]
fn CardOptions(options: Memo<Options>, on_change: Callback<Options>) -> impl IntoView {
    let (i18n, router) = (use_i18n(), use_router());
    let tone_name = move |cheeky| match cheeky {
        false => t_string!(i18n, dating.mild_only).into(),
        true => t_string!(i18n, dating.cheeky_too).into(),
    };
    view! {
        <Heading text=phrase!(i18n, cards.cards) />
        <When holds=move || options.read().edition() == Edition::Dating>
            <Choice
                label=phrase!(i18n, cards.tone)
                options=&[false, true]
                name=tone_name
                value=move || options.read().cheeky
                on_change=move |cheeky| on_change.run(Options { cheeky, ..options.get() })
            />
        </When>
        <Toggle
            label=phrase!(i18n, dating.own_cards_only)
            value=move || options.read().own_cards_only
            on_change=move |own_cards_only| {
                on_change
                    .run(Options {
                        own_cards_only,
                        ..options.get()
                    })
            }
        />
        <RegionChoice />
        <Button
            label=phrase!(i18n, dating.browse_cards)
            on_press=move || router.go(Route::GamePage(CARDS_PAGE.address))
        />
    }
}

#[component]
fn RoundOptions(
    #[prop(into)] variant: Signal<Variant>,
    #[prop(into)] on_change: Callback<Variant>,
) -> impl IntoView {
    let i18n = use_i18n();
    let length_name = move |length| match length {
        Some(seconds) => t_string!(i18n, dating.seconds, seconds),
        None => t_string!(i18n, dating.no_timer).into(),
    };
    view! {
        <Heading text=phrase!(i18n, dating.rounds) />
        <Toggle
            label=phrase!(i18n, dating.faster)
            hint=phrase!(i18n, dating.faster_hint)
            value=move || variant.get().faster
            on_change=move |faster| on_change.run(Variant { faster, ..variant.get() })
        />
        <When holds=move || variant.get().can_lock_in()>
            <Toggle
                label=phrase!(i18n, dating.lock_in)
                hint=phrase!(i18n, dating.lock_in_hint)
                value=move || variant.get().lock_in
                on_change=move |lock_in| {
                    on_change
                        .run(Variant {
                            lock_in,
                            ..variant.get()
                        })
                }
            />
        </When>
        <Toggle
            label=phrase!(i18n, dating.secret_guesses)
            hint=phrase!(i18n, dating.secret_guesses_hint)
            value=move || variant.get().secret_guesses
            on_change=move |secret_guesses| {
                on_change
                    .run(Variant {
                        secret_guesses,
                        ..variant.get()
                    })
            }
        />
        <Choice
            label=phrase!(i18n, dating.pitch_timer)
            options=&[None, Some(30), Some(60), Some(90)]
            name=length_name
            value=move || variant.get().pitch_seconds
            on_change=move |pitch_seconds| {
                on_change
                    .run(Variant {
                        pitch_seconds,
                        ..variant.get()
                    })
            }
        />
    }
}
