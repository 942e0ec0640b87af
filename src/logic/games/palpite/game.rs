//! A game: its secrets and its guesses. Everything else is derived by replay.

use std::ops::RangeInclusive;

use super::clue::{Clue, ClueRule, Mark, is_solved};
use super::difficulty::{Breach, Difficulty};
use crate::logic::random::Random;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::roster::Roster;
use crate::logic::words::word::{Word, WordError};

pub const SECRET_LENGTHS: RangeInclusive<usize> = 2..=15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretError {
    NotAWord(WordError),
    Length(usize),
}

/// Reads a secret that a player chose.
pub fn parse_secret(text: &str) -> Result<Word, SecretError> {
    let word = Word::parse(text).map_err(SecretError::NotAWord)?;
    if SECRET_LENGTHS.contains(&word.len()) { Ok(word) } else { Err(SecretError::Length(word.len())) }
}

/// Draws distinct secrets, avoiding the `recent` ones, which are listed oldest first. Only the
/// latest half of the pool's size is avoided, so that there is always a choice.
pub fn draw_secrets(answers: &Lexicon, count: usize, recent: &[Word], random: &mut Random) -> Vec<Word> {
    let mut pool = answers.words();
    let avoided = &recent[recent.len().saturating_sub(pool.len() / 2)..];
    std::iter::from_fn(|| random.take(&mut pool)).filter(|word| !avoided.contains(word)).take(count).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palpite {
    secrets: Vec<Word>,
    rule: ClueRule,
    difficulty: Difficulty,
    guesses: Vec<Word>,
    gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    Over,
    Length { expected: usize, got: usize },
    Breach(Breach),
}

impl Palpite {
    /// A game on one, two or four boards, whose secrets have one length. Hard and strict modes need
    /// one board and the counted rule.
    pub fn new(secrets: Vec<Word>, rule: ClueRule, difficulty: Difficulty) -> Option<Palpite> {
        let length = secrets.first()?.len();
        let valid = matches!(secrets.len(), 1 | 2 | 4)
            && SECRET_LENGTHS.contains(&length)
            && secrets.iter().all(|secret| secret.len() == length)
            && (difficulty == Difficulty::Normal || (secrets.len() == 1 && rule == ClueRule::Counted));
        valid.then(|| Palpite { secrets, rule, difficulty, guesses: Vec::new(), gave_up: false })
    }

    /// The same puzzle, before any move.
    pub fn restarted(&self) -> Palpite {
        Palpite { guesses: Vec::new(), gave_up: false, ..self.clone() }
    }

    /// How many guesses a game on so many boards allows.
    pub const fn guesses_for(boards: usize) -> usize {
        5 + boards
    }

    pub fn secrets(&self) -> &[Word] {
        &self.secrets
    }

    pub fn rule(&self) -> ClueRule {
        self.rule
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    pub fn word_length(&self) -> usize {
        self.secrets[0].len()
    }

    pub fn max_guesses(&self) -> usize {
        Self::guesses_for(self.secrets.len())
    }

    pub fn is_won(&self) -> bool {
        self.secrets.iter().all(|secret| self.has_tried(secret))
    }

    pub fn has_tried(&self, word: &Word) -> bool {
        self.guesses.iter().any(|guess| guess.same_letters(word))
    }

    pub fn is_over(&self) -> bool {
        self.gave_up || self.guesses.len() == self.max_guesses() || self.is_won()
    }

    /// The word that these letters spell in a dictionary game. A secret is always accepted, in its
    /// own spelling, whatever the dictionary has become.
    pub fn spell(&self, letters: &[Letter], dictionary: Roster) -> Option<Word> {
        self.secrets.iter().find(|secret| secret.letters() == letters).cloned().or_else(|| dictionary.find(letters))
    }

    /// Plays a guess. A refused one costs nothing.
    pub fn guess(&mut self, guess: Word) -> Result<(), GuessError> {
        if self.is_over() {
            return Err(GuessError::Over);
        }
        if guess.len() != self.word_length() {
            return Err(GuessError::Length { expected: self.word_length(), got: guess.len() });
        }
        if self.difficulty != Difficulty::Normal
            && let Some(breach) = self.difficulty.breach(&self.board(&self.secrets[0]).clues, guess.letters())
        {
            return Err(GuessError::Breach(breach));
        }
        self.guesses.push(guess);
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.gave_up |= !self.is_over();
    }

    pub fn boards(&self) -> Vec<Board<'_>> {
        self.secrets.iter().map(|secret| self.board(secret)).collect()
    }

    fn board<'a>(&'a self, secret: &'a Word) -> Board<'a> {
        let solved_at = self.guesses.iter().position(|guess| guess.same_letters(secret));
        let guesses = &self.guesses[..solved_at.map_or(self.guesses.len(), |at| at + 1)];
        let clues = guesses.iter().map(|guess| Clue::new(secret.letters(), guess.letters(), self.rule)).collect();
        Board { secret, guesses, clues }
    }
}

/// One secret, with the guesses that were made until it was found.
pub struct Board<'a> {
    pub secret: &'a Word,
    pub guesses: &'a [Word],
    pub clues: Vec<Clue>,
}

