//! `pecinhas define`: what words mean.

use std::io::Write;

use clap::Args;

use super::input::{EmptyLine, Input, not_a_word};
use super::{Outcome, choice};
use crate::logic::words::language::Language;
use crate::logic::words::meaning::embedded::Dictionary;
use crate::logic::words::word::Word;

#[derive(Args)]
pub struct DefineArgs {
    /// The language of the words
    #[arg(long, value_parser = choice::<Language>())]
    lang: Language,
    /// With none, words are read from the input, one a line
    #[arg(value_name = "WORD", value_parser = parse)]
    words: Vec<Word>,
}

pub fn define(args: &DefineArgs, out: &mut dyn Write) -> Outcome {
    let dictionary = Dictionary::new(args.lang);
    if !args.words.is_empty() {
        return args.words.iter().try_for_each(|word| print(&dictionary, word, out));
    }
    let mut input = Input::new();
    while let Some(word) = input.ask("Word: ", EmptyLine::Skipped, parse)? {
        print(&dictionary, &word, out)?;
        out.flush()?;
    }
    Ok(())
}

fn parse(text: &str) -> Result<Word, String> {
    Word::parse(text).map_err(|error| not_a_word("word", error))
}

fn print(dictionary: &Dictionary, word: &Word, out: &mut dyn Write) -> Outcome {
    let meanings = dictionary.find(word);
    if meanings.is_empty() {
        writeln!(out, "{word}\t\t")?;
    }
    for meaning in meanings {
        for sense in &meaning.senses {
            writeln!(out, "{word}\t{}\t{sense}", meaning.headword)?;
        }
    }
    Ok(())
}
