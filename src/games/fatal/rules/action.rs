use super::Voting;
use crate::party::PlayerId;
use serde::{Deserialize, Serialize};

/// Something that happened in the room. These are saved, so their shape is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    CardSeen(PlayerId),

    /// The tablet's night or day has run to its end.
    ScriptEnded,
    /// Play the tablet's night or day once more.
    Replay,
    /// Who the room saw fall. A butler uses it too, to say that nobody struck at night.
    NameVictim(Option<PlayerId>),
    /// The named victim agrees: in private if a swap is possible, and otherwise in public.
    ConfirmDeath {
        swapped_with: Option<PlayerId>,
    },
    /// The named victim says that it was a mistake.
    DenyDeath,

    /// The butler saw who struck whom at night.
    Strike {
        striker: PlayerId,
        victim: PlayerId,
    },
    /// The butler wakes the room after a strike.
    Wake,
    /// The same, when a Vampire forgot to show fangs and so just dies.
    WakeWithoutSwap,
    /// The butler saw who was winked at and who was kissed.
    ReportDay {
        victim: Option<PlayerId>,
        kiss: Option<PlayerId>,
    },

    /// Move on from an announcement, the discussion or a plea.
    Continue,
    /// Open the discussion with the witness's scene. `Continue` goes past that scene.
    HearWitness,
    /// The butler puts his next question.
    Ask,
    /// Vote in secret, and take ballots from now on while the discussion goes on.
    CollectBallots,
    /// Open the vote in this way, or change the way of one in which no ballot is cast.
    VoteBy(Voting),
    /// One entry for each hand pointed.
    CountHands(Vec<PlayerId>),
    /// The room did its own counting.
    Declare {
        chosen: Vec<PlayerId>,
        tied: Vec<PlayerId>,
    },
    /// A secret ballot, first choice first. During the discussion it replaces any that the voter has cast.
    CastBallot {
        voter: PlayerId,
        picks: Vec<PlayerId>,
        kiss: Option<PlayerId>,
    },
    NameYoungest(Vec<PlayerId>),
    DrawLots,
    /// Close the cuffs, or turn the card over.
    PassSentence,

    /// A ghost names the Assassins.
    Guess {
        ghost: PlayerId,
        suspects: Vec<PlayerId>,
    },
    /// End a table game that the guests can no longer win.
    Concede,
    GoHome(PlayerId),
    /// A dead player becomes the butler, or else the tablet does.
    HandOver(Option<PlayerId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is at another step")]
    NotNow,
    /// Someone was named who is not on the list for this step.
    #[error("someone named is not on the list")]
    NotEligible,
    /// Too few or too many were named, or one was named twice.
    #[error("the wrong number of players was named")]
    WrongNumber,
    #[error(transparent)]
    Private(#[from] PrivateRefusal),
}

/// A refusal that depends on a secret. Only entries made behind a cover can meet one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrivateRefusal {
    #[error("an Assassin cannot be the victim")]
    AssassinCannotBeVictim,
    #[error("only an Assassin swaps cards")]
    OnlyAssassinsSwap,
    #[error("a swap needs a Vampire")]
    SwapNeedsVampire,
    #[error("the striker is not an Assassin")]
    StrikerIsNoAssassin,
    #[error("the Vamp cannot give this kiss")]
    VampCannotKiss,
}

pub(super) fn check_listed(named: &[PlayerId], list: &[PlayerId]) -> Result<(), Refusal> {
    if named.iter().all(|id| list.contains(id)) { Ok(()) } else { Err(Refusal::NotEligible) }
}
