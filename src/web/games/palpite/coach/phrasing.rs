//! Words in the coach's sentences and on its tiles. A tap on any of them tells its meaning.

use std::fmt::Display;

use yew::prelude::*;

use crate::logic::games::palpite::Board;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::palpite::text::BOARD;
use crate::web::shared::Term;
use crate::web::text::{Label, Text};
use crate::web::widgets::{Look, TileRow, TileView};

texts! {
    POSSIBLE: "Palavras possíveis", "Possible words";
    WIDENED: "Nenhuma palavra comum serve, então vale o dicionário inteiro.",
        "No common word fits, so the whole dictionary counts.";
}

/// Stands before a sentence about one board, if there are several.
pub fn about_board(index: usize, boards: usize, language: Language) -> String {
    if boards > 1 { BOARD.with(language, &[&(index + 1)]) + " · " } else { String::new() }
}

/// The language of the sentences, and that of the words in them.
#[derive(Clone, Copy, PartialEq)]
pub struct Tongues {
    pub page: Language,
    pub words: Language,
}

impl Tongues {
    pub fn terms<'a>(self, words: impl IntoIterator<Item = &'a Word>) -> Html {
        self.terms_then(words, "")
    }

    /// Each word is held together with the punctuation after it, which would otherwise start a line.
    fn terms_then<'a>(self, words: impl IntoIterator<Item = &'a Word>, ending: &str) -> Html {
        let words: Vec<&Word> = words.into_iter().collect();
        let term = |(index, &word): (usize, &&Word)| {
            let (sign, space) = if index + 1 == words.len() { (ending, "") } else { (",", " ") };
            html! { <><span class="named"><Term word={word.clone()} language={self.words} />{sign}</span>{space}</> }
        };
        words.iter().enumerate().map(term).collect()
    }

    /// A sentence whose `{0}` is some words, and whose further values are numbers.
    pub fn naming<'a>(self, text: Text, words: impl IntoIterator<Item = &'a Word>, numbers: &[usize]) -> Html {
        const GAP: char = '\u{fffc}';
        let values = [&GAP as &dyn Display].into_iter().chain(numbers.iter().map(|number| number as &dyn Display));
        let sentence = text.with(self.page, &values.collect::<Vec<_>>());
        let (before, after) = sentence.split_once(GAP).unwrap_or((&sentence, ""));
        let (ending, after) = after.split_at(usize::from(after.starts_with(['.', ','])));
        html! { <>{before}{self.terms_then(words, ending)}{after}</> }
    }

    pub fn played_row(self, board: &Board, row: usize) -> Html {
        let (mut label, mut tiles) = (Vec::new(), Vec::new());
        for (face, mark) in board.faces(row).into_iter().zip(board.clues[row].marks()) {
            label.push(format!("{face} {}", mark.label().get(self.page)));
            tiles.push(html! { <TileView face={face.to_string()} look={Look::from(mark)} /> });
        }
        let word = board.guesses[row].clone();
        let label = format!("{word}: {}", label.join(", "));
        html! { <Term {word} language={self.words} children={html! { <TileRow {label} {tiles} /> }} /> }
    }
}
