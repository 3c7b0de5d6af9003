use super::PlayerId;
use serde::{Deserialize, Serialize};

const SKINS: [&str; 5] = ["#f3d2b3", "#8a5a3b", "#d9a679", "#5e3b26", "#b9825a"];
const BACKDROPS: [&str; 7] = ["#d9b44a", "#3f8f8b", "#c4553f", "#7fa6d6", "#8e6bb0", "#7fa35a", "#e3a0a0"];

/// A person's picture, from `public/art/portraits.svg`. It owes nothing to their name or their card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Portrait {
    look: u8,
    skin: u8,
    /// A screen chooses it, so it is never stored.
    #[serde(skip)]
    expression: Expression,
    /// Whose photo takes its place, if the device has one. It is never stored, and never goes into a link.
    #[serde(skip)]
    owner: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Expression {
    #[default]
    Usual,
    Fallen,
    Worried,
    Glum,
    Relieved,
    Jubilant,
}

impl Expression {
    /// What the sheets call it.
    pub(super) fn id(self) -> Option<&'static str> {
        match self {
            Self::Usual => None,
            Self::Fallen => Some("fallen"),
            Self::Worried => Some("worried"),
            Self::Glum => Some("glum"),
            Self::Relieved => Some("relieved"),
            Self::Jubilant => Some("jubilant"),
        }
    }

    /// The part of `portraits.svg` to draw in place of one of a look's own.
    fn part_for(self, usual: &str) -> String {
        let Some(name) = self.id() else { return usual.into() };
        match usual.split_once('-') {
            Some((feature @ ("eyes" | "mouth"), _)) => format!("{feature}-{name}"),
            _ => usual.into(),
        }
    }
}

impl Portrait {
    /// More than a game has people, so that no two need share one.
    pub const LOOKS: u8 = 40;

    /// The looks that follow those, for invented characters: the women, then as many men.
    pub const COSTUMES: usize = 32;

    /// For someone who has not been given another.
    pub(super) fn by_default(id: PlayerId) -> Self {
        let place = id.0.wrapping_sub(1);
        let (look, skin) = ((place % u32::from(Self::LOOKS)) as u8, (place % SKINS.len() as u32) as u8);
        Self { look, skin, expression: Expression::Usual, owner: None }
    }

    /// A costume stays drawn: it is the character, not the person.
    pub(super) fn owned_by(self, id: PlayerId) -> Self {
        Self { owner: (self.look() < Self::LOOKS).then_some(id), ..self }
    }

    /// The drawing alone.
    pub fn without_owner(self) -> Self {
        Self { owner: None, ..self }
    }

    pub fn owner(self) -> Option<PlayerId> {
        self.owner
    }

    pub fn expression(self) -> Expression {
        self.expression
    }

    pub fn looking(self, expression: Expression) -> Self {
        Self { expression, ..self }
    }

    /// The hair, hat and clothes.
    pub fn look(self) -> u8 {
        self.look % (Self::LOOKS + Self::COSTUMES as u8)
    }

    /// The same person, dressed up.
    pub fn in_costume(self, costume: usize) -> Self {
        Self { look: Self::LOOKS + (costume % Self::COSTUMES) as u8, owner: None, ..self }
    }

    pub fn skin(self) -> &'static str {
        SKINS[usize::from(self.skin) % SKINS.len()]
    }

    pub fn backdrop(self) -> &'static str {
        BACKDROPS[usize::from(self.look()) % BACKDROPS.len()]
    }

    /// An SVG file of its own, from the text of `portraits.svg`. `None` if a part is missing.
    pub fn draw(self, sheet: &str) -> Option<String> {
        let group = |id: &str| group(sheet, id);
        let mut parts = String::new();
        for usage in group(&format!("look-{}", self.look()))?.split(r##"<use href="#"##).skip(1) {
            let (id, rest) = usage.split_once('"')?;
            let (colours, _) = rest.split_once("/>")?;
            parts += &format!("<g{colours}>{}</g>", group(&self.expression.part_for(id))?);
        }
        let (skin, backdrop) = (self.skin(), self.backdrop());
        Some(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="{skin}" color="{backdrop}">{parts}</svg>"#
        ))
    }

    /// The next look that is not taken, or simply the next if all are.
    pub(super) fn with_next_look(self, taken: &[u8]) -> Self {
        let after = |steps| (self.look() + steps) % Self::LOOKS;
        let free = (1..Self::LOOKS).map(after).find(|look| !taken.contains(look));
        Self { look: free.unwrap_or(after(1)), ..self }
    }

    pub(super) fn with_next_skin(self) -> Self {
        Self { skin: ((usize::from(self.skin) + 1) % SKINS.len()) as u8, ..self }
    }
}

/// A sheet has one group on each line.
pub(super) fn group<'a>(sheet: &'a str, id: &str) -> Option<&'a str> {
    let start = format!(r#"<g id="{id}""#);
    sheet.lines().find(|line| line.starts_with(&start))
}
