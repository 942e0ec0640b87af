//! Palpite's terms, and the sentences that several of its screens use.

use crate::logic::games::palpite::{Breach, ClueRule, Difficulty, Explanation, Mark};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::web::text::{Label, Text};
use crate::web::widgets::Look;

texts! {
    ONE_WORD_ONLY: "Use uma palavra só, sem espaço.", "Use a single word, with no space.";
    NOT_A_LETTER: "Use só letras: “{0}” não é uma letra.", "Use letters only: “{0}” is not a letter.";
    DIFFICULTY: "Dificuldade", "Difficulty";
    LETTERS: "{0} letras", "{0} letters";
    ROW: "Palpite {0}", "Guess {0}";
    WRONG_LENGTH: "A palavra tem {0} letras, e você digitou {1}.", "The word has {0} letters, and you typed {1}.";
    BOARD: "Palavra {0}", "Word {0}";
    CORRECT_WORD: "Palavra correta: {0}", "Correct word: {0}";
    MAKE_CHALLENGE: "Criar um desafio", "Make a challenge";
}

impl From<Mark> for Look {
    fn from(mark: Mark) -> Look {
        match mark {
            Mark::Placed => Look::Placed,
            Mark::Elsewhere => Look::Elsewhere,
            Mark::Absent => Look::Absent,
        }
    }
}

impl Label for Mark {
    fn label(self) -> Text {
        match self {
            Mark::Placed => text!("no lugar", "in place"),
            Mark::Elsewhere => text!("em outro lugar", "elsewhere"),
            Mark::Absent => text!("não tem", "absent"),
        }
    }
}

impl Label for Difficulty {
    fn label(self) -> Text {
        match self {
            Difficulty::Normal => text!("Normal", "Normal"),
            Difficulty::Hard => text!("Difícil", "Hard"),
            Difficulty::Strict => text!("Rigoroso", "Strict"),
        }
    }
}

impl Label for ClueRule {
    fn label(self) -> Text {
        match self {
            ClueRule::Simple => text!("Regra simples", "Simple rule"),
            ClueRule::Counted => text!("Regra contada", "Counted rule"),
        }
    }
}

/// As in "A, in place".
pub fn tile_label(face: char, mark: Mark, language: Language) -> String {
    format!("{face}, {}", mark.label().get(language))
}

/// Opens what a screen reader says of one board, if there are several.
pub fn board_prefix(index: usize, boards: usize, language: Language) -> String {
    if boards > 1 { BOARD.with(language, &[&(index + 1)]) + ": " } else { String::new() }
}

pub fn demands(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Normal => text!("Vale qualquer palavra.", "Any word goes."),
        Difficulty::Hard => text!(
            "Use toda letra que descobrir, e não mexa nas que já estão no lugar.",
            "Use every letter you find, and leave placed ones where they are."
        ),
        Difficulty::Strict => {
            text!("Cada palpite tem de combinar com todas as pistas.", "Each guess must fit every clue so far.")
        }
    }
}

pub fn explanation(letter: Letter, why: Explanation, language: Language) -> String {
    let text = match why {
        Explanation::Placed => text!("O {0} está no lugar certo.", "The {0} is in the right place."),
        Explanation::Elsewhere => {
            text!("A palavra tem {0}, mas em outro lugar.", "The word has the letter {0}, but elsewhere.")
        }
        Explanation::ElsewhereOrRepeated => text!(
            "A palavra tem {0}, mas pode ser um só: na regra simples, toda cópia acende.",
            "The word has the letter {0}, but maybe only one: under the simple rule, every copy lights up."
        ),
        Explanation::Absent => text!("A palavra não tem {0}.", "The word has no {0}."),
        Explanation::OnlyCopies(1) => text!(
            "Na palavra só há um {0}, por isso o que sobrou fica apagado.",
            "The word has only one {0}, so the extra one stays pale."
        ),
        Explanation::OnlyCopies(copies) => {
            let text = text!(
                "Na palavra só há {0} letras {1}, por isso a que sobrou fica apagada.",
                "The word has only {0} of the letter {1}, so the extra one stays pale."
            );
            return text.with(language, &[&copies, &letter]);
        }
    };
    text.with(language, &[&letter])
}

/// The broken rule, as part of a sentence.
pub fn breach(breach: Breach, language: Language) -> String {
    let (text, letter, number) = match breach {
        Breach::MustStay { letter, position } => {
            (text!("a {1}ª letra tem de ser {0}", "letter {1} must be {0}"), letter, position + 1)
        }
        Breach::NotHere { letter, position } => {
            (text!("a {1}ª letra não pode ser {0}", "letter {1} cannot be {0}"), letter, position + 1)
        }
        Breach::MustUse { letter, copies: 1 } => {
            (text!("o palpite precisa ter {0}", "the guess must contain {0}"), letter, 1)
        }
        Breach::MustUse { letter, copies } => (
            text!("o palpite precisa ter {1} letras {0}", "the guess must contain {1} of the letter {0}"),
            letter,
            copies,
        ),
        Breach::TooMany { letter, copies: 0 } => (text!("a palavra não tem {0}", "the word has no {0}"), letter, 0),
        Breach::TooMany { letter, copies } => (
            text!("a palavra só tem {1} [letra|letras] {0}", "the word has only {1} of the letter {0}"),
            letter,
            copies,
        ),
    };
    text.with(language, &[&letter, &number])
}
