//! A match by link. Every link holds the whole game, so any one of them is enough to go on from.

use super::board_match::{Match, Opponent};
use super::cursor::Cursor;
use super::game::{Game, Player};
use super::layout::LayoutName;
use super::modes::BY_LINK;
use super::moves::Move;
use super::placement::Placement;
use super::puzzle::Puzzle;
use super::rules::Rules;
use super::saved::order_text;
use super::square::{Direction, Square};
use super::tiles::{Face, Piece, Tiles};
use crate::logic::checksum::crc32c;
use crate::logic::link::token::{Format, Heading, LETTER_BITS, read_name, write_name};
use crate::logic::link::{Bits, LinkError};
use crate::logic::saves::GameId;
use crate::logic::words::letter::Letter;

const FORMAT: Format = Format { kind: 3, version: 1 };
const LAY: usize = 0;
const EXCHANGE: usize = 1;
const PASS: usize = 2;
const RESIGN: usize = 3;
/// A count of tiles, or a tile's place in a sorted rack.
const RACK_BITS: usize = 3;
const TURNS_BITS: usize = 10;

/// A match is known by its bag, so each of its links finds the same saved game.
pub fn id_of(played: &Match) -> GameId {
    let serial = crc32c(order_text(played.game.puzzle()).as_bytes()).into();
    GameId { mode: BY_LINK, language: played.language(), serial }
}

pub fn write(played: &Match) -> String {
    let mut bits = FORMAT.begin(Heading { version: FORMAT.version, language: played.language() });
    let order = played.game.puzzle().order();
    bits.write(order.len(), 8);
    order.iter().for_each(|face| bits.write(face.index(), LETTER_BITS));
    played.names.iter().for_each(|name| write_name(&mut bits, name));
    bits.write(played.game.turns().len(), TURNS_BITS);
    for (index, turn) in played.game.turns().iter().enumerate() {
        bits.write(played.hinted.contains(&index).into(), 1);
        write_move(&mut bits, turn.played, turn.view.rack);
    }
    bits.seal()
}

fn write_move(bits: &mut Bits, played: Move, rack: Tiles) {
    let place = |face| rack.iter().take_while(|&other| other != face).count();
    match played {
        Move::Lay(placement) => {
            bits.write(LAY, 2);
            bits.write(placement.first().row(), 4);
            bits.write(placement.first().column(), 4);
            bits.write((placement.direction() == Direction::Down).into(), 1);
            bits.write(placement.len(), RACK_BITS);
            for (_, piece) in placement.tiles() {
                bits.write(place(piece.face()), RACK_BITS);
                bits.write(piece.letter().index(), if piece.is_blank() { LETTER_BITS } else { 0 });
            }
        }
        Move::Exchange(tiles) => {
            bits.write(EXCHANGE, 2);
            bits.write(tiles.len(), RACK_BITS);
            tiles.iter().for_each(|face| bits.write(place(face), RACK_BITS));
        }
        Move::Pass => bits.write(PASS, 2),
        Move::Resign => bits.write(RESIGN, 2),
    }
}

/// The match as the player whom it was sent to sees it.
pub fn read(token: &str) -> Result<Match, LinkError> {
    FORMAT.open(token, read_bits)
}

fn read_bits(bits: &mut Bits, Heading { language, .. }: Heading) -> Option<Match> {
    let order = (0..bits.read(8)?).map(|_| Face::all().nth(bits.read(LETTER_BITS)?)).collect::<Option<_>>()?;
    let mut game = Game::new(Puzzle::new(language, Rules::new(LayoutName::Mosaico, language.values()), order)?);
    let (names, mut hinted) = ([read_name(bits)?, read_name(bits)?], Vec::new());
    for turn in 0..bits.read(TURNS_BITS)? {
        hinted.extend((bits.read(1)? == 1).then_some(turn));
        game.play(read_move(bits, &game)?, |_| true).ok()?;
    }
    Some(Match { own: game.to_move(), game, opponent: Opponent::Link, names, hinted })
}

fn read_move(bits: &mut Bits, game: &Game) -> Option<Move> {
    let face = |bits: &mut Bits| game.rack(game.to_move()).iter().nth(bits.read(RACK_BITS)?);
    Some(match bits.read(2)? {
        LAY => {
            let mut cursor = Cursor {
                square: Square::new(bits.read(4)?, bits.read(4)?)?,
                direction: Direction::BOTH[bits.read(1)?],
            };
            let (mut board, mut tiles) = (game.board().clone(), Vec::new());
            for _ in 0..bits.read(RACK_BITS)? {
                let piece = match face(bits)?.letter() {
                    Some(letter) => Piece::new(letter, false),
                    None => Piece::new(Letter::from_index(bits.read(LETTER_BITS)?)?, true),
                };
                cursor = cursor.on_empty(&board)?;
                board.set(cursor.square, Some(piece));
                tiles.push((cursor.square, piece));
            }
            Move::Lay(Placement::new(&tiles).ok()?)
        }
        EXCHANGE => Move::Exchange((0..bits.read(RACK_BITS)?).map(|_| face(bits)).collect::<Option<_>>()?),
        PASS => Move::Pass,
        _ => Move::Resign,
    })
}

/// What a link means beside the saved match.
#[derive(Clone, Debug, PartialEq)]
pub enum Received {
    /// The saved match with the link's new moves.
    Further(Box<Match>),
    /// It says what is saved, and no more. It may be her own.
    Same,
    /// The match has gone on since.
    Old,
    /// The two differ from the turn of this index on.
    Contradicts(usize),
}

pub fn receive(linked: Match, saved: &Match) -> Received {
    let differing = linked.game.moves().zip(saved.game.moves()).position(|(theirs, ours)| theirs != ours);
    if let Some(turn) = differing.or((linked.game.puzzle() != saved.game.puzzle()).then_some(0)) {
        return Received::Contradicts(turn);
    }
    let known = saved.game.turns().len();
    if linked.game.turns().len() <= known {
        return if linked.game == saved.game { Received::Same } else { Received::Old };
    }
    let mut further = Match { game: linked.game, ..saved.clone() };
    for player in Player::BOTH.into_iter().filter(|player| saved.names[player.index()].as_str().is_empty()) {
        further.names[player.index()] = linked.names[player.index()].clone();
    }
    further.hinted.extend(linked.hinted.into_iter().filter(|turn| *turn >= known && !saved.hinted.contains(turn)));
    Received::Further(Box::new(further))
}
