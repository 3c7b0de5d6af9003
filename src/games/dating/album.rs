//! Lays out the album that a game ends on, as a picture. Its words come from `text/album.rs`.

use super::Edition;
use crate::party::Portrait;
use crate::picture::{Align, Area, Item, Picture, Text, Typeface};

const WIDTH: f64 = 1600.0;
const MARGIN: f64 = 40.0;
const GAP: f64 = 24.0;
const HEADING_HEIGHT: f64 = 250.0;
const PAGE_WIDTH: f64 = (WIDTH - 2.0 * MARGIN - GAP) / 2.0;
const PAGE_HEIGHT: f64 = 700.0;
const FACE: f64 = 150.0;
const PLAYER_FACE: f64 = 84.0;
const CARDS_HEIGHT: f64 = 330.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Album {
    pub edition: Edition,
    pub title: String,
    pub subtitle: String,
    pub pages: Vec<Page>,
}

/// One couple.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub partners: [Partner; 2],
    pub epilogue: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Partner {
    pub portrait: Portrait,
    /// The player's own, which stands small beside the character's.
    pub player: Portrait,
    pub name: String,
    pub played_by: String,
    pub cards: Vec<String>,
}

struct Colours {
    paper: &'static str,
    page: &'static str,
    card: &'static str,
    ink: &'static str,
}

impl Album {
    /// Two couples to a row, and an odd one in the middle of the last.
    pub fn picture(&self) -> Picture {
        let colours = match self.edition {
            Edition::Dating => Colours { paper: "#ffb9a8", page: "#fdf1dc", card: "#f6dcc4", ink: "#2a0c26" },
            Edition::Friends => {
                Colours { paper: "#ffd166", page: "#fffaea", card: "#d5eee9", ink: "#0b2b30" }
            }
        };
        let band = |y, height| Area { x: MARGIN, y, width: WIDTH - 2.0 * MARGIN, height };
        let mut items = vec![
            centred(band(30.0, 130.0), &self.title, Typeface::Display, 96.0),
            centred(band(160.0, 70.0), &self.subtitle, Typeface::Italic, 42.0),
        ];
        let mut y = HEADING_HEIGHT;
        for row in self.pages.chunks(2) {
            let left = if row.len() == 2 { MARGIN } else { (WIDTH - PAGE_WIDTH) / 2.0 };
            for (x, page) in [left, left + PAGE_WIDTH + GAP].into_iter().zip(row) {
                items.extend(page.items(x, y, &colours));
            }
            y += PAGE_HEIGHT + GAP;
        }
        Picture {
            width: WIDTH,
            height: y + MARGIN - GAP,
            paper: colours.paper,
            ink: colours.ink,
            tone: None,
            items,
        }
    }
}

impl Page {
    fn items(&self, x: f64, y: f64, colours: &Colours) -> Vec<(Area, Item)> {
        let area = |left, top, width, height| Area { x: x + left, y: y + top, width, height };
        let half = (PAGE_WIDTH - 3.0 * GAP) / 2.0;
        let mut items = vec![
            (area(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT), Item::Panel(colours.page)),
            centred(area(PAGE_WIDTH / 2.0 - 50.0, GAP, 100.0, FACE), "&", Typeface::Display, 84.0),
            centred(area(GAP, 606.0, PAGE_WIDTH - 2.0 * GAP, 80.0), &self.epilogue, Typeface::Italic, 29.0),
        ];
        // Each player is at the page's edge, apart from the couple.
        let places = [(GAP, GAP), (2.0 * GAP + half, PAGE_WIDTH - GAP - PLAYER_FACE)];
        for ((left, edge), partner) in places.into_iter().zip(&self.partners) {
            items.extend([
                (area(edge, GAP + FACE - PLAYER_FACE, PLAYER_FACE, PLAYER_FACE), Item::Face(partner.player)),
                (area(left + (half - FACE) / 2.0, GAP, FACE, FACE), Item::Face(partner.portrait)),
                centred(area(left, 180.0, half, 50.0), &partner.name, Typeface::Bold, 38.0),
                centred(area(left, 228.0, half, 32.0), &partner.played_by, Typeface::Italic, 23.0),
            ]);
            let step = CARDS_HEIGHT / partner.cards.len() as f64;
            for (at, words) in partner.cards.iter().enumerate() {
                let top = 272.0 + at as f64 * step;
                items.push((area(left, top, half, step - 8.0), Item::Panel(colours.card)));
                items.push(centred(
                    area(left + 10.0, top + 4.0, half - 20.0, step - 16.0),
                    words,
                    Typeface::Plain,
                    24.0,
                ));
            }
        }
        items
    }
}

fn centred(area: Area, words: &str, typeface: Typeface, largest: f64) -> (Area, Item) {
    (area, Item::Text(Text { paragraphs: vec![words.into()], typeface, largest, align: Align::Centre }))
}
