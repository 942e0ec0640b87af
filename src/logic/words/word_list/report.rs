//! What was left out of a list, and what it was taken for.

use serde::{Deserialize, Serialize};

pub const EXAMPLES: usize = 3;
const EXAMPLE_LENGTH: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// In the order in which each reason first came up.
    pub skipped: Vec<Skipped>,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub reason: Reason,
    pub count: usize,
    /// The beginnings of the first few.
    pub examples: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A title, a header or a comment.
    Title,
    Phrase,
    NotAWord,
    Definition,
    /// A cell outside the column that was read, which is counted from 1.
    OtherColumn {
        read: usize,
    },
    /// The codes after a Hunspell stem. They are not expanded.
    Inflections,
    Code,
}

/// Everything was read as words, though the file could have meant less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// So many columns, all of words, under no header that names one.
    Columns(usize),
    /// Lines of several words, which could be sentences.
    Sentences,
}

impl Report {
    pub(super) fn skip(&mut self, reason: Reason, text: &str) {
        let index = self.skipped.iter().position(|skipped| skipped.reason == reason).unwrap_or_else(|| {
            self.skipped.push(Skipped { reason, count: 0, examples: Vec::new() });
            self.skipped.len() - 1
        });
        let skipped = &mut self.skipped[index];
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
            skipped.examples.push(printable.take(EXAMPLE_LENGTH).collect());
        }
    }
}
