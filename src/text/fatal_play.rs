//! Playing Fatal Rendez Vous.

use super::Lang;
use crate::fatal::{Fate, Form, Poll, PrivateRefusal, PublicView, Refusal, Totals};
use crate::party::PlayerId;

phrases! {
    card_of(position: usize, count: usize) => "Card {position} of {count}. Everyone else, look away.", "Carte {position} sur {count}. Les autres, regardez ailleurs.";
    hold_to_see_card => "Hold to see your card", "Maintenez pour voir votre carte";
    seen_my_card => "I have seen my card", "J’ai vu ma carte";
    look_again => "Look at my card again", "Revoir ma carte";
    whose_card => "Whose card?", "La carte de qui ?";
    look_is_noted => "The board will show that you looked.", "Le tableau indiquera que vous l’avez revue.";
    butler_view => "The butler’s list", "La liste du majordome";
    butler_holds_to_see => "Butler: hold to see", "Majordome : maintenez pour voir";
    others_are_guests => "All the others are guests.", "Tous les autres sont des invités.";
    practice_night => "Practice night", "Nuit d’essai";
    practice_guide => "Nothing counts: rehearse the gestures with your eyes open.", "Rien ne compte : répétez les gestes, les yeux ouverts.";
    rehearse => "Rehearse", "Répéter";

    held_by(name: &str) => "{name} is out, and runs the tablet.", "{name}, hors jeu, tient la tablette.";
    held_by_butler(name: &str) => "{name}, the butler, holds the tablet.", "{name}, majordome, tient la tablette.";
    numbered_night(turn: usize) => "Night {turn}", "Nuit {turn}";
    put_tablet_down => "Put the tablet down where everyone can hear it.", "Posez la tablette là où tout le monde l’entend.";
    hands_off => "Listen, and leave the tablet alone until the shout.", "Écoutez, et ne touchez pas à la tablette avant le cri.";
    table_night_guide => "Sit close, with one hand within everyone’s reach. The voice does the rest.", "Rapprochez-vous, une main à portée de tous. La voix s’occupe du reste.";
    mansion_night_guide => "On your feet, except prisoners and the dead. The voice does the rest.", "Tout le monde debout, sauf les prisonniers et les morts. La voix s’occupe du reste.";
    day_guide => "On your feet, except prisoners and the dead. Eyes stay open: a wink kills.", "Tout le monde debout, sauf les prisonniers et les morts. Yeux ouverts : un clin d’œil tue.";
    played_again => "This turn is played again.", "On rejoue ce tour.";
    begin_night => "Begin the night", "Commencer la nuit";
    begin_day => "Begin the day", "Commencer la journée";
    begin_without_sound => "Begin without sound", "Commencer sans le son";
    repeat_line => "Repeat the line", "Répéter la phrase";
    start_over => "Start over", "Recommencer";
    tap_after_shout => "Victim: after your shout, tap anywhere", "Victime : après votre cri, touchez l’écran";
    say_it => "Play the voice", "Lancer la voix";
    who_fell => "Who fell?", "Qui a crié ?";
    who_fell_guide => "Tap the victim’s name. They will confirm it in private.", "Touchez le nom de la victime. Elle confirmera en privé.";
    replay_night => "Replay the night", "Rejouer la nuit";
    replay_day => "Replay the day", "Rejouer la journée";
    confirm_in_private => "Confirm what happened to you.", "Confirmez ce qui vous est arrivé.";
    did_you_fall(name: &str) => "{name}, was it you who fell?", "{name}, c’est bien vous la victime ?";
    swap_question => "If you attacked someone who showed you fangs, tap their name. Otherwise tap Nobody.", "Si vous avez attaqué quelqu’un qui a montré les crocs, touchez son nom. Sinon, touchez Personne.";
    yes_i_fell => "Yes, it was me", "Oui, c’est moi";
    that_was_a_mistake => "That was a mistake", "C’est une erreur";

    butler_only => "For the butler’s eyes only.", "Réservé au majordome.";
    who_struck_whom => "Who struck whom?", "Qui a frappé qui ?";
    tap_striker_then_victim => "Butler: tap who struck, then who was touched.", "Majordome : touchez qui a frappé, puis qui a reçu les coups.";
    striker => "strikes", "frappe";
    victim => "victim", "victime";
    nobody_struck => "Nobody struck", "Personne n’a frappé";
    start_the_count => "Start the count", "Lancer le décompte";
    the_count => "The silent count", "Le décompte silencieux";
    shout_at_zero => "The victim shouts at zero.", "La victime crie à zéro.";
    swap_no_count => "A swap, so no count. The striker goes back, and shouts.", "Échange : pas de décompte. L’agresseur regagne sa place et crie.";
    wake_the_room => "Wake the room", "Réveiller tout le monde";
    hold_to_see_winker => "Butler: hold to see who must wink", "Majordome : maintenez pour voir qui doit tuer";
    must_wink(name: &str) => "{name} must wink today.", "Aujourd’hui, le clin d’œil revient à {name}.";
    either_may_wink => "Either Assassin may wink today.", "Aujourd’hui, l’un ou l’autre Assassin peut tuer.";
    turns_are_over => "The turns are over", "Les tours sont finis";
    who_was_winked_at => "Who was winked at?", "Qui a reçu le clin d’œil ?";
    who_was_kissed => "Did the Vamp kiss anyone?", "La Vamp a-t-elle envoyé un baiser ?";

    was_murdered(name: &str) => "{name} has been murdered", "On a assassiné {name}";
    comes_back(name: &str) => "{name} comes back to life", "{name} revient à la vie";
    nobody_died => "Nobody died", "Personne n’est mort";
    the_dead_are_silent => "The dead keep their card hidden, stay silent and do not vote.", "Les morts gardent leur carte secrète, se taisent et ne votent plus.";
    out_of_prison(names: &str) => "Out of prison: {names}.", "Sortie de prison : {names}.";
    who_did_it => "Who did it?", "Qui a fait le coup ?";
    add_seconds(seconds: usize) => "Add {seconds} s", "Ajouter {seconds} s";
    vote_now => "Vote now", "Passer au vote";

    the_vote => "The vote", "Le vote";
    the_run_off => "The run-off", "Le second tour";
    suspects => "Suspects", "Suspects";
    how_to_enter => "How to enter the vote", "Mode de saisie du vote";
    most_votes => "Most votes", "En tête";
    tied => "A tie", "Égalité";
    count_hands => "Count hands", "Compter les mains";
    chosen_badge => "most", "en tête";
    tied_badge => "tied", "égalité";
    hands_counted(hands: usize, expected: usize) => "One tap for each hand: {hands} of {expected}.", "Un appui par main : {hands} sur {expected}.";
    take_back_hand => "Take one back", "Retirer la dernière";
    count_is_off => "The count does not add up", "Le compte n’y est pas";
    count_is_off_detail(hands: usize, expected: usize) => "Hands counted: {hands}. There should be {expected}.", "Mains comptées : {hands}. Il devrait y en avoir {expected}.";
    use_this_count => "Use it anyway", "Valider quand même";
    run_off_between(names: &str, seats: &str, hands: &str) => "{names} are tied for {seats}. Everyone votes again, with {hands}.", "Égalité entre {names}, pour {seats}. Tout le monde revote, avec {hands}.";
    already_chosen(names: &str) => "Already chosen: {names}.", "Déjà en prison : {names}.";
    ballot_of(name: &str) => "{name}, your ballot", "{name}, votre bulletin";
    cast_ballot => "Cast my ballot", "Voter";
    whom_did_you_kiss => "Whom did you kiss today, if anyone?", "À qui avez-vous envoyé un baiser aujourd’hui ?";
    kiss_hint => "Everyone must answer, with a name or Nobody. Only the Vamp’s answer counts.", "Tout le monde répond, par un nom ou par Personne. Seule la réponse de la Vamp compte.";
    tied_again => "A second tie: the youngest pays for it.", "Nouvelle égalité : c’est l’âge qui tranche.";
    two_must_tie => "Two votes can only tie: the youngest pays for it.", "À deux, l’égalité est certaine : c’est l’âge qui tranche.";
    vote_falls_on(names: &str) => "The vote falls on {names}", "Le vote désigne {names}";
    check_before_reveal => "Is that right? If not, undo now, before anything is revealed.", "C’est bien cela ? Sinon, annulez maintenant, avant toute révélation.";
    turn_the_card => "Turn the card over", "Retourner la carte";
    close_the_cuffs => "Close the cuffs", "Passer les menottes";
    card_of_player(name: &str) => "{name} is voted out", "Le vote élimine {name}";
    go_to_prison(names: &str) => "{names} go to prison", "{names} vont en prison";
    prison_guide => "Prisoners sit apart until after the next murder. They can neither kill nor be killed.", "Les prisonniers restent à l’écart jusqu’après le prochain meurtre. Ils ne peuvent ni tuer ni être tués.";

    board => "Board", "Tableau";
    now => "Now", "En cours";
    in_prison => "In prison", "En prison";
    the_living => "The living", "Les vivants";
    the_dead => "The dead", "Les morts";
    jailed_pair(names: &str) => "Jailed: {names}", "En prison : {names}";
}

