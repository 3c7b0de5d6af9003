//! Paints a [`Picture`] into a PNG, and measures letters.

use super::images::{MadeImage, canvas, encode};
use super::js::settled;
use super::page;
use crate::party::Portrait;
use crate::picture::{Align, Area, Item, LINE_HEIGHT, Picture, Text, Typeface};
use gloo_file::Blob;
use leptos::prelude::document;
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d as Context;

/// Text is measured at this size.
const MEASURING_PX: f64 = 100.0;

/// `face` gives a portrait's images, the lowest first. With none it leaves an empty frame.
pub async fn paint(picture: &Picture, face: impl AsyncFn(Portrait) -> Vec<MadeImage>) -> Option<Blob> {
    // A canvas does not wait for a font, as the page does.
    settled(document().fonts().load(&font(Typeface::Display, MEASURING_PX))).await;
    let (canvas, context) = canvas(picture.width as u32, picture.height as u32)?;
    context.set_fill_style_str(picture.paper);
    context.fill_rect(0.0, 0.0, picture.width, picture.height);
    context.set_fill_style_str(picture.ink);
    context.set_stroke_style_str(picture.ink);
    for &(area, ref item) in &picture.items {
        match item {
            Item::Rule => context.fill_rect(area.x, area.y, area.width, area.height),
            Item::Panel(colour) => {
                context.set_fill_style_str(colour);
                context.fill_rect(area.x, area.y, area.width, area.height);
                context.set_fill_style_str(picture.ink);
            }
            Item::Face(portrait) => paint_face(&context, area, face(*portrait).await, picture.tone)?,
            Item::Text(text) => paint_text(&context, area, text)?,
        }
    }
    encode(&canvas, "image/png", 1.0).await
}

/// How wide a letter is in the page's text, in type sizes. A letter that our fonts lack can be of any width.
pub fn letter_ems(letter: char) -> Option<f32> {
    thread_local! {
        static RULER: Option<Context> = canvas(1, 1).map(|(_, context)| {
            context.set_font(&font(Typeface::Plain, MEASURING_PX));
            context
        });
    }
    let metrics = RULER.with(|ruler| ruler.as_ref()?.measure_text(&letter.to_string()).ok())?;
    Some((metrics.width() / MEASURING_PX) as f32)
}

fn paint_face(context: &Context, area: Area, images: Vec<MadeImage>, tone: Option<&str>) -> Option<()> {
    let radius = area.width / 2.0;
    context.save();
    context.begin_path();
    context.arc(area.x + radius, area.y + radius, radius, 0.0, TAU).ok()?;
    context.clip();
    for image in images {
        image.draw(context, area.x, area.y, area.width)?;
    }
    if let Some(tone) = tone {
        // Safari's canvas has no filters, so the tone is blended in.
        context.set_global_composite_operation("color").ok()?;
        context.set_global_alpha(0.75);
        context.set_fill_style_str(tone);
        context.fill();
    }
    context.restore();
    context.set_line_width(2.5);
    context.stroke();
    Some(())
}

fn paint_text(context: &Context, area: Area, text: &Text) -> Option<()> {
    context.set_font(&font(text.typeface, MEASURING_PX));
    let set = text
        .fit(area, |line| context.measure_text(line).map_or(0.0, |metrics| metrics.width() / MEASURING_PX));
    let (align, x, y) = match text.align {
        Align::Start if page::root_attribute("dir") == "rtl" => ("right", area.x + area.width, area.y),
        Align::Start => ("left", area.x, area.y),
        Align::Centre => ("center", area.x + area.width / 2.0, area.y + (area.height - set.height) / 2.0),
    };
    context.set_font(&font(text.typeface, set.size));
    context.set_text_align(align);
    context.set_text_baseline("middle");
    let middle = set.size * LINE_HEIGHT / 2.0;
    set.lines.iter().try_for_each(|(top, line)| context.fill_text(line, x, y + top + middle).ok())
}

fn font(typeface: Typeface, px: f64) -> String {
    const SERIF: &str = "Georgia, serif";
    match typeface {
        Typeface::Display => format!("{px}px Marquee, {SERIF}"),
        Typeface::Body => format!("{px}px {SERIF}"),
        Typeface::Plain => format!("{px}px Atkinson, sans-serif"),
        Typeface::Bold => format!("bold {px}px {SERIF}"),
        Typeface::Italic => format!("italic {px}px {SERIF}"),
    }
}
