use crate::dating::{Options, Variant};
use crate::party::Roster;
use crate::text::{self, LongTexts, t_string, use_i18n};
use crate::ui::components::{
    Button, Choice, Dialog, Label, Lesson, Mood, NameGrid, Panel, Screen, Sheets, Toggle,
};
use crate::ui::parts::{DealBar, HomeBar, NameEntry, ResumeNotice, RosterPanel, Rules};
use crate::ui::state::{Kind, Route, use_library, use_roster, use_router, use_settings};
use leptos::prelude::*;

const QUICK_START_SEATS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Lesson,
    Rules,
}

#[component]
pub fn DatingSetup() -> impl IntoView {
    let (i18n, settings, roster, library) = (use_i18n(), use_settings(), use_roster(), use_library());
    let (names, sheets) = (NameEntry::new(), Sheets::closed());
    let options = Memo::new(move |_| settings.with(|settings| settings.dating.clone()));
    let on_change = Callback::new(move |options| settings.change(|settings| settings.dating = options));
    let summary = move || {
        let players = roster.with(Roster::present).len();
        match library.with(|library| options.read().piles(players, library)) {
            Ok([women, men]) => {
                t_string!(i18n, dating.dating_summary, players, women = women.len(), men = men.len())
            }
            Err(error) => text::dating::setup_error(i18n, error),
        }
    };
    view! {
        <HomeBar />
        <Screen
            mood=Mood::Bistro
            title=move || t_string!(i18n, common.dating)
            holder=move || t_string!(i18n, common.setup_holder)
        >
            <ResumeNotice />
            <div class="columns">
                <div class="column">
                    <RosterPanel names seats=QUICK_START_SEATS />
                    <Panel title=move || t_string!(i18n, common.the_game)>
                        <div class="lead" role="status">
                            {summary}
                        </div>
                        <FirstSuitor options on_change />
                        <div class="row">
                            <Button
                                label=move || t_string!(i18n, common.rules)
                                on_press=sheets.opener(Sheet::Rules)
                            />
                        </div>
                    </Panel>
                </div>
                <div class="column">
                    <CardOptions options on_change />
                    <RoundOptions
                        variant=move || options.read().variant
                        on_change=move |variant| {
                            on_change
                                .run(Options {
                                    variant,
                                    ..options.get()
                                })
                        }
                    />
                </div>
            </div>
            <DealBar kind=Kind::Dating names on_lesson=sheets.opener(Sheet::Lesson) />
        </Screen>
        <Show when=sheets.shows(Sheet::Lesson)>
            <Lesson slides=text::lessons::dating(i18n, options.read().variant) on_close=sheets.closer() />
        </Show>
        <Show when=sheets.shows(Sheet::Rules)>
            <Rules sections=LongTexts::dating_rules on_close=sheets.closer() />
        </Show>
    }
}

#[component]
fn FirstSuitor(options: Memo<Options>, on_change: Callback<Options>) -> impl IntoView {
    let (i18n, roster, is_choosing) = (use_i18n(), use_roster(), RwSignal::new(false));
    let (players, title) =
        (move || roster.with(Roster::present), move || t_string!(i18n, dating.who_goes_first));
    let who = move || {
        let volunteer = players().into_iter().find(|player| Some(player.id) == options.read().first_suitor);
        volunteer.map_or(t_string!(i18n, dating.by_draw).into(), |player| player.name.to_string())
    };
    let choose = move |first_suitor| {
        on_change.run(Options { first_suitor, ..options.get() });
        is_choosing.set(false);
    };
    view! {
        <div class="setting">
            <Label text=move || t_string!(i18n, dating.first_suitor, who = who()) />
            <Button label=move || t_string!(i18n, common.choose) on_press=move || is_choosing.set(true) />
        </div>
        <Show when=move || is_choosing.get()>
            <Dialog title on_close=move || is_choosing.set(false)>
                <NameGrid label=title players on_pick=move |id| choose(Some(id)) />
                <div class="actions">
                    <Button label=move || t_string!(i18n, common.draw_lots) on_press=move || choose(None) />
                </div>
            </Dialog>
        </Show>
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
        <Panel title=move || t_string!(i18n, cards.cards)>
            <Choice
                label=move || t_string!(i18n, cards.tone)
                options=&[false, true]
                name=tone_name
                value=move || options.read().cheeky
                on_change=move |cheeky| on_change.run(Options { cheeky, ..options.get() })
            />
            <Toggle
                label=move || t_string!(i18n, dating.own_cards_only)
                value=move || options.read().own_cards_only
                on_change=move |own_cards_only| {
                    on_change
                        .run(Options {
                            own_cards_only,
                            ..options.get()
                        })
                }
            />
            <Button
                label=move || t_string!(i18n, dating.browse_cards)
                on_press=move || router.go(Route::Cards)
            />
        </Panel>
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
        <Panel title=move || t_string!(i18n, dating.rounds)>
            <Toggle
                label=move || t_string!(i18n, dating.faster)
                hint=move || t_string!(i18n, dating.faster_hint)
                value=move || variant.get().faster
                on_change=move |faster| on_change.run(Variant { faster, ..variant.get() })
            />
            <Toggle
                label=move || t_string!(i18n, dating.lock_in)
                hint=move || t_string!(i18n, dating.lock_in_hint)
                value=move || variant.get().lock_in
                on_change=move |lock_in| {
                    on_change
                        .run(Variant {
                            lock_in,
                            ..variant.get()
                        })
                }
            />
            <Toggle
                label=move || t_string!(i18n, dating.secret_guesses)
                hint=move || t_string!(i18n, dating.secret_guesses_hint)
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
                label=move || t_string!(i18n, dating.pitch_timer)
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
        </Panel>
    }
}
