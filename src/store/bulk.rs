//! What is too large to keep twice, or to read at every start: photos, voices and past evenings.
//! Only IndexedDB holds it, as texts. `saver/outbox.rs` takes it there.

use super::entries::Entries;
use crate::party::{Likeness, Name, Photo, PlayerId, Roster, Voice};
use data_encoding::BASE64;
use std::fmt;

/// Less than this is too little for an update of the app, though still enough for dozens of evenings.
pub const LEAST_FREE_BYTES: u32 = 10_000_000;
/// About half of what Safari allows in `localStorage`.
const MOST_CHARS_WITHOUT_DATABASE: usize = 1_200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulkKey {
    /// A JPEG, in base 64.
    Photo(PlayerId),
    /// A WAV, in base 64.
    Voice(PlayerId),
    /// A past evening's date and scores, by its number.
    Summary(u64),
    /// Its games.
    Games(u64),
}

/// The new text of each key, or `None` to remove it.
pub type BulkChanges = Vec<(BulkKey, Option<String>)>;

impl BulkKey {
    // What the keys of each kind begin with.
    pub const PHOTOS: &str = "photo.";
    pub const VOICES: &str = "voice.";
    pub const SUMMARIES: &str = "summary.";

    pub fn parse(key: &str) -> Option<Self> {
        let (kind, number) = key.split_once('.')?;
        Some(match kind {
            "photo" => Self::Photo(PlayerId(number.parse().ok()?)),
            "voice" => Self::Voice(PlayerId(number.parse().ok()?)),
            "summary" => Self::Summary(number.parse().ok()?),
            "games" => Self::Games(number.parse().ok()?),
            _ => return None,
        })
    }

    /// The bytes of a photo or a voice.
    pub fn file_in(self, found: &Entries) -> Option<Vec<u8>> {
        BASE64.decode(found.get(&self.to_string())?.as_bytes()).ok()
    }
}

impl fmt::Display for BulkKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Photo(id) => write!(f, "{}{}", Self::PHOTOS, id.0),
            Self::Voice(id) => write!(f, "{}{}", Self::VOICES, id.0),
            Self::Summary(number) => write!(f, "{}{number}", Self::SUMMARIES),
            Self::Games(number) => write!(f, "games.{number}"),
        }
    }
}

/// A change to one person's photo or voice.
pub enum LikenessChange {
    KeepPhoto { jpeg: Vec<u8>, taken_ms: u64 },
    KeepVoice { wav: Vec<u8>, voice: Voice },
    RemovePhoto,
    RemoveVoice,
}

impl LikenessChange {
    /// Notes it on the roster, and gives what the same save must write.
    pub fn apply(self, id: PlayerId, name: &Name, roster: &mut Roster) -> BulkChanges {
        let (photo_key, voice_key, mut changes) = (BulkKey::Photo(id), BulkKey::Voice(id), Vec::new());
        roster.change_likeness(id, name, |kept| match self {
            Self::KeepPhoto { jpeg, taken_ms } => {
                kept.photo =
                    Some(Photo { taken_ms, dress: kept.photo.map(|old| old.dress).unwrap_or_default() });
                changes.push((photo_key, Some(BASE64.encode(&jpeg))));
            }
            Self::KeepVoice { wav, voice } => {
                kept.voice = Some(voice);
                changes.push((voice_key, Some(BASE64.encode(&wav))));
            }
            Self::RemovePhoto => changes.extend(kept.photo.take().map(|_| (photo_key, None))),
            Self::RemoveVoice => changes.extend(kept.voice.take().map(|_| (voice_key, None))),
        });
        changes
    }
}

/// `stored` has the keys of the bulk store, which can hold files that a damaged roster no longer lists.
pub fn remove_every_likeness(roster: &mut Roster, stored: &[String]) -> BulkChanges {
    let mut changes = BulkChanges::new();
    for Likeness { id, name, .. } in roster.likenesses().to_vec() {
        changes.extend(LikenessChange::RemovePhoto.apply(id, &name, roster));
        changes.extend(LikenessChange::RemoveVoice.apply(id, &name, roster));
    }
    let keys = stored.iter().filter_map(|key| BulkKey::parse(key));
    changes.extend(
        keys.filter(|key| matches!(key, BulkKey::Photo(_) | BulkKey::Voice(_))).map(|key| (key, None)),
    );
    changes
}

/// `chars_without_database` is the size of the save while only `localStorage` takes it.
pub fn is_nearly_full(database_lacks_room: bool, chars_without_database: Option<usize>) -> bool {
    database_lacks_room || chars_without_database.is_some_and(|chars| chars > MOST_CHARS_WITHOUT_DATABASE)
}
