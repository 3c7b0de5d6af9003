//! Images that stay in the browser's memory, so that showing one again costs little.

use super::js::settled;
use super::taps::DOUBLE_TAP_MS;
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use leptos::prelude::document;
use leptos::task::spawn_local;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// The browser keeps an image ready to draw for as long as an element holds it.
fn load(address: &str) -> Option<HtmlImageElement> {
    HtmlImageElement::new().ok().inspect(|image| image.set_src(address))
}

/// An image that the app has made.
#[derive(Clone)]
pub struct MadeImage {
    address: ObjectUrl,
    element: HtmlImageElement,
}

impl MadeImage {
    /// Returns once it is ready to show.
    async fn new(file: Blob) -> Option<Self> {
        let address = ObjectUrl::from(file);
        let element = load(&address)?;
        settled(element.decode()).await.map(|_| Self { address, element })
    }

    pub async fn from_svg(svg: &str) -> Option<Self> {
        Self::new(Blob::new_with_options(svg, Some("image/svg+xml"))).await
    }

    pub async fn from_jpeg(bytes: &[u8]) -> Option<Self> {
        Self::new(Blob::new_with_options(bytes, Some("image/jpeg"))).await
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    /// For a browser that no longer has it ready.
    pub fn load_again(&self) {
        self.element.set_src(&self.address);
    }

    /// A square copy in pixels.
    pub async fn to_bitmap(&self, side: u32) -> Option<Self> {
        let (canvas, context) = canvas(side, side)?;
        self.draw(&context, 0.0, 0.0, side.into())?;
        // Chrome writes WebP off the main thread, and Safari gives a PNG instead.
        Self::new(encode(&canvas, "image/webp", 0.95).await?).await
    }

    pub(super) fn draw(&self, context: &CanvasRenderingContext2d, x: f64, y: f64, side: f64) -> Option<()> {
        context.draw_image_with_html_image_element_and_dw_and_dh(&self.element, x, y, side, side).ok()
    }
}

pub(super) fn canvas(width: u32, height: u32) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d").ok()??.unchecked_into();
    Some((canvas, context))
}

pub(super) async fn encode(canvas: &HtmlCanvasElement, media_type: &str, quality: f64) -> Option<Blob> {
    let file = Promise::new(&mut |resolve, reject| {
        if let Err(error) =
            canvas.to_blob_with_type_and_encoder_options(&resolve, media_type, &quality.into())
        {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    Some(settled(file).await?.dyn_into::<web_sys::Blob>().ok()?.into())
}

/// Fetches each image once, after the screen is drawn, and keeps it.
pub fn preload(addresses: Vec<String>) {
    thread_local! {
        static IMAGES: RefCell<BTreeMap<String, Option<HtmlImageElement>>> = RefCell::default();
    }
    spawn_local(async move {
        TimeoutFuture::new(DOUBLE_TAP_MS).await;
        for address in addresses {
            IMAGES.with_borrow_mut(|images| {
                _ = images.entry(address).or_insert_with_key(|address| load(address))
            });
        }
    });
}
