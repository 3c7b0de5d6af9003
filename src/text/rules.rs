//! The rules and rulings, to look up. They live in `rules/`, as one Markdown file a game and language.

use super::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: &'static str,
    pub points: Vec<&'static str>,
}

/// Each `## heading` with the `- points` under it.
fn sections(markdown: &'static str) -> Vec<Section> {
    let section = |text: &'static str| Section {
        title: text.lines().next().unwrap_or_default(),
        points: text.lines().filter_map(|line| line.strip_prefix("- ")).collect(),
    };
    markdown.split("\n## ").skip(1).map(section).collect()
}

impl Lang {
    pub fn fatal_rules(self) -> Vec<Section> {
        sections(self.pick(include_str!("rules/fatal.en.md"), include_str!("rules/fatal.fr.md")))
    }

    pub fn dating_rules(self) -> Vec<Section> {
        sections(self.pick(include_str!("rules/dating.en.md"), include_str!("rules/dating.fr.md")))
    }
}
