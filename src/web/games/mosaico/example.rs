//! The board that the rules and the lobby show.

use super::board::BoardProps;
use crate::logic::games::mosaico::{Board, LayoutName, Move, Rules};
use crate::logic::words::language::Language;
use crate::web::text::Text;

/// The game's name, and some moves that are being laid across it, with commas between them.
pub fn board(moves: Text, words: Language) -> BoardProps {
    let tiles = |moves: Text| moves.get(words).split(", ").filter_map(Move::parse).flat_map(Move::laid);
    let mut board = Board::default();
    tiles(text!("8E MOSAICO", "8E MOSAIC")).for_each(|(square, piece)| board.set(square, Some(piece)));
    let (rules, laid) = (Rules::new(LayoutName::Mosaico, words.values()), tiles(moves).collect::<Vec<_>>());
    yew::props!(BoardProps { rules, board, laid })
}
