//! Clues as pictures, away from the board.

use yew::prelude::*;

use crate::logic::games::palpite::{Clue, ClueRule, Mark};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;
use crate::web::hooks::use_language;
use crate::web::text::{Label, Text};
use crate::web::widgets::{Look, TileRow, TileView};

texts! {
    REPEATED_LETTERS: "Letras repetidas", "Repeated letters";
}

#[derive(PartialEq, Properties)]
pub struct ClueRowProps {
    pub clue: Clue,
    pub shows_letters: bool,
}

#[component]
pub fn ClueRow(ClueRowProps { clue, shows_letters }: &ClueRowProps) -> Html {
    let language = use_language();
    let describe = |&(letter, mark): &(Letter, Mark)| {
        let face = if *shows_letters { letter.to_string() } else { String::new() };
        (format!("{face} {}", mark.label().get(language)), html! { <TileView {face} look={Look::from(mark)} /> })
    };
    let (labels, tiles): (Vec<String>, Vec<Html>) = clue.0.iter().map(describe).unzip();
    html! { <TileRow label={labels.join(",")} {tiles} /> }
}

pub fn example(secret: Text, guess: Text, rule: ClueRule, language: Language) -> Option<Clue> {
    let [secret, guess] = [secret, guess].map(|word| Word::parse(word.get(language)).ok());
    Some(Clue::new(secret?.letters(), guess?.letters(), rule))
}

/// Shows what a rule does with a guess that has two As, when the secret has one.
pub fn repeated_letters(rule: ClueRule, language: Language) -> Html {
    let remark = match rule {
        ClueRule::Simple => text!(
            "Basta a letra existir. Se a palavra é REMAR, os dois A de FALAR acendem.",
            "The letter only has to be there. If the word is FLOAT, both As of BALSA light up."
        ),
        ClueRule::Counted => text!(
            "A letra só acende tantas vezes quantas aparece. Se a palavra é REMAR, só um A de FALAR acende.",
            "A letter lights up only as often as the word has it. If the word is FLOAT, only one A of BALSA lights up."
        ),
    };
    html! {
        <>
            if let Some(clue) = example(text!("remar", "float"), text!("falar", "balsa"), rule, language) {
                <ClueRow {clue} shows_letters=true />
            }
            <p>{remark.get(language)}</p>
        </>
    }
}
