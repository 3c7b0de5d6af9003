//! The last two phases of a turn: the vote, then the prison or the sacrifice.

use super::action::check_listed;
use super::ballot::{VoteResult, charmed_picks};
use super::game::{Ballot, Phase};
use super::{
    Ending, Fate, Form, Game, Poll, Refusal, Role, Side, StoryEvent, TieBreak, Totals, VoteRecord,
    WEEKEND_TURNS,
};
use crate::party::PlayerId;

impl Game {
    pub(super) fn first_poll(&self) -> Poll {
        Poll::first(self.living(), self.form.seats())
    }

    pub(super) fn open_vote(&mut self) {
        let (poll, totals) = (self.first_poll(), Totals::new());
        self.this_turn().vote = VoteRecord::default();
        // Skip the vote when two are left: each can only vote for the other.
        self.phase = match poll.candidates.len() {
            2 => Phase::Youngest { poll, totals },
            _ => Phase::Vote { poll, ballots: Vec::new(), totals },
        };
    }

    /// The ballots cast so far stand, and are counted at once if none is missing.
    pub(super) fn close_discussion(&mut self, ballots: Vec<Ballot>) {
        self.open_vote();
        if !ballots.is_empty() {
            self.this_turn().vote.early_ballots = ballots.len();
            self.collect(self.first_poll(), ballots, Totals::new());
        }
    }

    pub(super) fn count_hands(&mut self, poll: &Poll, hands: &[PlayerId]) -> Result<(), Refusal> {
        check_listed(hands, &poll.candidates)?;
        self.count(poll, hands);
        Ok(())
    }

    fn count(&mut self, poll: &Poll, hands: &[PlayerId]) {
        let (totals, record) = (poll.totals(hands), &mut self.this_turn().vote);
        *(if poll.is_run_off { &mut record.run_off_totals } else { &mut record.totals }) = totals.clone();
        self.follow(poll.count(&totals), totals);
    }

    pub(super) fn cast_early(&mut self, mut ballots: Vec<Ballot>, ballot: Ballot) -> Result<(), Refusal> {
        self.check_ballot(&self.first_poll(), &ballot, &self.living())?;
        ballots.retain(|earlier| earlier.voter != ballot.voter);
        ballots.push(ballot);
        self.phase = Phase::Discussion { ballots };
        Ok(())
    }

    pub(super) fn cast(
        &mut self,
        poll: Poll,
        mut ballots: Vec<Ballot>,
        totals: Totals,
        ballot: Ballot,
    ) -> Result<(), Refusal> {
        self.check_ballot(&poll, &ballot, &self.yet_to_vote(&ballots))?;
        ballots.push(ballot);
        self.collect(poll, ballots, totals);
        Ok(())
    }

    fn check_ballot(&self, poll: &Poll, ballot: &Ballot, voters: &[PlayerId]) -> Result<(), Refusal> {
        check_listed(&[ballot.voter], voters)?;
        poll.check_picks(&ballot.picks, &poll.choices_for(ballot.voter))?;
        let mut kissable = self.kiss_choices().unwrap_or_default();
        kissable.retain(|&id| id != ballot.voter);
        check_listed(ballot.kiss.as_slice(), &kissable)
    }

    /// Waits for any ballot that is missing, or else counts them all.
    fn collect(&mut self, poll: Poll, ballots: Vec<Ballot>, totals: Totals) {
        if !self.yet_to_vote(&ballots).is_empty() {
            self.phase = Phase::Vote { poll, ballots, totals };
            return;
        }
        let vamps = ballots.iter().find(|ballot| Some(ballot.voter) == self.living_vamp());
        if let Some(&Ballot { voter, kiss: Some(target), .. }) = vamps
            && !self.freed.contains(&voter)
        {
            self.kiss(voter, target);
        }
        self.kiss_unasked = false;
        let hands = ballots.iter().flat_map(|ballot| match vamps {
            Some(vamps) if self.seat(ballot.voter).charmed => {
                charmed_picks(ballot.voter, &ballot.picks, &vamps.picks)
            }
            _ => ballot.picks.clone(),
        });
        self.count(&poll, &hands.collect::<Vec<_>>());
    }

