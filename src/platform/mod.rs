//! The browser. Nothing else in the crate talks to it except through Leptos.

pub mod audio;
pub mod canvas;
pub mod capture;
pub mod clips;
pub mod database;
pub mod download;
pub mod early_names;
pub mod files;
pub mod images;
mod js;
mod mixer;
pub mod offline;
pub mod on_demand;
pub mod page;
pub mod photo;
mod silent_video;
pub mod speakers;
pub mod storage;
mod system;
pub mod tab;
pub mod taps;
mod time_limit;
pub mod wake_lock;

pub use js::settled;
pub use system::{chance, date_in_words, date_ms, joined_by_and, now, plural_category};
pub use time_limit::within;
