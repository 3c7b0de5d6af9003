//! The narrator's lines. After changing an English one, run `scripts/voice`.

use super::Lang;
use crate::cue::Line::{self, *};

impl Lang {
    pub fn line(self, line: Line) -> &'static str {
        let (en, fr) = match line {
            Zero => ("Zero.", "Zéro."),
            One => ("One.", "Un."),
            Two => ("Two.", "Deux."),
            Three => ("Three.", "Trois."),
            Four => ("Four.", "Quatre."),
            Five => ("Five.", "Cinq."),
            Six => ("Six.", "Six."),
            Seven => ("Seven.", "Sept."),
            Eight => ("Eight.", "Huit."),
            Nine => ("Nine.", "Neuf."),
            Ten => ("Ten.", "Dix."),
            Top => ("Top!", "Top !"),
            SoundCheck => (
                "Can you all hear me? If the sound ever stops at night, open your eyes.",
                "Tout le monde m’entend ? Si le son s’arrête pendant la nuit, ouvrez les yeux.",
            ),
            OpeningStorm => (
                "Good evening. The storm has cut the telephone. Do make yourselves at home.",
                "Bonsoir. L’orage a coupé le téléphone. Faites comme chez vous.",
            ),
            OpeningBridge => (
                "Welcome. The bridge is under water, so you will all be staying. Some of you for good.",
                "Bienvenue. Le pont est sous les eaux : vous restez tous. Certains, définitivement.",
            ),
            OpeningWill => (
                "Good evening. The will is read on Monday. I have laid fewer places for Sunday.",
                "Bonsoir. On ouvre le testament lundi. J’ai prévu moins de couverts pour dimanche.",
            ),
            NightCandles => (
                "Night falls, and someone has taken the candles.",
                "La nuit tombe, et quelqu’un a emporté les bougies.",
            ),
            NightClock => (
                "It is midnight. The doors, I am afraid, do not lock.",
                "Minuit sonne. Les portes, hélas, ne ferment pas à clef.",
            ),
            NightFog => (
                "The fog is rising, and the dogs have gone quiet.",
                "Le brouillard monte, et les chiens se sont tus.",
            ),
            NightAgain => ("Let us take that night again.", "Reprenons cette nuit depuis le début."),
            Walk => (
                "Unless you are in prison, walk about the room. Stop at my signal.",
                "Si vous n’êtes pas en prison, promenez-vous. Arrêtez-vous à mon signal.",
            ),
            CloseEyes => {
                ("Stand still. Everyone, close your eyes.", "Ne bougez plus. Tout le monde ferme les yeux.")
            }
            CloseEyesHandDown => (
                "Put one hand on the table. Everyone, close your eyes.",
                "Posez une main sur la table. Tout le monde ferme les yeux.",
            ),
            AssassinsWake => (
                "Assassins, open your eyes. Silently choose a victim, and who will strike.",
                "Assassins, ouvrez les yeux. Choisissez en silence la victime, et qui frappera.",
            ),
            LoneAssassinWakes => (
                "Assassin, open your eyes, and choose your victim.",
                "Assassin, ouvrez les yeux, et choisissez votre victime.",
            ),
            AssassinsWatch => (
                "Both Assassins must watch the strike, wherever they are.",
                "Les deux Assassins doivent regarder le crime, où qu’ils soient.",
            ),
            VampireFangs => (
                "Vampire, if you are touched, open your eyes and show your fangs.",
                "Vampire, si l’on vous touche, ouvrez les yeux et montrez les crocs.",
            ),
            Approach => {
                ("Now walk to your victim, very softly.", "Approchez de votre victime, à pas de loup.")
            }
            Strike => (
                "Strike with three taps. Then go back, and close your eyes.",
                "Frappez de trois petits coups. Puis reprenez votre place, et fermez les yeux.",
            ),
            StrikeSeated => (
                "Tap their hand three times. Then close your eyes.",
                "Tapez trois fois sur sa main. Puis refermez les yeux.",
            ),
            CountOnFingers => (
                "Whoever feels three taps, count down on your fingers, then shout.",
                "Si vous sentez trois petits coups, décomptez sur vos doigts, puis criez.",
            ),
            OpenEyes => ("Everyone, open your eyes.", "Tout le monde ouvre les yeux."),
            DayLawn => (
                "A fine morning. The gardener is digging, just in case.",
                "Belle matinée. Le jardinier creuse, à tout hasard.",
            ),
            DayTea => {
                ("Tea is served. I would avoid the sugar.", "Le thé est servi. Je déconseille le sucre.")
            }
            DayRain => {
                ("Daylight at last. It will not help.", "Le jour se lève enfin. Cela n’arrangera rien.")
            }
            WhoWinks => (
                "The Assassin who did not strike last night kills with a wink. If only one is free, that one does.",
                "L’Assassin qui n’a pas frappé cette nuit tue d’un clin d’œil. Si un seul est libre, c’est à lui.",
            ),
            VampMayKiss => ("The Vamp may blow one kiss.", "La Vamp peut envoyer un baiser."),
            WaitForSecondTop => (
                "Eyes open. At my next signal, turn round slowly, three times.",
                "Gardez les yeux ouverts. À mon signal, tournez lentement trois fois sur vous-mêmes.",
            ),
            FirstTurn => ("The first turn.", "Premier tour."),
            SecondTurn => ("The second turn.", "Deuxième tour."),
            ThirdTurn => ("The last turn.", "Dernier tour."),
            VictimFalls => (
                "If you were winked at, kindly die now.",
                "Si l’on vous a fait un clin d’œil, ayez l’obligeance de mourir.",
            ),
            BodyCarpet => ("A death. And on the good carpet.", "Un décès. Et sur le beau tapis."),
            BodyBreakfast => ("We shall be one fewer for dinner.", "Cela fera un couvert de moins au dîner."),
            BodyDoctor => (
                "I would call the doctor, but it seems a little late.",
                "J’appellerais bien le docteur, mais il est un peu tard.",
            ),
            NobodyDied => {
                ("Nobody died. How very unusual.", "Personne n’est mort. Voilà qui est inhabituel.")
            }
            Revived => (
                "The body is sitting up. It appears we have an alchemist.",
                "Le corps se relève. Nous avons, semble-t-il, un alchimiste.",
            ),
            Freed => ("The prisoners are free to join us.", "Les prisonniers peuvent nous rejoindre."),
            Discuss => {
                ("You may now accuse one another.", "Vous pouvez à présent vous accuser les uns les autres.")
            }
            TimeNearlyUp => ("Your time is nearly up.", "Le temps est presque écoulé."),
            OneHand => ("At my signal, point at one suspect.", "À mon signal, désignez un suspect."),
            TwoHands => (
                "At my signal, point at two suspects, one with each hand.",
                "À mon signal, désignez deux suspects, un de chaque main.",
            ),
            PassTheTablet => (
                "Kindly pass me round, and vote in secret.",
                "Faites-moi circuler, je vous prie, et votez en secret.",
            ),
            Tie => ("We have a tie. We shall vote again.", "Égalité. Nous allons revoter."),
            WrongPairCells => (
                "That is not the guilty pair. They may keep the cell for now.",
                "Ce n’est pas le duo coupable. La cellule leur reste acquise.",
            ),
            WrongPairKeys => (
                "That is not the guilty pair, and I have lost the key.",
                "Ce n’est pas le duo coupable, et j’ai égaré la clef.",
            ),
            WrongPairRegret => (
                "I regret that this is not the guilty pair. The weekend goes on.",
                "Ce n’est pas le duo coupable, à mon grand regret. Le week-end continue.",
            ),
            Sacrifice => ("The table has spoken. Here is the card.", "La table a tranché. Voici la carte."),
            GuestsWinPolice => (
                "The guests win. The police will take all the credit.",
                "Les invités l’emportent. La police s’en attribuera le mérite.",
            ),
            GuestsWinChampagne => (
                "The guests win. I shall bring champagne for the survivors.",
                "Les invités l’emportent. J’apporte le champagne aux survivants.",
            ),
            GuestsWinSleep => (
                "The guests win. You may all sleep soundly tonight.",
                "Les invités l’emportent. Vous pouvez dormir tranquilles.",
            ),
            AssassinsWinTrain => (
                "Murder wins, and leaves on the early train.",
                "Le crime l’emporte, et repart par le premier train.",
            ),
            AssassinsWinSilver => (
                "Murder wins. I shall go and count the silver.",
                "Le crime l’emporte. Je vais recompter l’argenterie.",
            ),
            AssassinsWinBook => (
                "Murder wins. Do sign the guest book, if you are able.",
                "Le crime l’emporte. Signez le livre d’or, si vous le pouvez encore.",
            ),
            PracticeBegins => (
                "A rehearsal. Keep your eyes open, and find a partner.",
                "Répétition. Gardez les yeux ouverts, et mettez-vous par deux.",
            ),
            PracticeTaps => (
                "One of you, tap the other three times. Victims, shout when I reach zero.",
                "L’un donne trois petits coups à l’autre. Victimes, criez quand j’arrive à zéro.",
            ),
            PracticeFangs => (
                "Tap again. This time, victims, show your fangs. The attacker dies instead.",
                "Frappez encore. Cette fois, victimes, montrez les crocs. C’est l’agresseur qui meurt.",
            ),
            PracticeWink => (
                "By day, a wink kills. At my signal, wink at someone.",
                "Le jour, un clin d’œil tue. À mon signal, faites-en un à quelqu’un.",
            ),
            PracticeKiss => (
                "Now blow someone a kiss. From then on, they vote as you do.",
                "Envoyez un baiser discret. Qui le reçoit vote comme vous.",
            ),
            PracticeEnds => {
                ("Splendid. Next time, it will be fatal.", "Parfait. La prochaine fois sera fatale.")
            }
        };
        self.pick(en, fr)
    }

    /// Time allowed for a line that is read, or spoken by a voice whose speed is unknown.
    pub fn reading_ms(self, line: Line) -> u32 {
        let text = self.line(line);
        400 * text.matches(['.', '!', '?']).count() as u32 + 75 * text.chars().count() as u32
    }
}
