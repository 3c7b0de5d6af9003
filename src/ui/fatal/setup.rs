use super::deck_builder::DeckSummary;
use super::hosting::{ButlerChooser, Hosting};
use super::more_options::MoreOptions;
use super::plan::Plan;
use crate::fatal::SetupError;
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Lesson, Mood, Screen, Sheets};
use crate::ui::parts::{DealBar, HomeBar, NameEntry, ResumeNotice, RosterPanel, VoiceNotice};
use crate::ui::state::Kind;
use leptos::prelude::*;

const QUICK_START_SEATS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Lesson,
    Butler,
    More,
}

#[component]
pub fn FatalSetup() -> impl IntoView {
    let (i18n, plan, names, sheets) = (use_i18n(), Plan::new(), NameEntry::new(), Sheets::closed());
    let on_close = sheets.closer();
    let ask_for_butler = move || {
        let is_needed = plan.options.read().check(&plan.people.read()) == Err(SetupError::NoButler);
        is_needed.then(sheets.opener(Sheet::Butler)).is_some()
    };
    view! {
        <HomeBar />
        <Screen mood=Mood::Mansion title=move || t_string!(i18n, common.fatal)>
            <ResumeNotice />
            <div class="setup">
                <RosterPanel names seats=QUICK_START_SEATS />
                <div class="columns tight">
                    <Hosting plan on_choose_butler=sheets.opener(Sheet::Butler) />
                    <DeckSummary plan />
                </div>
            </div>
            <VoiceNotice />
            <DealBar kind=Kind::Fatal names asks_first=ask_for_butler on_lesson=sheets.opener(Sheet::Lesson)>
                <Button
                    label=move || t_string!(i18n, setup.more_options)
                    on_press=sheets.opener(Sheet::More)
                />
            </DealBar>
        </Screen>
        <Show when=sheets.shows(Sheet::Lesson)>
            <Lesson slides=text::lessons::fatal(i18n, plan.lesson()) on_close />
        </Show>
        <Show when=sheets.shows(Sheet::Butler)>
            <ButlerChooser plan on_close />
        </Show>
        <Show when=sheets.shows(Sheet::More)>
            <MoreOptions plan on_close />
        </Show>
    }
}
