//! The commands that print embedded data.

use std::io::Write;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::{Outcome, choice, data, positive};
use crate::logic::calendar::Date;
use crate::logic::games::monta::MontaSchedule;
use crate::logic::games::palpite::PalpiteSchedule;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::folded;
use crate::logic::words::word::Word;

/// A hundred years.
const MOST_DAYS: i32 = 36_525;

#[derive(Clone, Copy, ValueEnum)]
enum Tier {
    /// Every word that the games accept
    All,
    /// Words that an ordinary adult recognises
    Familiar,
    /// Words that can be a secret
    Answers,
}

#[derive(Args)]
pub struct WordsArgs {
    /// The language of the words
    #[arg(long, value_parser = choice::<Language>())]
    lang: Language,
    /// Which words
    #[arg(long, default_value = "all")]
    tier: Tier,
    /// Only words of N letters
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    length: Option<NonZeroUsize>,
}

pub fn words(args: &WordsArgs, out: &mut dyn Write) -> Outcome {
    let files = data::embedded(args.lang);
    let files = match args.tier {
        Tier::All => &files.all[..],
        Tier::Familiar => &files.familiar,
        Tier::Answers => &files.answers,
    };
    let mut lines = Vec::new();
    for file in files {
        data::open(file)?.each_key(&mut |key| {
            if args.length.is_none_or(|length| length.get() == key.len()) {
                lines.extend(key.iter().chain(b"\n"));
            }
        });
    }
    let mut keys: Vec<&[u8]> = lines.split_inclusive(|&byte| byte == b'\n').collect();
    keys.sort_by(|a, b| folded(a).cmp(folded(b)).then(a.cmp(b)));
    for key in keys {
        out.write_all(key.iter().copied().map(char::from).collect::<String>().as_bytes())?;
    }
    Ok(())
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
    let files = data::embedded(args.lang);
    let damaged = || "the program's schedule is damaged; install it again".to_owned();
    let (palpite, monta) = (PalpiteSchedule::new(files.palpite_schedule), MontaSchedule::new(files.monta_schedule));
    for date in (0..args.days).map(|day| args.date.plus(day)) {
        for (game, boards) in [("palpite", 1), ("palpite-2", 2), ("palpite-4", 4)] {
            let secrets = palpite.secrets(date, boards).ok_or_else(damaged)?;
            let secrets: Vec<&str> = secrets.iter().map(Word::as_str).collect();
            writeln!(out, "{date}\t{game}\t{}", secrets.join(" "))?;
        }
        let puzzle = monta.puzzle(date, args.lang).ok_or_else(damaged)?;
        writeln!(out, "{date}\tmonta\t{} {}", puzzle.rack, puzzle.bonus())?;
    }
    Ok(())
}

pub fn licenses(out: &mut dyn Write) -> Outcome {
    Ok(out.write_all(include_bytes!(concat!(env!("OUT_DIR"), "/notices.txt")))?)
}