    pub(super) fn yet_to_vote(&self, ballots: &[Ballot]) -> Vec<PlayerId> {
        self.waiting(&ballots.iter().map(|ballot| ballot.voter).collect::<Vec<_>>())
    }

    /// Who could have been kissed today, or `None` if this round of ballots does not ask.
    pub(super) fn kiss_choices(&self) -> Option<Vec<PlayerId>> {
        self.kiss_unasked.then(|| self.living().into_iter().filter(|id| !self.freed.contains(id)).collect())
    }

    pub(super) fn follow(&mut self, next: VoteResult, totals: Totals) {
        self.phase = match next {
            VoteResult::Decided(chosen) => Phase::Sentence { chosen, totals },
            VoteResult::RunOff(poll) => {
                self.this_turn().vote.run_off = poll.candidates.clone();
                if self.has_pleas && poll.has_pleas() {
                    Phase::Plea { poll, totals, speaker: 0 }
                } else {
                    Phase::Vote { poll, ballots: Vec::new(), totals }
                }
            }
            VoteResult::Youngest(poll) => Phase::Youngest { poll, totals },
        };
    }

    pub(super) fn end_plea(&mut self, poll: Poll, totals: Totals, speaker: usize) {
        self.phase = match speaker + 1 {
            speaker if speaker < poll.candidates.len() => Phase::Plea { poll, totals, speaker },
            _ => Phase::Vote { poll, ballots: Vec::new(), totals },
        };
    }

    pub(super) fn break_tie(
        &mut self,
        poll: &Poll,
        tie_break: TieBreak,
        totals: Totals,
    ) -> Result<(), Refusal> {
        let (TieBreak::Youngest(chosen) | TieBreak::Drawn(chosen)) = &tie_break;
        poll.check_picks(chosen, &poll.candidates)?;
        self.follow(VoteResult::Decided([&poll.seated[..], chosen].concat()), totals);
        self.this_turn().vote.tie_break = Some(tie_break);
        Ok(())
    }

    pub(super) fn drawn(&self, poll: &Poll) -> Vec<PlayerId> {
        let order = &self.lots[(self.turn - 1) % self.lots.len()];
        order.iter().copied().filter(|id| poll.candidates.contains(id)).take(poll.open_seats).collect()
    }

    pub(super) fn pass_sentence(&mut self, chosen: Vec<PlayerId>) {
        self.this_turn().condemned = chosen.clone();
        self.phase = Phase::Verdict { chosen: chosen.clone() };
        match (self.form, &chosen[..]) {
            (Form::Mansion(_), &[first, second]) => self.imprison([first, second]),
            _ => chosen.into_iter().for_each(|player| self.sacrifice(player)),
        }
    }

    fn sacrifice(&mut self, player: PlayerId) {
        let seat = self.seat_mut(player);
        seat.fate = Fate::Sacrificed;
        seat.shown = true;
        let role = seat.role;
        seat.may_guess = role != Role::Assassin;
        self.record(StoryEvent::Sacrificed { player, role });
        self.end_if_a_side_is_gone(Ending::Sacrifice(player));
    }

    fn imprison(&mut self, pair: [PlayerId; 2]) {
        for id in pair {
            self.seat_mut(id).fate = Fate::Jailed;
        }
        let guilty = pair.map(|id| self.seat(id).role == Role::Assassin);
        self.record(StoryEvent::Jailed { pair, guilty });
        if guilty == [true, true] {
            self.phase = Phase::Over { winner: Some(Side::Guests), ending: Ending::BothJailed };
        } else if self.turn == WEEKEND_TURNS {
            self.phase = Phase::Over { winner: Some(Side::Assassins), ending: Ending::WeekendOver };
        }
    }
}
