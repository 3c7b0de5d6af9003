macro_rules! lines {
    ($($line:ident)*) => {
        /// Something the narrator says. The words are in `locales/`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Line { $($line),* }

        impl Line {
            pub const ALL: &[Self] = &[$(Self::$line),*];

            /// The name of the line's recording.
            pub fn id(self) -> &'static str {
                [$(stringify!($line)),*][self as usize]
            }
        }
    };
}

/// Calls a macro with the name of every line.
macro_rules! with_every_line {
    ($call:ident) => {
        $call! {
            Zero One Two Three Four Five Six Seven Eight Nine Ten Top SoundCheck
            OpeningStorm OpeningBridge OpeningWill NightCandles NightClock NightFog NightAgain NightOwl
            NightFuse NightKnife NightStairs NightPortraits NightFire NightBeds NightCellar NightPiano DayLawn
            DayTea DayRain DayCroquet DayPost DayLunch
            Walk CloseEyes CloseEyesHandDown AssassinsWake LoneAssassinWakes AssassinsWatch
            VampireFangs Approach Strike StrikeSeated StrikeUnannounced CountOnFingers OpenEyes
            WhoWinks VampMayKiss WaitForSecondTop FirstTurn SecondTurn ThirdTurn VictimFalls
            BodyCarpet BodyBreakfast BodyDoctor BodyFloor BodyRoom BodyLilies BodyNap BodyManners BodyCoat
            BodyStep BodySheet BodyBridge BodyCauses BodyCheese BodyQuiet Revived NobodyDied
            Foul Freed Witness Discuss GhostsMayGuess TimeNearlyUp OneHand TwoHands PassTheTablet Tie
            WrongPairCells WrongPairKeys WrongPairRegret WrongPairStraw WrongPairBread WrongPairAtLarge
            WrongPairSmile WrongPairRats WrongPairLawyer WrongPairBold WrongPairDamp WrongPairSafe
            SacrificeSpoken SacrificeVotes SacrificeFeelings SacrificeCarriage SacrificeJustice SacrificePlate
            SacrificeAppeal SacrificeSure SacrificeChair SacrificeMask SacrificeRegrets SacrificeCompliments
            GuestsWinPolice GuestsWinChampagne GuestsWinSleep AssassinsWinTrain AssassinsWinSilver
            AssassinsWinBook
            PracticeBegins PracticeTaps PracticeFangs PracticeWink PracticeKiss PracticeEnds PracticeTapsOnly
            RulesBegin RuleLoneAssassin RuleTwoAssassins RuleTableNight RuleTableVote RuleLastSide
            RuleMansionNight RuleMansionAssassins RuleMansionDay RuleMansionVote RuleTheDead RuleJailBoth
            RuleCardiaque RuleInsomniaque RuleVampire RuleVamp RuleAlchimiste RuleMyope RuleWitness RuleGhosts
            RulesEnd
            BistroWelcome RuleCharacter RulePhones RuleBlindDate RuleSuitor RuleChoice RuleGuess RulePodium
            ScanTheCode TimeIsUp Ballotage CountTheHearts
        }
    };
}
#[cfg(target_arch = "wasm32")]
pub(crate) use with_every_line;

with_every_line!(lines);

impl Line {
    pub const NUMBERS: [Self; 11] = [
        Self::Zero,
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
    ];

    pub fn number(self) -> Option<usize> {
        Self::NUMBERS.iter().position(|&line| line == self)
    }
}
