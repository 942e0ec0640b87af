//! One `>` line, as it is written: `>nick: RACK 8D WO.d +24 24`.

use std::fmt;

use super::fault::Fault;
use crate::logic::games::mosaico::notation::excerpt;
use crate::logic::games::mosaico::{Face, RACK, Tiles, Written};

/// It is displayed as in the file, but for a word, which shows the tiles already there in brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Lay(Written),
    Exchange(Vec<Face>),
    /// An exchange of so many tiles, which the writer didn't see.
    UnseenExchange(usize),
    Pass,
    /// The player's last move is taken off the board.
    Withdrawal,
    ChallengeBonus,
    TimePenalty,
    /// The tiles left at the end: the other player's, which are gained, or one's own, which are lost.
    TilesLeft(Vec<Face>),
}

pub struct Line {
    pub nick: String,
    /// Empty if it is absent.
    pub rack: Tiles,
    pub event: Event,
    pub score: i32,
    pub total: i32,
}

impl Line {
    /// Takes the text after the `>`. Whatever follows the total is ignored.
    pub fn parse(text: &str) -> Result<Line, Fault> {
        let (nick, rest) = text.split_once(':').ok_or(Fault::NoNick)?;
        let nick: String = nick.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        if nick.is_empty() {
            return Err(Fault::NoNick);
        }
        let mut fields = rest.split_whitespace().peekable();
        let is_rack = |field: &&str| !field.starts_with(['-', '(']) && !field.contains(|c: char| c.is_ascii_digit());
        let rack = Tiles::parse_rack(fields.next_if(is_rack).unwrap_or_default()).map_err(Fault::Rack)?;
        let event = Event::parse(&mut fields)?;
        let mut number = || {
            let field = fields.next().ok_or(Fault::NoScore)?;
            // Some programs write a loss as `+-7`.
            field.strip_prefix('+').unwrap_or(field).parse().map_err(|_| Fault::NotANumber(excerpt(field)))
        };
        Ok(Line { nick, rack, event, score: number()?, total: number()? })
    }
}

impl Event {
    fn parse<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Result<Event, Fault> {
        let field = fields.next().ok_or(Fault::NoMove)?;
        let bracketed = field.strip_prefix('(').and_then(|field| field.strip_suffix(')'));
        Ok(match (field.strip_prefix('-'), bracketed) {
            (Some(""), _) => Event::Pass,
            (Some("-"), _) => Event::Withdrawal,
            (Some(tiles), _) => match tiles.parse() {
                Ok(0) => Event::Pass,
                Ok(count @ 1..=RACK) => Event::UnseenExchange(count),
                _ => Event::Exchange(Tiles::parse_rack(tiles).and(Face::parse_all(tiles)).map_err(Fault::Rack)?),
            },
            (_, Some(word)) if word.eq_ignore_ascii_case("challenge") => Event::ChallengeBonus,
            (_, Some(word)) if word.eq_ignore_ascii_case("time") && word != "TIME" => Event::TimePenalty,
            // With more than two players, these are several racks.
            (_, Some(tiles)) => Event::TilesLeft(Face::parse_all(tiles).map_err(Fault::Rack)?),
            (None, None) => {
                let word = fields.next().ok_or(Fault::NoMove)?;
                Event::Lay(Written::parse(field, word).map_err(Fault::Move)?)
            }
        })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = |tiles: &[Face]| tiles.iter().map(Face::to_string).collect::<String>();
        match self {
            Event::Lay(written) => written.fmt(f),
            Event::Exchange(tiles) => write!(f, "-{}", text(tiles)),
            Event::UnseenExchange(count) => write!(f, "-{count}"),
            Event::Pass => f.write_str("-"),
            Event::Withdrawal => f.write_str("--"),
            Event::ChallengeBonus => f.write_str("(challenge)"),
            Event::TimePenalty => f.write_str("(time)"),
            Event::TilesLeft(tiles) => write!(f, "({})", text(tiles)),
        }
    }
}
