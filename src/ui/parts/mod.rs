//! Pieces of screens that the games and the pages share. Unlike components, they use the app's state.

mod awards;
mod bar;
mod dealing;
mod departure;
mod likeness;
mod long_texts;
mod mirroring;
mod name_entry;
mod newcomer;
mod notices;
mod occasions;
mod paste_preview;
mod pause;
mod person;
mod roster;
mod setup_layout;
mod sound;
mod undo;
mod undo_line;
mod voice;

pub use awards::AwardList;
pub use bar::{Bar, HomeBar, LanguageButton};
pub use dealing::{DealBar, RematchButtons, ResumeNotice, use_rematch};
pub use departure::DepartureDialog;
pub use likeness::{DrawEditor, LaterEditor, LikenessButton, LikenessEditor};
pub use long_texts::{AwaitingTexts, RulesDialog};
pub use mirroring::{MirroringButton, MirroringControls};
pub use name_entry::NameEntry;
pub use newcomer::NewcomerDialog;
pub use occasions::OccasionPanel;
pub use pause::PauseButton;
pub use setup_layout::SetupLayout;
pub use sound::{SoundControls, SoundDialog, check_sound};
pub use undo::UndoButton;
pub use undo_line::{LastChange, UndoLine};
pub use voice::{FetchVoice, VoiceNotice};
