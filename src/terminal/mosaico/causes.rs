//! Why a position or a record cannot be read, in words.

use crate::logic::games::mosaico::gcg::Fault;
use crate::logic::games::mosaico::{MAX_POSITION_BYTES, NotationError, PositionError, RACK, RackError, Refusal, SIZE};

pub fn position(error: PositionError) -> String {
    match error {
        PositionError::TooLong => format!("too long: the limit is {MAX_POSITION_BYTES} bytes"),
        PositionError::Rows(rows) => format!("a board has {SIZE} rows, with / between them, and this one has {rows}"),
        PositionError::RowLength { row, squares } => format!("row {row} must have {SIZE} squares, and has {squares}"),
        PositionError::NotATile { row, found } => format!("row {row} has {found:?}, which is no letter or number"),
        PositionError::NoRack => "the rack is missing: it follows the board, after a space".to_owned(),
        PositionError::Rack(error) => rack(error),
    }
}

pub fn record(fault: Fault) -> String {
    match fault {
        Fault::Stray(text) => format!("\"{text}\" is no move (>), no pragma (#) and no part of a note"),
        Fault::NoNick => "a move starts with the player's nick and a colon, as in \">ana:\"".to_owned(),
        Fault::Rack(error) => rack(error),
        Fault::NoMove => "the move is missing: expected a square and a word, such as 8D WORD".to_owned(),
        Fault::Move(error) => notation(error),
        Fault::NoScore => "the score or the total is missing".to_owned(),
        Fault::NotANumber(text) => format!("expected the score and the total, and found \"{text}\""),
        Fault::NothingToWithdraw => "this player has no move to withdraw".to_owned(),
        Fault::Score { written, worked_out } => format!("the score is {worked_out}, but the file says {written}"),
        Fault::Total { written, worked_out } => format!("the total is {worked_out}, but the file says {written}"),
    }
}

fn rack(error: RackError) -> String {
    match error {
        RackError::NotATile(found) => format!("the rack has {found:?}, which is no letter from A to Z or blank (?)"),
        RackError::TooMany(tiles) => format!("the rack has {tiles} tiles, and the limit is {RACK}"),
    }
}

fn notation(error: NotationError) -> String {
    match error {
        NotationError::NotASquare(text) => format!("\"{text}\" is no square: expected one such as 8D or D8"),
        NotationError::NotALetter(found) => format!("the word has {found:?}, which is no letter from A to Z"),
        NotationError::OffTheBoard => "the word runs off the board".to_owned(),
        NotationError::NoTileAt(square) => format!("the word goes through a tile on {square}, which is empty"),
        NotationError::Refused(why) => refusal(why),
    }
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "the game is over".to_owned(),
        Refusal::NoTiles => "the move lays no tile".to_owned(),
        Refusal::TooManyTiles => format!("the move lays more than {RACK} tiles"),
        Refusal::NotInLine => "the tiles are not in one row or column".to_owned(),
        Refusal::Taken(square) => format!("{square} already has another tile"),
        Refusal::Gap(square) => format!("the move leaves a gap on {square}"),
        Refusal::OffCentre => "the first move must cover the centre, H8".to_owned(),
        Refusal::LoneTile => "the first move needs two tiles or more".to_owned(),
        Refusal::Apart => "the move touches no tile of the board".to_owned(),
        Refusal::MissingTile(face) => format!("the rack lacks {face}"),
        Refusal::NotWords(words) => {
            format!("not in the dictionary: {}", words.iter().map(|word| word.upper()).collect::<Vec<_>>().join(", "))
        }
        Refusal::BagTooLow(tiles) => format!("an exchange needs {RACK} tiles in the bag, which has {tiles}"),
    }
}
