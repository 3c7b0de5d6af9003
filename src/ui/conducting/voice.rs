//! Which voice speaks, and keeping its pack for play with no network.

use crate::store::Settings;
use crate::text::{I18nLocaleTrait, Locale, use_i18n};
use crate::ui::state::{PackState, use_device, use_settings};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Voices {
    pub chosen: Memo<Locale>,
    pub pack: Memo<PackState>,
    /// A voice that is kept, while the chosen one is not. It speaks meanwhile: no cue waits for a download.
    pub fallback: Memo<Option<Locale>>,
    /// A voice is 4 MB, so a glance at another language does not fetch its own.
    asked_for: RwSignal<Locale>,
}

impl Voices {
    pub(super) fn new() -> Self {
        let (i18n, settings, copy) = (use_i18n(), use_settings(), use_device().offline_copy);
        let chosen = Memo::new(move |_| {
            let named = settings.with(|settings| settings.voice.as_ref()?.parse().ok());
            named.unwrap_or_else(|| i18n.get_locale())
        });
        let asked_for = RwSignal::new(chosen.get_untracked());
        let kept_voice = Memo::new(move |_| copy.kept.read().iter().find_map(|name| name.parse().ok()));
        let is_wanted = Memo::new(move |_| {
            !settings.with(Settings::is_silent)
                && (chosen.get() == asked_for.get() || kept_voice.get().is_none())
        });
        let pack = copy.keep(Signal::derive(move || chosen.get().as_str()), is_wanted.into());
        let fallback = Memo::new(move |_| kept_voice.get().filter(|_| pack.get() != PackState::Kept));
        Self { chosen, pack, fallback, asked_for }
    }

    /// Fetches the chosen voice, unless the sound is off.
    pub fn ask_for_chosen(self) {
        self.asked_for.set(self.chosen.get_untracked());
    }

    pub fn speaking(self) -> Locale {
        self.fallback.get_untracked().unwrap_or_else(|| self.chosen.get_untracked())
    }
}
