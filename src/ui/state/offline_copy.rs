//! What the offline copy really holds. The browser, or another site on the origin, can delete it at any time.

use crate::platform::offline::{self, Offline};
use crate::platform::{on_demand, page};
use crate::text::Language;
use crate::ui::components::effect;
use futures::future::{AbortHandle, abortable};
use gloo_timers::{callback::Interval, future::TimeoutFuture};
use leptos::{prelude::*, task::spawn_local};

/// Lets the first screen, and the game that it opened, finish loading before the offline copy takes the line.
const START_DELAY_MS: u32 = 500;
/// A connection can return with no event, as when a hotel's portal lets it through.
const RETRY_MS: u32 = 30_000;

/// Files that are kept together.
#[derive(Clone, Copy)]
pub enum Pack {
    /// All but the languages and the voices.
    App,
    Language(Language),
    Voice(Language),
}

impl Pack {
    /// As `scripts/seal` writes it into `public/sw.js`.
    fn name(self) -> String {
        match self {
            Self::App => "app".into(),
            Self::Language(language) => format!("language/{}", language.tag),
            Self::Voice(language) => format!("voice/{}", language.tag),
        }
    }
}

/// Where a pack of files stands in the offline copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PackState {
    /// It is missing, and is not being fetched.
    NotWanted,
    Downloading,
    Kept,
    Failed,
}

#[derive(Clone, Copy)]
pub struct OfflineCopy {
    pub worker: ReadSignal<Offline>,
    /// The names of the packs that are whole.
    kept: RwSignal<Vec<String>>,
    attempt: Trigger,
}

impl OfflineCopy {
    pub(super) fn new() -> Self {
        let (worker, set_worker) = signal(Offline::Downloading);
        let copy = Self { worker, kept: RwSignal::new(Vec::new()), attempt: Trigger::new() };
        let register = move || offline::register(move |state| set_worker.set(state));
        spawn_local(async move {
            TimeoutFuture::new(START_DELAY_MS).await;
            on_demand::until_none_is_under_way().await;
            register().await;
        });
        effect(move || {
            copy.attempt.track();
            if worker.get_untracked() == Offline::DownloadFailed {
                spawn_local(register());
            }
        });
        Effect::new(move |_: Option<Option<Interval>>| {
            (worker.get() == Offline::DownloadFailed).then(|| Interval::new(RETRY_MS, move || copy.check()))
        });
        page::on_online(move || copy.check());
        page::on_shown(move || copy.check());
        copy
    }

    /// Looks in the cache again, and fetches what is missing.
    pub fn check(self) {
        self.attempt.notify();
    }

    pub fn holds(self, pack: Pack) -> bool {
        self.kept.read().contains(&pack.name())
    }

    /// Keeps a pack whole, while it is wanted and as far as the connection allows.
    pub fn keep(self, pack: Signal<Pack>, is_wanted: Signal<bool>) -> Memo<PackState> {
        let has_failed = RwSignal::new(false);
        let has_worker =
            Memo::new(move |_| matches!(self.worker.get(), Offline::Active | Offline::UpdateWaiting));
        Effect::new(move |earlier: Option<Option<AbortHandle>>| {
            earlier.flatten().inspect(AbortHandle::abort);
            self.attempt.track();
            let pack = (has_worker.get() && is_wanted.get()).then(|| pack.get())?;
            let is_kept = move || untrack(|| self.holds(pack));
            has_failed.set(false);
            let (keep, handle) = abortable(async move {
                self.kept.set(offline::keep(None).await);
                while !is_kept() {
                    self.kept.set(offline::keep(Some(&pack.name())).await);
                    has_failed.set(!is_kept());
                    TimeoutFuture::new(RETRY_MS).await;
                }
            });
            spawn_local(async { _ = keep.await });
            Some(handle)
        });
        Memo::new(move |_| match has_failed.get() {
            _ if self.holds(pack.get()) => PackState::Kept,
            _ if !is_wanted.get() => PackState::NotWanted,
            true => PackState::Failed,
            false => PackState::Downloading,
        })
    }
}
