//! The commands that print embedded data.

use std::io::Write;

use clap::{Args, ValueEnum};

use super::{Outcome, choice, data};
use crate::logic::language::Language;
use crate::logic::lexicon::folded;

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
    #[arg(long, value_name = "N")]
    length: Option<usize>,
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
            if args.length.is_none_or(|length| length == key.len()) {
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

pub fn licenses(out: &mut dyn Write) -> Outcome {
    Ok(out.write_all(include_bytes!(concat!(env!("OUT_DIR"), "/notices.txt")))?)
}
