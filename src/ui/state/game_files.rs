//! What the first load leaves out of each game: most of its screens, its long texts and the portraits.

use super::use_current_game;
use crate::platform::on_demand::{DownloadState, OnDemand};
use crate::platform::page;
use crate::text::LongTexts;
use crate::ui::components::{PortraitImages, use_portrait_images};
use crate::ui::game_ui::{GameUi, LaterScreens, use_games};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct GameFiles {
    screens: OnDemand<LaterScreens>,
    texts: LongTexts,
    portraits: PortraitImages,
}

impl GameFiles {
    /// Fetches whatever is missing.
    pub fn fetch(self) {
        self.screens.fetch();
        self.texts.fetch();
        self.portraits.fetch();
    }

    /// The same, and gives the texts to all that is drawn from here on.
    pub fn open(self) {
        self.fetch();
        self.texts.provide();
    }

    /// `None` until they have arrived.
    pub fn screens(self) -> Option<LaterScreens> {
        self.screens.with(Clone::clone)
    }

    pub fn has_texts(self) -> bool {
        self.texts.download() == DownloadState::Done
    }

    pub fn has_failed(self) -> bool {
        [self.screens.state(), self.texts.download()].contains(&DownloadState::Failed)
    }
}

#[derive(Clone)]
struct AllFiles(Vec<(&'static GameUi, GameFiles)>);

pub fn provide_game_files() {
    let files = use_games().0.iter().map(|game| {
        let (screens, texts) = (OnDemand::new(game.download), LongTexts::new(game.ui.long_texts));
        if page::is_from_offline_copy() {
            screens.fetch();
            if use_current_game().ui.get_untracked() == Some(game.ui) {
                texts.fetch();
            }
        }
        (game.ui, GameFiles { screens, texts, portraits: use_portrait_images() })
    });
    provide_context(AllFiles(files.collect()));
}

pub fn use_game_files(game: &GameUi) -> GameFiles {
    let AllFiles(all) = expect_context();
    all.into_iter().find(|(other, _)| *other == game).expect("every game is listed").1
}
