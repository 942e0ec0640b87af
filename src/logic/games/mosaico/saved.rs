//! A match as the fields of a record.

use super::board_match::{Match, Opponent};
use super::game::{Game, Player};
use super::glance::VERSION;
use super::layout::LayoutName;
use super::moves::Move;
use super::puzzle::Puzzle;
use super::rules::Rules;
use super::tiles::Face;
use crate::logic::escape::{escape, unescape};
use crate::logic::named::Named;
use crate::logic::saves::{self, Fields, GameId, items};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

impl saves::Game for Match {
    fn write(&self) -> Fields {
        let puzzle = self.game.puzzle();
        let [first, second] = self.names.each_ref().map(|name| escape(name.as_str()));
        let moves: Vec<String> = self.game.moves().map(|played| played.to_string().replace(' ', ":")).collect();
        let hinted: Vec<String> = self.hinted.iter().map(usize::to_string).collect();
        Fields {
            version: VERSION,
            puzzle: format!("{} {}", puzzle.rules.layout, order_text(puzzle)),
            options: format!("{} {} {first} {second}", self.opponent.name(), self.own.index() + 1),
            moves: format!("{}/{}", moves.join(" "), hinted.join(" ")),
        }
    }

    fn read(id: GameId, fields: &Fields) -> Option<Match> {
        replay(id.language, fields)
    }

    fn is_decided(&self) -> bool {
        self.is_over()
    }
}

pub(super) fn order_text(puzzle: &Puzzle) -> String {
    puzzle.order().iter().map(Face::to_string).collect()
}

pub(super) fn replay(language: Language, fields: &Fields) -> Option<Match> {
    let (layout, order) = fields.puzzle.split_once(' ')?;
    let rules = Rules::new(LayoutName::from_name(layout)?, language.values());
    let puzzle = Puzzle::new(language, rules, Face::parse_all(order).ok()?)?;
    let options: Vec<&str> = fields.options.split(' ').collect();
    let &[opponent, seat, first, second] = &options[..] else { return None };
    let (moves, hinted) = fields.moves.split_once('/')?;
    let moves: Vec<Move> = items(moves).map(|item| Move::parse(&item.replace(':', " "))).collect::<Option<_>>()?;
    Some(Match {
        game: Game::replay(puzzle, moves).ok()?,
        opponent: Opponent::from_name(opponent)?,
        own: *Player::BOTH.get(seat.parse::<usize>().ok()?.checked_sub(1)?)?,
        names: [Name::new(&unescape(first))?, Name::new(&unescape(second))?],
        hinted: items(hinted).map(|turn| turn.parse().ok()).collect::<Option<_>>()?,
    })
}
