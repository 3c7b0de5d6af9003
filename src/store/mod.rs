//! Everything that outlives the page, and its formats. See `docs/storage.md`.

mod awards;
pub mod backup;
mod data;
mod dealt;
mod document;
pub mod drafts;
mod entries;
mod evening;
pub mod journal;
mod migration;
mod saver;
mod settings;
mod start;
mod tagged;

pub use awards::{Award, AwardKind};
pub use data::{Cards, Data};
pub use dealt::Dealt;
pub use document::{Document, ReadError, Stored, VERSION, json};
pub use entries::{Changes, Entries, StorageError};
pub use evening::{Evening, MAX_PAST_GAMES, Score};
pub use saver::{Saver, Store, Task};
pub use settings::Settings;
pub use start::Unreadable;
pub use tagged::Tagged;
