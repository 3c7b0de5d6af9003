//! What the device keeps of a real person: a photo, and their name in their own voice.
//! The files themselves are in `store::bulk`, and no game or link holds any of this.

use super::{Expression, Name, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub id: PlayerId,
    /// It outlasts their place on the guest list, so that it can still be found and removed.
    pub name: Name,
    pub photo: Option<Photo>,
    pub voice: Option<Voice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    /// Tells it from the photo that it replaced.
    pub taken_ms: u64,
    pub dress: Dress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voice {
    /// Tells it from the recording that it replaced.
    pub taken_ms: u64,
    pub length_ms: u16,
}

/// What is drawn over a photo, from `public/art/photo-overlays.svg`. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dress {
    hat: u8,
    collar: u8,
}

impl Dress {
    pub const HATS: u8 = 6;
    pub const COLLARS: u8 = 4;

    pub fn hat(self) -> u8 {
        self.hat % (Self::HATS + 1)
    }

    pub fn collar(self) -> u8 {
        self.collar % (Self::COLLARS + 1)
    }

    pub fn with_next_hat(self) -> Self {
        Self { hat: self.hat() + 1, ..self }
    }

    pub fn with_next_collar(self) -> Self {
        Self { collar: self.collar() + 1, ..self }
    }

    /// An SVG file to lay over the photo, from the text of the sheet. `None` if a part is missing.
    pub fn draw(self, expression: Expression, sheet: &str) -> Option<String> {
        let worn = |kind, number| (number > 0).then(|| format!("{kind}-{number}"));
        let ids = [
            Some("vignette".into()),
            worn("collar", self.collar()),
            worn("hat", self.hat()),
            Some("frame".into()),
            expression.id().map(Into::into),
        ];
        let parts = ids.iter().flatten().map(|id| super::portrait::group(sheet, id));
        let parts: String = parts.collect::<Option<_>>()?;
        Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{parts}</svg>"#))
    }
}
