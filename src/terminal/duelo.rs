//! `pecinhas duelo`: whose word is worth more.

use std::io::Write;

use clap::Args;

use super::input::{EmptyLine, Input, too_long};
use super::{Outcome, choice};
use crate::lines;
use crate::logic::games::duelo::{self, Verdict};
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;

#[derive(Args)]
pub struct DueloArgs {
    /// The table of letter values
    #[arg(long, default_value = "en", value_parser = choice::<Values>())]
    values: Values,
}

pub fn duelo(args: &DueloArgs, out: &mut dyn Write) -> Outcome {
    let mut input = Input::new();
    let mut totals = [0; 2];
    for (total, player) in totals.iter_mut().zip(1..) {
        let read_tiles = |line: &str| Tile::split(line, false).map_err(|_| too_long());
        let tiles = input.ask(&format!("Player {player}: "), EmptyLine::Counts, read_tiles)?;
        let tiles = tiles.ok_or(format!("the input ended before player {player}'s word; a duel takes two lines"))?;
        *total = duelo::total(&tiles, args.values);
    }
    Ok(writeln!(out, "{}", lines::duelo(Verdict::of(totals)))?)
}
