//! Everything that outlives the page, and its formats. See `docs/storage.md`.

mod awards;
pub mod backup;
mod data;
mod document;
pub mod drafts;
mod evening;
pub mod phone;
mod settings;
mod vault;

pub use awards::{Award, Feat};
pub use data::Data;
pub use document::{Document, ReadError, Stored, VERSION};
pub use evening::{Evening, MAX_PAST_GAMES, Score};
pub use settings::Settings;
pub use vault::{Shelf, StorageError, Unreadable, Vault};
