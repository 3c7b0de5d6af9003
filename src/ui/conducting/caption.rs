use super::handle::use_conductor;
use crate::conductor::{Channel, Progress, SoundFailure};
use crate::cue::{Cue, Line};
use crate::text::{self, t_string, use_i18n};
use crate::ui::state::use_settings;
use leptos::prelude::*;

/// The current line, as large as it can be.
#[component]
pub fn Caption(channel: Channel) -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let caption = move |cue @ Cue { line, .. }| {
        let words = conductor.words(cue, i18n);
        let (class, words) = match line.number() {
            Some(number) => ("cue", number.to_string()),
            None if matches!(line, Line::Top | Line::PointNow) => ("cue top", words),
            None => ("spoken", words),
        };
        view! { <p class=class>{words}</p> }
    };
    view! {
        <div class="caption" role="status">
            {move || conductor.cue(channel).map(caption)}
        </div>
    }
}

/// The music or the storm under the current line. It always takes its line, so that nothing moves.
#[component]
pub fn BackgroundCaption(channel: Channel) -> impl IntoView {
    let (i18n, conductor, settings) = (use_i18n(), use_conductor(), use_settings());
    let is_loading =
        move || matches!(conductor.progress(channel), Progress::Starting(_)) && !conductor.is_muted();
    let words = move || {
        if is_loading() {
            return Some(t_string!(i18n, device.voice_on_its_way));
        }
        let is_heard = matches!(conductor.progress(channel), Progress::Speaking(_)) && !conductor.is_muted();
        let background = conductor.cue(channel).filter(|_| is_heard)?.background;
        Some(text::narration::background(i18n, background, settings.with(|settings| settings.effects)))
    };
    view! {
        <p class="hint background-caption" class:loading=is_loading>
            {words}
        </p>
    }
}

/// Why the narrator stopped. It takes no room until then.
#[component]
pub fn SoundFailureMessage(channel: Channel) -> impl IntoView {
    let (i18n, conductor) = (use_i18n(), use_conductor());
    let message = move || match conductor.progress(channel) {
        Progress::Failed(SoundFailure::Hidden) => t_string!(i18n, device.cue_interrupted),
        Progress::Failed(SoundFailure::NoSound) => t_string!(i18n, device.sound_stopped),
        Progress::Failed(SoundFailure::NoRecordings) => t_string!(i18n, device.recordings_missing),
        _ => "",
    };
    view! {
        <div class="fault" role="status">
            {message}
        </div>
    }
}
