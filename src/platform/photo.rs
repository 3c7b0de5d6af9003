//! A photo while it is being framed. Only its pixels are copied, so none of its metadata can be kept.

use super::images::{canvas, encode};
use super::js::settled;
use crate::party::photo::{Framing, LONGEST_WORKING_SIDE, MAX_FILE_BYTES, SIDE, tone};
use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use leptos::prelude::window;
use std::f64::consts::FRAC_PI_2;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{
    CanvasRenderingContext2d as Context, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, ImageData,
};

const JPEG_QUALITY: f64 = 0.82;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    #[error("the file is too big")]
    TooBig,
    #[error("the browser cannot open the file as a picture")]
    NotAPicture,
}

#[derive(Clone)]
pub struct OpenPhoto(HtmlCanvasElement);

impl OpenPhoto {
    /// The browser turns it the way up that it was taken.
    pub async fn from_file(file: File) -> Result<Self, PhotoError> {
        if file.size() > MAX_FILE_BYTES as u64 {
            return Err(PhotoError::TooBig);
        }
        let open = async {
            let decoded = settled(window().create_image_bitmap_with_blob(file.as_ref()).ok()?).await?;
            let whole: ImageBitmap = decoded.unchecked_into();
            let photo = Self::shrunk(whole.width(), whole.height(), &|context, width, height| {
                context.draw_image_with_image_bitmap_and_dw_and_dh(&whole, 0.0, 0.0, width, height).ok()
            });
            whole.close();
            photo
        };
        open.await.ok_or(PhotoError::NotAPicture)
    }

    /// `None` until the camera has shown a picture.
    pub fn from_camera(video: &HtmlVideoElement) -> Option<Self> {
        Self::shrunk(video.video_width(), video.video_height(), &|context, width, height| {
            context.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height).ok()
        })
    }

    fn shrunk(width: u32, height: u32, draw: &dyn Fn(&Context, f64, f64) -> Option<()>) -> Option<Self> {
        let longest = Some(width.max(height)).filter(|&longest| longest > 0)?;
        let scale = (f64::from(LONGEST_WORKING_SIDE) / f64::from(longest)).min(1.0);
        let [width, height] = [width, height].map(|side| (f64::from(side) * scale).ceil());
        let (photo, context) = canvas(width as u32, height as u32)?;
        // What is transparent would otherwise be black.
        context.set_fill_style_str("#ccc");
        context.fill_rect(0.0, 0.0, width, height);
        draw(&context, width, height).map(|()| Self(photo))
    }

    /// A quarter of a turn, clockwise.
    pub fn turned(&self) -> Option<Self> {
        let (turned, context) = canvas(self.0.height(), self.0.width())?;
        context.rotate(FRAC_PI_2).ok()?;
        context.draw_image_with_html_canvas_element(&self.0, 0.0, -f64::from(self.0.height())).ok()?;
        Some(Self(turned))
    }

    pub fn first_framing(&self) -> Framing {
        Framing::new(self.0.width(), self.0.height())
    }

    /// Paints the framed part, toned, on a canvas whose side is [`SIDE`].
    pub fn paint(&self, Framing { left, top, side, .. }: Framing, frame: &HtmlCanvasElement) -> Option<()> {
        let (context, size): (Context, _) = (frame.get_context("2d").ok()??.unchecked_into(), SIDE.into());
        context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0, left, top, side, side, 0.0, 0.0, size, size,
            )
            .ok()?;
        let mut pixels = context.get_image_data(0.0, 0.0, size, size).ok()?.data();
        tone(&mut pixels);
        context
            .put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), SIDE).ok()?, 0.0, 0.0)
            .ok()
    }
}

pub async fn jpeg(frame: HtmlCanvasElement) -> Option<Vec<u8>> {
    read_as_bytes(&encode(&frame, "image/jpeg", JPEG_QUALITY).await?).await.ok()
}
