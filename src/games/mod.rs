//! The games. Each lives in its own folder, and none knows of another. `main.rs` lists their screens.

pub mod dating;
pub mod fatal;

use crate::session::SaveReader;

/// How to open each game's saves.
pub const SAVE_READERS: &[SaveReader] = &[SaveReader::of::<dating::Game>(), SaveReader::of::<fatal::Game>()];
