//! The narrator's lines. `build.rs` writes [`Line`] from `narration.toml`, so adding one needs no Rust.

use crate::party::Name;

include!(concat!(env!("OUT_DIR"), "/lines.rs"));

impl Line {
    pub const NAME_SLOT: &str = "{{ name }}";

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

    /// The name of the line's recording.
    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }

    pub fn number(self) -> Option<usize> {
        Self::NUMBERS.iter().position(|&line| line == self)
    }
}

/// The words of every line in one language, in the order of [`Line::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Captions(pub &'static [&'static str]);

impl Captions {
    pub fn words(self, line: Line) -> &'static str {
        self.0.get(line as usize).copied().unwrap_or_default()
    }

    /// The same, for a line that ends on a name.
    pub fn words_naming(self, line: Line, name: &Name) -> String {
        self.words(line).replace(Line::NAME_SLOT, &name.to_string())
    }

    /// The time allowed for someone to read it out.
    pub fn reading_ms(self, line: Line) -> u32 {
        let words = self.words(line);
        400 * words.matches(['.', '!', '?']).count() as u32 + 75 * words.chars().count() as u32
    }
}
