//! A whole record, replayed as it is read.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fault::Fault;
use super::line::{Event, Line};
use super::{LAYOUT, TILES, tiles_name};
use crate::logic::games::mosaico::notation::excerpt;
use crate::logic::games::mosaico::{
    Board, Layout, LayoutName, Move, NotationError, Position, RACK, Rules, Tiles, View, Written,
};
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::letter;

/// A game with long notes takes a fiftieth of this.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// The pragmas whose text may run over lines.
const NOTES: [&str; 4] = ["#note", "#description", "#title", "#comment"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Whose tiles and values it was played with.
    pub language: Language,
    pub rules: Rules,
    /// The nick and the full name on each `#player` line.
    pub players: Vec<(String, String)>,
    /// One for each `>` line.
    pub entries: Vec<Entry>,
    /// After the last of them.
    pub board: Rc<Board>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub nick: String,
    /// The board before it.
    pub board: Rc<Board>,
    /// As much of it as the record gives.
    pub rack: Tiles,
    pub event: Event,
    pub score: i32,
    pub total: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    TooBig,
    /// It has no players and no moves.
    Empty,
    /// The line is counted from 1. The entries are those before it.
    At {
        line: usize,
        fault: Fault,
        entries: Vec<Entry>,
    },
}

impl Record {
    /// A language or a layout that is given overrides the record's own. With neither, it is English, on `standard`.
    pub fn read(text: &str, language: Option<Language>, layout: Option<Layout>) -> Result<Record, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooBig);
        }
        let text = text.replace("\r\n", "\n");
        let lines = || text.split(['\n', '\r']).map(|line| line.trim_matches(letter::is_space));
        let pragma = |name| lines().find_map(|line| Some(line.strip_prefix(name)?.trim()));
        let named = |name: &str| Language::all().find(|&language| tiles_name(language).eq_ignore_ascii_case(name));
        let language = language.or_else(|| named(pragma(TILES)?)).unwrap_or(Language::En);
        let mut rules = Rules::new(LayoutName::Standard, language.values());
        rules.layout = layout.or_else(|| Layout::parse(pragma(LAYOUT)?)).unwrap_or(rules.layout);

        let record = Record { language, rules, players: Vec::new(), entries: Vec::new(), board: Rc::default() };
        let mut reader = Reader { record, totals: FxHashMap::default(), last_laid: None, is_in_note: false };
        for (index, line) in lines().enumerate().filter(|(_, line)| !line.is_empty()) {
            if let Err(fault) = reader.read(line) {
                return Err(RecordError::At { line: index + 1, fault, entries: reader.record.entries });
            }
        }
        let record = reader.record;
        if record.players.is_empty() && record.entries.is_empty() { Err(RecordError::Empty) } else { Ok(record) }
    }
}

impl Entry {
    /// `None` for a bonus, a penalty, a withdrawal and an exchange of unseen tiles.
    pub fn played(&self) -> Option<Move> {
        match &self.event {
            Event::Lay(written) => written.placement(&self.board).ok().map(Move::Lay),
            Event::Exchange(tiles) => Some(Move::Exchange(tiles.iter().copied().collect())),
            Event::Pass => Some(Move::Pass),
            _ => None,
        }
    }

    /// What a review needs: the player's view and move. `None` unless the record gives the whole rack.
    pub fn turn(&self, language: Language) -> Option<(View, Move)> {
        let played = self.played()?;
        let view = View::of(Position { board: Board::clone(&self.board), rack: self.rack }, language);
        let is_whole = self.rack.len() == RACK || (!self.rack.is_empty() && view.in_bag() == 0);
        (is_whole && played.tiles().less(self.rack).is_empty()).then_some((view, played))
    }
}

struct Reader {
    record: Record,
    totals: FxHashMap<String, i32>,
    /// The entry that a withdrawal would undo.
    last_laid: Option<usize>,
    is_in_note: bool,
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<(), Fault> {
        if let Some(text) = text.strip_prefix('>') {
            self.is_in_note = false;
            return self.replay(Line::parse(text)?);
        }
        if text.starts_with('#') {
            self.is_in_note = NOTES.iter().any(|pragma| text.starts_with(pragma));
            let mut words = text.split_whitespace();
            if let (Some(pragma), Some(nick)) = (words.next(), words.next())
                && pragma.starts_with("#player")
            {
                self.record.players.push((nick.to_owned(), words.collect::<Vec<_>>().join(" ")));
            }
        } else if !self.is_in_note {
            return Err(Fault::Stray(excerpt(text)));
        }
        Ok(())
    }

    fn replay(&mut self, mut line: Line) -> Result<(), Fault> {
        let board = self.record.board.clone();
        let score = self.apply(&mut line)?;
        if score != line.score {
            return Err(Fault::Score { written: line.score, worked_out: score });
        }
        let total = self.totals.entry(line.nick.clone()).or_default();
        *total = total.saturating_add(score);
        if *total != line.total {
            return Err(Fault::Total { written: line.total, worked_out: *total });
        }
        let Line { nick, rack, event, total, .. } = line;
        self.record.entries.push(Entry { nick, board, rack, event, score, total });
        Ok(())
    }

    /// Changes the board, spells the line's word out in full, and returns its score.
    fn apply(&mut self, line: &mut Line) -> Result<i32, Fault> {
        let Record { rules, board, entries, .. } = &mut self.record;
        Ok(match &mut line.event {
            Event::Lay(written) => {
                let placement = written.placement(board).map_err(Fault::Move)?;
                let formed = rules.form(board, &placement).map_err(NotationError::Refused).map_err(Fault::Move)?;
                *written = Written::of(board, &placement);
                *board = Rc::new(board.with(&placement));
                self.last_laid = Some(entries.len());
                formed.score() as i32
            }
            Event::Withdrawal => {
                let laid = self.last_laid.take().map(|index| &entries[index]).filter(|laid| laid.nick == line.nick);
                let laid = laid.ok_or(Fault::NothingToWithdraw)?;
                *board = laid.board.clone();
                -laid.score
            }
            Event::Exchange(_) | Event::UnseenExchange(_) | Event::Pass => 0,
            // These depend on a club's rules, so the file's word is taken.
            Event::ChallengeBonus | Event::TimePenalty => line.score,
            Event::TilesLeft(tiles) => match tiles.iter().map(|&face| rules.value(face) as i32).sum::<i32>() {
                value if line.score < 0 => -value,
                value if line.score == value => value,
                value => 2 * value,
            },
        })
    }
}
