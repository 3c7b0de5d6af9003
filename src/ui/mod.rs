//! The Leptos shell. Each folder imports only from those after it:
//! `app → pages → fatal, dating → parts → narrator → state → components`.

mod app;
mod components;
mod dating;
mod fatal;
mod narrator;
mod pages;
mod parts;
mod phone_app;
mod state;

pub use app::mount;
