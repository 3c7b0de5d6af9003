//! Lays out the front page that a game ends on. Its words come from `text/newspaper.rs`.

use crate::party::Portrait;
use crate::picture::{Align, Area, Item, Picture, Text, Typeface};

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 48.0;
const INNER: f64 = WIDTH - 2.0 * MARGIN;
const REPORT_HEIGHT: f64 = 590.0;
const PHOTO_WIDTH: f64 = 470.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edition {
    pub masthead: String,
    pub dateline: [String; 3],
    pub headline: String,
    pub subhead: String,
    pub photo_title: String,
    pub culprits: Vec<Figure>,
    pub article: Vec<String>,
    pub honours: Vec<String>,
    pub cast_title: String,
    pub cast: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub portrait: Portrait,
    pub name: String,
    pub caption: String,
}

/// A page that is filled from the top down.
struct Page {
    items: Vec<(Area, Item)>,
    y: f64,
}

impl Edition {
    /// It grows longer with the cast.
    pub fn picture(&self) -> Picture {
        let mut page = Page { items: Vec::new(), y: 30.0 };
        page.banner(&self.masthead, Typeface::Display, 104.0, 130.0);
        page.rule(5.0);
        let dateline = page.band(34.0);
        for (area, words) in columns(dateline, 3).zip(&self.dateline) {
            page.centred(area, words, Typeface::Italic, 26.0);
        }
        page.rule(2.0);
        page.banner(&self.headline.to_uppercase(), Typeface::Bold, 92.0, 190.0);
        page.banner(&self.subhead, Typeface::Italic, 34.0, 84.0);
        page.rule(2.0);
        self.report(&mut page);
        page.rule(5.0);
        page.banner(&self.cast_title, Typeface::Display, 36.0, 50.0);
        self.cast(&mut page);
        page.rule(2.0);
        Picture {
            width: WIDTH,
            height: (page.y + 30.0).round(),
            paper: "#efe3c4",
            ink: "#231a10",
            tone: Some("#8a6a3c"),
            items: page.items,
        }
    }

    /// What the page says, for someone who cannot see it.
    pub fn in_words(&self) -> String {
        let parts = [&self.headline, &self.subhead].into_iter().chain(&self.article).chain(&self.honours);
        format!("{}. {}", self.masthead, parts.cloned().collect::<Vec<_>>().join(" "))
    }

    /// The culprits and the honours on the left, and the article on the right.
    fn report(&self, page: &mut Page) {
        let band = page.band(REPORT_HEIGHT);
        let left = |down, height| Area { y: band.y + down, width: PHOTO_WIDTH, height, ..band };
        page.centred(left(0.0, 50.0), &self.photo_title, Typeface::Display, 38.0);
        for (area, culprit) in columns(left(56.0, 320.0), self.culprits.len()).zip(&self.culprits) {
            page.figure(area, culprit, 34.0);
        }
        page.items.push((left(386.0, 2.0), Item::Rule));
        page.paragraphs(left(402.0, REPORT_HEIGHT - 402.0), &self.honours, Typeface::Italic, 28.0);
        page.items.push((Area { x: band.x + PHOTO_WIDTH + 20.0, width: 2.0, ..band }, Item::Rule));
        let indent = PHOTO_WIDTH + 44.0;
        page.paragraphs(
            Area { x: band.x + indent, width: INNER - indent, ..band },
            &self.article,
            Typeface::Body,
            40.0,
        );
    }

    fn cast(&self, page: &mut Page) {
        let rows = match self.cast.len() {
            ..=7 => 1,
            8..=14 => 2,
            15..=24 => 3,
            _ => 4,
        };
        let across = self.cast.len().div_ceil(rows).max(1);
        let cell_width = INNER / across as f64;
        let (name_size, side) =
            ((cell_width / 6.0).min(28.0), (0.76 * cell_width).min(if rows == 1 { 160.0 } else { 110.0 }));
        for row in self.cast.chunks(across) {
            let (band, width) = (page.band(side + words_height(name_size)), cell_width * row.len() as f64);
            for (area, figure) in
                columns(Area { x: (WIDTH - width) / 2.0, width, ..band }, row.len()).zip(row)
            {
                page.figure(area, figure, name_size);
            }
        }
    }
}

impl Page {
    /// The next stretch of the page, from margin to margin.
    fn band(&mut self, height: f64) -> Area {
        let area = Area { x: MARGIN, y: self.y, width: INNER, height };
        self.y += height + 8.0;
        area
    }

    fn rule(&mut self, thickness: f64) {
        let area = self.band(thickness);
        self.items.push((area, Item::Rule));
    }

    fn banner(&mut self, words: &str, typeface: Typeface, largest: f64, height: f64) {
        let area = self.band(height);
        self.centred(area, words, typeface, largest);
    }

    fn centred(&mut self, area: Area, words: &str, typeface: Typeface, largest: f64) {
        self.items.push((
            area,
            Item::Text(Text { paragraphs: vec![words.into()], typeface, largest, align: Align::Centre }),
        ));
    }

    fn paragraphs(&mut self, area: Area, paragraphs: &[String], typeface: Typeface, largest: f64) {
        self.items.push((
            area,
            Item::Text(Text { paragraphs: paragraphs.into(), typeface, largest, align: Align::Start }),
        ));
    }

    /// A face, with its name and caption under it.
    fn figure(&mut self, area: Area, figure: &Figure, name_size: f64) {
        let side = (area.height - words_height(name_size)).min(area.width - 12.0);
        let face = Area { x: area.x + (area.width - side) / 2.0, width: side, height: side, ..area };
        self.items.push((face, Item::Face(figure.portrait)));
        let line = |down: f64, height: f64| Area {
            x: area.x + 3.0,
            y: area.y + side + down * name_size,
            width: area.width - 6.0,
            height: height * name_size,
        };
        self.centred(line(0.1, 1.8), &figure.name, Typeface::Bold, name_size);
        self.centred(line(1.9, 1.05), &figure.caption, Typeface::Italic, 0.85 * name_size);
    }
}

/// The room under a face.
fn words_height(name_size: f64) -> f64 {
    3.0 * name_size
}

fn columns(area: Area, count: usize) -> impl Iterator<Item = Area> {
    let width = area.width / count as f64;
    (0..count).map(move |at| Area { x: area.x + width * at as f64, width, ..area })
}
