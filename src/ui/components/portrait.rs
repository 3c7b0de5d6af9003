use super::photos::use_photos;
use super::portrait_images::{Artwork, ImageKind, use_portrait_images};
use super::tiles::is_in_a_crowd;
use crate::party::Portrait;
use crate::platform::images::MadeImage;
use leptos::prelude::*;

/// The name beside it always says who it is.
#[component]
pub fn PortraitImage(
    #[prop(into)] portrait: Signal<Portrait>,
    /// No larger than on a tile in a crowd, which lets it be drawn more quickly.
    #[prop(optional)]
    small: bool,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (images, photos, is_in_a_crowd) = (use_portrait_images(), use_photos(), is_in_a_crowd());
    // Each new portrait tries again, if the sheet could not be downloaded.
    images.fetch();
    let image = move || {
        let kind = if small || is_in_a_crowd.get() { ImageKind::Bitmap } else { ImageKind::Drawing };
        let photo = photos.in_place_of(portrait.get());
        let drawn = images.address(Artwork::of(portrait.get(), photo.as_ref()), kind);
        let layers = drawn
            .as_deref()
            .into_iter()
            .chain(photo.iter().flat_map(|photo| &photo.image).map(MadeImage::address));
        let layers: Vec<_> = layers.map(|address| format!("url({address})")).collect();
        (!layers.is_empty()).then(|| layers.join(","))
    };
    view! { <span class=format!("portrait {class}") style:background-image=image></span> }
}
