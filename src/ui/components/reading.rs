//! Things to read: slides for the room, and rules to look up.

use super::art::Scene;
use super::button::Button;
use super::dialog::Dialog;
use crate::text::{Section, lessons::Slide, t, t_string, use_i18n};
use leptos::prelude::*;

/// A sheet with one page at a time, which closes after the last.
#[component]
pub fn Pages(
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
                <For each=move || [at.get()] key=|&at| at children=move |at| page.run(at) />
                <p class="hint">{move || t_string!(i18n, common.page_of, page = at.get() + 1, pages = count)}</p>
            </div>
            <div class="actions">
                <Button disabled=move || at.get() == 0 on_press=move || *at.write() -= 1>
                    {t!(i18n, common.previous)}
                </Button>
                <Button primary=true on_press=move || if untrack(is_last) { on_close.run(()) } else { *at.write() += 1 }>
                    {move || if is_last() { t_string!(i18n, common.done) } else { t_string!(i18n, common.next) }}
                </Button>
            </div>
        </Dialog>
    }
}

/// The language cannot change under a dialog, so this and [`Rules`] take plain words.
#[component]
pub fn Lesson(slides: Vec<Slide>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (i18n, count) = (use_i18n(), slides.len());
    let page = move |at: usize| {
        let Slide { art, title, words } = slides[at];
        view! {
            <Scene art />
            <h2>{title}</h2>
            <p class="lead">{words}</p>
        }
        .into_any()
    };
    view! { <Pages title=move || t_string!(i18n, common.how_to_play) count page on_close /> }
}

#[component]
pub fn Rules(sections: Vec<Section>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    let section = |Section { title, points }| {
        view! {
            <details>
                <summary>{title}</summary>
                <ul class="points">{points.into_iter().map(|point| view! { <li>{point}</li> }).collect_view()}</ul>
            </details>
        }
    };
    view! {
        <Dialog title=move || t_string!(i18n, common.rules) on_close>
            {sections.into_iter().map(section).collect_view()}
        </Dialog>
    }
}
