//! How each face looks. Only the public view comes in, so no expression can depend on a card.

use crate::games::fatal::{Fate, Outcome, PublicSeat, PublicView, Stage, Story, StoryEvent};
use crate::party::{Expression, Player, PlayerId};

impl PublicView {
    /// A player, with the expression that they wear now.
    pub fn face(&self, id: PlayerId) -> Option<Player> {
        self.seat(id).map(|seat| seat.player.clone().looking(self.expression(seat)))
    }

    pub fn expression(&self, seat: &PublicSeat) -> Expression {
        let id = seat.player.id;
        match (&self.stage, seat.fate) {
            (_, Fate::Murdered | Fate::Sacrificed) => Expression::Fallen,
            (_, Fate::WentHome) | (Stage::Over(Story { winner: None, .. }), _) => Expression::Usual,
            (Stage::Over(story), _) if story.cards.iter().any(|card| card.player.id == id && card.won) => {
                Expression::Jubilant
            }
            (Stage::Over(_), _) | (_, Fate::Jailed) => Expression::Glum,
            _ if self.is_accused(id) => Expression::Worried,
            _ if self.was_freed(seat) || self.record().outcome == Some(Outcome::Revived(id)) => {
                Expression::Relieved
            }
            _ => Expression::Usual,
        }
    }

    /// Named by the witness, in a run-off, or awaiting the verdict.
    fn is_accused(&self, id: PlayerId) -> bool {
        match &self.stage {
            Stage::Sentence { chosen, .. } => chosen.contains(&id),
            Stage::Verdict { .. } => false,
            _ => self.record().testimony.contains(&id) || self.record().vote.run_off.contains(&id),
        }
    }
}

impl StoryEvent {
    /// How someone whom it tells of looked then.
    pub fn expression(self, id: PlayerId) -> Expression {
        match self {
            Self::Murder { victim: fallen, .. }
            | Self::Swap { striker: fallen, .. }
            | Self::Sacrificed { player: fallen, .. }
                if fallen == id =>
            {
                Expression::Fallen
            }
            Self::Revived { victim, .. } if victim == id => Expression::Relieved,
            Self::Jailed { .. } => Expression::Glum,
            _ => Expression::Usual,
        }
    }
}
