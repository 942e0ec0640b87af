//! The finder's baselines: scans of a whole word list, with letter counts.

use std::ops::Range;

use pecinhas::internals::rack::Rack;
use pecinhas::internals::words::letter::Letter;
use pecinhas::internals::words::lexicon::Lexicon;
use pecinhas::internals::words::scoring::Values;

/// The words, unpacked and folded beforehand and laid end to end, so that a scan pays only for counting.
#[derive(Default)]
pub struct PlainList {
    keys: Vec<u8>,
    letters: Vec<Letter>,
    ends: Vec<u32>,
    values: [u32; Letter::COUNT],
}

/// Where each word is, given where each ends.
pub fn spans(ends: impl Iterator<Item = u32>) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    ends.map(move |end| std::mem::replace(&mut start, end) as usize..end as usize)
}

impl PlainList {
    pub fn of(lexicon: &Lexicon, values: Values) -> PlainList {
        let mut list = PlainList::default();
        Letter::all().for_each(|letter| list.values[letter.index()] = values.of(letter));
        lexicon.each_key(&mut |key| {
            list.keys.extend(key);
            list.letters.extend(key.iter().filter_map(|&byte| Letter::from_latin1(byte)));
            list.ends.push(list.keys.len() as u32);
        });
        list
    }

    /// Counts each word's letters, and compares the counts with the rack's.
    pub fn scan(&self, rack: &Rack, visit: &mut dyn FnMut(&[u8], u32)) {
        let (tiles, blanks) = (rack.letter_counts(), rack.blanks());
        for span in spans(self.ends.iter().copied()) {
            let mut counts = [0u16; Letter::COUNT];
            self.letters[span.clone()].iter().for_each(|letter| counts[letter.index()] += 1);
            let missing: u16 = (0..Letter::COUNT).map(|i| counts[i].saturating_sub(tiles[i])).sum();
            if usize::from(missing) <= blanks {
                let score = (0..Letter::COUNT).map(|i| u32::from(counts[i].min(tiles[i])) * self.values[i]).sum();
                visit(&self.keys[span], score);
            }
        }
    }

    /// Counts each word's letters off the rack's, and stops at the first that has no tile.
    pub fn hasty_scan(&self, rack: &Rack, visit: &mut dyn FnMut(&[u8], u32)) {
        let tiles = (rack.letter_counts(), rack.blanks());
        'words: for span in spans(self.ends.iter().copied()) {
            let ((mut left, mut blanks), mut score) = (tiles, 0);
            for letter in &self.letters[span.clone()] {
                if left[letter.index()] > 0 {
                    left[letter.index()] -= 1;
                    score += self.values[letter.index()];
                } else if blanks > 0 {
                    blanks -= 1;
                } else {
                    continue 'words;
                }
            }
            visit(&self.keys[span], score);
        }
    }
}
