//! Pieces of screens that both games and the pages share. Unlike components, they use the app's state.

mod awards;
mod bar;
mod dealing;
mod departure;
mod long_texts;
mod notices;
mod pace;
mod pause;
mod person;
mod roster;
mod sound;
mod undo;
mod voice;

pub use awards::Awards;
pub use bar::{Bar, HomeBar, LanguageButton};
pub use dealing::{DealBar, RematchButtons, ResumeNotice, use_rematch};
pub use departure::Departure;
pub use long_texts::{AwaitingTexts, Rules};
pub use pace::PaceChoice;
pub use pause::PauseButton;
pub use roster::{NameEntry, RosterPanel};
pub use sound::{MusicButton, SoundControls, SoundDialog, check_sound};
pub use undo::UndoButton;
pub use voice::VoiceNotice;
