use super::deck_builder::DeckBuilder;
use super::plan::Plan;
use crate::fatal::{Deck, Form, Host, Options, Voting};
use crate::text::{self, LongTexts, t_string, use_i18n};
use crate::ui::components::{
    Art, Button, Choice, Dialog, Label, Lesson, Mood, NameGrid, Panel, Screen, Sheets, Toggle,
};
use crate::ui::parts::{
    DealBar, HomeBar, NameEntry, ResumeNotice, RosterPanel, Rules, SoundDialog, VoiceNotice,
};
use crate::ui::state::Kind;
use leptos::prelude::*;

const QUICK_START_SEATS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Lesson,
    Rules,
    Sound,
}

#[component]
pub fn FatalSetup() -> impl IntoView {
    let (i18n, plan, names, sheets) = (use_i18n(), Plan::new(), NameEntry::new(), Sheets::closed());
    let slides =
        move || text::lessons::fatal(i18n, plan.form.get(), &plan.deck.get().unwrap_or(Deck::of(&[])));
    view! {
        <HomeBar />
        <Screen
            mood=Mood::Mansion
            title=move || t_string!(i18n, common.fatal)
            holder=move || t_string!(i18n, common.setup_holder)
        >
            <ResumeNotice />
            <div class="columns">
                <div class="column">
                    <RosterPanel names seats=QUICK_START_SEATS />
                    <Panel title=move || t_string!(i18n, common.the_game)>
                        <Hosting plan />
                        <VoiceNotice />
                        <div class="row">
                            <Button
                                label=move || t_string!(i18n, common.rules)
                                on_press=sheets.opener(Sheet::Rules)
                            />
                            <Button
                                label=move || t_string!(i18n, device.sound_and_pace)
                                on_press=sheets.opener(Sheet::Sound)
                            />
                        </div>
                    </Panel>
                </div>
                <div class="column">
                    <DeckBuilder plan />
                </div>
            </div>
            <DealBar kind=Kind::Fatal names on_lesson=sheets.opener(Sheet::Lesson) />
        </Screen>
        <Show when=sheets.shows(Sheet::Lesson)>
            <Lesson slides=slides() on_close=sheets.closer() />
        </Show>
        <Show when=sheets.shows(Sheet::Rules)>
            <Rules sections=LongTexts::fatal_rules on_close=sheets.closer() />
        </Show>
        <Show when=sheets.shows(Sheet::Sound)>
            <SoundDialog on_close=sheets.closer() />
        </Show>
    }
}

#[component]
fn Hosting(plan: Plan) -> impl IntoView {
    let i18n = use_i18n();
    let why = move || match plan.options.read().form(plan.head_count()) {
        Ok(form) => text::setup::why_form(i18n, form, plan.head_count()),
        Err(error) => text::party::head_count_error(i18n, error),
    };
    let place_name = move |is_mansion| match is_mansion {
        false => t_string!(i18n, setup.at_the_table).into(),
        true => t_string!(i18n, setup.in_the_mansion).into(),
    };
    let host_name = move |host| match host {
        Host::Butler => t_string!(i18n, setup.human_butler).into(),
        Host::Tablet => t_string!(i18n, setup.tablet_butler).into(),
    };
    let voting_name = move |voting| match voting {
        Voting::Pointing => t_string!(i18n, setup.by_pointing).into(),
        Voting::SecretBallots => t_string!(i18n, setup.secret_ballots).into(),
    };
    view! {
        <div class="lead" role="status">
            {why}
        </div>
        <Show when=move || Options::may_choose_form(plan.head_count())>
            <Choice
                label=move || t_string!(i18n, setup.where_to_play)
                options=&[false, true]
                name=place_name
                value=move || plan.options.read().mansion_at_nine
                on_change=move |is_mansion| plan.change(|options| options.mansion_at_nine = is_mansion)
            />
        </Show>
        <Show when=move || Options::may_choose_host(plan.head_count())>
            <Choice
                label=move || t_string!(i18n, setup.who_hosts)
                options=&[Host::Butler, Host::Tablet]
                name=host_name
                value=move || plan.options.read().host
                on_change=move |host| plan.change(|options| options.host = host)
            />
        </Show>
        <Show when=move || plan.form.get().has_butler()>
            <Butler plan />
        </Show>
        <Choice
            label=move || t_string!(i18n, setup.votes)
            options=&[Voting::Pointing, Voting::SecretBallots]
            name=voting_name
            value=move || plan.options.read().voting
            on_change=move |voting| plan.change(|options| options.voting = voting)
        />
        <Show when=move || plan.form.get() != Form::Table>
            <Toggle
                label=move || t_string!(i18n, setup.personas)
                hint=move || t_string!(i18n, setup.personas_hint)
                value=move || plan.options.read().personas
                on_change=move |on| plan.change(|options| options.personas = on)
            />
        </Show>
    }
}

#[component]
fn Butler(plan: Plan) -> impl IntoView {
    let (i18n, is_choosing) = (use_i18n(), RwSignal::new(false));
    let title = move || t_string!(i18n, setup.choose_butler);
    let current = move || {
        let people = plan.people.read();
        plan.options
            .read()
            .butler_among(&people)
            .map(|butler| t_string!(i18n, setup.butler_is, name = &butler.name))
            .unwrap_or_default()
    };
    let choose = move |id| {
        plan.change(|options| options.butler = Some(id));
        is_choosing.set(false);
    };
    view! {
        <div class="setting">
            <Art class="badge-art" name="bow-tie" />
            <Label text=current />
            <Button label=title on_press=move || is_choosing.set(true) />
        </div>
        <Show when=move || is_choosing.get()>
            <Dialog title on_close=move || is_choosing.set(false)>
                <NameGrid label=title players=plan.people on_pick=choose />
            </Dialog>
        </Show>
    }
}