/// For a letter's key: the most that each unsolved board, by its index, has shown of it.
pub fn knowledge(boards: &[Board], letter: Letter) -> Vec<(usize, Mark)> {
    let open = boards.iter().enumerate().filter(|(_, board)| !board.is_solved());
    open.filter_map(|(index, board)| Some((index, board.knowledge(letter)?))).collect()
}

impl Board<'_> {
    pub fn is_solved(&self) -> bool {
        is_solved(&self.clues)
    }

    /// The most that is known of a letter, for its key.
    pub fn knowledge(&self, wanted: Letter) -> Option<Mark> {
        self.clues.iter().flat_map(|clue| &clue.0).filter(|(letter, _)| *letter == wanted).map(|&(_, mark)| mark).max()
    }

    /// The capitals on a row's tiles. A right guess takes the secret's spelling. Any other keeps its
    /// own accents, except on a placed letter that the secret spells otherwise, where one would mislead.
    pub fn faces(&self, row: usize) -> Vec<char> {
        let clue = &self.clues[row];
        let shown = if clue.is_right() { self.secret } else { &self.guesses[row] };
        let face = |((face, hidden), &(letter, mark)): ((char, char), &(Letter, Mark))| {
            if mark == Mark::Placed && face != hidden { letter.upper() } else { face }
        };
        shown.capitals().zip(self.secret.capitals()).zip(&clue.0).map(face).collect()
    }
}

/// A test's game under the counted rule, from words with spaces between them.
#[cfg(test)]
pub fn played(secrets: &str, guesses: &str) -> Palpite {
    use crate::logic::words::word::word;
    let mut game = Palpite::new(secrets.split(' ').map(word).collect(), ClueRule::Counted, Difficulty::Normal).unwrap();
    guesses.split_whitespace().for_each(|guess| game.guess(word(guess)).unwrap());
    game
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::roster::roster;
    use crate::logic::words::word::word;

    #[test]
    fn a_placed_tile_never_suggests_an_accent_that_the_secret_lacks() {
        let faces = |game: &Palpite, row| game.boards()[0].faces(row).into_iter().collect::<String>();
        let game = played("forca", "louça ações força");
        assert_eq!([0, 1, 2].map(|row| faces(&game, row)), ["LOUCA", "AÇÕES", "FORCA"]);
        let game = played("força", "louça porca forca");
        assert_eq!([0, 1, 2].map(|row| faces(&game, row)), ["LOUÇA", "PORCA", "FORÇA"]);
    }

    #[test]
    fn a_solved_board_takes_no_more_guesses() {
        let game = played("sol mar", "sol lua");
        assert_eq!(game.boards().iter().map(|board| board.clues.len()).collect::<Vec<_>>(), [1, 2]);
        assert!(!game.is_over());
        assert!(played("sol mar", "sol lua mar").is_won());
    }

    #[test]
    fn more_boards_allow_more_guesses() {
        for (secrets, allowed) in [("ab", 6), ("ab cd", 7), ("ab cd ef gh", 9)] {
            assert!(!played(secrets, &"zz ".repeat(allowed - 1)).is_over());
            assert_eq!(played(secrets, &"zz ".repeat(allowed)).guess(word("ab")), Err(GuessError::Over));
        }
    }

    #[test]
    fn a_key_shows_the_most_that_is_known() {
        let game = played("remar", "falar armar");
        let known = |c| game.boards()[0].knowledge(Letter::fold(c).unwrap());
        assert_eq!(['a', 'f', 'e'].map(known), [Some(Mark::Placed), Some(Mark::Absent), None]);
    }

    #[test]
    fn a_secret_is_accepted_though_the_dictionary_lacks_it() {
        let (game, dictionary) = (played("sabiá", ""), roster("ações"));
        let dictionary = Roster::new(&dictionary);
        assert_eq!(game.spell(word("sabia").letters(), dictionary), Some(word("sabiá")));
        assert_eq!(game.spell(word("acoes").letters(), dictionary), Some(word("ações")));
        assert_eq!(game.spell(word("xxxxx").letters(), dictionary), None);
    }

    #[test]
    fn free_play_avoids_the_latest_secrets_and_never_runs_dry() {
        let answers = lexicon("aa, bb, cc, dd");
        for seed in 0..50 {
            let mut drawn = draw_secrets(&answers, 2, &answers.words(), &mut Random::new(seed));
            drawn.sort_by_key(Word::upper);
            assert_eq!(drawn, [word("aa"), word("bb")]);
        }
    }
}
