use super::performance::Trouble;
use super::speaker::{Part, Progress, use_narrator};
use crate::cue::Line;
use crate::text::{self, t_string, use_i18n};
use leptos::prelude::*;

/// The current line, as large as it can be.
#[component]
pub fn Caption(part: Part) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    let caption = move |line: Line| {
        let words = text::narration::line(i18n.get_locale(), line).to_owned();
        let (class, words) = match line.number() {
            Some(number) => ("cue", number.to_string()),
            None if line == Line::Top => ("cue top", words),
            None => ("spoken", words),
        };
        view! { <p class=class>{words}</p> }
    };
    view! {
        <div class="caption" role="status">
            {move || narrator.step(part).map(|step| caption(step.line))}
        </div>
    }
}

/// Why the narrator stopped. It takes no room until then.
#[component]
pub fn TroubleMessage(part: Part) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    let message = move || match narrator.progress(part) {
        Progress::Stopped(Trouble::Hidden) => t_string!(i18n, device.cue_interrupted),
        Progress::Stopped(Trouble::NoSound) => t_string!(i18n, device.sound_stopped),
        Progress::Stopped(Trouble::NoRecordings) => t_string!(i18n, device.recordings_missing),
        Progress::Stopped(Trouble::NoSpeech) => t_string!(i18n, device.speech_failed),
        _ => "",
    };
    view! {
        <div class="fault" role="status">
            {message}
        </div>
    }
}
