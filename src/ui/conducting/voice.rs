//! Which voice speaks, and keeping its pack for play with no network.

use crate::store::Settings;
use crate::text::{Language, language, use_i18n};
use crate::ui::state::{Pack, PackState, use_device, use_settings};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Voices {
    pub chosen: Memo<Language>,
    pub pack: Memo<PackState>,
    /// A voice that is kept, while the chosen one is not. It speaks meanwhile: no cue waits for a download.
    pub fallback: Memo<Option<Language>>,
}

impl Voices {
    pub(super) fn new() -> Self {
        let (i18n, settings, copy) = (use_i18n(), use_settings(), use_device().offline_copy);
        let chosen = Memo::new(move |_| {
            let named = settings.with(|settings| language::find(settings.voice.as_ref()?));
            named.unwrap_or_else(|| i18n.language()).voice()
        });
        let is_wanted = Memo::new(move |_| !settings.with(Settings::is_silent));
        let pack = copy.keep(Signal::derive(move || Pack::Voice(chosen.get())), is_wanted.into());
        let fallback = Memo::new(move |_| {
            let kept = language::all().find(|&voice| copy.holds(Pack::Voice(voice)));
            kept.filter(|_| pack.get() != PackState::Kept)
        });
        Self { chosen, pack, fallback }
    }

    pub fn speaking(self) -> Language {
        self.fallback.get_untracked().unwrap_or_else(|| self.chosen.get_untracked())
    }
}
