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

    /// Its words in a language, given as the name of a folder of `locales/`. Any other gets the first.
    pub fn words(self, language: &str) -> &'static str {
        let (_, words) = WORDS.iter().find(|&&(tag, _)| tag == language).unwrap_or(&WORDS[0]);
        words[self as usize]
    }

    /// The same, for a line that ends on a name.
    pub fn words_naming(self, name: &Name, language: &str) -> String {
        self.words(language).replace(Self::NAME_SLOT, &name.to_string())
    }

    /// The time allowed for someone to read it out.
    pub fn reading_ms(self, language: &str) -> u32 {
        let words = self.words(language);
        400 * words.matches(['.', '!', '?']).count() as u32 + 75 * words.chars().count() as u32
    }

    pub fn number(self) -> Option<usize> {
        Self::NUMBERS.iter().position(|&line| line == self)
    }
}
