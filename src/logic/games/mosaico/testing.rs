//! What the tests of the rules, the engine and the records share.

use std::sync::LazyLock;

use super::engine::{Engine, Level};
use super::*;
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;

pub fn tiles(text: &str) -> Tiles {
    text.chars().map(|c| Face::parse(c).unwrap()).collect()
}

pub fn square(row: usize, column: usize) -> Square {
    Square::new(row, column).unwrap()
}

/// An English game on `standard` that draws these tiles, in this order. Spaces only help the reader.
pub fn game(order: &str) -> Game {
    let order = order.chars().filter_map(Face::parse).collect();
    Game::new(Puzzle::new(Language::En, english_rules(), order).unwrap())
}

pub fn english_rules() -> Rules {
    Rules::new(LayoutName::Standard, Language::En.values())
}

/// Makes moves such as `8D WO.d` and `-ABC`, with commas between them, taking every word.
pub fn play(game: &mut Game, moves: &str) -> Result<(), Refusal> {
    moves.split(", ").try_for_each(|text| game.play(Move::parse(text).unwrap(), |_| true))
}

pub fn committed(language: Language, name: &str) -> Lexicon {
    let path = format!("{}/data/lexicon/{}-{name}.fst", env!("CARGO_MANIFEST_DIR"), language.name());
    Lexicon::open(std::fs::read(path).unwrap()).unwrap()
}

pub fn familiar_engine(language: Language) -> Engine {
    Engine::new(language, &committed(language, "familiar"), &committed(language, "blocked"), None)
}

/// Plays a game to its end, with every word checked.
pub fn played_out(engine: &Engine, mut game: Game, levels: [Level; 2], words: &Lexicon, seed: u64) -> Game {
    let mut random = Random::new(seed);
    while game.ending().is_none() {
        let level = levels[game.to_move().index()];
        let played = engine.choose(&game.puzzle().rules, &game.view(), level, random.next_u64(), 100_000);
        game.play(played, |letters| words.find(letters).is_some()).unwrap();
    }
    game
}

/// A finished Portuguese game on our own layout.
pub static FINISHED: LazyLock<Game> = LazyLock::new(|| {
    let game = Game::new(Puzzle::shuffled(Language::Pt, LayoutName::Mosaico, &mut Random::new(1)));
    played_out(
        &familiar_engine(Language::Pt),
        game,
        [Level::Hard, Level::Medium],
        &committed(Language::Pt, "familiar"),
        1,
    )
});
