//! Every word that the app shows or says, in English and French. Each phrase is a method of
//! [`Lang`] written in both languages at once, so a missing translation does not compile.
//!
//! Nobody's gender is known, so French sentences about a player avoid agreement.

/// `name => "English", "Français";` or, for a sentence that takes values,
/// `name(value: Type) => "… {value}", "… {value}";`.
macro_rules! phrases {
    ($($name:ident $(($($arg:ident: $type:ty),+))? => $en:literal, $fr:literal;)*) => {
        impl $crate::text::Lang {
            $(phrases!(@one $name $(($($arg: $type),+))? => $en, $fr);)*
        }
    };
    (@one $name:ident => $en:literal, $fr:literal) => {
        pub fn $name(self) -> &'static str {
            self.half(concat!($en, "\n", $fr))
        }
    };
    (@one $name:ident($($arg:ident: $type:ty),+) => $en:literal, $fr:literal) => {
        pub fn $name(self, $($arg: $type),+) -> String {
            // Never called: it has the compiler check the names in braces.
            let _ = || [format!($en), format!($fr)];
            self.fill(concat!($en, "\n", $fr), &[$((stringify!($arg), &$arg)),+])
        }
    };
}

mod cards;
mod dating;
mod device;
mod fatal_play;
mod fatal_setup;
mod lessons;
mod narration;
mod party;
mod roles;
mod rules;
mod shell;
mod story;

pub use lessons::Slide;
pub use rules::Section;

use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// The first of the browser's languages that we speak.
    pub fn preferred(tags: &[String]) -> Self {
        let spoken =
            |tag: &String| Self::ALL.into_iter().find(|lang| tag.split('-').next() == Some(lang.tag()));
        tags.iter().find_map(spoken).unwrap_or(Self::En)
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub fn own_name(self) -> &'static str {
        self.pick("English", "Français")
    }

    fn pick<'a>(self, en: &'a str, fr: &'a str) -> &'a str {
        match self {
            Self::En => en,
            Self::Fr => fr,
        }
    }

    /// One literal for both languages halves the addresses in the download.
    #[inline(never)]
    fn half(self, both: &'static str) -> &'static str {
        both.split('\n').nth(self as usize).unwrap_or_default()
    }

    /// One pass over the sentence, so that braces in a player's name stay as they are.
    fn fill(self, both: &'static str, values: &[(&str, &dyn Display)]) -> String {
        let mut sentence = String::new();
        for (at, piece) in self.half(both).split(['{', '}']).enumerate() {
            match values.iter().find(|&&(name, _)| at % 2 == 1 && name == piece) {
                Some((_, value)) => sentence += &value.to_string(),
                None => sentence += piece,
            }
        }
        sentence
    }

    /// A number and its noun, given as singular and plural. Zero is singular in French.
    fn counted(self, count: usize, en: [&str; 2], fr: [&str; 2]) -> String {
        let noun = self.pick(en[usize::from(count != 1)], fr[usize::from(count > 1)]);
        format!("{count}\u{a0}{noun}")
    }

    /// "Ana, Bo and Cy".
    pub fn list(self, items: &[&str]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => {
                format!("{} {} {last}", rest.join(", "), self.pick("and", "et"))
            }
            _ => items.concat(),
        }
    }
}
