//! A finished game as coloured squares, which spoil nothing.

use super::{Board, Clue, Mark, Palpite};
use crate::logic::screen::Palette;

/// A post on X holds 280 characters, and a square counts as two. This many leave room for a heading and a link.
const MOST_SQUARES: usize = 90;
/// Pads the shorter of two boards that stand side by side.
const FILLER: &str = "⬛";

/// As in `3/6`, or `X/6` for a loss. One star marks hard mode, and two mark strict mode.
pub fn score(game: &Palpite) -> String {
    tally(game) + &"*".repeat(game.difficulty() as usize)
}

/// The score without its stars.
pub(super) fn tally(game: &Palpite) -> String {
    let guesses = if game.is_won() { game.guesses().len().to_string() } else { "X".to_owned() };
    format!("{guesses}/{}", game.max_guesses())
}

/// The clues without their letters or, where those might not fit in a post, a line for each board.
pub fn picture(game: &Palpite, palette: Palette) -> String {
    let (boards, length) = (game.boards(), game.word_length());
    if boards.len() * length * game.max_guesses() > MOST_SQUARES {
        return boards.iter().map(|board| trail(board, palette)).collect::<Vec<_>>().join("\n");
    }
    // Boards stand in pairs where a chat's line has room for two.
    let groups = boards.chunks(if length <= 5 { 2 } else { 1 });
    groups.map(|group| side_by_side(group, palette)).collect::<Vec<_>>().join("\n\n")
}

fn square(mark: Mark, palette: Palette) -> &'static str {
    match (mark, palette) {
        (Mark::Absent, _) => "⬜",
        (Mark::Elsewhere, Palette::Azulejo) => "🟧",
        (Mark::Elsewhere, Palette::Green) => "🟨",
        (Mark::Placed, Palette::Azulejo) => "🟦",
        (Mark::Placed, Palette::Green) => "🟩",
    }
}

fn side_by_side(boards: &[Board], palette: Palette) -> String {
    let squares = |board: &Board, row: usize| match board.clues.get(row) {
        Some(clue) => clue.marks().map(|mark| square(mark, palette)).collect(),
        None => FILLER.repeat(board.secret.len()),
    };
    let line = |row| boards.iter().map(|board| squares(board, row)).collect::<Vec<String>>().join(" ");
    let rows = boards.iter().map(|board| board.clues.len()).max().unwrap_or(0);
    (0..rows).map(line).collect::<Vec<_>>().join("\n")
}

/// A square for each guess: cold, warm if it held most of the letters, or right. Then the guesses it took.
fn trail(board: &Board, palette: Palette) -> String {
    let warmth = |clue: &Clue| match clue.marks().filter(|&mark| mark != Mark::Absent).count() {
        _ if clue.is_right() => Mark::Placed,
        found if 2 * found > board.secret.len() => Mark::Elsewhere,
        _ => Mark::Absent,
    };
    let squares: String = board.clues.iter().map(|clue| square(warmth(clue), palette)).collect();
    if board.is_solved() { format!("{squares} {}", board.clues.len()) } else { squares + " X" }
}

#[cfg(test)]
mod tests {
    use super::super::game::played;
    use super::*;

    #[test]
    fn a_grid_has_no_letters_in_either_palette() {
        let game = played("pedir", "perda pedir");
        assert_eq!(picture(&game, Palette::Azulejo), "🟦🟦🟧🟧⬜\n🟦🟦🟦🟦🟦");
        assert_eq!(picture(&game, Palette::Green), "🟩🟩🟨🟨⬜\n🟩🟩🟩🟩🟩");
        assert_eq!(score(&game), "2/6");
    }

    #[test]
    fn two_boards_stand_side_by_side() {
        let game = played("abate nasal", "nasal abate");
        assert_eq!(picture(&game, Palette::Azulejo), "⬜🟧⬜🟧⬜ 🟦🟦🟦🟦🟦\n🟦🟦🟦🟦🟦 ⬛⬛⬛⬛⬛");
    }

    #[test]
    fn four_boards_take_a_line_each() {
        let mut game = played("lesma lazer samba noivo", "samba lesma");
        game.give_up();
        assert_eq!(picture(&game, Palette::Azulejo), "🟧🟦 2\n⬜🟧 X\n🟦 1\n⬜⬜ X");
        assert_eq!(score(&game), "X/9");
    }

    #[test]
    fn the_longest_game_of_every_shape_leaves_a_post_room_for_a_heading_and_a_link() {
        const HEADING_AND_LINK: usize = 65 + 4 + 23;
        let free_play = [1, 2, 4].into_iter().flat_map(|boards| (4..=8).map(move |length| (boards, length)));
        for (boards, length) in free_play.chain([(1, 15)]) {
            let repeated = |letter: &str, times| vec![letter.repeat(length); times].join(" ");
            let game = played(&repeated("a", boards), &repeated("b", Palpite::guesses_for(boards)));
            let weight: usize = picture(&game, Palette::Green).chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
            assert!(weight + HEADING_AND_LINK <= 280, "{boards} boards of {length} letters weigh {weight}");
        }
    }
}
