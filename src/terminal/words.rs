//! `pecinhas words`: prints a tier of the dictionary.

use std::io::Write;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::{Outcome, choice, data, positive};
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::folded;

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
