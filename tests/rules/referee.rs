//! What the rulings let the room learn from each action. The referee follows the cards by itself,
//! so that a view which tells too much cannot vouch for itself.

use rendez_vous::games::fatal::{Action, Form, Role, Setup, Stage, Voting, WitnessDraw};
use rendez_vous::party::PlayerId;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Died(PlayerId),
    CameBack(PlayerId),
    NobodyDied,
    NightIsReplayed,
    /// An Assassin was confirmed as the victim, in public.
    RuleBroken,
    Testimony(Vec<u32>),
    CardTurnedOver(Role),
    /// Every hand of a round of secret ballots, in no voter's order.
    Hands(Vec<u32>),
    /// All the cards are shown.
    GameOver,
}

#[derive(Clone)]
struct Seat {
    id: PlayerId,
    role: Role,
    alive: bool,
    jailed: bool,
    jailed_during_murder: bool,
    came_back: bool,
    charmed: bool,
}

#[derive(Clone)]
pub struct Referee {
    at_table: bool,
    witness: Vec<WitnessDraw>,
    turn: usize,
    seats: Vec<Seat>,
    /// Who struck, if that was entered, and who was touched or fell.
    attack: Option<(Option<PlayerId>, PlayerId)>,
    ballots: Vec<(PlayerId, Vec<PlayerId>, Option<PlayerId>)>,
}

impl Referee {
    pub fn new(setup: &Setup) -> Self {
        let seats = setup.seats.iter().map(|seat| Seat {
            id: seat.player.id,
            role: seat.role,
            alive: true,
            jailed: false,
            jailed_during_murder: false,
            came_back: false,
            charmed: false,
        });
        let at_table = setup.form == Form::Table;
        Self {
            at_table,
            witness: setup.witness.clone(),
            turn: 1,
            seats: seats.collect(),
            attack: None,
            ballots: Vec::new(),
        }
    }

    /// Follows an accepted action. Of the stage before it, only its kind and the vote's result are read.
    pub fn discloses(&mut self, before: &Stage, action: &Action) -> Vec<Fact> {
        let mut facts = match (before, action) {
            (_, &Action::NameVictim(Some(fallen))) => self.note_attack(None, fallen),
            (_, &Action::Strike { striker, victim }) => self.note_attack(Some(striker), victim),
            (_, Action::NameVictim(None)) => self.nobody_fell(),
            (_, &Action::ConfirmDeath { swapped_with: Some(vampire) }) => {
                self.swap(self.attack.unwrap().1, vampire)
            }
            (_, Action::ConfirmDeath { swapped_with: None } | Action::Wake) => match self.attack.unwrap() {
                (Some(striker), victim) if self.seat(victim).role == Role::Vampire => {
                    self.swap(striker, victim)
                }
                (_, victim) if self.seat(victim).role == Role::Assassin => vec![Fact::RuleBroken],
                (_, victim) => self.murder(Some(victim)),
            },
            (_, Action::WakeWithoutSwap) => self.murder(Some(self.attack.unwrap().1)),
            (_, Action::Concede) => vec![Fact::GameOver],
            (Stage::Discovery { .. }, Action::Continue | Action::HearWitness) => self.testify(),
            (_, &Action::ReportDay { victim, kiss }) => {
                kiss.into_iter().for_each(|target| self.kiss(target));
                // Only a butler sees a wink that its victim did not. Whoever falls in public is dead.
                let victim = victim.filter(|&victim| self.seat(victim).role != Role::Myope);
                self.murder(victim)
            }
            (_, Action::CastBallot { voter, picks, kiss }) => {
                self.ballots.retain(|(earlier, ..)| earlier != voter);
                self.ballots.push((*voter, picks.clone(), *kiss));
                // Ballots cast during the discussion can still be changed, so nothing is counted until it ends.
                if *before == Stage::Discussion { Vec::new() } else { self.count() }
            }
            (Stage::Discussion, Action::VoteBy(Voting::Pointing)) => {
                self.ballots.clear();
                Vec::new()
            }
            (Stage::Discussion, Action::Continue | Action::VoteBy(_)) => self.count(),
            (Stage::Sentence { chosen, .. }, Action::PassSentence) => self.sentence(chosen),
            (Stage::Verdict { .. }, Action::Continue) => {
                self.turn += 1;
                Vec::new()
            }
            (_, &Action::GoHome(player)) => self.go_home(player),
            _ => Vec::new(),
        };
        let living_assassins = self.living().filter(|seat| seat.role == Role::Assassin).count();
        if living_assassins == 0 || living_assassins == self.living().count() {
            facts.push(Fact::GameOver);
        }
        facts
    }

    fn seat(&mut self, id: PlayerId) -> &mut Seat {
        self.seats.iter_mut().find(|seat| seat.id == id).unwrap()
    }

