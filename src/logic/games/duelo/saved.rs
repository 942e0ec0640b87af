//! A match as the fields of a record.

use super::{Match, Opponent, Rules, Seat};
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
            version: self.rules.version(),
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
    game.rules = Rules::of_version(fields.version)?;
    let (first, second) = fields.moves.split_once('/')?;
    for (seat, turns) in [(Seat::First, first), (Seat::Second, second)] {
        for item in items(turns) {
            let turn = if item == PASS { None } else { Some(Word::parse(item).ok()?) };
            game.take_turn(seat, turn).ok()?;
        }
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::super::modes::MODES;
    use super::*;
    use crate::logic::calendar::Date;
    use crate::logic::saves::{Memory, Saves, Store};

    #[test]
    fn the_samples_keep_the_rules_that_they_were_played_under() {
        let first = include_str!("../../../../tests/data/saves/store-1.txt");
        let second = include_str!("../../../../tests/data/saves/duelo-2.txt");
        for (sample, id, totals) in
            [(first, "duelo:pt:77", [22, 21]), (second, "duelo:pt:78", [37, 27]), (second, "duelo-daily:pt:1", [8, 5])]
        {
            let store = Store::new(Memory::holding(sample));
            let (saves, id) = (Saves::new(&store, Date::FIRST), GameId::parse(id, MODES).unwrap());
            let game: Match = saves.load(id).unwrap().game;
            assert_eq!(game.totals(), totals, "{id}");
            assert_eq!(game.write(), saves.counted(id).unwrap().entry.game);
        }
    }
}
