//! All of set-up that a first game can do without.

use super::choices::SetupChoices;
use super::deck_builder::DeckBuilder;
use super::host_choice::{ButlerChooser, HostChoice};
use crate::games::fatal::screens::UI;
use crate::games::fatal::screens::learning::PracticeNightDialog;
use crate::games::fatal::{HouseRule, Voting, text};
use crate::party::Occasion;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, Heading, NameGrid, OpenDialog, Toggle, When};
use crate::ui::parts::{RulesDialog, SoundDialog};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Butler,
    Keeper,
    Rules,
    Sound,
    Practice,
}

#[component]
pub fn MoreOptions(choices: SetupChoices, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, dialogs, form) = (use_i18n(), OpenDialog::closed(), choices.form);
    let voting_name = move |voting| match voting {
        Voting::Pointing => t_string!(i18n, setup.by_pointing).into(),
        Voting::SecretBallots => t_string!(i18n, setup.secret_ballots).into(),
    };
    let switch = move |rule: HouseRule| {
        view! {
            <When holds=move || rule.plays_in(form.get())>
                <Toggle
                    label=move || text::setup::house_rule(i18n, rule).0
                    hint=move || text::setup::house_rule(i18n, rule).1
                    value=move || choices.has(rule)
                    on_change=move |on| choices.change(|options| options.switches.set(rule, on))
                />
            </When>
        }
    };
    let keeper = move || Some(choices.options.read().keeper_among(&choices.people.read())?.name.clone());
    let keeper_hint = move || match keeper() {
        Some(name) => t_string!(i18n, fatal.in_charge, name),
        None => t_string!(i18n, setup.one_keeper_hint).into(),
    };
    let set_keeper = move |keeper| {
        choices.change(|options| options.keeper = keeper);
        dialogs.closer()();
    };
    // A family always has someone, so its switch leads to the choice of another.
    let is_family = move || choices.options.read().occasion == Occasion::Family;
    let one_keeper = move || {
        view! {
            <Toggle
                label=phrase!(i18n, setup.one_keeper)
                hint=keeper_hint
                value=move || keeper().is_some()
                on_change=move |on| {
                    if on || is_family() { dialogs.opener(DialogId::Keeper)() } else { set_keeper(None) }
                }
            />
        }
    };
    let whose = move || t_string!(i18n, setup.who_keeps);
    view! {
        <Dialog title=phrase!(i18n, setup.more_options) on_close>
            <div class="row">
                <Button label=phrase!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button label=phrase!(i18n, device.sound_and_pace) on_press=dialogs.opener(DialogId::Sound) />
                <Button
                    label=phrase!(i18n, fatal.practice_night)
                    on_press=dialogs.opener(DialogId::Practice)
                />
            </div>
            <HostChoice choices on_choose_butler=dialogs.opener(DialogId::Butler) />
            <Choice
                label=phrase!(i18n, setup.votes)
                options=&[Voting::Pointing, Voting::SecretBallots]
                name=voting_name
                value=move || choices.options.read().voting
                on_change=move |voting| choices.change(|options| options.voting = voting)
            />
            <When holds=move || !form.get().has_butler()>{one_keeper}</When>
            <Heading text=phrase!(i18n, setup.house_rules) />
            {HouseRule::ALL.map(switch)}
            <Heading text=phrase!(i18n, setup.special_cards) />
            <DeckBuilder choices />
            <When holds=dialogs.shows(DialogId::Butler)>
                <ButlerChooser choices on_close=dialogs.closer() />
            </When>
            <When holds=dialogs.shows(DialogId::Keeper)>
                <Dialog title=whose on_close=dialogs.closer()>
                    <NameGrid label=whose players=choices.people on_pick=move |id| set_keeper(Some(id)) />
                </Dialog>
            </When>
            <When holds=dialogs.shows(DialogId::Rules)>
                <RulesDialog file=text::RULES_FILE on_close=dialogs.closer() />
            </When>
            <When holds=dialogs.shows(DialogId::Sound)>
                <SoundDialog game=&UI title=phrase!(i18n, device.sound_and_pace) on_close=dialogs.closer() />
            </When>
            <When holds=dialogs.shows(DialogId::Practice)>
                <PracticeNightDialog
                    form=form.get_untracked()
                    deck=choices.deck.get_untracked()
                    on_close=dialogs.closer()
                />
            </When>
        </Dialog>
    }
}
