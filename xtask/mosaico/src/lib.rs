//! The engine, with one call for each thing that `bench/mosaico.js` times.

use pecinhas::internals::games::mosaico::engine::{Engine, Generator, Level, MOVE_BUDGET, Vocabulary, no_leave};
use pecinhas::internals::games::mosaico::{Game, LayoutName, Move, Position, Puzzle, Rules};
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Bench {
    engine: Engine,
    positions: Vec<Position>,
    game: Game,
}

#[wasm_bindgen]
impl Bench {
    /// Takes the bytes of three lexicons, and a position a line.
    pub fn open(language: &str, familiar: Vec<u8>, blocked: Vec<u8>, all: Vec<u8>, positions: &str) -> Option<Bench> {
        let language = Language::from_name(language)?;
        let [familiar, blocked, all] = [familiar, blocked, all].map(|bytes| Lexicon::open(bytes).ok());
        Some(Bench {
            engine: Engine::new(language, &familiar?, &blocked?, Some(&all?)),
            positions: positions.lines().map(|line| Position::parse(line).ok()).collect::<Option<_>>()?,
            game: Game::new(Puzzle::shuffled(language, LayoutName::Mosaico, &mut Random::new(0))),
        })
    }

    /// The count of the moves of all the positions.
    pub fn all(&self) -> usize {
        self.sum(|generator, at| generator.all(&at.board, at.rack, no_leave).len())
    }

    /// The sum of their top scores.
    pub fn best(&self) -> usize {
        self.sum(|generator, at| {
            generator.best(&at.board, at.rack, 1, no_leave).pop().map_or(0, |best| best.score as _)
        })
    }

    fn sum(&self, figure: impl Fn(&Generator, &Position) -> usize) -> usize {
        let rules = Rules::new(LayoutName::Standard, self.game.puzzle().language.values());
        let generator = Generator::new(self.engine.words(Vocabulary::All), &rules);
        self.positions.iter().map(|position| figure(&generator, position)).sum()
    }

    pub fn deal(&mut self, seed: u32) {
        let random = &mut Random::new(seed.into());
        self.game = Game::new(Puzzle::shuffled(self.game.puzzle().language, LayoutName::Mosaico, random));
    }

    /// The move that a level would make, or nothing if the game is over.
    pub fn choose(&self, level: &str) -> Option<String> {
        let level = Level::from_name(level).filter(|_| self.game.ending().is_none())?;
        Some(self.engine.choose(&self.game.puzzle().rules, &self.game.view(), level, 1, MOVE_BUDGET).to_string())
    }

    /// Whether the rules took it.
    pub fn play(&mut self, played: &str) -> bool {
        Move::parse(played).is_some_and(|played| self.game.play(played, |_| true).is_ok())
    }
}
