//! Rendez-Vous: two party games on one tablet.
//!
//! ```
//! use rand::{SeedableRng, rngs::StdRng};
//! use rendez_vous::fatal::{self, Action, Options, Stage};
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
//!
//! Dependencies run one way: `ui → store → session → fatal, dating → draft → party, cue`, with
//! `text` and `platform` used from `ui`.
//!
//! - The rules read no clock and no ambient randomness, and hold no prose.
//! - An action succeeds, or is refused and changes nothing.
//! - Game state is private. The room, one seat and the butler each get a view
//!   of their own type.
//!
//! The modules are public for this project's tests and tools, not as an API.

pub mod cue;
pub mod dating;
pub mod draft;
pub mod fatal;
pub mod party;
pub mod session;
pub mod store;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod text;
#[cfg(target_arch = "wasm32")]
pub mod ui;
