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
    /// Whether the pick is final. Any other can be taken back until its first card is turned.
    pub locks_in: bool,
    pub may_pick_again: bool,
    pub is_picking_again: bool,
    /// The last speaker, who may talk on while this one picks on the tablet.
    pub still_talking: Option<Character>,
    /// Who can be called next.
    pub may_follow: Vec<Player>,
    /// Whether they take the tablet and open their hand by their name, so that nobody else may call them.
    pub follower_opens_hand: bool,
}

impl Speech {
    /// How many of the speaker's cards are face up.
    pub fn told(&self) -> usize {
        self.character.as_ref().map_or(0, |character| character.traits.len())
    }

    /// Their cards lie face down, and the first turns when the character is named.
    pub fn awaits_name(&self) -> bool {
        self.character.is_some() && self.told() == 0
    }

    pub fn is_all_told(&self) -> bool {
        self.told() == TRAITS + usize::from(self.confession)
    }

    /// The obvious thing to do, unless someone has a choice to make.
    pub fn next_step(&self) -> Option<Action> {
        match self.sources[..] {
            [from @ CardSource::Pile(_)] => Some(Action::Turn { from, name: None }),
            [_, ..] => None,
            [] if !self.is_all_told() => Some(Action::LayTrait),
            [] => match self.may_follow.first() {
                None => Some(Action::EndPitch),
                Some(next) => (!self.follower_opens_hand).then_some(Action::Volunteer(next.id)),
            },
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
        let is_on_tablet = self.variant.way == Way::Tablet;
        let has_begun = self.part(player).is_some_and(|part| part.laid > 0);
        let last_speaker =
            self.parts.iter().rfind(|part| part.laid > 0).filter(|_| is_on_tablet && !has_begun);
        Some(Speech {
            player: self.player(player),
            confession: self.finalists.is_some(),
            character: self.character(player),
            sources: self.sources(player),
            spare: self.spare_numbers(player),
            may_refuse: self.may_refuse(player),
            used_cover: self.seat(player).used_cover,
            locks_in: self.locks_in(player),
            may_pick_again: self.may_pick_again(player),
            is_picking_again: !self.seat(player).taken_back.is_empty(),
            still_talking: last_speaker.and_then(|part| self.character(part.player)),
            may_follow: self.players(self.may_follow(player)),
            follower_opens_hand: is_on_tablet && !self.variant.lock_in,
        })
    }
}
