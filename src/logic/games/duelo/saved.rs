//! A match as the fields of a record.

use super::{Match, Opponent, Seat};
use crate::logic::escape::{escape, unescape};
use crate::logic::named::Named;
use crate::logic::rack::Rack;
use crate::logic::saves::{Fields, Game, GameId, items, spaced};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;
use crate::logic::words::word::Word;

const PASS: &str = "-";

impl Game for Match {
    fn write(&self) -> Fields {
        let [first, second] = self.names.each_ref().map(|name| escape(name.as_str()));
        let turns = |seat| spaced(self.turns(seat).iter().map(|turn| turn.as_ref().map_or(PASS, Word::as_str)));
        Fields {
            version: 1,
            puzzle: self.racks_text(),
            options: format!("{} {} {first} {second}", self.opponent.name(), self.clock()),
            moves: format!("{}/{}", turns(Seat::First), turns(Seat::Second)),
        }
    }

    fn read(id: GameId, fields: &Fields) -> Option<Match> {
        replay(id.language, fields)
    }

    fn is_decided(&self) -> bool {
        self.is_over()
    }
}

pub(super) fn replay(language: Language, fields: &Fields) -> Option<Match> {
    let racks = items(&fields.puzzle).map(Rack::from_faces).collect::<Option<_>>()?;
    let options: Vec<&str> = fields.options.split(' ').collect();
    let &[opponent, clock, first, second] = &options[..] else { return None };
    let names = [Name::new(&unescape(first))?, Name::new(&unescape(second))?];
    let mut game = Match::new(language, Opponent::from_name(opponent)?, names, clock.parse().ok()?, racks)?;
    let (first, second) = fields.moves.split_once('/')?;
    for (seat, turns) in [(Seat::First, first), (Seat::Second, second)] {
        for item in items(turns) {
            let turn = if item == PASS { None } else { Some(Word::parse(item).ok()?) };
            game.take_turn(seat, turn).ok()?;
        }
    }
    Some(game)
}
