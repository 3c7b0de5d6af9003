//! The largest type in which a card's words fit its box, whatever the box's shape.

const LINE_HEIGHT: f32 = 1.15;
/// The size of the small print, and the gap above it. card.css has the same.
const SMALL_PRINT: f32 = 0.75;
const GAP: f32 = 0.2;
/// Short cards are set as if they were this long, so that a hand looks even.
const USUAL_EMS: f32 = 30.0;
/// A longer word may be broken.
const LONGEST_WORD_EMS: f32 = 12.0;
const WIDTHS: [f32; 12] = [6.0, 7.0, 8.0, 9.5, 11.0, 13.0, 15.0, 18.0, 22.0, 27.0, 35.0, 48.0];

/// A box that is large enough, in type sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f32,
    pub height: f32,
}

/// From narrow and tall to wide and low. `ems` gives a letter's width, and must not give too little.
pub fn rooms(text: &str, small_print: Option<&str>, ems: impl Fn(char) -> f32) -> Vec<Room> {
    let words =
        |text: &str| -> Vec<Word> { text.split(' ').map(|word| word.chars().map(&ems).collect()).collect() };
    let (text, small_print, space) = (words(text), small_print.map(words), ems(' '));
    let unbroken = |word: &Word| match word.iter().sum() {
        whole @ ..=LONGEST_WORD_EMS => whole,
        _ => word.iter().copied().fold(0.0, f32::max),
    };
    let narrowest = text.iter().map(unbroken).fold(0.0, f32::max);
    let room = |width: f32| {
        let width = width.max(narrowest);
        let below =
            |words: &Vec<Word>| GAP + SMALL_PRINT * LINE_HEIGHT * lines(words, space, width / SMALL_PRINT);
        let lines = lines(&text, space, width).max((USUAL_EMS / width).ceil());
        Room { width, height: LINE_HEIGHT * lines + small_print.as_ref().map_or(0.0, below) }
    };
    WIDTHS.map(room).into()
}

/// The width of each of its letters.
type Word = Vec<f32>;

/// A word that does not fit begins a new line, and is broken only if it is wider than a line.
fn lines(words: &[Word], space: f32, width: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for word in words {
        if used > 0.0 && used + word.iter().sum::<f32>() > width {
            (lines, used) = (lines + 1.0, 0.0);
        }
        for letter in word {
            if used > 0.0 && used + letter > width {
                (lines, used) = (lines + 1.0, 0.0);
            }
            used += letter;
        }
        used += space;
    }
    lines
}
