//! Speed Dating, from set-up to the podium.

use super::Lang;
use crate::dating::{Character, Couple, Pile, PublicView, Refusal, SetupError};
use crate::{party::Player, session::Mark};

phrases! {
    dating_summary(players: usize, women: usize, men: usize) => "{players} players, so {players} rounds, with {women} Women and {men} Men cards. Four to six players is best.", "{players} personnes, donc {players} manches, avec {women} cartes Femmes et {men} cartes Hommes. L’idéal est de quatre à six.";
    pile_too_small(pile: &str, has: usize, needs: usize) => "The {pile} pile is too small: it has {has} and needs {needs}. Add or unhide some cards.", "La pioche {pile} est trop petite : elle en compte {has} et il en faut {needs}. Ajoutez ou réaffichez des cartes.";
    first_suitor(who: &str) => "First suitor: {who}", "Premier cœur à prendre : {who}";
    by_draw => "by draw", "au hasard";
    who_goes_first => "Who goes first?", "Qui commence ?";
    mild_only => "Mild only", "Sages seulement";
    cheeky_too => "Cheeky too", "Coquines aussi";
    own_cards_only => "Only our own cards", "Nos cartes uniquement";
    browse_cards => "Browse and add cards", "Parcourir et ajouter des cartes";
    rounds => "Rounds", "Les manches";
    faster => "Faster variant", "Variante rapide";
    faster_hint => "Nobody guesses: only the chosen player scores.", "Pas de pronostics : seule la personne choisie marque.";
    lock_in => "Rivals lock in first", "Choisir avant de parler";
    lock_in_hint => "Everyone picks before any rival speaks.", "Tout le monde choisit ses cartes avant le premier numéro de charme.";
    secret_guesses => "Secret guesses", "Pronostics secrets";
    secret_guesses_hint => "Guess on the tablet instead of pointing.", "On parie sur la tablette au lieu de montrer du doigt.";
    pitch_timer => "Pitch timer", "Temps de parole";
    no_timer => "None", "Libre";

    heart_for(name: &str) => "One heart to {name}.", "Un cœur pour {name}.";
    good_guess(names: &str) => "One for a good guess: {names}.", "Un cœur pour le bon pronostic : {names}.";
    the_suitor => "the suitor", "cœur à prendre";
    suitor_picks(round: usize, rounds: usize) => "Round {round} of {rounds}. You are the suitor: invent someone for the others to charm.", "Manche {round} sur {rounds}. Vous êtes le cœur à prendre : inventez la personne à séduire.";
    rival_picks(suitor: &str) => "Invent someone to charm {suitor}.", "Inventez quelqu’un pour séduire {suitor}.";
    hand_of(name: &str) => "{name}, your hand", "{name}, vos cartes";
    pick_guide => "Tap three Women or three Men, in the order you will tell them.", "Touchez trois Femmes ou trois Hommes, dans l’ordre où vous les direz.";
    what_a_tap_does => "What a tap does", "Effet d’un appui";
    pick_three => "Pick three", "En choisir trois";
    mark_discards => "Discard", "En défausser";
    discard_guide => "Tap up to three cards you dislike. New ones come next round.", "Touchez jusqu’à trois cartes qui vous déplaisent. Elles seront remplacées à la prochaine manche.";
    discard_badge => "discard", "défausse";
    first_name => "Your character’s first name", "Le prénom de votre personnage";
    optional_first_name => "A first name, if you like", "Un prénom, si vous voulez";
    or_be_called(name: &str) => "Leave it empty to be {name}.", "Laissez vide pour vous appeler {name}.";
    put_hand_away => "Play my choice", "Jouer mon choix";
    player_as(player: &str, name: &str) => "{player} as {name}", "{player} joue {name}";

    pitch_guide => "Put the tablet where everyone can see it. Reveal each card, and improvise.", "Posez la tablette à la vue de tous. Retournez chaque carte, et brodez.";
    lay_trait => "Reveal a card", "Retourner une carte";
    face_down => "A card face down", "Une carte face cachée";
    end_pitch => "I have finished", "J’ai terminé";
    who_is_inspired => "Who feels inspired?", "Qui a de l’inspiration ?";
    floor_guide => "Tap your name and take the tablet.", "Touchez votre nom et prenez la tablette.";
    who_wins_heart(suitor: &str) => "Who will {suitor} choose?", "{suitor} va choisir… mais qui ?";
    lineup_guide => "On the count of three, the suitor points at their choice, and everyone else at their guess. A right guess scores.", "À trois, le cœur à prendre désigne son choix, et les autres leur pronostic. Un bon pronostic rapporte un cœur.";
    quiet_lineup_guide => "Put the tablet where everyone can see it. The suitor decides in silence.", "Posez la tablette à la vue de tous. Le cœur à prendre se décide en silence.";
    torn_between_two => "Torn? Ballotage", "Un doute ? Ballottage";
    mind_made_up => "The suitor has decided", "Le choix est fait";
    ballotage => "Ballotage", "Ballottage";
    ballotage_guide => "Torn between two? Tap them both. The three of you each add a fourth card.", "Votre cœur balance entre deux ? Touchez leurs noms. Vous ajoutez tous les trois une quatrième carte.";
    finalists => "Finalists", "Finalistes";
    ballotage_of(names: &str) => "Ballotage: {names}. Add a fourth card.", "Ballottage : {names}. Ajoutez une quatrième carte.";
    fourth_card_guide => "Tap the one thing you had kept quiet.", "Touchez ce que vous aviez passé sous silence.";
    what_i_had_not_told_you => "“What I had not told you is…”", "« Ce que je ne vous avais pas dit, c’est que… »";
    confess => "Confess", "Avouer";
    guess_in_secret => "Guess the suitor’s choice. You may name yourself.", "Devinez qui l’emportera. Vous pouvez parier sur vous.";
    your_guess => "Your guess", "Votre pronostic";
    everyone_points => "3, 2, 1: everyone points", "3, 2, 1 : tout le monde pointe du doigt";
    suitor_points => "3, 2, 1: the suitor points", "3, 2, 1 : le cœur à prendre désigne";
    count_again => "Count again", "Relancer le décompte";
    who_was_chosen(suitor: &str) => "Whom did {suitor} choose?", "{suitor} a choisi…";
    who_guessed_right => "Who pointed at the same person?", "Qui a désigné la même personne ?";

    scores => "Scores", "Scores";
    chooses(suitor: &str, chosen: &str) => "{suitor} chooses {chosen}", "{suitor} choisit {chosen}";
    round_is_void => "The suitor has left: nobody scores", "Le cœur à prendre a filé : personne ne marque";
    next_suitor(name: &str) => "Next suitor: {name}", "Manche suivante : {name}";
    to_the_podium => "To the podium", "Voir le podium";
    the_couples => "The evening’s couples", "Les couples de la soirée";
    show_the_room => "Show the room.", "Montrez l’écran à tout le monde.";
    one_winner(name: &str) => "{name} wins", "{name} l’emporte";
    shared_win(names: &str) => "{names} share the win", "{names} se partagent la victoire";
    undone_in_round(round: usize) => "Round {round}: a reveal was undone.", "Manche {round} : retour en arrière après une révélation.";
    someone_joins => "Someone joins", "Quelqu’un arrive";
    join_between_rounds => "Newcomers join between rounds.", "On rejoint la partie entre deux manches.";
    leaving_detail => "Their score stays. If they are the suitor the round is void; under three players the game ends.", "Son score est conservé. Si c’est le cœur à prendre, la manche est annulée ; à moins de trois, la partie s’arrête.";
}