impl Lang {
    pub fn turn_name(self, form: Form, turn: usize) -> String {
        let weekend = [
            ("Friday night", "Vendredi soir"),
            ("Saturday by day", "Samedi en journée"),
            ("Saturday night", "Samedi soir"),
            ("Sunday by day", "Dimanche en journée"),
            ("Sunday night", "Dimanche soir"),
        ];
        match weekend.get(turn.wrapping_sub(1)).filter(|_| form != Form::Table) {
            Some((en, fr)) => self.pick(en, fr).into(),
            None => self.numbered_night(turn),
        }
    }

    pub fn keeper(self, view: &PublicView) -> String {
        match view.keeper.map(|id| view.name(id)) {
            Some(name) if view.form.has_butler() => self.held_by_butler(name),
            Some(name) => self.held_by(name),
            None => self.anyone_holds().into(),
        }
    }

    pub fn names(self, view: &PublicView, ids: &[PlayerId]) -> String {
        self.list(&ids.iter().map(|&id| view.name(id)).collect::<Vec<_>>())
    }

    /// A name, with its persona if it has one.
    pub fn in_character(self, view: &PublicView, id: PlayerId) -> String {
        match view.seat(id).and_then(|seat| seat.persona) {
            Some(persona) => format!("{} ({})", view.name(id), self.persona_title(persona)),
            None => view.name(id).into(),
        }
    }

