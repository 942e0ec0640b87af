//! Joins the headwords to their forms, and cuts them into the pieces that `logic::words::meaning` reads.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Write as _;
use std::path::Path;
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

/// Pieces part between prefixes of this length, so that a headword's forms seldom fall in two.
const PREFIX: usize = 3;
/// The most bytes of headwords and senses in a piece.
const PIECE_BYTES: usize = 42_000;
/// The pattern of a headword that `cargo xtask words` has not seen yet.
const UNINFLECTED: &str = "0 /i";

struct Entry<'a> {
    headword: &'a str,
    pattern: &'a str,
    senses: String,
}

/// Writes the pieces in `out/meanings`, and the tables of them in `out`.
pub fn write(out: &Path) -> io::Result<()> {
    let folder = out.join("meanings");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    let (mut starts, mut pieces) = (String::new(), String::new());
    for language in ["pt", "en"] {
        let headwords = read_folder(&format!("data/headwords/{language}"))?;
        let forms = read(&format!("data/meanings/{language}-forms.txt"))?;
        let answers = read(&format!("data/words/{language}/answers.txt"))?;
        let answers: HashSet<&str> = answers.lines().collect();
        let entries = entries(&headwords, &forms);
        let of_answers = entries.iter().filter(|entry| answers.contains(entry.headword)).collect();
        for (name, entries) in [("meanings", entries.iter().collect::<Vec<_>>()), ("answer-meanings", of_answers)] {
            let volume = format!("{language}-{name}");
            let (prefixes, texts): (Vec<String>, Vec<String>) = cut(&entries).into_iter().unzip();
            let _ = writeln!(starts, "const {}: &[&str] = &{prefixes:?};", volume.to_uppercase().replace('-', "_"));
            for (number, text) in (1..).zip(texts) {
                let path = folder.join(format!("{volume}-{number}.txt"));
                fs::write(&path, text)?;
                let _ = writeln!(pieces, "(\"{volume}-{number}\", include_str!({path:?})),");
            }
        }
    }
    fs::write(out.join("meaning_starts.rs"), starts)?;
    fs::write(out.join("meaning_pieces.rs"), format!("&[{pieces}]"))
}

fn read(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

fn read_folder(folder: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={folder}");
    let paths = ('a'..='z').map(|letter| format!("{folder}/{letter}.txt")).filter(|path| Path::new(path).exists());
    paths.map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

/// Commonest first. It is `cargo xtask words` that refuses a malformed line, and it needs this crate to build.
fn entries<'a>(headwords: &'a str, forms: &'a str) -> Vec<Entry<'a>> {
    let mut lines = forms.lines().filter(|line| !line.starts_with('#'));
    let patterns: Vec<&str> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
    let ranked = lines.enumerate().filter_map(|(rank, line)| {
        let (headword, pattern) = line.split_once(' ')?;
        Some((headword, (rank, *patterns.get(pattern.parse::<usize>().ok()?)?)))
    });
    let ranked: HashMap<&str, (usize, &str)> = ranked.collect();
    let entries = headwords.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (headword, senses) = (line.split_once(' ')?.0, line.split_once(": ")?.1.replace(" | ", "|"));
        let (rank, pattern) = ranked.get(headword).copied().unwrap_or((usize::MAX, UNINFLECTED));
        Some((rank, Entry { headword, pattern, senses }))
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|&(rank, _)| rank);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// Each piece's first prefix, and its text.
fn cut(entries: &[&Entry]) -> Vec<(String, String)> {
    let mut by_prefix: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        for prefix in prefixes(entry) {
            by_prefix.entry(prefix).or_default().insert(index);
        }
    }
    let mut pieces = Vec::new();
    let (mut start, mut held, mut bytes) = (String::new(), BTreeSet::new(), 0);
    for (prefix, group) in by_prefix {
        let more: usize = group.iter().map(|&index| entries[index].headword.len() + entries[index].senses.len()).sum();
        if bytes + more > PIECE_BYTES {
            pieces.push((std::mem::replace(&mut start, prefix), std::mem::take(&mut held)));
            bytes = 0;
        }
        held.extend(group);
        bytes += more;
    }
    pieces.push((start, held));
    pieces.into_iter().map(|(start, held)| (start, text(held.into_iter().map(|index| entries[index])))).collect()
}

/// How its forms start, without accents.
fn prefixes(entry: &Entry) -> Vec<String> {
    let (cut, endings) = entry.pattern.split_once(' ').unwrap_or_default();
    let kept = entry.headword.chars().count().saturating_sub(cut.parse().unwrap_or(0));
    let forms = endings.split(' ').filter_map(|ending| ending.split_once('/')).map(|(ending, _)| {
        let form = entry.headword.chars().take(kept).chain(ending.chars());
        form.nfd().filter(char::is_ascii).take(PREFIX).collect()
    });
    // After a long stem, the endings make no difference.
    forms.take(if kept >= PREFIX { 1 } else { usize::MAX }).collect()
}

fn text<'a>(entries: impl Iterator<Item = &'a Entry<'a>>) -> String {
    let (mut numbers, mut patterns, mut lines) = (HashMap::new(), String::new(), String::new());
    for Entry { headword, pattern, senses } in entries {
        let next = numbers.len();
        let number = numbers.entry(pattern).or_insert_with(|| {
            let _ = writeln!(patterns, "{pattern}");
            next
        });
        let _ = writeln!(lines, "{headword} {number} {senses}");
    }
    format!("{patterns}\n{lines}")
}
