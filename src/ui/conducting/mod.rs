//! The conductor in the browser. It lives above the screens, so a redraw, a change of language or a
//! closed cover does not touch what is playing.

mod caption;
mod handle;
mod spoken_rules;
mod voice;

pub use caption::{BackgroundCaption, Caption, SoundFailureMessage};
pub use handle::{ConductorHandle, provide_conductor, use_conductor};
pub use spoken_rules::SpokenRules;
