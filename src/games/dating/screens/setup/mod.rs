//! Choosing who plays, and where the hands are.

mod options;

pub use options::RegionChoice;

use super::codes::ReachNotice;
use super::{BISTRO, UI};
use crate::games::dating::{Options, Way, text};
use crate::party::Roster;
use crate::text::{t_string, use_i18n};
use crate::ui::components::{
    Art, Button, Dialog, Label, LessonDialog, NameGrid, OpenDialog, Panel, Pressable, Screen, TitlePlace,
};
use crate::ui::parts::{DealBar, HomeBar, NameEntry, ResumeNotice, RulesDialog, SetupLayout};
use crate::ui::state::{use_library, use_roster, use_settings};
use leptos::prelude::*;
use options::MoreOptions;

const QUICK_START_SEATS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Lesson,
    Rules,
    More,
}

#[component]
pub fn DatingSetup() -> impl IntoView {
    let (i18n, settings, roster, library) = (use_i18n(), use_settings(), use_roster(), use_library());
    let (names, dialogs) = (NameEntry::new(), OpenDialog::closed());
    let options = Memo::new(move |_| settings.with(|settings| settings.dating.clone()));
    let on_change = Callback::new(move |options| settings.change(|settings| settings.dating = options));
    let choose_way = move |way| settings.change(|settings| settings.dating.variant.way = way);
    let summary = move || {
        let players = roster.with(Roster::present).len();
        match library.with(|library| options.read().piles(players, library)) {
            Ok([women, men]) => {
                t_string!(i18n, dating.dating_summary, players, women = women.len(), men = men.len())
            }
            Err(error) => text::play::setup_error(i18n, error),
        }
    };
    view! {
        <HomeBar />
        <Screen theme=BISTRO title=move || t_string!(i18n, common.dating) title_place=TitlePlace::InBar>
            <ResumeNotice />
            <SetupLayout names seats=QUICK_START_SEATS wide_options=true>
                <Panel title=move || t_string!(i18n, dating.way_to_play) class="ways-panel">
                    <WayChoice way=move || options.read().variant.way on_change=choose_way />
                    <FirstSuitor options on_change />
                    <div class="hint" role="status">{summary}</div>
                </Panel>
            </SetupLayout>
            <DealBar game=&UI names on_lesson=dialogs.opener(DialogId::Lesson)>
                <Button label=move || t_string!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button label=move || t_string!(i18n, setup.more_options) on_press=dialogs.opener(DialogId::More) />
            </DealBar>
        </Screen>
        <Show when=dialogs.shows(DialogId::Lesson)>
            <LessonDialog slides=text::lessons::slides(i18n, options.read().variant) on_close=dialogs.closer() />
        </Show>
        <Show when=dialogs.shows(DialogId::More)>
            <MoreOptions options on_change on_close=dialogs.closer() />
        </Show>
        <Show when=dialogs.shows(DialogId::Rules)>
            <RulesDialog file=text::RULES_FILE on_close=dialogs.closer() />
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
fn WayChoice(#[prop(into)] way: Signal<Way>, #[prop(into)] on_change: Callback<Way>) -> impl IntoView {
    let i18n = use_i18n();
    let option = move |(offered, art): (Way, &'static str)| {
        let words = move || text::play::way(i18n, offered);
        view! {
            <Pressable class="option way" pressed=move || way.get() == offered on_press=move || on_change.run(offered)>
                <Art class="way-art" name=art />
                <span class="words">
                    <span class="label way-name">{move || words().0}</span>
                    <span>{move || words().1}</span>
                </span>
            </Pressable>
        }
    };
    view! {
        <div class="ways" role="group" aria-label=move || t_string!(i18n, dating.way_to_play)>
            {[(Way::Tablet, "hand"), (Way::Phones, "phones"), (Way::BlindDate, "blind-date")].map(option)}
        </div>
        <div class="reach" role="status">
            <Show when=move || way.get() == Way::Phones>
                <ReachNotice />
            </Show>
        </div>
    }
}
