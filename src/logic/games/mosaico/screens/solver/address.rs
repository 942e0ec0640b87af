//! The solver's address, which holds all that a reload or a friend needs.

use super::setup::{POSITION, Setup};
use crate::logic::games::mosaico::engine::Ranking;
use crate::logic::games::mosaico::{Position, PositionError};
use crate::logic::link::Address;
use crate::logic::saves::Saves;
use crate::logic::screen::World;
use crate::logic::words::language::Language;

/// The address that she left, which a link with no parameter leads back to.
const BOOKMARK: &str = "mosaico-solver";
const BY_WORTH: (&str, &str) = ("ordem", "valor");
const HIDES_RARE: (&str, &str) = ("raras", "0");

/// What an address asks for.
pub struct Asked {
    pub language: Language,
    /// `None` if it is damaged.
    pub setup: Option<Setup>,
    pub position: Result<Position, PositionError>,
    pub ranking: Ranking,
    pub hides_rare: bool,
    /// The position that she had left, which a link must not cost her.
    pub left: Option<Position>,
}

pub fn read(asked: &Address, world: &World) -> Asked {
    let left = world.saves.bookmark(BOOKMARK).map(|text| Address::parse(&text));
    let is_bare = Address::new(asked.path()).reached_from(asked) == *asked;
    let is_same_language = |left: &Address| asked.language().is_none_or(|asked| left.language() == Some(asked));
    let address = left.as_ref().filter(|left| is_bare && is_same_language(left)).unwrap_or(asked);
    let language = address.language().unwrap_or(world.preferences.words);
    let has = |(name, value): (&str, &str)| address.get(name).as_deref() == Some(value);
    Asked {
        language,
        setup: Setup::linked(address, language, &world.saves),
        position: address.get(POSITION).map_or_else(|| Ok(Position::default()), |text| parse_position(&text)),
        ranking: if has(BY_WORTH) { Ranking::Worth } else { Ranking::Score },
        hides_rare: has(HIDES_RARE),
        left: left.as_ref().and_then(|left| parse_position(&left.get(POSITION)?).ok()),
    }
}

pub fn write(setup: &Setup, position: &Position, ranking: Ranking, hides_rare: bool) -> Address {
    let options = [(ranking == Ranking::Worth).then_some(BY_WORTH), hides_rare.then_some(HIDES_RARE)];
    options.into_iter().flatten().fold(setup.address(position), |address, (name, value)| address.with(name, value))
}

pub fn keep(address: &Address, saves: &Saves) {
    saves.set_bookmark(BOOKMARK, &address.to_string());
}

/// Takes a position, a board with no rack, or a link to the solver.
pub fn parse_position(text: &str) -> Result<Position, PositionError> {
    let linked = Address::all_in(text).find_map(|address| address.get(POSITION));
    let text = linked.as_deref().unwrap_or(text);
    Position::parse(text).or_else(|error| match error {
        PositionError::NoRack => Position::parse(&format!("{} /", text.trim().trim_end_matches('"'))),
        _ => Err(error),
    })
}
