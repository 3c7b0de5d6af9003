use crate::draft::{Entry, Picks};
use crate::games::fatal::rules::{Action, PointedVote, PublicView, Stage, TapMeaning};
use crate::party::PlayerId;
use serde::{Deserialize, Serialize};

/// What has been entered in front of the room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum OpenEntry {
    #[default]
    Nothing,
    /// This player has come for their card, their ballot or their guess.
    SteppedUp(PlayerId),
    /// The tablet has begun this night or day. It is kept so that a reload can say that it was cut short.
    Narration(NarrationProgress),
    Butler(ButlerProgress),
    Vote(PointedVote),
    Youngest(Picks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NarrationProgress {
    Begun,
    /// It has reached the part that the dead may watch.
    EyesClosed,
}

/// How far a human butler has taken the turn. A night has only the first "Top!".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ButlerProgress {
    #[default]
    SettingTheScene,
    FirstTop,
    SecondTop,
    TurnsOver,
}

impl OpenEntry {
    pub fn stepped_up(&self) -> Option<PlayerId> {
        if let &Self::SteppedUp(player) = self { Some(player) } else { None }
    }

    pub fn butler_progress(&self) -> ButlerProgress {
        if let &Self::Butler(progress) = self { progress } else { ButlerProgress::SettingTheScene }
    }

    /// Empty on any step but a pointed vote.
    pub fn vote(&self) -> PointedVote {
        if let Self::Vote(vote) = self { vote.clone() } else { PointedVote::default() }
    }

    pub fn change_vote(&mut self, change: impl FnOnce(&mut PointedVote)) {
        if let Self::Vote(vote) = self {
            change(vote);
        }
    }

    pub fn youngest(&self) -> &[PlayerId] {
        if let Self::Youngest(picks) = self { picks } else { &[] }
    }

    /// A vote with a clear leader for every seat needs no confirming: the next screen shows it, and waits.
    pub fn settled_vote(&self, view: &PublicView) -> Option<Action> {
        let (Self::Vote(vote), Stage::Pointing { poll, .. }) = (self, &view.stage) else { return None };
        let is_clear = vote.tap_meaning == TapMeaning::MostVotes && vote.tied.is_empty();
        is_clear.then(|| vote.action(poll, view.living().len()).ok())?
    }

    /// A tap on a name, in a pointed vote or to say who is the youngest.
    pub fn tap(&mut self, id: PlayerId, view: &PublicView) {
        match (self, &view.stage) {
            (Self::Vote(vote), Stage::Pointing { poll, .. }) => vote.tap(id, poll),
            (Self::Youngest(picks), Stage::Youngest { poll, .. }) => picks.toggle(id, poll.open_seats),
            _ => {}
        }
    }
}

impl Entry for OpenEntry {
    fn take_back(&mut self) -> bool {
        *self = match self {
            Self::Nothing | Self::Narration(_) | Self::Butler(ButlerProgress::SettingTheScene) => {
                return false;
            }
            Self::Vote(vote) => return vote.take_back(),
            Self::Youngest(picks) => return picks.take_back(),
            Self::SteppedUp(_) => Self::Nothing,
            Self::Butler(ButlerProgress::FirstTop) => Self::Butler(ButlerProgress::SettingTheScene),
            Self::Butler(ButlerProgress::SecondTop) => Self::Butler(ButlerProgress::FirstTop),
            Self::Butler(ButlerProgress::TurnsOver) => Self::Butler(ButlerProgress::SecondTop),
        };
        true
    }
}
