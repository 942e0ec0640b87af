//! A record as one line of text: `version|puzzle|options|moves|started|finished|day`.
//! `docs/saves.md` describes it. Reading replays the moves, so an impossible game is never loaded.

use super::id::{GameId, Mode};
use super::record::{Game, Record};
use crate::logic::escape::{escape, unescape};
use crate::logic::games::duelo::{Match, Name, Opponent, Seat};
use crate::logic::games::monta::{Monta, MontaMove, Puzzle};
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite};
use crate::logic::named::Named;
use crate::logic::rack::Rack;
use crate::logic::words::word::Word;

const VERSION: u32 = 1;
const GIVE_UP: &str = "!";
const HINT: &str = "?";
const PASS: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later version of the app.
    Newer,
}

impl Record {
    pub fn write(&self) -> String {
        let [puzzle, options, moves] = match &self.game {
            Game::Palpite(game) => write_palpite(game),
            Game::Monta(game) => write_monta(game),
            Game::Duelo(game) => write_match(game),
        };
        let finished = self.finished.map_or(String::new(), |time| time.to_string());
        // The last field is never empty, so a line that was cut short is noticed.
        let day = if self.on_its_day { "d" } else { "a" };
        format!("{VERSION}|{puzzle}|{options}|{moves}|{}|{finished}|{day}", self.started)
    }

    pub fn read(id: GameId, text: &str) -> Result<Record, Unreadable> {
        let fields: Vec<&str> = text.split('|').collect();
        match fields[0].parse::<u32>() {
            Ok(VERSION) => read_fields(id, &fields[1..]).ok_or(Unreadable::Damaged),
            Ok(version) if version > VERSION && fields.len() > 1 => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

fn read_fields(id: GameId, fields: &[&str]) -> Option<Record> {
    let &[puzzle, options, moves, started, finished, day @ ("d" | "a")] = fields else { return None };
    let game = match id.mode {
        Mode::Monta | Mode::MontaFree => Game::Monta(read_monta(Puzzle::parse(puzzle, id.language)?, moves)?),
        Mode::Duelo => Game::Duelo(read_match(id, puzzle, options, moves)?),
        _ => Game::Palpite(read_palpite(id, puzzle, options, moves)?),
    };
    let finished = if finished.is_empty() { None } else { Some(finished.parse().ok()?) };
    let record = Record { game, started: started.parse().ok()?, finished, on_its_day: day == "d" };
    (record.game.is_over() == finished.is_some()).then_some(record)
}

fn spaced(items: &mut dyn Iterator<Item = &str>) -> String {
    items.collect::<Vec<_>>().join(" ")
}

fn items(field: &str) -> impl Iterator<Item = &str> {
    field.split(' ').filter(|item| !item.is_empty())
}

fn write_palpite(game: &Palpite) -> [String; 3] {
    [
        spaced(&mut game.secrets().iter().map(Word::as_str)),
        format!("{} {}", game.rule().name(), game.difficulty().name()),
        spaced(&mut game.guesses().iter().map(Word::as_str).chain(game.gave_up().then_some(GIVE_UP))),
    ]
}

fn read_palpite(id: GameId, secrets: &str, options: &str, moves: &str) -> Option<Palpite> {
    let secrets = items(secrets).map(|secret| Word::parse(secret).ok()).collect::<Option<_>>()?;
    let (rule, difficulty) = options.split_once(' ')?;
    let mut game = Palpite::new(secrets, ClueRule::from_name(rule)?, Difficulty::from_name(difficulty)?)?;
    for item in items(moves) {
        match item {
            GIVE_UP => game.give_up(),
            word => game.guess(Word::parse(word).ok()?).ok()?,
        }
    }
    (game.secrets().len() == id.mode.boards()).then_some(game)
}

fn write_monta(game: &Monta) -> [String; 3] {
    let mut moves = game.moves().iter().map(|past| match past {
        MontaMove::Word(word) => word.as_str(),
        MontaMove::Hint => HINT,
        MontaMove::GiveUp => GIVE_UP,
    });
    [game.puzzle().to_string(), String::new(), spaced(&mut moves)]
}

fn read_monta(puzzle: Puzzle, moves: &str) -> Option<Monta> {
    let mut game = Monta::new(puzzle);
    for item in items(moves) {
        let next = match item {
            HINT => MontaMove::Hint,
            GIVE_UP => MontaMove::GiveUp,
            word => MontaMove::Word(Word::parse(word).ok()?),
        };
        game.play(next).ok()?;
    }
    Some(game)
}

fn write_match(game: &Match) -> [String; 3] {
    let [first, second] = game.names.each_ref().map(|name| escape(name.as_str()));
    let turns = |seat| spaced(&mut game.turns(seat).iter().map(|turn| turn.as_ref().map_or(PASS, Word::as_str)));
    [
        game.racks_text(),
        format!("{} {} {first} {second}", game.opponent.name(), game.clock()),
        format!("{}/{}", turns(Seat::First), turns(Seat::Second)),
    ]
}

fn read_match(id: GameId, racks: &str, options: &str, moves: &str) -> Option<Match> {
    let racks = items(racks).map(Rack::from_faces).collect::<Option<_>>()?;
    let options: Vec<&str> = options.split(' ').collect();
    let &[opponent, clock, first, second] = &options[..] else { return None };
    let names = [Name::new(&unescape(first))?, Name::new(&unescape(second))?];
    let mut game = Match::new(id.language, Opponent::from_name(opponent)?, names, clock.parse().ok()?, racks)?;
    let (first, second) = moves.split_once('/')?;
    for (seat, turns) in [(Seat::First, first), (Seat::Second, second)] {
        for item in items(turns) {
            let turn = if item == PASS { None } else { Some(Word::parse(item).ok()?) };
            game.take_turn(seat, turn).ok()?;
        }
    }
    Some(game)
}
