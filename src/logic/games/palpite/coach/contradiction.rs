//! Clues that no run of letters could have given, whatever the dictionary.

use super::engine::MAX_LENGTH;
use crate::logic::games::palpite::{Clue, Mark};
use crate::logic::words::letter::Letter;

/// Rows and positions count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// Two rows put different letters in one place.
    TwoLetters { rows: [usize; 2], letters: [Letter; 2], position: usize },
    /// The first row puts a letter in a place, and the second says that it is not there.
    HereAndNot { rows: [usize; 2], letter: Letter, position: usize },
    /// The first row shows more copies of a letter than the second allows, which may be none.
    Copies { rows: [usize; 2], letter: Letter, shown: usize, allowed: usize },
    /// The letters that these rows show cannot all be given a place. None of the rows is spare.
    NoRoom { rows: Vec<usize> },
}

impl Contradiction {
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::TwoLetters { rows, .. } | Self::HereAndNot { rows, .. } | Self::Copies { rows, .. } => rows,
            Self::NoRoom { rows } => rows,
        }
    }
}

/// The simplest contradiction among clues of one length, of at most eight letters.
pub fn contradiction(clues: &[Clue]) -> Option<Contradiction> {
    let mut pairs = (0..clues.len()).flat_map(|a| (0..clues.len()).map(move |b| [a, b]));
    pairs.find_map(|rows| between(rows, clues)).or_else(|| {
        let has_room = |rows: &[usize]| Knowledge::of(rows.iter().map(|&row| &clues[row])).has_room();
        let mut rows: Vec<usize> = (0..clues.len()).collect();
        if has_room(&rows) {
            return None;
        }
        for row in 0..clues.len() {
            let others: Vec<usize> = rows.iter().copied().filter(|&other| other != row).collect();
            if !has_room(&others) {
                rows = others;
            }
        }
        Some(Contradiction::NoRoom { rows })
    })
}

fn between(rows: [usize; 2], clues: &[Clue]) -> Option<Contradiction> {
    let [first, second] = rows.map(|row| &clues[row]);
    let copies = second.0.iter().find_map(|&(letter, mark)| {
        let (shown, allowed) = (first.copies(letter), second.copies(letter));
        (mark == Mark::Absent && shown > allowed).then_some(Contradiction::Copies { rows, letter, shown, allowed })
    });
    let mut pairs = first.0.iter().zip(&second.0).enumerate().filter(|(_, (tile, _))| tile.1 == Mark::Placed);
    copies.or_else(|| {
        pairs.find_map(|(position, (&(letter, _), &(other, mark)))| match (letter == other, mark == Mark::Placed) {
            (false, true) => Some(Contradiction::TwoLetters { rows, letters: [letter, other], position }),
            (true, false) => Some(Contradiction::HereAndNot { rows, letter, position }),
            _ => None,
        })
    })
}

/// What some rows say together.
struct Knowledge {
    /// The letters that each position can hold, one bit a letter.
    places: Vec<u32>,
    /// The fewest and the most copies of each letter that are still to be placed.
    fewest: [usize; Letter::COUNT],
    most: [usize; Letter::COUNT],
}

impl Knowledge {
    fn of<'a>(clues: impl Iterator<Item = &'a Clue>) -> Knowledge {
        let mut known = Knowledge { places: Vec::new(), fewest: [0; _], most: [MAX_LENGTH; _] };
        for clue in clues {
            known.places.resize(clue.0.len(), !0);
            for (place, &(letter, mark)) in known.places.iter_mut().zip(&clue.0) {
                *place &= if mark == Mark::Placed { letter.bit() } else { !letter.bit() };
                let (index, copies) = (letter.index(), clue.copies(letter));
                known.fewest[index] = known.fewest[index].max(copies);
                if mark == Mark::Absent {
                    known.most[index] = known.most[index].min(copies);
                }
            }
        }
        known
    }

    /// Whether letters can be found for all the places, by trying them from the last place back.
    fn has_room(&mut self) -> bool {
        if self.fewest.iter().sum::<usize>() > self.places.len() {
            return false;
        }
        let Some(place) = self.places.pop() else {
            return true;
        };
        let mut tried_a_filler = false;
        let found = Letter::all().filter(|letter| place & letter.bit() != 0).map(Letter::index).any(|index| {
            let (fewest, most) = (self.fewest[index], self.most[index]);
            // Letters that nothing demands or limits are all alike, so one stands for the rest.
            let is_filler = fewest == 0 && most > self.places.len();
            if most == 0 || (is_filler && std::mem::replace(&mut tried_a_filler, true)) {
                return false;
            }
            (self.fewest[index], self.most[index]) = (fewest.saturating_sub(1), most - 1);
            let found = self.has_room();
            (self.fewest[index], self.most[index]) = (fewest, most);
            found
        });
        self.places.push(place);
        found
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::typed;
    use super::*;
    use crate::logic::games::palpite::Difficulty;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;

    #[test]
    fn each_kind_names_its_rows_and_letters() {
        let [a, c, m, s] = ['a', 'c', 'm', 's'].map(|c| Letter::fold(c).unwrap());
        let of = |rows| contradiction(&typed(rows)).unwrap();
        let expected = Contradiction::TwoLetters { rows: [0, 2], letters: [c, m], position: 0 };
        assert_eq!(of("casa:=... furo:.... mito:=..."), expected);
        assert_eq!(of("rato:.?.. casa:.=.."), Contradiction::HereAndNot { rows: [1, 0], letter: a, position: 1 });
        assert_eq!(of("sopa:.... mesa:..?."), Contradiction::Copies { rows: [1, 0], letter: s, shown: 1, allowed: 0 });
        assert_eq!(of("furo:.... casa:===?"), Contradiction::NoRoom { rows: vec![1] });
        assert_eq!(of("mesa:???. vvvv:.... furo:??.."), Contradiction::NoRoom { rows: vec![0, 2] });
    }

    #[test]
    fn clues_contradict_exactly_when_no_letters_fit_them() {
        let random = &mut Random::new(3);
        // Z stands for every letter that no clue mentions.
        let letters = ['a', 'b', 'c', 'd', 'z'].map(|c| Letter::fold(c).unwrap());
        let runs: Vec<[Letter; 4]> = (0..625).map(|n| [1, 5, 25, 125].map(|unit| letters[n / unit % 5])).collect();
        let fits = |clues: &[Clue]| runs.iter().any(|run| Difficulty::Strict.breach(clues, run).is_none());
        let mut consistent = 0;
        for _ in 0..1500 {
            let count = 1 + random.below(3);
            let mut row = || format!("{}:{} ", random_word(random, "abcd", 4), random_word(random, "..??=", 4));
            let clues = typed(&(0..count).map(|_| row()).collect::<String>());
            let blamed = contradiction(&clues).map(|found| found.rows().iter().map(|&r| clues[r].clone()).collect());
            assert_eq!(blamed.is_none(), fits(&clues), "{clues:?}");
            assert!(blamed.as_ref().is_none_or(|blamed: &Vec<Clue>| !fits(blamed)));
            consistent += usize::from(blamed.is_none());
        }
        assert!(consistent > 300);
    }
}
