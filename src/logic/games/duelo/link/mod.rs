//! A match by link: the first player's five rounds on the way out, and both players' on the way back.

use super::modes::MATCH;
use super::{CLOCKS, Match, Opponent, RACK_SIZE, ROUNDS, Rules, Seat};
use crate::logic::checksum::crc32c;
use crate::logic::link::token::{BLANK, Format, Heading, LETTER_BITS, read_name, read_word, write_name, write_word};
use crate::logic::link::{Bits, LinkError};
use crate::logic::rack::Rack;
use crate::logic::saves::GameId;
use crate::logic::words::letter::Letter;
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

const FORMAT: Format = Format { kind: 1, version: Rules::LATEST.version() as usize };

/// A match is known by its racks, so opening its link twice finds the same saved game.
pub fn match_id(game: &Match) -> GameId {
    GameId { mode: MATCH, language: game.language(), serial: crc32c(game.racks_text().as_bytes()).into() }
}

/// The token of a match whose first seat has played every round.
pub fn write_match(game: &Match) -> String {
    let mut bits = FORMAT.begin(Heading { version: game.rules.version() as usize, language: game.language() });
    bits.write(CLOCKS.iter().position(|&clock| clock == game.clock()).unwrap_or(0), 2);
    for tile in game.racks().iter().flat_map(Rack::tiles) {
        bits.write(tile.letter().map_or(BLANK, Letter::index), LETTER_BITS);
    }
    bits.write(game.is_over().into(), 1);
    for &seat in seats(game.is_over()) {
        write_name(&mut bits, &game.names[seat.index()]);
        game.turns(seat).iter().for_each(|turn| write_word(&mut bits, turn.as_ref()));
    }
    bits.seal()
}

/// The match as the invited friend sees it.
pub fn read_match(token: &str) -> Result<Match, LinkError> {
    FORMAT.open(token, read_bits)
}

fn read_bits(bits: &mut Bits, Heading { version, language }: Heading) -> Option<Match> {
    let clock = CLOCKS[bits.read(2)?];
    let mut tile = || match bits.read(LETTER_BITS)? {
        BLANK => Some(Tile::Blank),
        index => Letter::from_index(index).map(Tile::Letter),
    };
    let mut rack = || (0..RACK_SIZE).map(|_| tile()).collect::<Option<_>>().map(Rack::new);
    let racks = (0..ROUNDS).map(|_| rack()).collect::<Option<_>>()?;
    let mut game = Match::new(language, Opponent::Link(Seat::Second), Default::default(), clock, racks)?;
    game.rules = Rules::of_version(version as u32)?;
    for &seat in seats(bits.read(1)? == 1) {
        game.names[seat.index()] = read_name(bits)?;
        for _ in 0..ROUNDS {
            game.take_turn(seat, read_word(bits)?).ok()?;
        }
    }
    Some(game)
}

fn seats(both: bool) -> &'static [Seat] {
    &Seat::BOTH[..=usize::from(both)]
}

/// What a link means on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Received {
    /// A match that this device has not begun.
    Invitation(Match),
    /// The saved match says all that the link does.
    Known(GameId),
    /// A friend's answer to this device's match, to be saved.
    Reply(GameId, Match),
    /// Other people's result, which is shown and not kept.
    Others(Match),
}

pub fn receive_match(mut linked: Match, saved: &dyn Fn(GameId) -> Option<Match>) -> Received {
    let mut id = match_id(&linked);
    match saved(id) {
        None if !linked.is_over() => Received::Invitation(linked),
        Some(_) if !linked.is_over() => Received::Known(id),
        Some(ours) if is_same(&ours, &linked) => Received::Known(id),
        Some(ours) if is_reply(&linked, &ours) => {
            // An invitation sent to a group gets several replies, and each is a match of its own.
            if ours.is_over() {
                let words = linked.turns(Seat::Second).iter().map(|turn| turn.as_ref().map_or("", Word::as_str));
                let reply = words.chain([linked.names[1].as_str()]).collect::<Vec<_>>().join(" ");
                id.serial |= u64::from(crc32c(reply.as_bytes()) | 1) << 32;
            }
            linked.opponent = ours.opponent;
            Received::Reply(id, linked)
        }
        _ => {
            linked.opponent = Opponent::Local;
            Received::Others(linked)
        }
    }
}

/// A shared match against the computer has gained the computer's name, so names tell only friends apart.
fn is_same(ours: &Match, linked: &Match) -> bool {
    ours.continues(linked) && (ours.names == linked.names || !matches!(ours.opponent, Opponent::Link(_)))
}

fn is_reply(linked: &Match, ours: &Match) -> bool {
    (ours.opponent, ours.rules) == (Opponent::Link(Seat::First), linked.rules)
        && ours.turns(Seat::First) == linked.turns(Seat::First)
}

#[cfg(test)]
mod tests;
