//! The tile, which serves every game.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::logic::rack::Play;
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;

/// A row shows no more than this, so that a pasted page of text doesn't become a wall.
const MOST_TILES: usize = 60;

/// A `data-look` of `styles/tile.css`.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Plain,
    Placed,
    Elsewhere,
    Absent,
    /// A square that waits for a letter.
    Open,
    Typed,
    Blank,
    /// It has moved to a word.
    Used,
}

impl Look {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(PartialEq, Properties)]
pub struct TileProps {
    #[prop_or_default]
    pub face: AttrValue,
    #[prop_or_default]
    pub value: Option<u32>,
    #[prop_or_default]
    pub look: Look,
}

#[component]
pub fn TileView(TileProps { face, value, look }: &TileProps) -> Html {
    html! {
        <span class="tile" data-look={look.name()}>
            {face}
            if let Some(value) = value { <small>{value}</small> }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct TileRowProps {
    /// Without one, the tiles are decoration.
    #[prop_or_default]
    pub label: Option<String>,
    pub tiles: Vec<Html>,
}

/// Tiles that shrink to fit their line.
#[component]
pub fn TileRow(TileRowProps { label, tiles }: &TileRowProps) -> Html {
    // Any word of the dictionary stays on one line. More tiles share their lines evenly.
    let per_line = if tiles.len() <= 15 { tiles.len() } else { tiles.len().div_ceil(tiles.len().div_ceil(10)) };
    let (role, hidden) = (label.is_some().then_some("img"), label.is_none().then_some("true"));
    html! {
        <span class="tiles" {role} aria-label={label.clone()} aria-hidden={hidden} style={format!("--count:{per_line}")}>
            {tiles.clone()}
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct WordTilesProps {
    pub word: AttrValue,
    /// Those of the first letters. The rest are plain.
    #[prop_or_default]
    pub looks: Vec<Look>,
}

/// A decorative word.
#[component]
pub fn WordTiles(WordTilesProps { word, looks }: &WordTilesProps) -> Html {
    let tile = |(position, face): (usize, char)| {
        html! { <TileView face={face.to_string()} look={looks.get(position).copied().unwrap_or_default()} /> }
    };
    html! { <TileRow tiles={word.chars().enumerate().map(tile).collect::<Vec<_>>()} /> }
}

#[derive(PartialEq, Properties)]
pub struct ValuedTilesProps {
    pub tiles: Vec<Tile>,
    pub values: Values,
    /// The indexes of those that have moved to a word.
    #[prop_or_default]
    pub used: Vec<usize>,
}

#[component]
pub fn ValuedTiles(ValuedTilesProps { tiles, values, used }: &ValuedTilesProps) -> Html {
    let (mut label, mut row) = (Vec::new(), Vec::new());
    for (index, tile) in tiles.iter().take(MOST_TILES).enumerate() {
        let (value, look) = (values.of_tile(tile), if used.contains(&index) { Look::Used } else { Look::Plain });
        label.push(format!("{} {value}", tile.face()));
        row.push(html! { <TileView face={tile.face()} {value} {look} /> });
    }
    row.extend((tiles.len() > MOST_TILES).then(|| html! { <TileView face="…" look={Look::Absent} /> }));
    html! { <TileRow label={(!tiles.is_empty()).then(|| label.join(", "))} tiles={row} /> }
}

#[derive(PartialEq, Properties)]
pub struct LaidWordProps {
    pub play: Play,
    /// The positions of letters that were on a board already.
    #[prop_or_default]
    pub on_board: Vec<usize>,
}

/// A word as it was laid out. Each tile arrives from its place on the rack.
#[component]
pub fn LaidWord(LaidWordProps { play, on_board }: &LaidWordProps) -> Html {
    let (mut label, mut row) = (Vec::new(), Vec::new());
    for (position, (face, laid)) in play.word.capitals().zip(&play.tiles).take(MOST_TILES).enumerate() {
        let is_laid = !on_board.contains(&position);
        let look = match (is_laid, laid.blank) {
            (false, _) => Look::Plain,
            (true, false) => Look::Placed,
            (true, true) => Look::Blank,
        };
        let style = format!("--at:{position};--from:{}", laid.index.min(MOST_TILES));
        label.push(format!("{face} {}{}", laid.value, if laid.doubled { " ×2" } else { "" }));
        row.push(html! {
            <span class="laid" style={is_laid.then_some(style)} data-bonus={laid.doubled.then_some("×2")}>
                <TileView face={face.to_string()} value={laid.value} {look} />
            </span>
        });
    }
    html! { <TileRow label={label.join(", ")} tiles={row} /> }
}
