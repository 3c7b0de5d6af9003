//! Words that many screens share.

phrases! {
    fatal => "Fatal Rendez Vous", "Fatal Rendez Vous";
    dating => "Speed Dating", "Speed Dating";
    home => "Home", "Accueil";
    menu => "Menu", "Menu";
    settings => "Settings", "Réglages";
    rules => "Rules", "Règles";
    how_to_play => "How to play", "Comment jouer";
    add => "Add", "Ajouter";
    cancel => "Cancel", "Annuler";
    choose => "Choose", "Choisir";
    close => "Close", "Fermer";
    confirm => "Confirm", "Valider";
    done => "Done", "Terminé";
    edit => "Edit", "Modifier";
    go_on => "Continue", "Continuer";
    next => "Next", "Suivant";
    previous => "Back", "Retour";
    pause => "Pause", "Pause";
    paused => "Paused", "En pause";
    resume => "Resume", "Reprendre";
    remove => "Remove", "Supprimer";
    save => "Save", "Enregistrer";
    understood => "Got it", "Compris";
    nobody => "Nobody", "Personne";
    draw_lots => "Draw lots", "Tirer au sort";
    time_is_up => "Time is up", "Temps écoulé";

    undo => "Undo", "Annuler";
    undo_question => "Go back, after a secret was shown?", "Revenir sur une révélation ?";
    undo_detail => "Someone has already seen what came next. Everyone will see that this was undone, and no card is dealt again.", "Quelqu’un a déjà vu la suite. Ce retour en arrière sera signalé à tous, et aucune carte ne sera redistribuée.";
    undo_anyway => "Undo anyway", "Revenir en arrière";

    the_game => "The game", "La partie";
    setup_holder => "Enter the names in seating order, then deal.", "Saisissez les noms dans l’ordre des places, puis distribuez.";
    deal => "Deal the cards", "Distribuer les cartes";
    game_under_way => "A game is under way.", "Une partie est en cours.";
    resume_game => "Resume the game", "Reprendre la partie";
    last_game => "See the last game", "Revoir la dernière partie";
    replace_game => "Give up the game under way?", "Abandonner la partie en cours ?";
    replace_game_detail => "A new deal replaces it, and it cannot be brought back.", "Une nouvelle donne la remplace, sans retour possible.";
    deal_anyway => "Deal a new game", "Lancer une nouvelle partie";
    rematch => "Rematch", "Revanche";
    change_setup => "Change the set-up", "Changer les options";

    pass_to(name: &str) => "Pass to {name}", "Passez la tablette à {name}";
    i_am(name: &str) => "I am {name}: open", "Je suis {name} : ouvrir";
    others_look_away => "Everyone else, look away.", "Les autres, regardez ailleurs.";
    for_your_eyes => "For your eyes only.", "Ne montrez cet écran à personne.";
    anyone_holds => "Anyone can hold the tablet.", "N’importe qui peut tenir la tablette.";
    show_without_holding => "Show without holding", "Afficher sans maintenir";
    hide => "Hide", "Masquer";

    someone_goes_home => "Someone is leaving", "Quelqu’un s’en va";
    who_is_leaving => "Who is leaving?", "Qui s’en va ?";
    goes_home_question(name: &str) => "Is {name} leaving the game?", "{name} quitte la partie ?";

    evening => "The evening", "La soirée";
    no_games_yet => "Finish a game and the scores will appear here.", "Terminez une partie, et les scores s’afficheront ici.";
    choose_a_game => "Choose a game", "Choisir un jeu";
    scoreboard => "Scoreboard", "Classement";
    past_games => "Past games", "Parties jouées";
    games_kept(most: usize) => "The last {most} games are kept.", "Les {most} dernières parties sont conservées.";
    recap => "Recap", "Résumé";
    clear_evening => "Clear the evening", "Effacer la soirée";
    clear_evening_detail => "The scores and past games go. Names, cards and any game under way stay.", "Les scores et les parties jouées disparaissent. Les noms, les cartes et la partie en cours restent.";
}

impl super::Lang {
    pub fn wins_out_of(self, wins: usize, played: usize) -> String {
        format!(
            "{} {} {played}",
            self.counted(wins, ["win", "wins"], ["victoire", "victoires"]),
            self.pick("in", "sur")
        )
    }
}
