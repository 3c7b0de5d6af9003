//! Short ways to set a scene. Players are the letters A, B, C and so on.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rendez_vous::games::fatal::*;
use rendez_vous::party::{Name, Occasion, Player, PlayerId, ids};
use rendez_vous::session::Session;
use rendez_vous::store::Data;

pub const BUTLER: Form = Form::Mansion(Host::Butler);
pub const TABLET: Form = Form::Mansion(Host::Tablet);

pub fn id(letter: char) -> PlayerId {
    PlayerId(letter as u32 - 'A' as u32 + 1)
}

pub fn who(letters: &str) -> Vec<PlayerId> {
    letters.chars().map(id).collect()
}

pub fn people(count: usize) -> Vec<Player> {
    let person = |letter| Player::new(id(letter), Name::new(&format!("P{}", id(letter).0)).unwrap());
    ('A'..).take(count).map(person).collect()
}

pub fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// One character a card: `.` guest, `X` Assassin, `c` Cardiaque, `i` Insomniaque, `V` Vampire,
/// `k` Vamp, `a` Alchimiste, `m` Myope.
pub fn setup(form: Form, voting: Voting, cards: &str) -> Setup {
    let mut players = people(cards.len() + 1);
    let butler = players.pop().filter(|_| form.has_butler());
    let seat = |(player, card): (&Player, char)| DealtSeat {
        player: player.clone(),
        role: Role::ALL[".XciVkam".find(card).unwrap()],
        persona: None,
    };
    let seats = players.iter().zip(cards.chars()).map(seat).collect();
    let lots = vec![ids(&players).into_iter().rev().collect()];
    Setup {
        form,
        butler,
        seats,
        voting,
        line_set: 0,
        lots,
        witness: Vec::new(),
        ghosts: false,
        keeper: None,
        pleas: false,
        gentle: false,
        questions: QuestionDraw::default(),
        own_card: None,
    }
}

/// The rulebook's game, with a human butler where the head count allows one.
pub fn by_the_book() -> Options {
    Options { occasion: Occasion::ByTheBook, host: Host::Butler, ..Options::default() }
}

pub fn own_card() -> OwnCard {
    OwnCard::new("The Poet", "You must accuse people in rhyme.").unwrap()
}

#[derive(Clone)]
pub struct Scene(pub Game);

impl Scene {
    pub fn new(form: Form, cards: &str) -> Self {
        Self::dealt(&setup(form, Voting::Pointing, cards))
    }

    pub fn with_ballots(form: Form, cards: &str) -> Self {
        Self::dealt(&setup(form, Voting::SecretBallots, cards))
    }

    pub fn dealt(setup: &Setup) -> Self {
        let mut scene = Self(Game::start(setup).unwrap());
        for seat in &setup.seats {
            scene.act(Action::CardSeen(seat.player.id));
        }
        scene
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Self {
        assert_eq!(self.0.apply(&action), Ok(()), "{action:?} at {:?}", self.stage());
        self
    }

    #[track_caller]
    pub fn refusal(&self, action: Action) -> Refusal {
        let mut game = self.0.clone();
        let refusal = game.apply(&action).unwrap_err();
        assert_eq!(game, self.0, "a refusal changes nothing");
        refusal
    }

    pub fn view(&self) -> PublicView {
        self.0.public_view()
    }

    pub fn stage(&self) -> Stage {
        self.view().stage
    }

    pub fn fate(&self, player: char) -> Fate {
        self.view().seat(id(player)).unwrap().fate
    }

    pub fn role(&self, player: char) -> Role {
        self.0.seat_view(id(player)).unwrap().role
    }

    pub fn winker(&self) -> Option<PlayerId> {
        self.0.butler_view().unwrap().winker.map(|player| player.id)
    }

    pub fn winner(&self) -> Option<Side> {
        self.0.story().unwrap().winner
    }

    pub fn outcome(&self) -> Outcome {
        let Stage::Discovery { outcome, .. } = self.stage() else { panic!("{:?}", self.stage()) };
        outcome
    }

    pub fn name_victim(&mut self, fallen: char) -> &mut Self {
        self.act(Action::ScriptEnded).act(Action::NameVictim(Some(id(fallen))))
    }

    /// A night's attack, entered as this game's host would enter it.
    pub fn night(&mut self, striker: char, victim: char) -> &mut Self {
        if self.view().form.has_butler() {
            self.act(Action::Strike { striker: id(striker), victim: id(victim) }).act(Action::Wake)
        } else if self.role(victim) == Role::Vampire {
            self.name_victim(striker).act(Action::ConfirmDeath { swapped_with: Some(id(victim)) })
        } else {
            self.name_victim(victim).act(Action::ConfirmDeath { swapped_with: None })
        }
    }

    pub fn day(&mut self, victim: Option<char>) -> &mut Self {
        match (self.view().form.has_butler(), victim) {
            (true, _) => self.act(Action::ReportDay { victim: victim.map(id), kiss: None }),
            (false, None) => self.act(Action::ScriptEnded).act(Action::NameVictim(None)),
            (false, Some(victim)) => {
                self.name_victim(victim).act(Action::ConfirmDeath { swapped_with: None })
            }
        }
    }

    pub fn discuss(&mut self) -> &mut Self {
        self.act(Action::Continue).act(Action::Continue)
    }

    /// A whole round of secret ballots. `ballot` gives each voter's picks and kiss.
    pub fn ballots(&mut self, ballot: impl Fn(char) -> (String, Option<char>)) -> &mut Self {
        for voter in self.view().living() {
            let (picks, kiss) = ballot(char::from(b'@' + voter.id.0 as u8));
            self.act(Action::CastBallot { voter: voter.id, picks: who(&picks), kiss: kiss.map(id) });
        }
        self
    }

    pub fn sentence(&mut self) -> &mut Self {
        self.act(Action::PassSentence);
        if !self.0.is_over() {
            self.act(Action::Continue);
        }
        self
    }

    /// From the discovery to the next turn.
    pub fn condemn(&mut self, chosen: &str) -> &mut Self {
        self.discuss();
        if self.view().voting == Voting::Pointing {
            return self.act(Action::Declare { chosen: who(chosen), tied: vec![] }).sentence();
        }
        self.ballots(|voter| (format!("{chosen}AB").replace(voter, "")[..chosen.len()].into(), None))
            .sentence()
    }
}

/// The current game, which must be one of Fatal Rendez Vous.
pub fn fatal_session(data: &Data) -> Session<Game> {
    data.game.as_ref().unwrap().of().unwrap().clone()
}
