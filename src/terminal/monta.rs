//! `pecinhas monta`: the best word from each rack.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::input::{EmptyLine, Input, too_long};
use super::{Outcome, choice, data, positive};
use crate::lines;
use crate::logic::rack::{Rack, best_play};
use crate::logic::words::scoring::{Scoring, Values};

#[derive(Args)]
pub struct MontaArgs {
    /// The classic bank, a whole dictionary, or a file of words
    #[arg(long, default_value = "classic", value_name = "classic|pt|en|FILE")]
    words: PathBuf,
    /// The table of letter values
    #[arg(long, default_value = "monta", value_parser = choice::<Values>())]
    values: Values,
    /// The word's Nth letter, counted from 1, scores double
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    bonus: Option<NonZeroUsize>,
    /// Let ? stand for any letter, and score 0
    #[arg(long)]
    blanks: bool,
}

pub fn monta(args: &MontaArgs, out: &mut dyn Write) -> Outcome {
    let lexicon = data::chosen_words(&args.words)?;
    let scoring = Scoring { values: args.values, bonus: args.bonus };
    let mut input = Input::new();
    let read_rack = |line: &str| Rack::parse(line, args.blanks).map_err(|_| too_long());
    while let Some(rack) = input.ask("Digite as letras disponíveis nesta jogada: ", EmptyLine::Skipped, read_rack)? {
        let play = best_play(&lexicon, &rack, scoring);
        writeln!(out, "{}", lines::monta(play.as_ref(), &rack.leftovers(play.as_ref())))?;
        out.flush()?;
    }
    Ok(())
}
