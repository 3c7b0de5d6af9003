//! The lesson and the practice night.

use super::common::night_count;
use super::use_fatal;
use crate::conductor::{Channel, Event};
use crate::games::fatal::{Deck, Form, Topic, narration, text};
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Button, Dialog, Hint, LargeArt, LessonDialog, OpenDialog, When};
use crate::ui::conducting::{Caption, SoundFailureMessage, use_conductor};
use crate::ui::parts::VoiceNotice;
use crate::ui::state::use_settings;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum DialogId {
    Lesson,
    Practice,
}

#[component]
pub fn LearningButtons() -> impl IntoView {
    let (i18n, dialogs) = (use_i18n(), OpenDialog::closed());
    view! {
        <div class="row">
            <Button label=phrase!(i18n, common.how_to_play) on_press=dialogs.opener(DialogId::Lesson) />
            <Button label=phrase!(i18n, fatal.practice_night) on_press=dialogs.opener(DialogId::Practice) />
        </div>
        <When holds=dialogs.shows(DialogId::Lesson)>
            <GameLesson on_close=dialogs.closer() />
        </When>
        <When holds=dialogs.shows(DialogId::Practice)>
            <GamePractice on_close=dialogs.closer() />
        </When>
    }
}

#[component]
pub fn GameLesson(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, view, settings) = (use_i18n(), use_fatal().view.get_untracked(), use_settings());
    let slides = untrack(|| {
        let topics = Topic::lesson(view.form, &view.deck, view.house_rules, night_count(settings, &view));
        text::lessons::slides(i18n, &view.deck, topics)
    });
    view! { <LessonDialog slides on_close /> }
}

#[component]
pub fn GamePractice(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (form, deck) = use_fatal().view.with_untracked(|view| (view.form, view.deck.clone()));
    view! { <PracticeNightDialog form deck on_close /> }
}

#[component]
pub fn PracticeNightDialog(form: Form, deck: Deck, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, settings, conductor) = (use_i18n(), use_settings(), use_conductor());
    let rehearse = move || {
        let (count, pace) = settings.with(|settings| (settings.night_count, settings.pace()));
        conductor.play(Channel::Rehearsal, narration::practice(form, &deck, count, pace));
    };
    on_cleanup(move || conductor.send(Event::Stop(Channel::Rehearsal)));
    view! {
        <Dialog title=phrase!(i18n, fatal.practice_night) on_close>
            <Hint text=phrase!(i18n, fatal.practice_guide) />
            <VoiceNotice />
            <div class="stage">
                <Caption channel=Channel::Rehearsal />
                <When holds=move || conductor.cue(Channel::Rehearsal).is_none()>
                    <LargeArt art="taps" />
                </When>
            </div>
            <SoundFailureMessage channel=Channel::Rehearsal />
            <div class="actions">
                <Button label=phrase!(i18n, common.done) on_press=on_close />
                <Button label=phrase!(i18n, fatal.rehearse) primary=true on_press=rehearse />
            </div>
        </Dialog>
    }
}
