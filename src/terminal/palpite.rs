//! `pecinhas palpite`: a game with a secret that one player types for another.

use std::io::Write;

use clap::Args;

use super::input::{EmptyLine, Input, not_a_word};
use super::{Outcome, choice};
use crate::logic::games::palpite::{
    ClueRule, Difficulty, GuessError, Palpite, SECRET_LENGTHS, SecretError, parse_secret,
};
use crate::logic::words::word::Word;

#[derive(Args)]
pub struct PalpiteArgs {
    /// How repeated letters are marked
    #[arg(long, default_value = "simple", value_parser = choice::<ClueRule>())]
    rule: ClueRule,
}

pub fn palpite(args: &PalpiteArgs, out: &mut dyn Write) -> Outcome {
    let mut input = Input::new();
    let secret = input.ask("Palavra secreta: ", EmptyLine::Skipped, |line| parse_secret(line).map_err(bad_secret))?;
    let game = secret.and_then(|secret| Palpite::new(vec![secret], args.rule, Difficulty::Normal));
    let mut game = game.ok_or("the input ended before the secret".to_owned())?;
    input.hide_last_line();
    while !game.is_over() {
        let (number, most) = (game.guesses().len() + 1, game.max_guesses());
        let prompt = format!("Palpite {number}/{most} ({} letras): ", game.word_length());
        let play = |line: &str| {
            let guess = Word::parse(line).map_err(|error| not_a_word("guess", error))?;
            game.guess(guess).map_err(|error| match error {
                GuessError::Length { expected, got } => {
                    format!("the guess must have {expected} letters, and has {got}")
                }
                GuessError::Over | GuessError::Breach(_) => "that guess cannot be played".to_owned(),
            })
        };
        input
            .ask(&prompt, EmptyLine::Skipped, play)?
            .ok_or(format!("the input ended before guess {number} of {most}"))?;
        writeln!(out, "{}", game.boards()[0].clues[number - 1])?;
        out.flush()?;
    }
    if game.is_won() {
        writeln!(out, "Resposta correta")?;
    } else {
        writeln!(out, "Palavra correta: {}", game.secrets()[0])?;
    }
    Ok(())
}

fn bad_secret(error: SecretError) -> String {
    let (fewest, most) = SECRET_LENGTHS.into_inner();
    match error {
        SecretError::NotAWord(error) => not_a_word("secret", error),
        SecretError::Length(length) => format!("the secret must have {fewest} to {most} letters, and has {length}"),
    }
}
