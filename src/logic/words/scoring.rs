//! What letters are worth.

use serde::{Deserialize, Serialize};
use std::num::NonZeroUsize;
use strum::{IntoStaticStr, VariantArray};

use super::letter::Letter;
use super::tile::Tile;

/// A table of letter values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Values {
    /// The values of the classic word bank's exercise, in which Q and Z are worth 13.
    #[strum(serialize = "monta")] // A released name.
    Classic,
    /// The values of English tiles.
    En,
    /// The values of Portuguese tiles.
    Pt,
}

impl Values {
    #[rustfmt::skip]
    fn table(self) -> &'static [u8; Letter::COUNT] {
        match self {
            //                 A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P   Q  R  S  T  U  V  W  X  Y   Z
            Self::Classic => &[1, 3, 3, 2, 1, 5, 2, 5, 1, 8, 0, 1, 3, 1, 1, 3, 13, 1, 1, 1, 1, 5, 0, 8, 0, 13],
            Self::En      => &[1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
            Self::Pt      => &[1, 3, 2, 2, 1, 4, 4, 4, 1, 5, 0, 2, 1, 3, 1, 2,  6, 1, 1, 1, 1, 4, 0, 8, 0,  8],
        }
    }

    #[inline]
    pub fn of(self, letter: Letter) -> u32 {
        self.table()[letter.index()].into()
    }

    /// Blanks, and tiles that are no letter, are worth 0.
    pub fn of_tile(self, tile: &Tile) -> u32 {
        tile.letter().map_or(0, |letter| self.of(letter))
    }
}

/// How the words of a rack are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub values: Values,
    /// The position, counted from 1, whose letter scores double.
    pub bonus: Option<NonZeroUsize>,
}

impl Scoring {
    pub fn plain(values: Values) -> Scoring {
        Scoring { values, bonus: None }
    }

    /// The bonus position, counted from 0.
    pub fn bonus_index(self) -> Option<usize> {
        self.bonus.map(|position| position.get() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_hold_the_values_of_the_rules() {
        let tables: [(Values, &[(u32, &str)]); 3] = [
            (Values::Classic, &[(1, "EAIONRTLSU"), (2, "DG"), (3, "BCMP"), (5, "FHV"), (8, "JX"), (13, "QZ")]),
            (Values::En, &[(1, "AEIOULNSTR"), (2, "DG"), (3, "BCMP"), (4, "FHVWY"), (5, "K"), (8, "JX"), (10, "QZ")]),
            (Values::Pt, &[(1, "AEIOSUMRT"), (2, "DLCP"), (3, "NB"), (4, "FGHV"), (5, "J"), (6, "Q"), (8, "XZ")]),
        ];
        for (values, rows) in tables {
            for letter in Letter::all() {
                let row = rows.iter().find(|(_, letters)| letters.contains(letter.upper()));
                assert_eq!(values.of(letter), row.map_or(0, |row| row.0), "{values:?} {letter}");
            }
        }
    }
}
