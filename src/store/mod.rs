//! Everything that outlives the page, and its formats. See `docs/storage.md`.

mod awards;
pub mod backup;
pub mod bulk;
mod data;
mod dealt;
mod document;
pub mod drafts;
mod entries;
mod evening;
pub mod journal;
mod migration;
mod mirroring;
mod past_evening;
mod saver;
mod scores;
mod settings;
mod start;
mod tagged;

pub use awards::{Award, AwardKind};
pub use data::{Cards, Data};
pub use dealt::Dealt;
pub use document::{Document, ReadError, Stored, VERSION, json};
pub use entries::{Changes, Entries, StorageError};
pub use evening::{Evening, HOURS_BETWEEN_EVENINGS};
pub use past_evening::{PastEvening, Summary, records};
pub use saver::{Outbox, Saver, Store, Task};
pub use scores::{Score, Tally, scoreboard};
pub use settings::Settings;
pub use start::Unreadable;
pub use tagged::Tagged;
