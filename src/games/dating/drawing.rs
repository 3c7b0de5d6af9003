use super::Edition;

/// A picture of which each edition has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Place,
    /// What a point is shown as.
    Point,
    Hand,
    Phones,
    Piles,
    Podium,
}

impl Drawing {
    /// Its name in `public/art`.
    pub fn name(self, edition: Edition) -> &'static str {
        let (dating, friends) = match self {
            Self::Place => ("bistro", "treehouse"),
            Self::Point => ("heart", "star"),
            Self::Hand => ("hand", "hand-stars"),
            Self::Phones => ("phones", "phones-stars"),
            Self::Piles => ("blind-date", "blind-date-stars"),
            Self::Podium => ("podium", "podium-stars"),
        };
        if edition == Edition::Dating { dating } else { friends }
    }
}
