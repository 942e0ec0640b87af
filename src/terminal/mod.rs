//! The text interface. Standard output holds only results; prompts and errors go to standard error.

#![allow(rustdoc::invalid_html_tags, reason = "the commands' comments are their help, which is plain text")]

mod coach;
mod daily;
mod data;
mod define;
mod duelo;
mod input;
mod licenses;
mod line_reader;
mod monta;
mod mosaico;
mod palpite;
mod words;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::logic::named::Named;

/// Word games, in Portuguese and English
#[derive(Parser)]
#[command(name = "pecinhas", version)]
enum Command {
    /// The best word from a rack of tiles; reads one rack a line
    Monta(monta::MontaArgs),
    /// Whose word is worth more; reads two lines
    Duelo(duelo::DueloArgs),
    /// Guess the secret word in six tries; reads the secret, then the guesses
    Palpite(palpite::PalpiteArgs),
    /// The board game: list the moves of a position, or replay a record
    #[command(subcommand)]
    Mosaico(mosaico::Command),
    /// Search for the Palpite strategy with the fewest guesses, on any word lists
    Coach(coach::CoachArgs),
    /// Print a dictionary, one word a line
    Words(words::WordsArgs),
    /// Print what words mean, as WORD<tab>HEADWORD<tab>MEANING, a line a sense
    Define(define::DefineArgs),
    /// Print the daily puzzles, as DATE<tab>GAME<tab>PUZZLE
    Daily(daily::DailyArgs),
    /// Print the licence notices of the word data
    Licenses,
}

/// Why a command stopped.
enum Failure {
    /// What to tell the person.
    Message(String),
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Message(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

type Outcome = Result<(), Failure>;

/// Runs the command that the program's arguments name.
pub fn run() -> ExitCode {
    let command = Command::parse();
    let out = &mut BufWriter::new(io::stdout().lock());
    let outcome = match command {
        Command::Monta(args) => monta::monta(&args, out),
        Command::Duelo(args) => duelo::duelo(&args, out),
        Command::Palpite(args) => palpite::palpite(&args, out),
        Command::Mosaico(command) => mosaico::run(&command, out),
        Command::Coach(args) => coach::coach(&args, out),
        Command::Words(args) => words::words(&args, out),
        Command::Define(args) => define::define(&args, out),
        Command::Daily(args) => daily::daily(&args, out),
        Command::Licenses => licenses::licenses(out),
    };
    let flushed = out.flush();
    match outcome.and(flushed.map_err(Failure::Output)) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has what it wanted, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => report(&format!("cannot write the output: {error}")),
        Err(Failure::Message(message)) => report(&message),
    }
    ExitCode::FAILURE
}

/// Writes to standard error. Unlike `eprintln!`, it doesn't panic if that is closed.
fn report(message: &str) {
    let _ = writeln!(io::stderr(), "pecinhas: {message}");
}

fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number, 1 or more")
}

/// Parses a flag's value as one of the logic's named choices.
fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::name)).try_map(|name| T::from_name(&name).ok_or("unknown choice"))
}
