//! The tile, which serves all three games.

use yew::prelude::*;

use crate::logic::games::palpite::Mark;
use crate::logic::rack::Play;
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;

/// A row shows no more than this, so that a pasted page of text doesn't become a wall.
const MOST_TILES: usize = 60;

/// `look` is a `data-look` of `styles/tile.css`.
pub fn tile(face: String, value: Option<u32>, look: &'static str) -> Html {
    html! {
        <span class="tile" data-look={look}>
            {face}
            if let Some(value) = value { <small>{value}</small> }
        </span>
    }
}

pub fn mark_look(mark: Mark) -> &'static str {
    match mark {
        Mark::Placed => "placed",
        Mark::Elsewhere => "elsewhere",
        Mark::Absent => "absent",
    }
}

/// Tiles that shrink to fit their line. Without a label they are decoration.
pub fn tile_row(label: Option<String>, tiles: Vec<Html>) -> Html {
    // Any word of the dictionary stays on one line. More tiles share their lines evenly.
    let per_line = if tiles.len() <= 15 { tiles.len() } else { tiles.len().div_ceil(tiles.len().div_ceil(10)) };
    let (role, hidden) = (label.is_some().then_some("img"), label.is_none().then_some("true"));
    html! {
        <span class="tiles" {role} aria-label={label} aria-hidden={hidden} style={format!("--count:{per_line}")}>
            {tiles}
        </span>
    }
}

/// A decorative word. `looks` has `P` for each tile in place, `e` for elsewhere and `_` for absent.
pub fn word_tiles(word: &str, looks: &str) -> Html {
    let look = |position| match looks.as_bytes().get(position) {
        Some(b'P') => mark_look(Mark::Placed),
        Some(b'e') => mark_look(Mark::Elsewhere),
        Some(b'_') => mark_look(Mark::Absent),
        _ => "plain",
    };
    tile_row(None, word.chars().enumerate().map(|(position, face)| tile(face.into(), None, look(position))).collect())
}

/// Typed tiles with their values. `is_used` fades those that have moved to a word.
pub fn valued_tiles(tiles: &[Tile], values: Values, is_used: &dyn Fn(usize) -> bool) -> Html {
    let (mut label, mut row) = (Vec::new(), Vec::new());
    for (index, each) in tiles.iter().take(MOST_TILES).enumerate() {
        label.push(format!("{} {}", each.face(), values.of_tile(each)));
        row.push(tile(each.face(), Some(values.of_tile(each)), if is_used(index) { "used" } else { "plain" }));
    }
    row.extend((tiles.len() > MOST_TILES).then(|| tile("…".into(), None, "absent")));
    tile_row((!tiles.is_empty()).then(|| label.join(", ")), row)
}

/// A word as it was laid out. Each tile arrives from its place on the rack.
pub fn laid_word(play: &Play) -> Html {
    let (mut label, mut row) = (Vec::new(), Vec::new());
    for (position, (face, laid)) in play.word.capitals().zip(&play.tiles).take(MOST_TILES).enumerate() {
        let look = if laid.blank { "blank" } else { "placed" };
        let style = format!("--at:{position};--from:{}", laid.index.min(MOST_TILES));
        label.push(format!("{face} {}{}", laid.value, if laid.doubled { " ×2" } else { "" }));
        row.push(html! {
            <span class="laid" {style} data-bonus={laid.doubled.then_some("×2")}>
                {tile(face.into(), Some(laid.value), look)}
            </span>
        });
    }
    tile_row(Some(label.join(", ")), row)
}
