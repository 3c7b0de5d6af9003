//! Everything that outlives the page, and its formats. See `docs/storage.md`.

mod awards;
pub mod backup;
mod data;
mod document;
pub mod drafts;
mod entries;
mod evening;
pub mod journal;
mod migration;
pub mod phone;
mod saver;
mod settings;
mod start;

pub use awards::{Award, Feat};
pub use data::Data;
pub use document::{Document, ReadError, Stored, VERSION};
pub use entries::{Changes, Entries, StorageError};
pub use evening::{Evening, MAX_PAST_GAMES, Score};
pub use saver::{Saver, Store, Task};
pub use settings::Settings;
pub use start::Unreadable;
