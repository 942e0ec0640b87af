//! Matches for tests.

use super::link::match_id;
use super::{Match, Opponent, ROUNDS, Seat};
use crate::logic::rack::Rack;
use crate::logic::saves::{GameId, items};
use crate::logic::screen::{Rig, Session, Source};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;
use crate::logic::words::word::Word;

pub const CASAS: &str = "casa casa casa casa casa";

/// Every rack is CORACA?S. Each seat's words have spaces between them, and `-` passes.
pub fn played(opponent: Opponent, moves: [&str; 2]) -> Match {
    timed(0, opponent, moves)
}

pub fn timed(clock: u32, opponent: Opponent, moves: [&str; 2]) -> Match {
    let racks = vec![Rack::from_faces("coraca?s").unwrap(); ROUNDS];
    let mut game = Match::new(Language::Pt, opponent, Default::default(), clock, racks).unwrap();
    for (seat, words) in Seat::BOTH.into_iter().zip(moves) {
        items(words).for_each(|text| game.take_turn(seat, Word::parse(text).ok()).unwrap());
    }
    game
}

pub fn named(mut game: Match, names: [&str; 2]) -> Match {
    game.names = names.map(|name| Name::new(name).unwrap());
    game
}

pub fn store(rig: &mut Rig, game: Match) -> GameId {
    let id = match_id(&game);
    rig.run(|world| Session::open(Source::Fixed(id), world).save(game, world));
    id
}
