//! The two languages, with their tile bags.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::letter::Letter;
use super::scoring::Values;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Pt,
    En,
}

impl Language {
    /// The values of the language's own tiles.
    pub fn values(self) -> Values {
        match self {
            Self::Pt => Values::Pt,
            Self::En => Values::En,
        }
    }

    /// Every tile of the language's bag.
    pub fn bag(self) -> Vec<Tile> {
        #[rustfmt::skip]
        let (counts, blanks): ([u8; Letter::COUNT], usize) = match self {
            //             A  B  C  D   E  F  G  H   I  J  K  L  M  N   O  P  Q  R  S  T  U  V  W  X  Y  Z
            Self::Pt => ([14, 3, 6, 5, 11, 2, 2, 2, 10, 2, 0, 5, 6, 4, 10, 4, 1, 6, 8, 5, 7, 2, 0, 1, 0, 1], 3),
            Self::En => ([ 9, 2, 2, 4, 12, 2, 3, 2,  9, 1, 1, 4, 2, 6,  8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1], 2),
        };
        let mut bag = vec![Tile::Blank; blanks];
        for (letter, count) in Letter::all().zip(counts) {
            bag.resize(bag.len() + usize::from(count), Tile::Letter(letter));
        }
        bag
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bags_hold_the_tiles_of_the_rules() {
        for (language, size, contents) in [
            (Language::En, 100, "E12 A9 I9 O8 N6 R6 T6 L4 S4 U4 D4 G3 B2 C2 M2 P2 F2 H2 V2 W2 Y2 K1 J1 X1 Q1 Z1 ?2"),
            (Language::Pt, 120, "A14 E11 I10 O10 S8 U7 M6 R6 C6 T5 D5 L5 P4 N4 B3 F2 G2 H2 V2 J2 Q1 X1 Z1 ?3"),
        ] {
            let bag = language.bag();
            assert_eq!(bag.len(), size);
            for (face, count) in contents.split(' ').map(|entry| entry.split_at(1)) {
                assert_eq!(bag.iter().filter(|tile| tile.face() == face).count().to_string(), count, "{face}");
            }
        }
    }
}
