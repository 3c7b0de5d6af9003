//! The device's own voices, for the languages that have no recordings.

use super::js::property;
use gloo_events::EventListener;
use leptos::prelude::window;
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
fn voice(language: &str) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter().map(JsValue::unchecked_into::<SpeechSynthesisVoice>);
    let fitting = voices.filter(|voice| voice.local_service() && voice.lang().starts_with(language));
    // The accent of the language's own country, such as fr-FR, comes before the others.
    fitting.min_by_key(|voice| (!voice.default(), !voice.lang().ends_with(&language.to_uppercase())))
}

pub fn speaks(language: &str) -> bool {
    voice(language).is_some()
}

/// A device's voices can arrive some time after the page.
pub fn on_voices_change(handler: impl Fn() + 'static) {
    if let Some(synthesis) = synthesis() {
        EventListener::new(&synthesis, "voiceschanged", move |_| handler()).forget();
    }
}

/// Call inside a tap: iOS allows speech only once a gesture has started some.
pub fn unlock(language: &str) {
    FAILED.set(false);
    say(" ", language, 0.0);
}

pub fn say(text: &str, language: &str, volume: f32) {
    let (Some(synthesis), Some(voice)) = (synthesis(), voice(language)) else { return FAILED.set(true) };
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
