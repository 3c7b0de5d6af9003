//! Rendez-Vous: party games on one tablet. `docs/architecture.md` describes the modules.
//!
//! - The rules read no clock and no ambient randomness, and hold no prose.
//! - An action succeeds, or is refused and changes nothing.
//! - A game's state is private. The room and each holder of a secret get a view of their own type.
//!
//! The modules are public for this project's tests and tools, not as an API.

pub mod conductor;
pub mod cue;
pub mod draft;
pub mod games;
pub mod party;
pub mod picture;
pub mod session;
pub mod store;

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod text;
#[cfg(target_arch = "wasm32")]
pub mod ui;
