//! The largest type in which a card's words fit its box, whatever the box's shape.

const LINE_HEIGHT: f32 = 1.15;
/// The size of the small print, and the gap above it. card.css has the same.
const SMALL_PRINT: f32 = 0.75;
const GAP: f32 = 0.2;
/// Short cards are set as if they were this long, so that a hand looks even.
const USUAL_EMS: f32 = 40.0;
/// A longer run of letters is no word, and may be broken.
const LONGEST_WORD_EMS: f32 = 13.0;
const NARROWEST_EMS: f32 = 6.0;
const WIDEST_EMS: f32 = 50.0;
/// From one width that is tried to the next.
const WIDTH_STEP: f32 = 1.04;

/// A box that is large enough, in type sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// From narrow and tall to wide and low.
    pub rooms: Vec<Room>,
    /// The text has a run too long to be a word. It is sure to fit only if a line can end at any letter.
    pub breaks_anywhere: bool,
}

/// The width of each of its letters, and of any space after it.
struct Word {
    letters: Vec<f32>,
    space: f32,
}

impl Word {
    fn width(&self) -> f32 {
        self.letters.iter().sum()
    }

    fn is_too_long(&self) -> bool {
        self.width() > LONGEST_WORD_EMS
    }

    fn least_line(&self) -> f32 {
        if self.is_too_long() { self.letters.iter().copied().fold(0.0, f32::max) } else { self.width() }
    }
}

/// `ems` gives a letter's width, and must not give too little.
pub fn fit(text: &str, small_print: Option<&str>, ems: impl Fn(char) -> f32) -> Fit {
    let word = |word: &str| Word {
        letters: word.trim_end_matches(' ').chars().map(&ems).collect(),
        space: if word.ends_with(' ') { ems(' ') } else { 0.0 },
    };
    let words = |text: &str| -> Vec<Word> { text.split_inclusive([' ', '-']).map(word).collect() };
    let (text, small_print) = (words(text), small_print.map(words));
    let room = |width: f32| {
        let below = |words: &Vec<Word>| GAP + SMALL_PRINT * LINE_HEIGHT * lines(words, width / SMALL_PRINT);
        let lines = lines(&text, width).max((USUAL_EMS / width).ceil());
        Room { width, height: LINE_HEIGHT * lines + small_print.as_ref().map_or(0.0, below) }
    };
    let narrowest = text.iter().map(Word::least_line).fold(NARROWEST_EMS, f32::max);
    let widths = std::iter::successors(Some(narrowest), |width| {
        Some(width * WIDTH_STEP).filter(|&next| next < WIDEST_EMS)
    });
    let mut rooms: Vec<Room> = widths.map(room).collect();
    rooms.dedup_by_key(|room| room.height);
    Fit { rooms, breaks_anywhere: text.iter().any(Word::is_too_long) }
}

/// A word that does not fit begins a new line, and is broken only if it is wider than a line.
fn lines(words: &[Word], width: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for word in words {
        if used > 0.0 && used + word.width() > width {
            (lines, used) = (lines + 1.0, 0.0);
        }
        for letter in &word.letters {
            if used > 0.0 && used + letter > width {
                (lines, used) = (lines + 1.0, 0.0);
            }
            used += letter;
        }
        used += word.space;
    }
    lines
}
