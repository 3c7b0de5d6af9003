use super::portrait_images::{ImageKind, use_portrait_images};
use super::tiles::is_in_a_crowd;
use crate::party::Portrait;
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
    let (images, is_in_a_crowd) = (use_portrait_images(), is_in_a_crowd());
    // Each new portrait tries again, if the sheet could not be downloaded.
    images.fetch();
    let image = move || {
        let kind = if small || is_in_a_crowd.get() { ImageKind::Bitmap } else { ImageKind::Drawing };
        images.address(portrait.get(), kind).map(|address| format!("url({address})"))
    };
    view! { <span class=format!("portrait {class}") style:background-image=image></span> }
}
