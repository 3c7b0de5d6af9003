//! Things to read a page at a time.

use super::art::LargeArt;
use super::button::Button;
use super::dialog::Dialog;
use super::keyed::Afresh;
use crate::text::{Slide, phrase, t_string, use_i18n};
use leptos::prelude::*;

/// A sheet with one page at a time, which closes after the last.
#[component]
pub fn PagedDialog(
    #[prop(into)] title: Signal<String>,
    count: usize,
    /// Draws a page, counted from 0.
    #[prop(into)]
    page: Callback<usize, AnyView>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (i18n, at) = (use_i18n(), RwSignal::new(0));
    let is_last = move || at.get() + 1 >= count;
    view! {
        <Dialog title on_close>
            <div class="page" role="status">
                <Afresh of=move || at.get() key=|&at| at children=move |at| page.run(at) />
                <p class="hint">
                    {move || t_string!(i18n, common.page_of, page = at.get() + 1, pages = count)}
                </p>
            </div>
            <div class="actions">
                <Button
                    label=phrase!(i18n, common.previous)
                    disabled=move || at.get() == 0
                    on_press=move || *at.write() -= 1
                />
                <Button
                    label=move || {
                        if is_last() { t_string!(i18n, common.done) } else { t_string!(i18n, common.next) }
                    }
                    primary=true
                    on_press=move || if untrack(is_last) { on_close.run(()) } else { *at.write() += 1 }
                />
            </div>
        </Dialog>
    }
}

/// The language cannot change under a dialog, so this takes plain words.
#[component]
pub fn LessonDialog(slides: Vec<Slide>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, count) = (use_i18n(), slides.len());
    let page = move |at: usize| {
        let Slide { art, title, words } = slides[at].clone();
        view! {
            <LargeArt art />
            <h2>{title}</h2>
            <p class="lead">{words}</p>
        }
        .into_any()
    };
    view! { <PagedDialog title=phrase!(i18n, common.how_to_play) count page on_close /> }
}
