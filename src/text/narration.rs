//! The narrator's lines. These take a language, since a line can outlast a change of the screen's.

use super::phrases::i18n::{Locale, td_string};
use crate::cue::Line;

pub fn line(language: Locale, line: Line) -> &'static str {
    macro_rules! words {
        ($($id:ident)*) => {
            match line { $(Line::$id => td_string!(language, narration.$id)),* }
        };
    }
    words! {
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
}

/// Time allowed for a line that is read, or spoken by a voice whose speed is unknown.
pub fn reading_ms(language: Locale, of: Line) -> u32 {
    let text = line(language, of);
    400 * text.matches(['.', '!', '?']).count() as u32 + 75 * text.chars().count() as u32
}
