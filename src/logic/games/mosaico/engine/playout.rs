//! Moves made in the imagination, where the hidden tiles are taken to be known.

use std::collections::VecDeque;

use super::judge::{Choice, Judge};
use crate::logic::games::mosaico::view::scoreless_after;
use crate::logic::games::mosaico::{Face, Move, RACK, Rules, SCORELESS_TURNS, Tiles, View};

/// What the other player sees after a move, if these are their tiles.
pub fn reply_view(view: &View, choice: Choice, theirs: Tiles) -> View {
    let (board, stays) = match choice.played {
        Move::Lay(placement) => (view.board.with(&placement), choice.played.leave(view.rack)),
        Move::Exchange(_) | Move::Pass | Move::Resign => (view.board.clone(), view.rack),
    };
    let unseen = view.unseen.less(theirs).plus(stays);
    View { board, rack: theirs, unseen, scoreless: scoreless_after(view.scoreless, choice.score) }
}

/// If the move that led to this view ended the game, what the end gives its maker, less what it gives the other.
pub fn end_margin(rules: &Rules, next: &View, mine: Tiles) -> Option<i32> {
    let total = |tiles| rules.total(tiles) as i32;
    if mine.is_empty() {
        Some(2 * total(next.rack))
    } else {
        (next.scoreless >= SCORELESS_TURNS).then(|| total(next.rack) - total(mine))
    }
}

/// The mover's margin from here to the end, if both players go on by worth.
/// `hidden` is the unseen tiles: the other rack, and then the bag as it is drawn.
pub fn play_out(judge: &Judge, view: &View, choice: Choice, hidden: &[Face]) -> i32 {
    let (theirs, bag) = hidden.split_at(hidden.len().min(RACK));
    let (mut theirs, mut bag) = (theirs.iter().copied().collect(), VecDeque::from(bag.to_vec()));
    let (mut view, mut choice, mut margin, mut sign) = (view.clone(), choice, 0, 1);
    loop {
        let kept = choice.played.leave(view.rack);
        let mine = kept.with(bag.drain(..RACK.saturating_sub(kept.len()).min(bag.len())));
        if let Move::Exchange(tiles) = choice.played {
            bag.extend(tiles.iter());
        }
        view = reply_view(&view, choice, theirs);
        margin += sign * choice.score as i32;
        if let Some(end) = end_margin(judge.generator.rules, &view, mine) {
            return margin + sign * end;
        }
        (choice, theirs, sign) = (judge.best(&view), mine, -sign);
    }
}
