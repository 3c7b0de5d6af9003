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

lines! {
    Zero One Two Three Four Five Six Seven Eight Nine Ten Top
    SoundCheck
    OpeningStorm OpeningBridge OpeningWill
    NightCandles NightClock NightFog NightAgain
    Walk CloseEyes CloseEyesHandDown
    AssassinsWake LoneAssassinWakes AssassinsWatch VampireFangs ShoutWakes
    Approach Strike StrikeSeated CountOnFingers OpenEyes
    DayLawn DayTea DayRain
    WhoWinks VampMayKiss WaitForSecondTop FirstTurn SecondTurn ThirdTurn VictimFalls
    BodyCarpet BodyBreakfast BodyDoctor NobodyDied Revived Freed Foul Witness
    Discuss TimeNearlyUp OneHand TwoHands PassTheTablet Tie
    WrongPairCells WrongPairKeys WrongPairRegret Sacrifice
    GuestsWinPolice GuestsWinChampagne GuestsWinSleep
    AssassinsWinTrain AssassinsWinSilver AssassinsWinBook
    PracticeBegins PracticeTaps PracticeTapsOnly PracticeFangs PracticeWink PracticeKiss PracticeEnds
}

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
