//! One narrator and one clock, above the screens. They follow the game's phase, so a redraw, a
//! change of language or a closed cover does not touch them.

mod band;
mod caption;
mod clock;
mod conductor;
mod performance;
mod rules;
mod speaker;
mod voice;

pub use caption::{BedCaption, Caption, TroubleMessage};
pub use clock::{WARNING_SECONDS, use_clock};
pub use conductor::provide_narrator_and_clock;
pub use rules::SpokenRules;
pub use speaker::{Narrator, Part, Progress, use_narrator};
