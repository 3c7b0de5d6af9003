//! One context for each kind of state. A screen can change stored data only in ways that save it,
//! and reach a secret only from behind a cover.

mod archive;
mod bulk;
mod current_game;
mod dealer;
mod device;
mod documents;
mod evenings;
mod game_files;
mod game_handle;
mod language;
mod likenesses;
mod notices;
mod offline_copy;
mod provide;
mod router;
mod saved;
mod storage;
mod typed;

pub use archive::use_archive;
pub use current_game::{CurrentGame, use_current_game};
pub use dealer::use_dealer;
pub use device::use_device;
pub use documents::{use_library, use_roster, use_settings};
pub use evenings::{FinishedGame, FinishedGames, use_evenings};
pub use game_files::{provide_game_files, use_game_files};
pub use game_handle::GameHandle;
pub use likenesses::{Likenesses, use_likenesses};
pub use notices::use_notices;
pub use offline_copy::{Pack, PackState};
pub use provide::provide_state;
pub use router::{Route, use_router};
pub use saved::Saved;
pub use storage::{StoreContents, use_storage};
pub use typed::TypedText;
