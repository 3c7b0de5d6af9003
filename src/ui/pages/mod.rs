//! The pages outside a game.

mod backups;
mod card_editor;
mod card_removal;
mod cards;
mod evening;
mod home;
mod import;
mod other_tab;
mod settings;
mod waiting;

pub use cards::CardsPage;
pub use evening::EveningPage;
pub use home::HomePage;
pub use other_tab::OtherTabPage;
pub use settings::SettingsPage;
pub use waiting::WaitingPage;
