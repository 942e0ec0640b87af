//! The exact result lines of the rules, for the terminal and the library. The page translates its own.

use crate::logic::games::duelo::Verdict;
use crate::logic::rack::Play;
use crate::logic::words::tile::Tile;

/// The best word's line and, if any tile is left over, a second.
pub fn monta(best: Option<&Play>, leftovers: &[Tile]) -> String {
    let first = match best.map(|play| (play.word.upper(), play.score())) {
        None => "Nenhuma palavra encontrada".to_owned(),
        Some((word, 1)) => format!("{word}, palavra de 1 ponto"),
        Some((word, score)) => format!("{word}, palavra de {score} pontos"),
    };
    if leftovers.is_empty() { first } else { format!("{first}\nSobraram: {}", Tile::list(leftovers)) }
}

pub fn duelo(verdict: Verdict) -> String {
    match verdict {
        Verdict::Winner(seat) => format!("Player {} wins!", seat.index() + 1),
        Verdict::Tie => "Tie!".to_owned(),
    }
}
