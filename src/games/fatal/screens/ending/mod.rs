//! The finale, which runs by itself, and the front page that it ends on.

mod front_page;
mod recap;
mod scenes;

pub use front_page::PastFrontPage;
pub use recap::FatalRecap;

use super::common::use_checked_rematch;
use super::use_fatal;
use crate::conductor::{Channel, Event, Progress};
use crate::games::fatal::Story;
use crate::games::fatal::finale::{self, FinaleScene};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Afresh, Button};
use crate::ui::conducting::use_conductor;
use front_page::FrontPage;
use leptos::prelude::*;
use scenes::Scene;

/// A reload, an undo back to here or a failure of the sound finds the front page.
#[component]
pub fn EndingScreen(story: Story) -> impl IntoView {
    let (view, conductor, story) = (use_fatal().view, use_conductor(), StoredValue::new(story));
    let scene =
        Memo::new(move |_| finale::scene(&view.read(), conductor.progress(Channel::Sequence).index()?));
    let draw = move |scene: Option<FinaleScene>| match scene {
        Some(scene) => view! { <Scene scene story=story.get_value() actions=FinaleActions /> }.into_any(),
        None => view! { <FrontPage story=story.get_value() /> }.into_any(),
    };
    view! { <Afresh of=move || scene.get() key=|&scene| scene children=draw /> }
}

/// They stay in the same places from scene to scene, so a tap that comes late does what it meant to.
#[component]
fn FinaleActions() -> impl IntoView {
    let (i18n, view, conductor) = (use_i18n(), use_fatal().view, use_conductor());
    let progress = move || conductor.progress(Channel::Sequence);
    let is_paused = move || matches!(progress(), Progress::Paused(_));
    let stop = move || conductor.send(Event::Stop(Channel::Sequence));
    let next = move || match progress().playing().map(|index| index + 1) {
        None => conductor.repeat_line(),
        Some(next) if finale::scene(&view.read(), next).is_some() => conductor.send(Event::SkipTo(next)),
        Some(_) => stop(),
    };
    let label =
        move || if is_paused() { t_string!(i18n, common.resume) } else { t_string!(i18n, common.next) };
    view! {
        <div class="actions">
            <p class="hint leads-on">
                {move || (!is_paused()).then(|| t_string!(i18n, story.finale_goes_on))}
            </p>
            <Button label=phrase!(i18n, common.rematch) on_press=use_checked_rematch() />
            <Button label=phrase!(i18n, story.to_the_front_page) on_press=stop />
            <Button label primary=true on_press=next />
        </div>
    }
}
