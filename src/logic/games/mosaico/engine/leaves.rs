//! What the tiles that a move leaves are worth, in points to come.
//!
//! The model is a sum of weights: one for each tile, by which copy of it that is (`E`, `EE`); one for each two
//! different tiles (`QU`); and one for the count of vowels and consonants, with or without a blank (`2v3c?`).
//! `cargo xtask mosaico leaves` learns them.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::logic::games::mosaico::tiles::{Face, RACK};
use crate::logic::words::language::Language;

/// Later copies of a tile weigh as this one does.
const COPIES: usize = 4;
const PAIRS_START: usize = Face::COUNT * COPIES;
const BALANCES_START: usize = PAIRS_START + Face::COUNT * Face::COUNT;
const COUNTS: usize = RACK + 1;
/// The set of A, E, I, O and U.
const VOWELS: u32 = 1 | 1 << 4 | 1 << 8 | 1 << 14 | 1 << 20;

/// It is displayed as its file: a line for each feature, with its weight in hundredths of a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaves([f32; Leaves::FEATURES]);

impl Leaves {
    pub const FEATURES: usize = BALANCES_START + 2 * COUNTS * COUNTS;

    pub fn of(language: Language) -> Leaves {
        let text = match language {
            Language::Pt => include_str!("../../../../../data/leaves/pt.txt"),
            Language::En => include_str!("../../../../../data/leaves/en.txt"),
        };
        Leaves::parse(text).expect("the committed models are well formed")
    }

    /// Takes each feature's weight, in hundredths of a point.
    pub fn new(hundredths: impl Fn(usize) -> i32) -> Leaves {
        Leaves(std::array::from_fn(|feature| hundredths(feature) as f32 / 100.0))
    }

    fn parse(text: &str) -> Option<Leaves> {
        let rows = text.lines().filter(|line| !line.starts_with('#')).map(|line| {
            let (name, weight) = line.split_once(' ')?;
            Some((name, weight.parse().ok()?))
        });
        let weights: FxHashMap<&str, i32> = rows.collect::<Option<_>>()?;
        Some(Leaves::new(|feature| name(feature).and_then(|name| weights.get(&*name).copied()).unwrap_or(0)))
    }

    /// The tiles are in order, from A to the blank. No tiles are worth 0.
    pub fn worth(&self, kept: &[Face]) -> f32 {
        let mut worth = 0.0;
        Leaves::each_feature(kept, |feature| worth += self.0[feature]);
        worth
    }

    #[inline]
    pub fn each_feature(kept: &[Face], mut visit: impl FnMut(usize)) {
        let (mut kinds, mut kind_count, mut copy) = ([0; RACK], 0, 0);
        let (mut vowels, mut blanks) = (0, 0);
        for face in kept.iter().map(|face| face.index()) {
            if kinds[..kind_count].last() == Some(&face) {
                copy += 1;
            } else {
                kinds[..kind_count].iter().for_each(|earlier| visit(PAIRS_START + earlier * Face::COUNT + face));
                (kinds[kind_count], kind_count, copy) = (face, kind_count + 1, 0);
            }
            visit(face * COPIES + copy.min(COPIES - 1));
            vowels += (VOWELS >> face & 1) as usize;
            blanks += usize::from(face == Face::BLANK.index());
        }
        if kept.len() > 1 {
            visit(BALANCES_START + (blanks.min(1) * COUNTS + vowels) * COUNTS + kept.len() - vowels - blanks);
        }
    }
}

/// `None` for a number that no leave has.
fn name(feature: usize) -> Option<String> {
    let face = |index| Face::all().nth(index);
    if let Some(balance) = feature.checked_sub(BALANCES_START) {
        let blank = "?".repeat(balance / COUNTS / COUNTS);
        Some(format!("{}v{}c{blank}", balance / COUNTS % COUNTS, balance % COUNTS))
    } else if let Some(pair) = feature.checked_sub(PAIRS_START) {
        let (first, second) = (face(pair / Face::COUNT)?, face(pair % Face::COUNT)?);
        (first < second).then(|| format!("{first}{second}"))
    } else {
        Some(face(feature / COPIES)?.to_string().repeat(feature % COPIES + 1))
    }
}

impl fmt::Display for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let weights = self.0.iter().map(|weight| (weight * 100.0).round() as i32).enumerate();
        let mut rows = weights.filter(|row| row.1 != 0).filter_map(|(feature, weight)| Some((name(feature)?, weight)));
        rows.try_for_each(|(name, weight)| writeln!(f, "{name} {weight}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::games::mosaico::tiles::Tiles;

    fn worth(leaves: &Leaves, tiles: &str) -> f32 {
        leaves.worth(&Tiles::parse_rack(tiles).unwrap().iter().collect::<Vec<_>>())
    }

    #[test]
    fn a_leave_is_the_sum_of_its_tiles_its_pairs_and_its_balance() {
        let text = "Q -800\nU -100\nUU -200\n? 1600\nQU 400\n2v1c 50\n1v1c? 25\n";
        let leaves = Leaves::parse(text).unwrap();
        assert_eq!(["", "Q", "QU", "QUU", "QU?"].map(|tiles| worth(&leaves, tiles)), [0.0, -8.0, -5.0, -6.5, 11.25]);
        assert_eq!(Leaves::parse(&leaves.to_string()), Some(leaves));
    }
}
