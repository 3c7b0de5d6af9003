//! Fatal Rendez Vous: hidden Assassins, at a table or in a mansion.
//!
//! ```
//! use rand::{SeedableRng, rngs::StdRng};
//! use rendez_vous::games::fatal::{self, Action, Options, Stage};
//! use rendez_vous::party::Roster;
//! use rendez_vous::session::Session;
//!
//! let mut roster = Roster::default();
//! roster.add_list("Ana, Bo, Cy, Di, Ed");
//! let mut chance = StdRng::seed_from_u64(1);
//! let setup = fatal::Setup::deal(&roster.present(), &Options::default(), &mut chance).unwrap();
//! let mut session = Session::<fatal::Game>::start(setup).unwrap();
//!
//! let Stage::Deal { player, .. } = session.game().public_view().stage else { panic!() };
//! assert_eq!(player.name.as_str(), "Ana");
//! session.act(Action::CardSeen(player.id)).unwrap();
//! ```

mod dealt;
pub mod newspaper;
mod rules;
mod script;

#[cfg(target_arch = "wasm32")]
pub mod screens;
#[cfg(target_arch = "wasm32")]
mod text;

pub use rules::*;
pub use script::{Topic, discussion, finale, names, narration, soundtrack};
