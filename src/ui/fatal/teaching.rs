//! The lesson and the practice night.

use crate::fatal::{Deck, Form, Topic, narration};
use crate::text::{self, t_string, use_i18n};
use crate::ui::components::{Button, Dialog, Hint, Lesson, Scene, Sheets};
use crate::ui::narrator::{Caption, Part, TroubleMessage, use_narrator};
use crate::ui::parts::VoiceNotice;
use crate::ui::state::{use_fatal, use_settings};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Lesson,
    Practice,
}

#[component]
pub fn Teaching() -> impl IntoView {
    let (i18n, sheets) = (use_i18n(), Sheets::closed());
    view! {
        <div class="row">
            <Button label=move || t_string!(i18n, common.how_to_play) on_press=sheets.opener(Sheet::Lesson) />
            <Button
                label=move || t_string!(i18n, fatal.practice_night)
                on_press=sheets.opener(Sheet::Practice)
            />
        </div>
        <Show when=sheets.shows(Sheet::Lesson)>
            <GameLesson on_close=sheets.closer() />
        </Show>
        <Show when=sheets.shows(Sheet::Practice)>
            <GamePractice on_close=sheets.closer() />
        </Show>
    }
}

#[component]
pub fn GameLesson(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, view) = (use_i18n(), use_fatal().view);
    let slides = untrack(|| {
        view.with(|view| text::lessons::fatal(i18n, Topic::lesson(view.form, &view.deck, view.house_rules)))
    });
    view! { <Lesson slides on_close /> }
}

#[component]
pub fn GamePractice(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (form, deck) = use_fatal().view.with_untracked(|view| (view.form, view.deck.clone()));
    view! { <Practice form deck on_close /> }
}

#[component]
pub fn Practice(form: Form, deck: Deck, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, settings, narrator) = (use_i18n(), use_settings(), use_narrator());
    let rehearse = move || {
        let (count, pace) = settings.with(|settings| (settings.night_count, settings.pace));
        narrator.play(Part::Aside, narration::practice(form, &deck, count, pace));
    };
    on_cleanup(move || narrator.stop(Part::Aside));
    view! {
        <Dialog title=move || t_string!(i18n, fatal.practice_night) on_close>
            <Hint text=move || t_string!(i18n, fatal.practice_guide) />
            <VoiceNotice />
            <div class="stage">
                <Caption part=Part::Aside />
                <Show when=move || narrator.step(Part::Aside).is_none()>
                    <Scene art="taps" />
                </Show>
            </div>
            <TroubleMessage part=Part::Aside />
            <div class="actions">
                <Button label=move || t_string!(i18n, common.done) on_press=on_close />
                <Button label=move || t_string!(i18n, fatal.rehearse) primary=true on_press=rehearse />
            </div>
        </Dialog>
    }
}
