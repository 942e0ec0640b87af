//! The exact result lines of the rules, for the terminal and the library. The page translates its own.

use crate::logic::games::duelo::Verdict;
use crate::logic::rack::Play;
use crate::logic::words::tile::Tile;
use crate::logic::words::word_list::{Doubt, EXAMPLES, Reason, Report, Skipped};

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
    let mut told: Vec<Skipped> = Vec::new();
    for next in &report.skipped {
        match told.iter_mut().find(|earlier| called(earlier.reason) == called(next.reason)) {
            Some(earlier) => {
                earlier.count += next.count;
                earlier.examples.extend(next.examples.iter().take(EXAMPLES - earlier.examples.len()).cloned());
            }
            None => told.push(next.clone()),
        }
    }
    told.iter().map(skipped).chain(doubt).collect()
}

/// What one skipped entry is called, and what several are. Three reasons share a line, as released.
fn called(reason: Reason) -> [String; 2] {
    let why = match reason {
        Reason::Title | Reason::Phrase | Reason::NotAWord => {
            return ["entry that is a title or not a word", "entries that are titles or not words"].map(Into::into);
        }
        Reason::Definition => "taken for a definition".to_owned(),
        Reason::OtherColumn { read } => format!("outside column {read}, the only one read"),
        Reason::Inflections => "of Hunspell codes (the stems are read, but inflections are not expanded)".to_owned(),
        Reason::Code => "taken for code around the arrays".to_owned(),
    };
    ["entry", "entries"].map(|entries| format!("{entries} {why}"))
}

fn skipped(Skipped { reason, count, examples }: &Skipped) -> String {
    let [one, many] = called(*reason);
    let what = if *count == 1 { one } else { many };
    let more = if *count > examples.len() { ", ..." } else { "" };
    format!("skipped {count} {what}: \"{}\"{more}", examples.join("\", \""))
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