    pub fn fate(self, fate: Fate) -> &'static str {
        match fate {
            Fate::Free => self.pick("alive", "en vie"),
            Fate::Jailed => self.pick("in prison", "en prison"),
            Fate::Murdered => self.pick("murdered", "victime d’un meurtre"),
            Fate::Sacrificed => self.pick("voted out", "victime du vote"),
            Fate::WentHome => self.pick("went home", "a quitté la partie"),
        }
    }

    pub fn vote_count(self, votes: usize) -> String {
        self.counted(votes, ["vote", "votes"], ["voix", "voix"])
    }

    pub fn totals_in_words(self, view: &PublicView, totals: &Totals) -> String {
        let voted_for = totals.iter().filter(|&&(_, votes)| votes > 0);
        voted_for.map(|&(id, votes)| format!("{}, {}. ", view.name(id), self.vote_count(votes))).collect()
    }

    pub fn run_off(self, view: &PublicView, poll: &Poll) -> String {
        let (seats, hands) = match poll.open_seats {
            1 => (self.pick("one place", "une place"), self.pick("one hand", "une seule main")),
            _ => (self.pick("both places", "les deux places"), self.pick("both hands", "les deux mains")),
        };
        let tie = self.run_off_between(&self.names(view, &poll.candidates), seats, hands);
        if poll.seated.is_empty() {
            tie
        } else {
            format!("{} {tie}", self.already_chosen(&self.names(view, &poll.seated)))
        }
    }

    pub fn tap_most_voted(self, seats: usize) -> &'static str {
        match seats {
            1 => self.pick("Tap who got the most votes.", "Touchez la personne la plus désignée."),
            _ => self.pick(
                "Tap the two who got the most votes.",
                "Touchez les deux personnes les plus désignées.",
            ),
        }
    }

    pub fn tap_the_tied(self, seats: usize) -> &'static str {
        match seats {
            1 => self.pick("Tap everyone who is tied for first.", "Touchez tous les ex æquo en tête."),
            _ => self.pick(
                "Tap everyone who is tied. Mark a clear leader under Most votes.",
                "Touchez tous les ex æquo. Si quelqu’un les devance, marquez-le sous En tête.",
            ),
        }
    }

    pub fn pick_suspects(self, hands: usize) -> &'static str {
        match hands {
            1 => self.pick("Tap one suspect.", "Touchez un suspect."),
            _ => self.pick(
                "Tap two suspects, your first choice first.",
                "Touchez deux suspects, en commençant par le principal.",
            ),
        }
    }

    pub fn who_is_youngest(self, seats: usize) -> &'static str {
        match seats {
            1 => self.pick("Who is the youngest?", "Qui est le ou la plus jeune ?"),
            _ => self.pick("Who are the two youngest?", "Qui sont les deux plus jeunes ?"),
        }
    }

    pub fn goes_home_detail(self, form: Form) -> &'static str {
        match form {
            Form::Table => self.pick("Their card is turned over, and any vote under way starts again.", "Sa carte est retournée, et le vote en cours recommence."),
            _ => self.pick("They count as dead, and any vote under way starts again. If they are an Assassin, the game ends.", "Cela compte comme une mort, et le vote en cours recommence. Si c’est un Assassin, la partie s’arrête."),
        }
    }

    /// To a victim, behind their cover. It names no card, in case the wrong person is looking.
    pub fn fatal_refusal(self, refusal: Refusal) -> &'static str {
        match refusal {
            Refusal::Private(PrivateRefusal::AssassinCannotBeVictim) => self.pick(
                "The rules do not allow that. Tap “That was a mistake”.",
                "Les règles ne le permettent pas. Touchez « C’est une erreur ».",
            ),
            Refusal::Private(PrivateRefusal::OnlyAssassinsSwap) => self.pick(
                "The rules do not allow that. If you felt three taps, choose Nobody.",
                "Les règles ne le permettent pas. Si vous avez senti trois coups, choisissez Personne.",
            ),
            Refusal::Private(PrivateRefusal::SwapNeedsVampire) => self.pick(
                "The rules do not allow that. Tap who showed you fangs.",
                "Les règles ne le permettent pas. Touchez qui a montré les crocs.",
            ),
            other => self.butler_refusal(other),
        }
    }

    pub fn butler_refusal(self, refusal: Refusal) -> &'static str {
        match refusal {
            Refusal::Private(PrivateRefusal::AssassinCannotBeVictim) => self.pick(
                "That player is an Assassin, and cannot be the victim.",
                "Cette personne est un Assassin : elle ne peut pas être la victime.",
            ),
            Refusal::Private(PrivateRefusal::StrikerIsNoAssassin) => self.pick(
                "The first name is not an Assassin. Tap it again to start afresh.",
                "Le premier nom n’est pas un Assassin. Touchez-le de nouveau pour recommencer.",
            ),
            Refusal::Private(PrivateRefusal::VampCannotKiss) => self.pick(
                "No kiss is possible there: the Vamp must be alive and free, and kiss someone else.",
                "Ce baiser est impossible : la Vamp doit être vivante, libre, et viser quelqu’un d’autre.",
            ),
            _ => self.pick("The rules do not allow that now.", "Les règles ne le permettent pas maintenant."),
        }
    }
}
