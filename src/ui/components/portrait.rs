//! Portraits. Each is made into an image once, which every screen then shares.

use super::tiles::{FEW_TILES, is_in_a_crowd};
use crate::party::Portrait;
use crate::platform::download;
use crate::platform::images::MadeImage;
use crate::platform::on_demand::{DownloadState, OnDemand};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Enough for a tile in a crowd, on a screen of twice the usual density.
const BITMAP_SIDE: u32 = 192;

type Images = StoredValue<Vec<(Portrait, MadeImage)>, LocalStorage>;

#[derive(Clone, Copy)]
pub struct PortraitImages {
    sheet: OnDemand<String>,
    /// Sharp at any size.
    drawings: Images,
    /// Quicker to draw, which counts in a crowd.
    bitmaps: Images,
}

impl PortraitImages {
    pub fn provide() {
        let sheet = OnDemand::new(|| download::text("art/portraits.svg"));
        let [drawings, bitmaps] = [(); 2].map(|()| StoredValue::new_local(Vec::new()));
        provide_context(Self { sheet, drawings, bitmaps });
    }

    /// Fetches the sheet that the portraits are made from, unless it is here.
    pub fn fetch(self) {
        self.sheet.fetch();
    }

    /// If these people make a crowd, makes their bitmaps one at a time, so that no tap waits for long.
    pub fn prepare(self, portraits: Vec<Portrait>) {
        if portraits.len() <= FEW_TILES {
            return;
        }
        let make_bitmaps = move |portraits: Vec<Portrait>| async move {
            for portrait in portraits.into_iter().filter(|&portrait| find(self.bitmaps, portrait).is_none()) {
                let Some(drawing) = self.drawing(portrait) else { continue };
                let bitmap = drawing.to_bitmap(BITMAP_SIDE).await;
                self.bitmaps.write_value().extend(bitmap.map(|bitmap| (portrait, bitmap)));
            }
        };
        Effect::new(move || {
            if self.sheet.state() == DownloadState::Done {
                spawn_local(make_bitmaps(portraits.clone()));
            }
        });
    }

    /// `None` until the sheet has arrived.
    fn drawing(self, portrait: Portrait) -> Option<MadeImage> {
        find(self.drawings, portrait).or_else(|| {
            let drawing = MadeImage::from_svg(&self.sheet.with(|sheet| portrait.draw(sheet))??)?;
            self.drawings.write_value().push((portrait, drawing.clone()));
            Some(drawing)
        })
    }
}

fn find(images: Images, portrait: Portrait) -> Option<MadeImage> {
    images.read_value().iter().find(|(other, _)| *other == portrait).map(|(_, image)| image.clone())
}

pub fn use_portrait_images() -> PortraitImages {
    expect_context()
}

/// The name beside it always says who it is.
#[component]
pub fn PortraitImage(
    #[prop(into)] portrait: Signal<Portrait>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let images = use_portrait_images();
    // Each new portrait tries again, if the sheet could not be downloaded.
    images.fetch();
    let is_in_a_crowd = is_in_a_crowd();
    let image = move || {
        let bitmap = is_in_a_crowd.get().then(|| find(images.bitmaps, portrait.get())).flatten();
        bitmap.or_else(|| images.drawing(portrait.get())).map(|image| format!("url({})", image.address()))
    };
    view! { <span class=format!("portrait {class}") style:background-image=image></span> }
}
