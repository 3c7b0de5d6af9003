//! The one list of games. Each lives in its own folder, and none knows of another.

pub mod dating;
pub mod fatal;

use crate::session::SaveReader;

/// How to open each game's saves.
pub const SAVE_READERS: &[SaveReader] = &[SaveReader::of::<dating::Game>(), SaveReader::of::<fatal::Game>()];

/// Each game's screens. Their settings are listed in this order.
#[cfg(target_arch = "wasm32")]
pub const SCREENS: &[crate::ui::GameUi] = &[dating::screens::UI, fatal::screens::UI];
