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
    /// Those whom it tells of, whoever acted first.
    pub fn people(self) -> Vec<PlayerId> {
        match self {
            Self::Murder { victim, by }
            | Self::Revived { victim, by }
            | Self::WinkUnseen { myope: victim, by } => by.into_iter().chain([victim]).collect(),
            Self::Swap { striker: first, vampire: second }
            | Self::Kiss { vamp: first, target: second, .. } => vec![first, second],
            Self::Jailed { pair, .. } => pair.into(),
            Self::Sacrificed { player, .. } | Self::WentHome(player) => vec![player],
            Self::NobodyDied => Vec::new(),
        }
    }

    pub(super) fn is_swap_by(&self, player: PlayerId) -> bool {
        matches!(self, Self::Swap { striker, .. } if *striker == player)
    }
}
