use super::documents::Documents;
use super::game::{Arrival, Game, Kind};
use super::router::{Route, Router};
use crate::session::{Play, Session};
use crate::{dating, fatal, platform};
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    Fatal(#[from] fatal::SetupError),
    #[error(transparent)]
    Dating(#[from] dating::SetupError),
}

/// Starts games, with those present and the host's choices.
#[derive(Clone, Copy)]
pub struct Dealer {
    pub(super) documents: Documents,
    pub(super) game: Game,
    pub(super) router: Router,
}

impl Dealer {
    /// Why a deal would be refused.
    pub fn check(self, kind: Kind) -> Result<(), DealError> {
        let Documents { roster, settings, library, .. } = self.documents;
        let (people, settings) = (roster.value.read().present(), settings.value.read());
        match kind {
            Kind::Fatal => _ = settings.fatal.check(&people)?,
            Kind::Dating => _ = settings.dating.piles(people.len(), &library.value.read())?,
        }
        Ok(())
    }

    /// Deals in place of any game under way, or changes nothing.
    pub fn deal(self, kind: Kind) -> Result<(), DealError> {
        let (mut data, chance) = (untrack(|| self.documents.data()), &mut platform::chance());
        // First, so that the shuffle knows which cards the last game dealt.
        data.put_game_away();
        data.roster.tell_all_apart();
        let people = data.roster.present();
        data.game = Some(match kind {
            Kind::Fatal => {
                let setup = fatal::Setup::deal(&people, &data.settings.fatal, chance)?;
                data.settings.fatal.next_telling();
                Play::Fatal(Box::new(Session::start(setup).ok_or(fatal::SetupError::Inconsistent)?))
            }
            Kind::Dating => {
                let setup = dating::Setup::deal(&people, &data.settings.dating, &data.library, chance)?;
                Play::Dating(Box::new(Session::start(setup).ok_or(dating::SetupError::Inconsistent)?))
            }
        });
        self.documents.replace(data);
        self.game.reopen(Arrival::Deal);
        self.router.go(Route::Game);
        Ok(())
    }
}

pub fn use_dealer() -> Dealer {
    expect_context()
}
