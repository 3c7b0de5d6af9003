//! Makes each portrait into an image once, which every screen then shares. Making one takes a slow tablet
//! a frame or two, so they are made a few at a time and no tap waits for a whole grid.

use super::photos::{ShownPhoto, use_photos};
use super::tiles::FEW_TILES;
use crate::party::{Dress, Expression, Portrait};
use crate::platform::images::MadeImage;
use crate::platform::on_demand::{DownloadState, OnDemand};
use crate::platform::{download, offline};
use futures::future::join_all;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

/// Enough for a tile in a crowd, on a screen of twice the usual density.
const BITMAP_SIDE: u32 = 192;
/// Images that are made together share their frames, and the waits for the browser.
const BATCH_SIZE: usize = 3;
/// While another image stands in, the screen that a tap has opened is finished first.
const STAND_IN_WAIT: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ImageKind {
    /// Sharp at any size.
    Drawing,
    /// Several times quicker to show, which counts in a crowd.
    Bitmap,
}

/// All of a portrait that is drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Artwork {
    Whole(Portrait),
    /// It lies over a photo, so everyone who wears the same shares one image.
    Overlay(Dress, Expression),
}

impl Artwork {
    pub fn of(portrait: Portrait, photo: Option<&ShownPhoto>) -> Self {
        photo.map_or(Self::Whole(portrait.without_owner()), |photo| {
            Self::Overlay(photo.dress, portrait.expression())
        })
    }

    fn without_expression(self) -> Self {
        match self {
            Self::Whole(portrait) => Self::Whole(portrait.looking(Expression::Usual)),
            Self::Overlay(dress, _) => Self::Overlay(dress, Expression::Usual),
        }
    }
}

#[derive(Default)]
struct Cache {
    /// `None` until it has been made.
    images: HashMap<(Artwork, ImageKind), ArcRwSignal<Option<MadeImage>>>,
    /// Those on the screen, then those that will be.
    queues: [VecDeque<(Artwork, ImageKind)>; 2],
    is_working: bool,
    /// Only a party with photos fetches it.
    overlay_sheet: Option<String>,
}

impl Cache {
    /// Each of a different portrait, so that no drawing is made twice.
    fn next_batch(&mut self) -> Option<Vec<(Artwork, ImageKind)>> {
        let queue = self.queues.iter_mut().find(|queue| !queue.is_empty())?;
        let is_new = |&at: &usize| queue.range(..at).all(|(earlier, _)| *earlier != queue[at].0);
        let size = (0..queue.len().min(BATCH_SIZE)).take_while(is_new).count();
        Some(queue.drain(..size).collect())
    }
}

#[derive(Clone, Copy)]
pub struct PortraitImages {
    sheet: OnDemand<String>,
    cache: StoredValue<Cache, LocalStorage>,
}

impl PortraitImages {
    pub fn provide() {
        let sheet = OnDemand::new(|| download::text("art/portraits.svg"));
        let images = Self { sheet, cache: StoredValue::new_local(Cache::default()) };
        Effect::watch(move || sheet.state(), move |_, _, _| images.start_working(), false);
        // Chrome then forgets the images so far, and would load each during the next tap that shows it.
        offline::on_takeover(move || images.load_again());
        provide_context(images);
    }

    /// Fetches the sheet that the portraits are made from, unless it is here.
    pub fn fetch(self) {
        self.sheet.fetch();
    }

    /// Makes the images for a grid of these people, ahead of the screen that will show it.
    pub fn prepare(self, portraits: &[Portrait]) {
        let kind = if portraits.len() > FEW_TILES { ImageKind::Bitmap } else { ImageKind::Drawing };
        let photos = use_photos();
        let wanted = |&portrait| (Artwork::of(portrait, photos.in_place_of(portrait).as_ref()), kind);
        let wanted: Vec<_> = untrack(|| portraits.iter().map(wanted).collect());
        self.cache.write_value().queues[1].extend(wanted);
        self.start_working();
    }

    /// `None` until it has been made. A drawing stands in for a bitmap meanwhile, and the usual face for an expression.
    pub(super) fn address(self, artwork: Artwork, kind: ImageKind) -> Option<String> {
        let address = |artwork, kind| {
            let image = self.cache.read_value().images.get(&(artwork, kind))?.get_untracked()?;
            Some(image.address().into())
        };
        address(artwork, kind).or_else(|| {
            self.image(artwork, kind).track();
            self.cache.write_value().queues[0].push_back((artwork, kind));
            let usual = artwork.without_expression();
            let stand_in = address(artwork, ImageKind::Drawing)
                .or_else(|| address(usual, kind))
                .or_else(|| address(usual, ImageKind::Drawing));
            match stand_in {
                Some(_) => set_timeout(move || self.start_working(), STAND_IN_WAIT),
                None => self.start_working(),
            }
            stand_in
        })
    }

    pub fn has_sheet(self) -> bool {
        self.sheet.state() == DownloadState::Done
    }

    /// For painting into a picture. `None` without the sheet.
    pub(super) async fn drawing(self, artwork: Artwork) -> Option<MadeImage> {
        self.make(artwork, ImageKind::Drawing).await?;
        self.image(artwork, ImageKind::Drawing).get_untracked()
    }

    fn image(self, artwork: Artwork, kind: ImageKind) -> ArcRwSignal<Option<MadeImage>> {
        self.cache.write_value().images.entry((artwork, kind)).or_default().clone()
    }

    fn load_again(self) {
        for image in self.cache.read_value().images.values() {
            image.read_untracked().iter().for_each(MadeImage::load_again);
        }
    }

    fn start_working(self) {
        if !untrack(|| self.has_sheet()) || std::mem::replace(&mut self.cache.write_value().is_working, true)
        {
            return;
        }
        let next_batch = move || self.cache.write_value().next_batch();
        spawn_local(async move {
            while let Some(batch) = next_batch() {
                join_all(batch.into_iter().map(|(artwork, kind)| self.make(artwork, kind))).await;
            }
            self.cache.write_value().is_working = false;
        });
    }

    async fn overlay_sheet(self) -> Option<String> {
        if self.cache.read_value().overlay_sheet.is_none() {
            let sheet = download::text("art/photo-overlays.svg").await?;
            self.cache.write_value().overlay_sheet = Some(sheet);
        }
        self.cache.read_value().overlay_sheet.clone()
    }

    async fn make(self, artwork: Artwork, kind: ImageKind) -> Option<()> {
        let (drawing, wanted) = (self.image(artwork, ImageKind::Drawing), self.image(artwork, kind));
        if drawing.read_untracked().is_none() {
            let svg = match artwork {
                Artwork::Whole(portrait) => self.sheet.with(|sheet| portrait.draw(sheet))??,
                Artwork::Overlay(dress, expression) => {
                    dress.draw(expression, &self.overlay_sheet().await?)?
                }
            };
            let made = MadeImage::from_svg(&svg).await?;
            // A picture may have made it meanwhile, and replacing that one would blank the portraits.
            if drawing.read_untracked().is_none() {
                drawing.set(Some(made));
            }
        }
        if wanted.read_untracked().is_none() {
            let drawing = drawing.get_untracked()?;
            wanted.set(Some(drawing.to_bitmap(BITMAP_SIDE).await.unwrap_or(drawing)));
        }
        Some(())
    }
}

pub fn use_portrait_images() -> PortraitImages {
    expect_context()
}
