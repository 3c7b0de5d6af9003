use super::Role;
use crate::party::PlayerId;

/// `by` is `None` where the tablet could not tell which Assassin it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StoryEvent {
    Murder { victim: PlayerId, by: Option<PlayerId> },
    Revived { victim: PlayerId, by: Option<PlayerId> },
    Swap { striker: PlayerId, vampire: PlayerId },
    WinkUnseen { myope: PlayerId, by: Option<PlayerId> },
    NobodyDied,
    Kiss { vamp: PlayerId, target: PlayerId, charmed: bool },
    Jailed { pair: [PlayerId; 2], guilty: [bool; 2] },
    Sacrificed { player: PlayerId, role: Role },
    WentHome(PlayerId),
}

impl StoryEvent {
    pub(super) fn is_swap_by(&self, player: PlayerId) -> bool {
        matches!(self, Self::Swap { striker, .. } if *striker == player)
    }
}
