use super::current_game::CurrentGame;
use super::documents::Documents;
use super::storage::Storage;
use crate::conductor::Arrival;
use crate::party::{NameError, PlayerId, Roster};
use crate::store::Data;
use crate::store::backup::{self, Backup};
use leptos::prelude::*;

/// What spans the documents: corrected names and portraits, and backups.
#[derive(Clone, Copy)]
pub struct Archive {
    pub(super) documents: Documents,
    pub(super) game: CurrentGame,
    pub(super) storage: Storage,
}

impl Archive {
    /// On the roster, in the game under way and in those finished.
    pub fn rename(self, id: PlayerId, typed: &str) -> Result<(), NameError> {
        let mut data = untrack(|| self.documents.data());
        data.rename(id, typed)?;
        self.documents.replace(data);
        Ok(())
    }

    /// On the roster and in the current game.
    pub fn repaint(self, id: PlayerId, change: fn(&mut Roster, PlayerId)) {
        let mut data = untrack(|| self.documents.data());
        data.repaint(id, |roster| change(roster, id));
        self.documents.replace(data);
    }

    /// Also says whether it has the photos, the voices and the past evenings, which can be out of reach.
    pub async fn backup(self) -> (String, bool) {
        let bulk = self.storage.read_bulk_starting("").await;
        (backup::write(&untrack(|| self.documents.data()), bulk.as_ref()), bulk.is_some())
    }

    /// Replaces everything, in one save.
    pub fn restore(self, Backup { data, bulk }: Backup) {
        bulk.into_iter().for_each(|bulk| self.storage.replace_bulk(bulk));
        self.documents.replace(data);
        self.documents.save_all();
        self.game.reopen(Arrival::Opening);
    }

    pub fn erase(self) {
        self.documents.replace(Data::default());
        self.game.reopen(Arrival::Opening);
        self.storage.erase();
    }
}

pub fn use_archive() -> Archive {
    expect_context()
}
