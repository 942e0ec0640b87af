//! A word list's report as sentences, for the terminal and the library. The page translates its own.

use crate::logic::words::word_list::{Doubt, EXAMPLES, Reason, Report, Skipped};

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

/// What one skipped entry is called, and what several are. Three reasons share a line that scripts may rely on.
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
