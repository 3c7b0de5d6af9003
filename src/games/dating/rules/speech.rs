use super::game::Phase;
use super::{Action, CardSource, Character, Game, OpenEntry, PublicView, Stage, TRAITS, Way};
use crate::party::Player;

/// Who has the floor, from their first pick to the end of their pitch, and what they can do in public.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub player: Player,
    /// It is for the fourth card of a ballotage.
    pub confession: bool,
    /// `None` until a card has been chosen.
    pub character: Option<Character>,
    /// Where a card can be turned from now.
    pub sources: Vec<CardSource>,
    /// The numbers that can be discarded, each with whether it is marked.
    pub spare: Vec<(usize, bool)>,
    pub may_refuse: bool,
    pub used_cover: bool,
    /// Who can be called next.
    pub may_follow: Vec<Player>,
}

impl Speech {
    pub fn is_all_told(&self) -> bool {
        let told = self.character.as_ref().map_or(0, |character| character.traits.len());
        told == TRAITS + usize::from(self.confession)
    }

    /// The obvious thing to do, unless the speaker has a choice to make.
    pub fn next_step(&self) -> Option<Action> {
        match self.sources[..] {
            [from @ CardSource::Pile(_)] => Some(Action::Turn { from, name: None }),
            [_, ..] => None,
            [] if !self.is_all_told() => Some(Action::LayTrait),
            [] => Some(self.may_follow.first().map_or(Action::EndPitch, |next| Action::Volunteer(next.id))),
        }
    }
}

impl PublicView {
    /// Whether the speaker is choosing behind the cover. With phones, they go on as they last did.
    pub fn is_covered(&self, entry: &OpenEntry) -> bool {
        let (Stage::Picking(_) | Stage::FourthCard(_), Some(speech)) = (&self.stage, &self.speech) else {
            return false;
        };
        speech.sources.is_empty()
            || (self.variant.way == Way::Phones && entry.on_cover().unwrap_or(speech.used_cover))
    }
}

impl Game {
    pub(super) fn speech(&self) -> Option<Speech> {
        let (Phase::Picking(player) | Phase::Pitching(player) | Phase::FourthCard(player)) = self.phase
        else {
            return None;
        };
        Some(Speech {
            player: self.player(player),
            confession: self.finalists.is_some(),
            character: self.character(player),
            sources: self.sources(player),
            spare: self.spare_numbers(player),
            may_refuse: self.may_refuse(player),
            used_cover: self.seat(player).used_cover,
            may_follow: self.players(self.may_follow(player)),
        })
    }
}
