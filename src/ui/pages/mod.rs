//! The pages outside a game.

mod backups;
mod evening;
mod home;
mod other_tab;
mod settings;
mod waiting;

pub use evening::EveningPage;
pub use home::HomePage;
pub use other_tab::OtherTabPage;
pub use settings::SettingsPage;
pub use waiting::WaitingPage;
