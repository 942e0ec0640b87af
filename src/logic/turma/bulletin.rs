//! What one person tells of one day, and its token.

use super::people::PersonId;
use crate::logic::calendar::Date;
use crate::logic::contest::{MOST_POINTS, Step};
use crate::logic::link::token::{self, Format, Heading};
use crate::logic::link::{Address, Bits, LinkError, Page};
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;
use crate::logic::words::word::Word;

const FORMAT: Format = Format { kind: 2, version: 1 };
pub const EARLIER_DAYS: usize = 7;
/// With a site's address of 60 characters, the link stays under 400.
const LONGEST_TOKEN: usize = 331;

const DAY_BITS: usize = 16;
const CONTEST_COUNT_BITS: usize = 3;
const STEP_COUNT_BITS: usize = 5;
const POINTS_BITS: usize = 4;

/// A day's points in each contest. 0 is a game that was not played.
pub type Points = Vec<u8>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bulletin {
    pub sender: PersonId,
    pub name: Name,
    pub language: Language,
    pub date: Date,
    /// For each contest, the steps of that day's game, if it was finished.
    pub games: Vec<Option<Vec<Step>>>,
    /// From the day before, backwards.
    pub earlier: [Points; EARLIER_DAYS],
}

impl Bulletin {
    /// Accents are left out of the words if the link would be too long with them.
    pub fn address(&self) -> Address {
        let bare = || self.token(&|word| Word::from_letters(word.letters()));
        let token = Some(self.token(&|word| Some(word.clone()))).filter(|token| token.len() <= LONGEST_TOKEN);
        Address::new(format!("{}/{}", Page::Table.name(), token.unwrap_or_else(bare)))
    }

    fn token(&self, spell: &dyn Fn(&Word) -> Option<Word>) -> String {
        let mut bits = FORMAT.begin(Heading { version: FORMAT.version, language: self.language });
        bits.write(self.sender.0 as usize, PersonId::BITS);
        token::write_name(&mut bits, &self.name);
        bits.write(self.date.puzzle().unwrap_or(1) as usize, DAY_BITS);
        bits.write(self.games.len(), CONTEST_COUNT_BITS);
        for (contest, game) in self.games.iter().enumerate() {
            bits.write(game.as_ref().map_or(0, |steps| steps.len() + 1), STEP_COUNT_BITS);
            for step in game.iter().flatten() {
                token::write_word(&mut bits, step.as_ref().and_then(spell).as_ref());
            }
            for day in &self.earlier {
                bits.write(day[contest].into(), POINTS_BITS);
            }
        }
        bits.seal()
    }

    pub fn open(token: &str) -> Result<Bulletin, LinkError> {
        FORMAT.open(token, Self::read)
    }

    fn read(bits: &mut Bits, Heading { language, .. }: Heading) -> Option<Bulletin> {
        let (sender, name) = (PersonId(bits.read(PersonId::BITS)? as u32), token::read_name(bits)?);
        let date = Date::of_puzzle(bits.read(DAY_BITS)? as u64)?;
        let mut bulletin = Bulletin { sender, name, language, date, games: Vec::new(), earlier: Default::default() };
        for _ in 0..bits.read(CONTEST_COUNT_BITS)? {
            bulletin.games.push(match bits.read(STEP_COUNT_BITS)?.checked_sub(1) {
                Some(count) => Some((0..count).map(|_| token::read_word(bits)).collect::<Option<_>>()?),
                None => None,
            });
            for day in &mut bulletin.earlier {
                day.push(Some(bits.read(POINTS_BITS)? as u8).filter(|&points| points <= MOST_POINTS)?);
            }
        }
        Some(bulletin)
    }
}