const WOMEN: [&str; 12] = [
    "Margot", "Colette", "Odile", "Inès", "Suzanne", "Ginette", "Salomé", "Yvonne", "Nadia", "Simone",
    "Capucine", "Aïcha",
];
const MEN: [&str; 12] = [
    "Gaston", "Lucien", "Marcel", "Anatole", "Karim", "Honoré", "Félix", "Barnabé", "Raoul", "Hector",
    "Moussa", "Edgar",
];

impl Lang {
    pub fn suggested_name(self, pile: Pile, roll: usize) -> &'static str {
        [WOMEN, MEN][pile as usize][roll % WOMEN.len()]
    }

    pub fn character_note(self, pile: Pile, is_suitor: bool) -> String {
        let who = match pile {
            Pile::Women => self.pick("a woman", "une femme"),
            Pile::Men => self.pick("a man", "un homme"),
        };
        if is_suitor { format!("{who}, {}", self.the_suitor()) } else { who.into() }
    }

    pub fn gains(self, view: &PublicView, couple: &Couple) -> String {
        let right = view.standings.iter().filter(|standing| couple.right.contains(&standing.player.id));
        let names: Vec<&str> = right.map(|standing| standing.player.name.as_str()).collect();
        let guesses = if names.is_empty() { String::new() } else { self.good_guess(&self.list(&names)) };
        format!("{} {guesses}", self.heart_for(couple.chosen.player.name.as_str()))
    }

    pub fn playing_as(self, character: &Character) -> String {
        let player = character.player.name.as_str();
        character.name.as_ref().map_or(player.into(), |name| self.player_as(player, name.as_str()))
    }

    pub fn hearts(self, count: usize) -> String {
        self.counted(count, ["heart", "hearts"], ["cœur", "cœurs"])
    }

    pub fn ballotage_between(self, finalists: &[Player]) -> String {
        self.ballotage_of(
            &self.list(&finalists.iter().map(|player| player.name.as_str()).collect::<Vec<_>>()),
        )
    }

    pub fn dating_winners(self, view: &PublicView) -> String {
        let best = view.standings.iter().filter(|standing| standing.rank == 1);
        match &best.map(|standing| standing.player.name.as_str()).collect::<Vec<_>>()[..] {
            [name] => self.one_winner(name),
            names => self.shared_win(&self.list(names)),
        }
    }

    pub fn dating_mark(self, mark: Mark) -> String {
        let (Mark::UndidReveal { turn } | Mark::LookedAgain { turn, .. }) = mark;
        self.undone_in_round(turn)
    }

    pub fn dating_setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::HeadCount(error) => self.head_count_error(error),
            SetupError::PileTooSmall { pile, has, needs } => self.pile_too_small(self.pile(pile), has, needs),
            SetupError::Inconsistent => self.cannot_deal().into(),
        }
    }

    pub fn join_refusal(self, refusal: Refusal) -> &'static str {
        match refusal {
            Refusal::AlreadyPlaying => self.pick(
                "Someone of that name is already in this game.",
                "Quelqu’un porte déjà ce nom dans cette partie.",
            ),
            Refusal::TableFull => self.pick(
                "The table is full: ten players at most.",
                "La table est complète : dix personnes au plus.",
            ),
            Refusal::NotEnoughCards => self.pick(
                "The piles have too few cards for one more hand.",
                "Les pioches n’ont pas assez de cartes pour une main de plus.",
            ),
            _ => self.join_between_rounds(),
        }
    }
}
