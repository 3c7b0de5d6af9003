//! Choosing who plays, and the occasion.

mod choices;
mod deck_builder;
mod host_choice;
mod more_options;
mod occasions;
mod own_card;

use super::UI;
use crate::games::fatal::{SetupError, text};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, LessonDialog, OpenDialog, Screen, Theme, TitlePlace, When};
use crate::ui::parts::{
    DealBar, HomeBar, MirroringButton, NameEntry, ResumeNotice, SetupLayout, VoiceNotice,
};
use choices::SetupChoices;
use host_choice::ButlerChooser;
use leptos::prelude::*;
use more_options::MoreOptions;
use occasions::Occasions;

const QUICK_START_SEATS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Lesson,
    Butler,
    More,
}

#[component]
pub fn FatalSetup() -> impl IntoView {
    let (i18n, choices, names, dialogs) =
        (use_i18n(), SetupChoices::new(), NameEntry::new(), OpenDialog::closed());
    let on_close = dialogs.closer();
    let ask_for_butler = move || {
        let is_needed = choices.options.read().check(&choices.people.read()) == Err(SetupError::NoButler);
        is_needed.then(dialogs.opener(DialogId::Butler)).is_some()
    };
    view! {
        <HomeBar>
            <MirroringButton />
        </HomeBar>
        <Screen theme=Theme::DEFAULT title=phrase!(i18n, common.fatal) title_place=TitlePlace::InBar>
            <ResumeNotice />
            <SetupLayout names seats=QUICK_START_SEATS>
                <Occasions choices />
            </SetupLayout>
            <VoiceNotice />
            <DealBar game=&UI names asks_first=ask_for_butler on_lesson=dialogs.opener(DialogId::Lesson)>
                <Button label=phrase!(i18n, setup.more_options) on_press=dialogs.opener(DialogId::More) />
            </DealBar>
        </Screen>
        <When holds=dialogs.shows(DialogId::Lesson)>
            <LessonDialog
                slides=text::lessons::slides(
                    i18n,
                    &choices.deck.get_untracked(),
                    untrack(|| choices.lesson()),
                )
                on_close
            />
        </When>
        <When holds=dialogs.shows(DialogId::Butler)>
            <ButlerChooser choices on_close />
        </When>
        <When holds=dialogs.shows(DialogId::More)>
            <MoreOptions choices on_close />
        </When>
    }
}
