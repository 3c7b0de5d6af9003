//! Which voice speaks, and keeping its pack for play with no network.

use crate::platform::offline::{self, Offline};
use crate::platform::page;
use crate::text::{I18nLocaleTrait, Locale, use_i18n};
use crate::ui::state::{use_device, use_settings};
use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Where the chosen voice stands in the offline copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pack {
    Downloading,
    Kept,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Voices {
    pub chosen: Memo<Locale>,
    pub pack: Memo<Pack>,
    /// A voice that is kept, while the chosen one is not. It speaks meanwhile: no cue waits for a download.
    pub stand_in: Memo<Option<Locale>>,
    attempt: Trigger,
}

impl Voices {
    pub(super) fn new() -> Self {
        let (i18n, settings, offline) = (use_i18n(), use_settings(), use_device().offline);
        let (kept, has_failed) = (RwSignal::new(Vec::<Locale>::new()), RwSignal::new(false));
        let chosen = Memo::new(move |_| {
            let named = settings.with(|settings| settings.voice.as_ref()?.parse().ok());
            named.unwrap_or_else(|| i18n.get_locale())
        });
        let is_kept = move || kept.read().contains(&chosen.get());
        let pack = Memo::new(move |_| match has_failed.get() {
            _ if is_kept() => Pack::Kept,
            true => Pack::Failed,
            false => Pack::Downloading,
        });
        let stand_in = Memo::new(move |_| kept.read().first().copied().filter(|_| !is_kept()));
        let voices = Self { chosen, pack, stand_in, attempt: Trigger::new() };

        let has_worker = Memo::new(move |_| matches!(offline.get(), Offline::Ready | Offline::UpdateWaiting));
        let note = move |languages: Vec<String>| {
            kept.set(languages.iter().filter_map(|language| language.parse().ok()).collect());
        };
        Effect::new(move |earlier: Option<Option<AbortHandle>>| {
            earlier.flatten().inspect(AbortHandle::abort);
            voices.attempt.track();
            let voice = has_worker.get().then(|| chosen.get())?;
            has_failed.set(false);
            let (keep, handle) = abortable(async move {
                note(offline::keep_voice(None).await);
                note(offline::keep_voice(Some(voice.as_str())).await);
                has_failed.set(!kept.read_untracked().contains(&voice));
            });
            spawn_local(async { _ = keep.await });
            Some(handle)
        });
        page::on_online(move || voices.try_again());
        voices
    }

    pub fn speaking(self) -> Locale {
        self.stand_in.get_untracked().unwrap_or_else(|| self.chosen.get_untracked())
    }

    pub fn try_again(self) {
        self.attempt.notify();
    }
}
