//! The board game: the moves of a position, and the replay of a record.

mod causes;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::input::{EmptyLine, Input};
use super::{Outcome, choice, data, positive};
use crate::logic::games::mosaico::engine::{Generator, Index, no_leave};
use crate::logic::games::mosaico::gcg::{Entry, MAX_RECORD_BYTES, Record, RecordError};
use crate::logic::games::mosaico::{Layout, LayoutName, Position, Rules, Written};
use crate::logic::named::Named;
use crate::logic::words::encoding::decode;
use crate::logic::words::language::Language;

#[derive(Subcommand)]
pub enum Command {
    /// Print every move, as MOVE<tab>SCORE; reads one CGP position a line
    Moves(MovesArgs),
    /// Score a GCG record from its board, as NICK<tab>MOVE<tab>SCORE<tab>TOTAL
    Replay(ReplayArgs),
}

#[derive(Args)]
pub struct MovesArgs {
    /// The words: pt, en, or a file
    #[arg(long, value_name = "pt|en|FILE")]
    words: PathBuf,
    /// The values of the tiles [default: those of the words' language, or en for a file]
    #[arg(long, value_parser = choice::<Language>())]
    values: Option<Language>,
    /// The squares: standard, mosaico, or rows of .dtDT with / between them
    #[arg(long, value_name = "NAME", default_value = "standard", value_parser = layout)]
    board: Layout,
    /// Only the N highest scores
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    top: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct ReplayArgs {
    #[arg(value_name = "FILE.gcg")]
    file: PathBuf,
    /// The values of the tiles [default: those that the record names, or en]
    #[arg(long, value_parser = choice::<Language>())]
    values: Option<Language>,
    /// The squares, as for `moves` [default: those that the record names, or standard]
    #[arg(long, value_name = "NAME", value_parser = layout)]
    board: Option<Layout>,
}

fn layout(text: &str) -> Result<Layout, &'static str> {
    Layout::parse(text.trim()).ok_or("expected standard, mosaico, or 15 rows of 15 of .dtDT with / between them")
}

pub fn run(command: &Command, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Moves(args) => moves(args, out),
        Command::Replay(args) => replay(args, out),
    }
}

fn moves(args: &MovesArgs, out: &mut dyn Write) -> Outcome {
    let language = args.values.or_else(|| Language::from_name(args.words.to_str()?)).unwrap_or(Language::En);
    let rules = Rules { layout: args.board, ..Rules::new(LayoutName::Standard, language.values()) };
    let words = Index::of(&data::chosen_words(&args.words)?);
    let (generator, mut input) = (Generator::new(&words, &rules), Input::new());
    let read =
        |line: &str| (!line.starts_with('#')).then(|| Position::parse(line)).transpose().map_err(causes::position);
    while let Some(line) = input.ask("Position: ", EmptyLine::Skipped, read)? {
        let Some(Position { board, rack }) = line else { continue };
        for found in generator.best(&board, rack, args.top.map_or(usize::MAX, NonZeroUsize::get), no_leave) {
            writeln!(out, "{}\t{}", Written::of(&board, &found.placement), found.score)?;
        }
        writeln!(out)?;
        out.flush()?;
    }
    Ok(())
}

fn replay(args: &ReplayArgs, out: &mut dyn Write) -> Outcome {
    let mut print = |entries: &[Entry]| {
        entries
            .iter()
            .try_for_each(|Entry { nick, event, score, total, .. }| writeln!(out, "{nick}\t{event}\t{score}\t{total}"))
    };
    let cause = match read_record(args)? {
        Ok(record) => return Ok(print(&record.entries)?),
        Err(RecordError::At { line, fault, entries }) => {
            print(&entries)?;
            format!("line {line}: {}", causes::record(fault))
        }
        Err(RecordError::TooBig) => format!("the record is too big: the limit is {} MB", MAX_RECORD_BYTES >> 20),
        Err(RecordError::Empty) => "the record is empty: it has no players and no moves".to_owned(),
    };
    Err(format!("{}: {cause}", args.file.display()).into())
}

fn read_record(args: &ReplayArgs) -> Result<Result<Record, RecordError>, String> {
    let bytes = data::read_up_to(&args.file, MAX_RECORD_BYTES)
        .map_err(|error| format!("cannot read the record {}: {error}", args.file.display()))?;
    let is_too_big = bytes.len() > MAX_RECORD_BYTES;
    Ok(if is_too_big { Err(RecordError::TooBig) } else { Record::read(&decode(&bytes), args.values, args.board) })
}
