use crate::session::{Play, Rules, Session};
use crate::{dating, fatal};

/// A game that can be on the table.
pub trait Played: Rules<OpenEntry: Send + Sync, CoveredEntry: Send + Sync> + 'static {
    type View: Clone + PartialEq + Send + Sync;

    fn view(&self) -> Self::View;
    fn session(play: &Play) -> Option<&Session<Self>>;
    fn session_mut(play: &mut Play) -> Option<&mut Session<Self>>;
}

macro_rules! played {
    ($game:ident, $variant:ident) => {
        impl Played for $game::Game {
            type View = $game::PublicView;

            fn view(&self) -> Self::View {
                self.public_view()
            }

            fn session(play: &Play) -> Option<&Session<Self>> {
                if let Play::$variant(session) = play { Some(session) } else { None }
            }

            fn session_mut(play: &mut Play) -> Option<&mut Session<Self>> {
                if let Play::$variant(session) = play { Some(session) } else { None }
            }
        }
    };
}

played!(fatal, Fatal);
played!(dating, Dating);
