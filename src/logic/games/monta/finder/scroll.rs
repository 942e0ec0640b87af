//! Which rows of a long list are drawn, and where. Lengths are in CSS pixels.

use std::ops::Range;

use super::search::PAGE;

/// As in the finder's stylesheet.
const ROW: usize = 44;
const ROWS_IN_VIEW: usize = 10;
/// Drawn on each side of the view, so that a fling shows no gap.
const SPARE_ROWS: usize = 15;
/// Browsers cannot lay out much more. A longer list scrolls faster than the finger.
const TALLEST: usize = 8_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    pub words: usize,
    pub scrolled: usize,
}

impl Scroll {
    pub fn height(self) -> usize {
        (self.words * ROW).min(TALLEST)
    }

    pub fn drawn(self) -> Range<usize> {
        let first = self.depth() / ROW;
        first.saturating_sub(SPARE_ROWS)..first + ROWS_IN_VIEW + SPARE_ROWS
    }

    pub fn top_of(self, row: usize) -> isize {
        (row * ROW + self.scrolled) as isize - self.depth() as isize
    }

    /// Where the page that holds the view starts. Pages overlap, so that the next arrives before it is needed.
    pub fn page_start(self) -> usize {
        const STEP: usize = PAGE / 3;
        (self.depth() / ROW / STEP).saturating_sub(1) * STEP
    }

    /// How far down the view is, in the list at its true height.
    fn depth(self) -> usize {
        let travel = |height: usize| height.saturating_sub(ROWS_IN_VIEW * ROW).max(1) as u64;
        (self.scrolled as u64 * travel(self.words * ROW) / travel(self.height())) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_holds_the_drawn_rows_and_the_last_row_ends_the_list() {
        for words in [11, 500, 30_000, 3_000_000] {
            let end = Scroll { words, scrolled: 0 }.height() - ROWS_IN_VIEW * ROW;
            for scrolled in (0..=100).map(|percent| end * percent / 100) {
                let scroll = Scroll { words, scrolled };
                assert!(
                    scroll.page_start() <= scroll.drawn().start && scroll.drawn().end <= scroll.page_start() + PAGE
                );
            }
            let bottom = Scroll { words, scrolled: end };
            assert_eq!(bottom.top_of(words), bottom.height() as isize);
        }
    }
}
