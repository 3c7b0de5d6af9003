//! How a portrait finds out that a photo takes its place. A guest's phone provides nothing, and has none.

use crate::party::{Dress, PlayerId, Portrait};
use crate::platform::images::MadeImage;
use leptos::prelude::*;

#[derive(Clone)]
pub struct ShownPhoto {
    pub dress: Dress,
    /// `None` while it is being read.
    pub image: Option<MadeImage>,
}

#[derive(Clone, Copy)]
pub struct Photos(Option<Callback<PlayerId, Option<ShownPhoto>>>);

impl Photos {
    pub fn provide(photo_of: Callback<PlayerId, Option<ShownPhoto>>) {
        provide_context(Self(Some(photo_of)));
    }

    pub fn in_place_of(self, portrait: Portrait) -> Option<ShownPhoto> {
        self.0?.try_run(portrait.owner()?)?
    }
}

pub(super) fn use_photos() -> Photos {
    use_context().unwrap_or(Photos(None))
}
