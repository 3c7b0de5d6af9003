//! The device's own French voice. There are no French recordings.

use super::{listen, property, window};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

thread_local! {
    static FAILED: Cell<bool> = const { Cell::new(false) };
    static ON_ERROR: JsValue = Closure::<dyn Fn(JsValue)>::new(|event: JsValue| {
        let we_stopped_it = property(&event, "error").is_some_and(|error| error == "canceled" || error == "interrupted");
        FAILED.set(FAILED.get() || !we_stopped_it);
    }).into_js_value();
}

fn synthesis() -> Option<SpeechSynthesis> {
    property(&window(), "speechSynthesis").map(JsValue::unchecked_into)
}

/// Only a local voice: any other needs the network.
fn voice() -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(JsValue::unchecked_into::<SpeechSynthesisVoice>);
    let french = voices.filter(|voice| voice.local_service() && voice.lang().starts_with("fr"));
    french.min_by_key(|voice| (!voice.default(), !voice.lang().ends_with("FR")))
}

/// Reports now, and again as voices arrive, whether there is a French one.
pub fn watch(report: impl Fn(bool) + 'static) {
    report(voice().is_some());
    if let Some(synthesis) = synthesis() {
        listen(&synthesis, "voiceschanged", Box::new(move |_| report(voice().is_some())));
    }
}

/// Call inside a tap: iOS allows speech only once a gesture has started some.
pub fn unlock() {
    FAILED.set(false);
    say(" ", 0.0);
}

pub fn say(text: &str, volume: f32) {
    let (Some(synthesis), Some(voice)) = (synthesis(), voice()) else { return FAILED.set(true) };
    for sentence in text.split_inclusive(['.', '!', '?']) {
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(sentence) else {
            return FAILED.set(true);
        };
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        utterance.set_volume(volume);
        // Some engines report the blank utterance of `unlock` as a failure.
        if !sentence.trim().is_empty() {
            ON_ERROR.with(|handler| utterance.set_onerror(Some(handler.unchecked_ref())));
        }
        synthesis.speak(&utterance);
    }
}

pub fn stop() {
    if let Some(synthesis) = synthesis().filter(|synthesis| synthesis.speaking() || synthesis.pending()) {
        synthesis.cancel();
    }
}

pub fn has_failed() -> bool {
    FAILED.get()
}
