//! A game in words and in coloured squares.

use crate::logic::games::palpite::{Board, Clue, Mark, Palpite};
use crate::web::text::{self, common, palpite as t};

/// What a screen reader hears after a guess.
pub fn spoken(game: &Palpite) -> String {
    let (boards, played) = (game.boards(), game.guesses().len());
    let mut speech = game.guesses().last().map_or(String::new(), |guess| format!("{guess}. "));
    for (index, board) in boards.iter().enumerate().filter(|(_, board)| board.clues.len() == played) {
        if boards.len() > 1 {
            speech += &(common::BOARD.with(&[&(index + 1)]) + ": ");
        }
        speech.extend(board.clues.last().map(spoken_clue));
    }
    if !game.is_over() {
        speech += &(t::GUESSES_LEFT.with(&[&(game.max_guesses() - played)]) + " ");
    }
    speech
}

fn spoken_clue(clue: &Clue) -> String {
    let letters = |wanted| {
        let marked = clue.0.iter().filter(|(_, mark)| *mark == wanted);
        let letters: Vec<String> = marked.map(|(letter, _)| letter.to_string()).collect();
        (!letters.is_empty()).then(|| format!("{} {}. ", letters.join(", "), text::mark(wanted)))
    };
    match [Mark::Placed, Mark::Elsewhere].into_iter().filter_map(letters).collect::<String>() {
        _ if clue.is_right() => format!("{}. ", t::SOLVED),
        nothing if nothing.is_empty() => format!("{}. ", t::NO_LETTER),
        letters => letters,
    }
}

/// As in `3/6`, or `X/6` for a loss. One star marks hard mode, and two mark strict mode.
pub fn score(game: &Palpite) -> String {
    let guesses = if game.is_won() { game.guesses().len().to_string() } else { "X".to_owned() };
    format!("{guesses}/{}{}", game.max_guesses(), "*".repeat(game.difficulty() as usize))
}

/// The clues without their letters. Boards stand in pairs where a chat's line has room for two.
pub fn grid(game: &Palpite) -> String {
    let square = |mark| ["⬜", "🟧", "🟦"][mark as usize];
    let row = |board: &Board, row: usize| match board.clues.get(row) {
        Some(clue) => clue.marks().map(square).collect(),
        None => "⬛".repeat(game.word_length()),
    };
    let mut grid = String::new();
    for group in game.boards().chunks(if game.word_length() <= 5 { 2 } else { 1 }) {
        grid.push('\n');
        for line in 0..group.iter().map(|board| board.clues.len()).max().unwrap_or(0) {
            grid.push('\n');
            grid += &group.iter().map(|board| row(board, line)).collect::<Vec<String>>().join(" ");
        }
    }
    grid
}

/// What is worth saying after a guess: praise for a win, or why a repeated letter looks wrong.
pub fn remark(game: &Palpite) -> String {
    let (boards, played) = (game.boards(), game.guesses().len());
    let surprise = |(index, board): (usize, &Board)| {
        let explanation = t::explanation(board.clues.get(played.checked_sub(1)?)?.surprise(game.rule())?);
        Some(if boards.len() > 1 {
            format!("{}. {explanation}", common::BOARD.with(&[&(index + 1)]))
        } else {
            explanation
        })
    };
    match boards.iter().enumerate().find_map(surprise) {
        _ if game.is_won() => t::PRAISE.item(played.saturating_sub(boards.len())).to_owned(),
        Some(explanation) if !game.is_over() => explanation,
        _ if played == 1 => t::TAP_TO_EXPLAIN.to_string(),
        _ => String::new(),
    }
}
