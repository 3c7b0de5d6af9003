use super::performance::Trouble;
use super::speaker::{Part, Progress, use_narrator};
use crate::cue::Line;
use crate::text::{self, t_string, use_i18n};
use crate::ui::state::use_settings;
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

/// The music or the storm under the current line. It always takes its line, so that nothing moves.
#[component]
pub fn BedCaption(part: Part) -> impl IntoView {
    let (i18n, narrator, settings) = (use_i18n(), use_narrator(), use_settings());
    let is_loading = move || {
        matches!(narrator.progress(part), Progress::At(_))
            && narrator.step_heard(part).is_none()
            && !narrator.is_muted()
    };
    let words = move || {
        if is_loading() {
            return Some(t_string!(i18n, device.voice_on_its_way));
        }
        let bed = narrator.step_heard(part).filter(|_| !narrator.is_muted())?.bed;
        Some(text::narration::bed(i18n, bed, settings.with(|settings| settings.effects)))
    };
    view! { <p class="hint bed" class:loading=is_loading>{words}</p> }
}

/// Why the narrator stopped. It takes no room until then.
#[component]
pub fn TroubleMessage(part: Part) -> impl IntoView {
    let (i18n, narrator) = (use_i18n(), use_narrator());
    let message = move || match narrator.progress(part) {
        Progress::Stopped(Trouble::Hidden) => t_string!(i18n, device.cue_interrupted),
        Progress::Stopped(Trouble::NoSound) => t_string!(i18n, device.sound_stopped),
        Progress::Stopped(Trouble::NoRecordings) => t_string!(i18n, device.recordings_missing),
        _ => "",
    };
    view! {
        <div class="fault" role="status">
            {message}
        </div>
    }
}
