//! `pecinhas daily`: prints the scheduled puzzles.

use std::io::Write;

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::{Outcome, choice};
use crate::logic::calendar::Date;
use crate::logic::games::duelo::DueloSchedule;
use crate::logic::games::monta::MontaSchedule;
use crate::logic::games::palpite::PalpiteSchedule;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;

/// A hundred years.
const MOST_DAYS: i32 = 36_525;
/// Scripts count on a day being these four lines.
const DEFAULT_GAMES: &[Game] = &[Game::Palpite, Game::Palpite2, Game::Palpite4, Game::Monta];

/// The text of a game's schedule, which is embedded in the program.
macro_rules! schedule {
    ($language:expr, $game:literal) => {
        match $language {
            Language::Pt => include_str!(concat!("../../data/schedule/pt-", $game, ".txt")),
            Language::En => include_str!(concat!("../../data/schedule/en-", $game, ".txt")),
        }
    };
}

#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Game {
    Palpite,
    #[strum(serialize = "palpite-2")]
    Palpite2,
    #[strum(serialize = "palpite-4")]
    Palpite4,
    Monta,
    Duelo,
}

#[derive(Args)]
pub struct DailyArgs {
    /// The language of the words
    #[arg(long, value_parser = choice::<Language>())]
    lang: Language,
    /// The first day to print
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = puzzle_date)]
    date: Date,
    /// How many days to print
    #[arg(long, value_name = "N", default_value = "1", value_parser = day_count, allow_negative_numbers = true)]
    days: i32,
    /// Only this game's line [default: every game's but Duelo's]
    #[arg(long, value_parser = choice::<Game>())]
    game: Option<Game>,
}

fn puzzle_date(text: &str) -> Result<Date, String> {
    match Date::parse(text.trim()) {
        None => Err(format!("expected a real date written as YYYY-MM-DD, such as {}", Date::FIRST)),
        Some(date) if date < Date::FIRST => Err(format!("there is no puzzle before {}", Date::FIRST)),
        Some(date) => Ok(date),
    }
}

fn day_count(text: &str) -> Result<i32, String> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_DAYS).contains(count));
    count.ok_or_else(|| format!("expected a whole number from 1 to {MOST_DAYS}"))
}

pub fn daily(args: &DailyArgs, out: &mut dyn Write) -> Outcome {
    if args.date.plus(args.days - 1) > Date::LAST {
        return Err(format!("the calendar ends on {}; ask for fewer days", Date::LAST).into());
    }
    let palpite = PalpiteSchedule::new(schedule!(args.lang, "palpite"));
    let monta = MontaSchedule::new(schedule!(args.lang, "monta"));
    let duelo = DueloSchedule::new(schedule!(args.lang, "duelo"));
    let secrets =
        |date, boards| Some(palpite.secrets(date, boards)?.iter().map(Word::as_str).collect::<Vec<_>>().join(" "));
    let games = args.game.as_ref().map_or(DEFAULT_GAMES, std::slice::from_ref);
    for date in (0..args.days).map(|day| args.date.plus(day)) {
        for game in games {
            let puzzle = match game {
                Game::Palpite => secrets(date, 1),
                Game::Palpite2 => secrets(date, 2),
                Game::Palpite4 => secrets(date, 4),
                Game::Monta => {
                    monta.puzzle(date, args.lang).map(|puzzle| format!("{} {}", puzzle.rack, puzzle.bonus()))
                }
                Game::Duelo => duelo.game(date, args.lang).map(|game| game.racks_text()),
            };
            let puzzle = puzzle.ok_or_else(|| "the program's schedule is damaged; install it again".to_owned())?;
            writeln!(out, "{date}\t{}\t{puzzle}", game.name())?;
        }
    }
    Ok(())
}
