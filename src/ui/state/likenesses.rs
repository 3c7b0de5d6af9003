//! The players' photos and recorded names: reading them when they are needed, and changing them.

use super::saved::Saved;
use super::storage::Storage;
use crate::cue::RecordedName;
use crate::party::{Likeness, Name, Photo, PlayerId, Roster, Voice};
use crate::platform::clips;
use crate::platform::images::MadeImage;
use crate::store::bulk::{self, BulkKey, LikenessChange};
use crate::ui::components::{Photos, ShownPhoto, effect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::collections::HashMap;

#[derive(Clone)]
enum PhotoFile {
    BeingRead,
    Ready(MadeImage),
    /// The drawn portrait stands in.
    Missing,
}

#[derive(Clone, Copy)]
pub struct Likenesses {
    roster: Saved<Roster>,
    storage: Storage,
    /// By whose it is, and when it was taken.
    photos: StoredValue<HashMap<(PlayerId, u64), ArcRwSignal<PhotoFile>>, LocalStorage>,
    /// Read ahead, so that a sentence is never begun for a name that cannot be had.
    ready_voices: RwSignal<Vec<(PlayerId, Voice)>>,
}

impl Likenesses {
    /// A voice that could not be read is tried again whenever `retry` tracks a change.
    pub(super) fn new(roster: Saved<Roster>, storage: Storage, retry: impl Fn() + 'static) -> Self {
        let likenesses = Self {
            roster,
            storage,
            photos: StoredValue::new_local(HashMap::new()),
            ready_voices: RwSignal::default(),
        };
        effect(move || {
            retry();
            roster.value.track();
            untrack(|| likenesses.follow_roster());
        });
        likenesses
    }

    pub fn all(self) -> Vec<Likeness> {
        self.roster.with(|roster| roster.likenesses().to_vec())
    }

    pub fn of(self, id: PlayerId) -> Option<Likeness> {
        self.roster.with(|roster| roster.likeness(id).cloned())
    }

    pub fn recorded_names(self) -> Vec<RecordedName> {
        let name = |&(player, voice): &(_, Voice)| RecordedName { player, length_ms: voice.length_ms.into() };
        self.ready_voices.read().iter().map(name).collect()
    }

    /// Whether their latest recording can be played.
    pub fn is_voice_ready(self, id: PlayerId) -> bool {
        self.of(id)
            .and_then(|kept| kept.voice)
            .is_some_and(|voice| self.ready_voices.read().contains(&(id, voice)))
    }

    pub fn change(self, id: PlayerId, name: &Name, change: LikenessChange) {
        self.storage.put_bulk(self.roster.change(|roster| change.apply(id, name, roster)));
    }

    pub fn remove_all(self) {
        let remove = move |stored: &[String]| {
            self.storage.put_bulk(self.roster.change(|roster| bulk::remove_every_likeness(roster, stored)));
        };
        remove(&[]);
        spawn_local(async move {
            for prefix in [BulkKey::PHOTOS, BulkKey::VOICES] {
                let left = self.storage.read_bulk_starting(prefix).await.unwrap_or_default();
                if !left.0.is_empty() {
                    remove(&left.keys().map(Into::into).collect::<Vec<_>>());
                }
            }
        });
    }

    /// Gives this page's portraits their photos. Any that could not be read is tried again.
    pub fn provide_photos(self) {
        self.photos.write_value().retain(|_, file| !matches!(*file.read_untracked(), PhotoFile::Missing));
        let kept = Memo::new(move |_| self.all());
        Photos::provide(Callback::new(move |id| {
            let photo = kept.read().iter().find(|kept| kept.id == id)?.photo?;
            let file = self.photo_file(id, photo);
            // Only a photo that is still being read will change.
            if matches!(*file.read_untracked(), PhotoFile::BeingRead) {
                file.track();
            }
            match file.get_untracked() {
                PhotoFile::BeingRead => Some(ShownPhoto { dress: photo.dress, image: None }),
                PhotoFile::Ready(image) => Some(ShownPhoto { dress: photo.dress, image: Some(image) }),
                PhotoFile::Missing => None,
            }
        }));
    }

    fn photo_file(self, id: PlayerId, photo: Photo) -> ArcRwSignal<PhotoFile> {
        let start_reading = || {
            let file = ArcRwSignal::new(PhotoFile::BeingRead);
            let read = file.clone();
            spawn_local(async move {
                let image = async { MadeImage::from_jpeg(&self.read_file(BulkKey::Photo(id)).await?).await };
                read.set(image.await.map_or(PhotoFile::Missing, PhotoFile::Ready));
            });
            file
        };
        self.photos.write_value().entry((id, photo.taken_ms)).or_insert_with(start_reading).clone()
    }

    /// Forgets what has been removed or replaced, and reads the voices that are not ready.
    fn follow_roster(self) {
        let photo_of = |id| self.of(id)?.photo.map(|photo| photo.taken_ms);
        self.photos.write_value().retain(|&(id, taken_ms), _| photo_of(id) == Some(taken_ms));
        let is_current = move |&(id, voice): &_| self.of(id).and_then(|kept| kept.voice) == Some(voice);
        let (ready, stale): (Vec<_>, Vec<_>) = self.ready_voices.get().into_iter().partition(is_current);
        if !stale.is_empty() {
            stale.iter().for_each(|&(id, _)| clips::set_name(id, None));
            self.ready_voices.set(ready.clone());
        }
        let voices = self.all().into_iter().filter_map(|kept| Some((kept.id, kept.voice?)));
        for wanted @ (id, _) in voices.filter(|voice| !ready.contains(voice)) {
            spawn_local(async move {
                let wav = self.read_file(BulkKey::Voice(id)).await;
                if wav.is_some()
                    && untrack(|| is_current(&wanted) && !self.ready_voices.read().contains(&wanted))
                {
                    clips::set_name(id, wav.as_deref());
                    self.ready_voices.write().push(wanted);
                }
            });
        }
    }

    async fn read_file(self, key: BulkKey) -> Option<Vec<u8>> {
        key.file_in(&self.storage.read_bulk(key).await?)
    }
}

pub fn use_likenesses() -> Likenesses {
    expect_context()
}
