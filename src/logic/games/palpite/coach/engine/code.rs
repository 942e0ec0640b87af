//! Words and clues in the compact form that the engine computes with.

use std::cmp::Ordering;

use crate::logic::games::palpite::{Clue, Mark};
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

/// The shortest word that the coach works on.
pub const MIN_LENGTH: usize = 4;
/// The longest word that the coach works on.
pub const MAX_LENGTH: usize = 8;

/// A word of 4 to 8 unaccented letters. Codes sort alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; MAX_LENGTH]);

impl Ord for Code {
    fn cmp(&self, other: &Self) -> Ordering {
        u64::from_be_bytes(self.0).cmp(&u64::from_be_bytes(other.0))
    }
}

impl PartialOrd for Code {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Code {
    /// The code of 4 to 8 letters.
    pub fn new(letters: impl IntoIterator<Item = Letter>) -> Option<Self> {
        let mut padded = [0; MAX_LENGTH];
        for (place, letter) in letters.into_iter().enumerate() {
            *padded.get_mut(place)? = letter.lower() as u8;
        }
        (padded[MIN_LENGTH - 1] != 0).then_some(Self(padded))
    }

    /// The code of a word, if it has 4 to 8 letters.
    pub fn of(word: &Word) -> Option<Self> {
        Self::new(word.letters().iter().copied())
    }

    /// The code of the guess that got a clue.
    pub fn of_clue(clue: &Clue) -> Option<Self> {
        Self::new(clue.0.iter().map(|&(letter, _)| letter))
    }

    pub fn letters(self) -> Vec<Letter> {
        self.ascii().iter().filter_map(|&byte| Letter::from_latin1(byte)).collect()
    }

    /// The letters, in lower case.
    pub fn ascii(&self) -> &[u8] {
        &self.0[..self.length()]
    }

    /// The letters, followed by zeros.
    pub(super) fn padded(self) -> [u8; MAX_LENGTH] {
        self.0
    }

    /// How many letters the word has.
    pub fn length(self) -> usize {
        MAX_LENGTH - u64::from_le_bytes(self.0).leading_zeros() as usize / 8
    }
}

/// A clue under the `counted` rule, as a number with one base-3 digit a letter, the first letter
/// lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(pub(super) u16);

/// The digit of a letter that the secret lacks.
pub const ABSENT: u8 = Mark::Absent as u8;
/// The digit of a letter that the secret has in another place.
pub const ELSEWHERE: u8 = Mark::Elsewhere as u8;
/// The digit of a letter in its place.
pub const PLACED: u8 = Mark::Placed as u8;

/// What a digit at each place is worth, and last the number of eight-letter patterns.
pub(super) const WEIGHTS: [u16; MAX_LENGTH + 1] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

impl Pattern {
    /// The clue that `guess` gets from `secret`, in plain scalar code.
    pub fn of(guess: Code, secret: Code) -> Self {
        let pairs = || guess.ascii().iter().zip(secret.0).zip(WEIGHTS);
        let mut unmatched = [0u8; 32];
        let mut number = 0;
        for ((&guessed, hidden), weight) in pairs() {
            number += u16::from(guessed == hidden) * u16::from(PLACED) * weight;
            unmatched[usize::from(hidden % 32)] += u8::from(guessed != hidden);
        }
        for ((&guessed, hidden), weight) in pairs() {
            let copies = &mut unmatched[usize::from(guessed % 32)];
            let elsewhere = (guessed != hidden) & (*copies > 0);
            *copies -= u8::from(elsewhere);
            number += u16::from(elsewhere) * weight;
        }
        Self(number)
    }

    pub fn from_clue(clue: &Clue) -> Self {
        Self(clue.marks().zip(&WEIGHTS[..MAX_LENGTH]).map(|(mark, weight)| mark as u16 * weight).sum())
    }

    /// [`ABSENT`], [`ELSEWHERE`] or [`PLACED`], for the letter at `place`.
    pub fn digit(self, place: usize) -> u8 {
        (self.0 / WEIGHTS[place] % 3) as u8
    }
}

/// Groups the secrets by the clue that they give to `guess`. The guess itself is in no group.
pub fn split(guess: Code, secrets: &[Code]) -> Vec<(Pattern, Vec<Code>)> {
    let others = secrets.iter().filter(|&&secret| secret != guess);
    let mut clued: Vec<_> = others.map(|&s| (Pattern::of(guess, s), s)).collect();
    clued.sort_unstable();
    clued.chunk_by(|a, b| a.0 == b.0).map(|group| (group[0].0, group.iter().map(|pair| pair.1).collect())).collect()
}
