//! A picture to take away.

use super::button::Button;
use super::photos::use_photos;
use super::portrait_images::{Artwork, use_portrait_images};
use crate::picture::{Item, Picture};
use crate::platform::{canvas, files};
use crate::text::{phrase, t_string, use_i18n};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone)]
enum Painting {
    UnderWay,
    Done(Blob, ObjectUrl),
    Failed,
}

/// It is painted ahead of the tap that shares it, since a share sheet opens only inside a tap.
#[derive(Clone, Copy)]
pub struct Takeaway(RwSignal<Painting, LocalStorage>);

impl Takeaway {
    /// Paints it again whenever it changes.
    pub fn new(picture: Memo<Picture>) -> Self {
        let (images, painting) = (use_portrait_images(), RwSignal::new_local(Painting::UnderWay));
        let photos = use_photos();
        let layers = async move |portrait| {
            let photo = untrack(|| photos.in_place_of(portrait));
            let drawing = images.drawing(Artwork::of(portrait, photo.as_ref())).await;
            photo.and_then(|photo| photo.image).into_iter().chain(drawing).collect()
        };
        let photo_in = move |(_, item): &(_, Item)| match item {
            Item::Face(portrait) => photos.in_place_of(*portrait),
            _ => None,
        };
        let paint = move || async move {
            let Some(wanted) = picture.try_get_untracked() else { return };
            let png = canvas::paint(&wanted, layers).await;
            if picture.try_get_untracked() == Some(wanted) {
                painting.try_set(png.map_or(Painting::Failed, |png| Painting::Done(png.clone(), png.into())));
            }
        };
        images.fetch();
        // After the screen is drawn. The effect keeps the timer, so a screen that goes at once paints nothing.
        Effect::new(move |_: Option<Option<Timeout>>| {
            images.has_sheet();
            // Ask for every photo before looking at any, so that they are all read at once.
            let shown: Vec<_> = picture.read().items.iter().filter_map(photo_in).collect();
            let has_every_photo = shown.iter().all(|photo| photo.image.is_some());
            has_every_photo.then(|| Timeout::new(0, move || spawn_local(paint())))
        });
        Self(painting)
    }
}

#[component]
pub fn TakeawayImage(
    takeaway: Takeaway,
    /// All that it says.
    #[prop(into)]
    words: Signal<String>,
) -> impl IntoView {
    let i18n = use_i18n();
    let content = move || match takeaway.0.get() {
        Painting::Done(_, address) => view! { <img src=address.to_string() alt=words /> }.into_any(),
        Painting::UnderWay => {
            view! { <p class="hint">{t_string!(i18n, story.picture_on_its_way)}</p> }.into_any()
        }
        Painting::Failed => view! {
            <p class="fault">{t_string!(i18n, story.picture_failed)}</p>
            <p>{words}</p>
        }
        .into_any(),
    };
    view! { <div class="takeaway">{content}</div> }
}

#[component]
pub fn ShareButton(takeaway: Takeaway, file_name: &'static str) -> impl IntoView {
    let i18n = use_i18n();
    let png = move || if let Painting::Done(png, _) = takeaway.0.get() { Some(png) } else { None };
    view! {
        <Button
            label=phrase!(i18n, story.save_the_picture)
            disabled=move || png().is_none()
            on_press=move || png().into_iter().for_each(|png| files::share_png(file_name, png))
        />
    }
}

/// Both, for a dialog.
#[component]
pub fn TakeawayToSave(
    takeaway: Takeaway,
    #[prop(into)] words: Signal<String>,
    file_name: &'static str,
) -> impl IntoView {
    view! {
        <TakeawayImage takeaway words />
        <div class="actions">
            <ShareButton takeaway file_name />
        </div>
    }
}
