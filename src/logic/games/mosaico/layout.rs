//! Where the premium squares are.

use std::fmt::{self, Write as _};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::square::{SIZE, Square};
use crate::logic::named::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Premium {
    #[default]
    Plain,
    DoubleLetter,
    TripleLetter,
    DoubleWord,
    TripleWord,
}

impl Premium {
    pub const MULTIPLYING: [Premium; 4] = [Self::DoubleLetter, Self::TripleLetter, Self::DoubleWord, Self::TripleWord];

    #[inline]
    pub fn letter_factor(self) -> u32 {
        match self {
            Self::DoubleLetter => 2,
            Self::TripleLetter => 3,
            Self::Plain | Self::DoubleWord | Self::TripleWord => 1,
        }
    }

    #[inline]
    pub fn word_factor(self) -> u32 {
        match self {
            Self::DoubleWord => 2,
            Self::TripleWord => 3,
            Self::Plain | Self::DoubleLetter | Self::TripleLetter => 1,
        }
    }

    fn sign(self) -> char {
        match self {
            Self::Plain => '.',
            Self::DoubleLetter => 'd',
            Self::TripleLetter => 't',
            Self::DoubleWord => 'D',
            Self::TripleWord => 'T',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LayoutName {
    /// Ours: a rosette inside a diamond, with a bracket across each corner.
    Mosaico,
    /// The one of game records and benchmarks.
    Standard,
}

impl LayoutName {
    pub fn layout(self) -> Layout {
        let quarter = match self {
            Self::Mosaico => "..T....t/.D....d./T....d../....D.../...D...d/..d..t../.d....d./t...d..D",
            Self::Standard => "T..d...T/.D...t../..D...d./d..D...d/....D.../.t...t../..d...d./T..d...D",
        };
        Layout::parse(quarter).expect("the named layouts are well formed")
    }
}

/// Any arrangement of squares. It is displayed as its name if it has one, and otherwise as its 15 rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout([[Premium; SIZE]; SIZE]);

impl Layout {
    /// Reads a name, or rows of `.dtDT` with `/` between them: all 15, or the top-left 8 by 8, which is mirrored.
    pub fn parse(text: &str) -> Option<Layout> {
        if let Some(name) = LayoutName::from_name(text) {
            return Some(name.layout());
        }
        let premium = |sign| Premium::VARIANTS.iter().copied().find(|premium| premium.sign() == sign);
        let rows: Vec<Vec<Premium>> =
            text.split('/').map(|row| row.chars().map(premium).collect()).collect::<Option<_>>()?;
        let side = rows.len();
        if ![SIZE, SIZE.div_ceil(2)].contains(&side) || rows.iter().any(|row| row.len() != side) {
            return None;
        }
        let mirrored = |index: usize| if index < side { index } else { SIZE - 1 - index };
        Some(Layout(std::array::from_fn(|row| std::array::from_fn(|column| rows[mirrored(row)][mirrored(column)]))))
    }

    pub fn name(&self) -> Option<LayoutName> {
        LayoutName::all().find(|name| name.layout() == *self)
    }

    #[inline]
    pub fn at(&self, square: Square) -> Premium {
        self.0[square.row()][square.column()]
    }

    pub fn set(&mut self, square: Square, premium: Premium) {
        self.0[square.row()][square.column()] = premium;
    }

    /// Whether a move down scores as its twin across does.
    pub fn is_same_both_ways(&self) -> bool {
        Square::all().all(|square| self.at(square) == self.0[square.column()][square.row()])
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name.name());
        }
        for square in Square::all() {
            if square.column() == 0 && square.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.at(square).sign())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_is_mirrored_both_ways() {
        let counts = |name: LayoutName| -> Vec<usize> {
            let count = |&premium| Square::all().filter(|&square| name.layout().at(square) == premium).count();
            Premium::VARIANTS.iter().map(count).collect()
        };
        assert_eq!(counts(LayoutName::Standard), [164, 24, 12, 17, 8]);
        assert_eq!(counts(LayoutName::Mosaico), [172, 24, 8, 13, 8]);
        assert!(LayoutName::all().all(|name| name.layout().is_same_both_ways()));
    }

    #[test]
    fn any_layout_reads_back() {
        let mut layout = LayoutName::Mosaico.layout();
        assert_eq!(layout.to_string(), "mosaico");
        layout.set(Square::new(14, 3).unwrap(), Premium::TripleWord);
        assert!(!layout.is_same_both_ways());
        assert_eq!(Layout::parse(&layout.to_string()), Some(layout));
        for text in ["", "T..d", "x", &layout.to_string()[1..]] {
            assert_eq!(Layout::parse(text), None);
        }
    }
}