    fn living(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.alive)
    }

    fn is_night(&self) -> bool {
        self.at_table || self.turn % 2 == 1
    }

    fn note_attack(&mut self, striker: Option<PlayerId>, victim: PlayerId) -> Vec<Fact> {
        self.attack = Some((striker, victim));
        Vec::new()
    }

    fn nobody_fell(&mut self) -> Vec<Fact> {
        let all_may_be_assassins = !self.at_table && self.living().filter(|seat| !seat.jailed).count() <= 2;
        if self.is_night() && !all_may_be_assassins { vec![Fact::NightIsReplayed] } else { self.murder(None) }
    }

    /// The seconds from the strike to the shout, if this action tells of a night's victim.
    pub fn shout(&mut self, action: &Action) -> Option<u32> {
        let (striker, touched) = self.attack.filter(|_| self.is_night())?;
        match (action, self.seat(touched).role) {
            (Action::ConfirmDeath { swapped_with: Some(_) }, _) => Some(0),
            (Action::Wake, Role::Vampire) if striker.is_some() => Some(0),
            (Action::ConfirmDeath { .. } | Action::Wake | Action::WakeWithoutSwap, Role::Cardiaque) => {
                Some(5)
            }
            (Action::ConfirmDeath { .. } | Action::Wake | Action::WakeWithoutSwap, _) => Some(10),
            _ => None,
        }
    }

    fn swap(&mut self, striker: PlayerId, vampire: PlayerId) -> Vec<Fact> {
        self.seat(vampire).role = Role::Assassin;
        self.seat(striker).role = Role::Vampire;
        self.murder(Some(striker))
    }

    fn murder(&mut self, victim: Option<PlayerId>) -> Vec<Fact> {
        for seat in &mut self.seats {
            seat.jailed_during_murder = std::mem::take(&mut seat.jailed);
        }
        let is_night = self.is_night();
        let Some(seat) = victim.map(|id| self.seat(id)) else { return vec![Fact::NobodyDied] };
        vec![match seat.role {
            Role::Alchimiste if is_night && !seat.came_back => {
                seat.came_back = true;
                Fact::CameBack(seat.id)
            }
            _ => {
                seat.alive = false;
                Fact::Died(seat.id)
            }
        }]
    }

    /// The first Assassin in the draw's order, the second too on a winning ticket, then the first others.
    fn testify(&self) -> Vec<Fact> {
        let Some(draw) = self.witness.get(self.turn - 1) else { return Vec::new() };
        let others = self.living().count().saturating_sub(draw.size);
        let names_both = draw.ticket as usize % (draw.size - 1 + 2 * others) < draw.size - 1;
        let in_order = |guilty: bool| {
            let is_of_kind = move |id: &&PlayerId| {
                self.living().any(|seat| seat.id == **id && (seat.role == Role::Assassin) == guilty)
            };
            draw.order.iter().filter(is_of_kind).map(|id| id.0)
        };
        let mut named: Vec<u32> =
            in_order(true).take(1 + usize::from(names_both)).chain(in_order(false)).take(draw.size).collect();
        named.sort_unstable();
        vec![Fact::Testimony(named)]
    }

    fn kiss(&mut self, target: PlayerId) {
        let seat = self.seat(target);
        seat.charmed = seat.role != Role::Myope;
    }

    fn count(&mut self) -> Vec<Fact> {
        if self.ballots.len() < self.living().count() {
            return Vec::new();
        }
        let ballots = std::mem::take(&mut self.ballots);
        let vamp = self.living().find(|seat| seat.role == Role::Vamp).map(|seat| seat.id);
        let hers = ballots.iter().find(|(voter, ..)| Some(*voter) == vamp);
        if let Some(&(vamp, _, Some(target))) = hers
            && !self.seat(vamp).jailed_during_murder
        {
            self.kiss(target);
        }
        let mut hands = Vec::new();
        for (voter, own, _) in &ballots {
            let mut picks = hers.filter(|_| self.seat(*voter).charmed).map_or(own, |hers| &hers.1).clone();
            if let Some(self_vote) = picks.iter().position(|pick| pick == voter) {
                picks[self_vote] = *own.iter().find(|pick| !picks.contains(pick)).unwrap();
            }
            hands.extend(picks.iter().map(|pick| pick.0));
        }
        hands.sort_unstable();
        vec![Fact::Hands(hands)]
    }

    fn sentence(&mut self, chosen: &[PlayerId]) -> Vec<Fact> {
        if self.at_table {
            return self.turn_over(chosen[0]);
        }
        chosen.iter().for_each(|&id| self.seat(id).jailed = true);
        let both_guilty = chosen.iter().all(|&id| self.seat(id).role == Role::Assassin);
        if both_guilty || self.turn == 5 { vec![Fact::GameOver] } else { Vec::new() }
    }

    fn go_home(&mut self, player: PlayerId) -> Vec<Fact> {
        if !self.living().any(|seat| seat.id == player) {
            return Vec::new();
        }
        self.ballots.clear();
        if self.at_table {
            return self.turn_over(player);
        }
        let seat = self.seat(player);
        seat.alive = false;
        if seat.role == Role::Assassin { vec![Fact::GameOver] } else { Vec::new() }
    }

    fn turn_over(&mut self, player: PlayerId) -> Vec<Fact> {
        let seat = self.seat(player);
        seat.alive = false;
        vec![Fact::CardTurnedOver(seat.role)]
    }
}
