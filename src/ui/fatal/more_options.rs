//! All of set-up that a first game can do without.

use super::deck_builder::{Evener, Specials};
use super::plan::Plan;
use super::teaching::Practice;
use crate::fatal::{Form, Voting};
use crate::text::{LongTexts, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, Heading, NameGrid, Sheets, Toggle};
use crate::ui::parts::{Rules, SoundDialog};
use crate::ui::state::Kind;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Keeper,
    Rules,
    Sound,
    Practice,
}

#[component]
pub fn MoreOptions(plan: Plan, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, sheets, form) = (use_i18n(), Sheets::closed(), plan.form.get_untracked());
    let voting_name = move |voting| match voting {
        Voting::Pointing => t_string!(i18n, setup.by_pointing).into(),
        Voting::SecretBallots => t_string!(i18n, setup.secret_ballots).into(),
    };
    let personas = move || {
        view! {
            <Toggle
                label=move || t_string!(i18n, setup.personas)
                hint=move || t_string!(i18n, setup.personas_hint)
                value=move || plan.options.read().personas
                on_change=move |on| plan.change(|options| options.personas = on)
            />
        }
    };
    let keeper = move || Some(plan.options.read().keeper_among(&plan.people.read())?.name.clone());
    let keeper_hint = move || match keeper() {
        Some(name) => t_string!(i18n, fatal.in_charge, name),
        None => t_string!(i18n, setup.one_keeper_hint).into(),
    };
    let set_keeper = move |keeper| {
        plan.change(|options| options.keeper = keeper);
        sheets.closer()();
    };
    let one_keeper = move || {
        view! {
            <Toggle
                label=move || t_string!(i18n, setup.one_keeper)
                hint=keeper_hint
                value=move || keeper().is_some()
                on_change=move |on| if on { sheets.opener(Sheet::Keeper)() } else { set_keeper(None) }
            />
        }
    };
    let whose = move || t_string!(i18n, setup.who_keeps);
    view! {
        <Dialog title=move || t_string!(i18n, setup.more_options) on_close>
            <div class="row">
                <Button label=move || t_string!(i18n, common.rules) on_press=sheets.opener(Sheet::Rules) />
                <Button
                    label=move || t_string!(i18n, device.sound_and_pace)
                    on_press=sheets.opener(Sheet::Sound)
                />
                <Button
                    label=move || t_string!(i18n, fatal.practice_night)
                    on_press=sheets.opener(Sheet::Practice)
                />
            </div>
            <Choice
                label=move || t_string!(i18n, setup.votes)
                options=&[Voting::Pointing, Voting::SecretBallots]
                name=voting_name
                value=move || plan.options.read().voting
                on_change=move |voting| plan.change(|options| options.voting = voting)
            />
            {(!form.has_butler()).then(one_keeper)}
            {(form != Form::Table).then(personas)}
            <Heading text=move || t_string!(i18n, setup.house_rules) />
            <Evener plan />
            <Toggle
                label=move || t_string!(i18n, setup.ghosts_guesses)
                hint=move || t_string!(i18n, setup.ghosts_hint)
                value=move || plan.options.read().ghosts
                on_change=move |on| plan.change(|options| options.ghosts = on)
            />
            <Heading text=move || t_string!(i18n, setup.special_cards) />
            <Specials plan />
            <Show when=sheets.shows(Sheet::Keeper)>
                <Dialog title=whose on_close=sheets.closer()>
                    <NameGrid label=whose players=plan.people on_pick=move |id| set_keeper(Some(id)) />
                </Dialog>
            </Show>
            <Show when=sheets.shows(Sheet::Rules)>
                <Rules sections=LongTexts::fatal_rules on_close=sheets.closer() />
            </Show>
            <Show when=sheets.shows(Sheet::Sound)>
                <SoundDialog kind=Kind::Fatal on_close=sheets.closer() />
            </Show>
            <Show when=sheets.shows(Sheet::Practice)>
                <Practice form deck=plan.deck_or_base() on_close=sheets.closer() />
            </Show>
        </Dialog>
    }
}
