//! Pieces of screens that both games and the pages share. Unlike components, they use the app's state.

mod awards;
mod bar;
mod dealing;
mod departure;
mod long_texts;
mod name_entry;
mod notices;
mod pace;
mod paste_preview;
mod pause;
mod person;
mod roster;
mod sound;
mod take_back;
mod undo;
mod voice;

pub use awards::Awards;
pub use bar::{Bar, HomeBar, LanguageButton};
pub use dealing::{DealBar, RematchButtons, ResumeNotice, use_rematch};
pub use departure::Departure;
pub use long_texts::{AwaitingTexts, Rules};
pub use name_entry::NameEntry;
pub use pace::PaceChoice;
pub use pause::PauseButton;
pub use roster::RosterPanel;
pub use sound::{MusicButton, SoundControls, SoundDialog, check_sound};
pub use take_back::{LastChange, TakeBack};
pub use undo::UndoButton;
pub use voice::{FetchVoice, VoiceNotice};
