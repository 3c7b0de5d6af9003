//! Choosing who plays, the occasion, and where the hands are.

mod options;

pub use options::RegionChoice;

use super::UI;
use super::codes::ReachNotice;
use super::edition::theme;
use crate::games::dating::text::{self, in_edition};
use crate::games::dating::{Drawing, Edition, Options, Way};
use crate::party::Roster;
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{
    Art, Button, Dialog, Label, LessonDialog, NameGrid, OpenDialog, Panel, Pressable, Screen, TitlePlace,
    When,
};
use crate::ui::parts::{
    DealBar, HomeBar, MirroringButton, NameEntry, OccasionPanel, ResumeNotice, RulesDialog, SetupLayout,
};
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
    let players = Memo::new(move |_| roster.with(Roster::present).len());
    let edition = Memo::new(move |_| options.read().edition());
    let on_change = Callback::new(move |options| settings.change(|settings| settings.dating = options));
    let choose_way = move |way| settings.change(|settings| settings.dating.variant.way = way);
    let for_occasion = move |occasion| options.read().for_occasion(occasion);
    let forecast = move |occasion| {
        let minutes = for_occasion(occasion).minutes(players.get())?;
        Some(t_string!(i18n, dating.about_minutes, minutes))
    };
    let summary =
        move || library.with(|library| text::setup::summary(i18n, &options.read(), players.get(), library));
    let slides = move || {
        options
            .with(|options| text::lessons::slides(i18n, options.variant, options.house_rules(players.get())))
    };
    Effect::watch(move || edition.get(), |&edition, _, _| theme(edition).apply(), false);
    view! {
        <HomeBar>
            <MirroringButton />
        </HomeBar>
        <Screen
            theme=theme(edition.get_untracked())
            title=move || text::play::game_name(i18n, edition.get())
            title_place=TitlePlace::InBar
        >
            <ResumeNotice />
            <SetupLayout names seats=QUICK_START_SEATS wide_options=true>
                <div class="choices">
                    <OccasionPanel
                        chosen=move || options.read().occasion
                        on_choose=move |occasion| {
                            settings.change(|settings| settings.choose_dating_occasion(occasion))
                        }
                        additions=move |occasion| text::setup::additions(
                            i18n,
                            &for_occasion(occasion),
                            players.get(),
                        )
                        forecast
                    >
                        <p>{summary}</p>
                    </OccasionPanel>
                    <Panel title=phrase!(i18n, dating.way_to_play) class="ways-panel">
                        <WayChoice edition way=move || options.read().variant.way on_change=choose_way />
                        <FirstSuitor options on_change />
                    </Panel>
                </div>
            </SetupLayout>
            <DealBar game=&UI names on_lesson=dialogs.opener(DialogId::Lesson)>
                <Button label=phrase!(i18n, common.rules) on_press=dialogs.opener(DialogId::Rules) />
                <Button label=phrase!(i18n, setup.more_options) on_press=dialogs.opener(DialogId::More) />
            </DealBar>
        </Screen>
        <When holds=dialogs.shows(DialogId::Lesson)>
            <LessonDialog slides=slides() on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::More)>
            <MoreOptions options players on_change on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::Rules)>
            <RulesDialog file=text::rules_file(edition.get()) on_close=dialogs.closer() />
        </When>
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
            <Label text=move || in_edition!(i18n, options.read().edition(), first_suitor, who = who()) />
            <Button label=phrase!(i18n, common.choose) on_press=move || is_choosing.set(true) />
        </div>
        <When holds=move || is_choosing.get()>
            <Dialog title on_close=move || is_choosing.set(false)>
                <NameGrid label=title players on_pick=move |id| choose(Some(id)) />
                <div class="actions">
                    <Button label=phrase!(i18n, common.draw_lots) on_press=move || choose(None) />
                </div>
            </Dialog>
        </When>
    }
}

#[component]
fn WayChoice(
    edition: Memo<Edition>,
    #[prop(into)] way: Signal<Way>,
    #[prop(into)] on_change: Callback<Way>,
) -> impl IntoView {
    let i18n = use_i18n();
    let option = move |(offered, drawing): (Way, Drawing)| {
        view! {
            <Pressable
                class="option way"
                pressed=move || way.get() == offered
                on_press=move || on_change.run(offered)
            >
                {move || view! { <Art class="way-art" name=drawing.name(edition.get()) /> }}
                <span class="label">{move || text::setup::way(i18n, edition.get(), offered).0}</span>
            </Pressable>
        }
    };
    view! {
        <div class="ways" role="group" aria-label=phrase!(i18n, dating.way_to_play)>
            {[(Way::Tablet, Drawing::Hand), (Way::Phones, Drawing::Phones), (Way::BlindDate, Drawing::Piles)]
                .map(option)}
        </div>
        <div role="status">
            <p class="hint way-hint">{move || text::setup::way(i18n, edition.get(), way.get()).1}</p>
            <div class="reach">
                <When holds=move || way.get() == Way::Phones>
                    <ReachNotice />
                </When>
            </div>
        </div>
    }
}
