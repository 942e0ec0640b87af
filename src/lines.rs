//! The exact result lines of the rules, for the terminal and the library. The page translates its own.

use crate::logic::games::duelo::Verdict;
use crate::logic::rack::Play;
use crate::logic::words::tile::Tile;
use crate::logic::words::word_list::{Doubt, Reason, Report, Skipped};

/// The best word's line and, if any tile is left over, a second.
pub fn monta(best: Option<&Play>, leftovers: &[Tile]) -> String {
    let first = match best.map(|play| (play.word.upper(), play.score())) {
        None => "Nenhuma palavra encontrada".to_owned(),
        Some((word, 1)) => format!("{word}, palavra de 1 ponto"),
        Some((word, score)) => format!("{word}, palavra de {score} pontos"),
    };
    if leftovers.is_empty() { first } else { format!("{first}\nSobraram: {}", Tile::list(leftovers)) }
}

/// What was left out of a word list, and what may have been read in too generously.
pub fn list_warnings(report: &Report) -> Vec<String> {
    let doubt = report.doubt.map(|doubt| match doubt {
        Doubt::Columns(count) => format!("read all {count} columns as words; to read only one, head it \"word\""),
        Doubt::Sentences => {
            "read every word of every line; to leave a definition out, put a colon before it".to_owned()
        }
    });
    report.skipped.iter().map(skipped).chain(doubt).collect()
}

fn skipped(Skipped { reason, count, examples }: &Skipped) -> String {
    let taken_for = match reason {
        Reason::Title => "taken for a title or a comment".to_owned(),
        Reason::Phrase => "taken for a phrase".to_owned(),
        Reason::NotAWord => "taken for no word".to_owned(),
        Reason::Definition => "taken for a definition".to_owned(),
        Reason::OtherColumn { read } => format!("outside column {read}, the only one read"),
        Reason::Inflections => "of Hunspell codes (the stems are read, but inflections are not expanded)".to_owned(),
        Reason::Code => "taken for code around the arrays".to_owned(),
    };
    let entries = if *count == 1 { "entry" } else { "entries" };
    let more = if *count > examples.len() { ", ..." } else { "" };
    format!("skipped {count} {entries} {taken_for}: \"{}\"{more}", examples.join("\", \""))
}

pub fn duelo(verdict: Verdict) -> String {
    match verdict {
        Verdict::Winner(seat) => format!("Player {} wins!", seat.index() + 1),
        Verdict::Tie => "Tie!".to_owned(),
    }
}

/// The last line of a finished game on one board.
#[cfg(not(target_arch = "wasm32"))]
pub fn palpite(game: &crate::logic::games::palpite::Palpite) -> String {
    if game.is_won() { "Resposta correta".to_owned() } else { format!("Palavra correta: {}", game.secrets()[0]) }
}
