//! `pecinhas coach`: the best strategy for an opener, on any two word lists.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;

use super::{Outcome, data};
use crate::logic::games::palpite::coach::engine::{
    self, Code, MAX_LENGTH, MIN_LENGTH, Pass, Position, Progress, Strategy,
};
use crate::logic::games::palpite::{Difficulty, Palpite};
use crate::logic::words::word::Word;

/// How long a search may overrun its time while it has no strategy at all to show.
const GRACE: Duration = Duration::from_secs(2);
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

#[derive(Args)]
pub struct CoachArgs {
    /// The words that can be the secret, all of one length from 4 to 8
    #[arg(long, value_name = "FILE")]
    answers: PathBuf,
    /// The words that may be played; every answer may be played too
    #[arg(long, value_name = "FILE")]
    guesses: PathBuf,
    /// The first guess of every game
    #[arg(long, value_name = "WORD")]
    opener: String,
    /// Hard mode: placed letters stay in place, and every known letter is used
    #[arg(long)]
    hard: bool,
    /// Stop after N seconds, with the best strategy found
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,
    /// Print the strategy first: for each answer, one line with its guesses
    #[arg(long)]
    tree: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().replace(',', ".").parse().ok();
    number.and_then(|number| Duration::try_from_secs_f64(number).ok()).ok_or("expected a time such as 30 or 0.5")
}

pub fn coach(args: &CoachArgs, out: &mut dyn Write) -> Outcome {
    let started = Instant::now();
    let (answers, guesses) = (List::read(&args.answers)?, List::read(&args.guesses)?);
    if answers.length() != guesses.length() {
        let (ours, theirs) = (answers.length(), guesses.length());
        return Err(format!("mixed lengths: the answers have {ours} letters, and the guesses have {theirs}").into());
    }
    let spelling = |code| answers.find(code).or_else(|| guesses.find(code));
    let opener = Word::parse(&args.opener).ok().as_ref().and_then(Code::of).filter(|&code| spelling(code).is_some());
    let opener = opener.ok_or_else(|| format!("unknown opener: \"{}\" is in neither list", args.opener))?;
    let position = Position {
        secrets: answers.codes.clone(),
        guesses: guesses.codes.clone(),
        guesses_left: Palpite::guesses_for(1) as u8,
        difficulty: if args.hard { Difficulty::Hard } else { Difficulty::Normal },
    };

    let outcome = search(&position, opener, started, args.seconds);
    let Some(strategy) = outcome.strategy else {
        let opener = args.opener.trim();
        return Err(match outcome.proven {
            true => format!("these answers cannot be solved in six guesses, opening with {opener}"),
            false => "the time ran out before any way to solve every answer in six guesses was found; \
                      there may be none, or more --seconds may find one"
                .to_owned(),
        }
        .into());
    };
    if args.tree {
        for game in games(&strategy, &position.secrets) {
            let words: Vec<&str> = game.into_iter().filter_map(spelling).map(Word::as_str).collect();
            writeln!(out, "{}", words.join(" "))?;
        }
    }
    let average = f64::from(strategy.total) / position.secrets.len() as f64;
    let verdict = if outcome.proven { "proven" } else { "best found" };
    Ok(writeln!(out, "total {}, average {average:.4}, {verdict}", strategy.total)?)
}

/// Searches until a proof or the deadline, with a line of progress if a person is watching.
fn search(position: &Position, opener: Code, started: Instant, allowed: Duration) -> engine::Outcome {
    let watched = io::stderr().is_terminal();
    let mut next_report = BETWEEN_REPORTS;
    let outcome = engine::solve(position, Some(opener), Pass::TO_PROOF, &mut |progress: Progress| {
        let elapsed = started.elapsed();
        if watched && elapsed >= next_report {
            next_report = elapsed + BETWEEN_REPORTS;
            let best = progress.total.map_or("none".to_owned(), |total| total.to_string());
            let (proven, all) = (progress.proven_secrets, position.secrets.len());
            show(&format!("{} s, best total {best}, {proven} of {all} answers proven", elapsed.as_secs()));
        }
        elapsed >= if progress.total.is_some() { allowed } else { allowed.saturating_add(GRACE) }
    });
    if next_report > BETWEEN_REPORTS {
        show("");
    }
    outcome
}

/// Writes over the line of progress.
fn show(line: &str) {
    let _ = write!(io::stderr(), "\r{line:72}\r");
}

/// Each secret's game, in the secrets' alphabetical order.
fn games(strategy: &Strategy, secrets: &[Code]) -> Vec<Vec<Code>> {
    let mut games = Vec::with_capacity(secrets.len());
    strategy.for_each_game(secrets, &mut |game| games.push(game.to_vec()));
    games.sort_by_key(|game| game.last().copied());
    games
}

/// At least one word, all of one length, in alphabetical order.
struct List {
    words: Vec<Word>,
    codes: Vec<Code>,
}

impl List {
    fn read(path: &Path) -> Result<List, String> {
        let name = path.display();
        let words: Vec<Word> = data::read_word_list(path)?.words().collect();
        let usual = usual_length(&words);
        if let Some(odd) = words.iter().find(|word| word.len() != usual) {
            let length = odd.len();
            return Err(format!("{name}: mixed lengths: \"{odd}\" has {length} letters, and most words have {usual}"));
        }
        let codes = words.iter().map(Code::of).collect::<Option<_>>().ok_or_else(|| {
            format!("{name}: the words have {usual} letters, and the coach takes {MIN_LENGTH} to {MAX_LENGTH}")
        })?;
        Ok(List { words, codes })
    }

    fn length(&self) -> usize {
        self.words[0].len()
    }

    fn find(&self, code: Code) -> Option<&Word> {
        self.codes.binary_search(&code).ok().map(|index| &self.words[index])
    }
}

fn usual_length(words: &[Word]) -> usize {
    let mut lengths: Vec<usize> = words.iter().map(Word::len).collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}
