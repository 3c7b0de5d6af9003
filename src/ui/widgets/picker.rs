//! Grids of names.

use super::Html;
use super::{Local, Shared, each, effect, inline, labelled, live_text, pressable, span, styled};
use crate::party::{Player, PlayerId};
use crate::ui::app::Draft;

/// Tiles shrink as the crowd grows, so that 33 fit on a tablet.
pub fn name_grid(label: &str, tiles: Vec<Html>) -> Html {
    labelled(if tiles.len() > 12 { "names crowd" } else { "names" }, label.into(), each(tiles))
}

/// One tap on a name decides.
pub fn name_buttons(label: &str, players: &[Player], on_pick: impl Fn(PlayerId) + Clone + 'static) -> Html {
    let tile = |&Player { id, ref name }: &Player| {
        let on_pick = on_pick.clone();
        styled("tile", name.as_str(), move || on_pick(id))
    };
    name_grid(label, players.iter().map(tile).collect())
}

/// Up to `most` names are held in a draft until they are confirmed.
pub fn name_picker(label: &str, players: &[Player], picked: Draft, most: usize) -> Html {
    name_grid(label, picker_tiles(players, picked, most))
}

/// One name or none, at the same cost in taps.
pub fn name_or_nobody(label: &str, nobody: &str, players: &[Player], picked: Draft) -> Html {
    const NOBODY: &str = "nobody";
    let mut tiles = picker_tiles(players, picked, 1);
    tiles.insert(
        0,
        pressable(
            "tile nobody",
            span("name", nobody),
            move || picked.has(NOBODY),
            move || picked.toggle(NOBODY, 1),
        ),
    );
    name_grid(label, tiles)
}

fn picker_tiles(players: &[Player], picked: Draft, most: usize) -> Vec<Html> {
    let tile = |&Player { id, ref name }: &Player| {
        pressable(
            "tile",
            span("name", name.as_str()),
            move || picked.has(id.0),
            move || picked.toggle(id.0, most),
        )
    };
    players.iter().map(tile).collect()
}

/// Each name wears a badge, and is down while that is not empty.
pub fn name_marker(
    label: &str,
    players: &[Player],
    badge: impl Fn(PlayerId) -> String + Copy + Shared,
    on_tap: impl Fn(PlayerId) + Copy + 'static,
) -> Html {
    // One effect for the whole grid, so that a tap touches only the tiles that change.
    let badges: Vec<(PlayerId, Local<String>)> =
        players.iter().map(|player| (player.id, Local::default())).collect();
    let tile = |(player, &(id, worn)): (&Player, &(PlayerId, Local<String>))| {
        let content =
            each([span("name", player.name.as_str()), inline("badge", live_text(move || worn.get()))]);
        pressable("tile badged", content, move || !worn.get().is_empty(), move || on_tap(id))
    };
    let grid = name_grid(label, players.iter().zip(&badges).map(tile).collect());
    effect(move || {
        for &(id, worn) in &badges {
            let due = badge(id);
            if due != worn.peek() {
                worn.set(due);
            }
        }
    });
    grid
}
