//! One context for each kind of state. A screen can change stored data only in ways that save it,
//! and reach a secret only from behind a cover.

mod archive;
mod dealer;
mod device;
mod documents;
mod game;
mod game_view;
mod notices;
mod offline_copy;
mod played;
mod provide;
mod router;
mod saved;
mod storage;
mod table;
mod typed;

pub use archive::{PastGame, use_archive};
pub use dealer::{DealError, use_dealer};
pub use device::use_device;
pub use documents::{use_library, use_roster, use_settings};
pub use game::{Arrival, Game, Kind, use_game};
pub use game_view::GameView;
pub use notices::use_notices;
pub use offline_copy::Pack;
pub use provide::provide_state;
pub use router::{Route, use_router};
pub use saved::Saved;
pub use storage::{Found, use_storage};
pub use table::{Table, use_dating, use_fatal};
pub use typed::{TypedText, use_typed};
