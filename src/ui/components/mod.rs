//! The parts that screens are made of: props in, events out. None knows the state of the app.

mod art;
mod button;
mod choice;
mod cover;
mod dialog;
mod face;
mod field;
mod file_button;
mod hold_to_see;
mod name_grid;
mod overlays;
mod qr_code;
mod reading;
mod screen;
mod staged;
mod stepper;
mod timer;
mod words;

pub use art::{Art, Scene, art_address};
pub use button::{Button, Pressable, Toggle};
pub use choice::Choice;
pub use cover::{Cover, Uncovered};
pub use dialog::{Confirm, Dialog, Sheets};
pub use face::{Face, FittedName, Likeness, Tiles};
pub use field::{Alert, Fault, Field};
pub use file_button::FileButton;
pub use hold_to_see::HoldToSee;
pub use name_grid::{AnswerGrid, NameGrid};
pub use overlays::{Overlays, use_overlays};
pub use qr_code::QrCode;
pub use reading::{Lesson, Pages};
pub use screen::{Mood, Panel, Screen};
pub use staged::Staged;
pub use stepper::Stepper;
pub use timer::Timer;
pub use words::{Heading, Hint, Label, Lead, Notice};
