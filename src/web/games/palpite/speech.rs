//! What the line under the boards says, to the eye and to a screen reader.

use yew::prelude::*;

use super::board::cell_label;
use super::text as t;
use super::text::WRONG_LENGTH;
use crate::logic::games::palpite::screens::play::{Note, Play};
use crate::logic::games::palpite::{Board, Clue, Mark, Palpite};
use crate::logic::screen::Refusal;
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text, common};
use crate::web::widgets::StatusLine;

texts! {
    INVITATION: "Descubra a palavra de {0} letras.", "Find the {0}-letter word.";
    INVITATION_BOARDS: "Descubra as {0} palavras. Cada palpite vale para todas.",
        "Find all {0} words. Each guess goes to every one.";
    TAP_TO_EXPLAIN: "Toque numa peça para entender a pista.", "Tap a tile to have its clue explained.";
    ON_BOARD: "Tabuleiro {0}. {1}", "Board {0}. {1}";
    LAST_GUESS: "Último palpite. Capricha!", "Last guess. Make it count!";
    ROW_FULL: "A palavra tem só {0} letras.", "The word has only {0} letters.";
    REPEATED: "Você já tentou {0}.", "You have already tried {0}.";
    IN_MODE: "Modo {0}: {1}.", "{0} mode: {1}.";
    GUESSES_LEFT: "Você tem mais {0} [palpite|palpites].", "You have {0} [guess|guesses] left.";
    SOLVED: "descoberta", "solved";
    NO_LETTER: "nenhuma letra", "no letter";
    CORRECT_ANSWER: "Resposta correta", "Correct answer";
    CONSOLATION: "Não foi dessa vez", "Not this time";
}

/// By the number of guesses that solved no board.
const PRAISE: [Text; 6] = [
    text!("Na mosca!", "Spot on!"),
    text!("Que faro!", "Uncanny!"),
    text!("Arrasou!", "Brilliant!"),
    text!("Mandou bem!", "Well done!"),
    text!("Boa!", "Nice one!"),
    text!("Ufa, foi por pouco!", "Phew, that was close!"),
];

pub fn status(play: &Play, language: Language) -> Html {
    let spoken = match (&play.status.note, &play.game) {
        (Some(Note::Played), Some(game)) => last_guess(game, language),
        (&Some(Note::AtCell(cell)), _) => cell_label(cell, play.draft.cells()[cell], language),
        _ => String::new(),
    };
    html! {
        <StatusLine status={play.status.map(|note| sentence(note, play, language))} {spoken}>
            if let Some(game) = play.finished() { {verdict(game, language)} }
        </StatusLine>
    }
}

fn sentence(note: &Note, play: &Play, language: Language) -> String {
    match note {
        Note::Invitation if play.board_count() == 1 => INVITATION.with(language, &[&play.length()]),
        Note::Invitation => INVITATION_BOARDS.with(language, &[&play.board_count()]),
        &Note::Chosen(difficulty) => t::demands(difficulty).get(language).into(),
        Note::Played => play.game.as_ref().and_then(|game| remark(game, language)).unwrap_or_default(),
        &Note::Explained(letter, why) => t::explanation(letter, why, language),
        Note::AtCell(_) => String::new(),
        Note::TooShort { typed } => WRONG_LENGTH.with(language, &[&play.length(), typed]),
        Note::RowFull => ROW_FULL.with(language, &[&play.length()]),
        Note::NotAWord(word) => common::refusal(&Refusal::NotAWord(word.clone()), language),
        Note::Repeated(word) => REPEATED.with(language, &[&word.upper()]),
        &Note::Breach(mode, breach) => {
            IN_MODE.with(language, &[&mode.label().get(language), &t::breach(breach, language)])
        }
    }
}

/// A headline, and then the rules' own last line.
fn verdict(game: &Palpite, language: Language) -> Html {
    let (outcome, headline, line) = if game.is_won() {
        let misses = game.guesses().len().saturating_sub(game.secrets().len());
        ("won", PRAISE[misses], CORRECT_ANSWER.get(language).to_owned())
    } else {
        let missed = game.secrets().iter().filter(|secret| !game.has_tried(secret));
        let missed: Vec<&str> = missed.map(|secret| secret.as_str()).collect();
        ("lost", CONSOLATION, t::CORRECT_WORD.with(language, &[&missed.join(", ")]))
    };
    html! {
        <div class="verdict" data-outcome={outcome}>
            <strong>{headline.get(language)}</strong>{" "}<span>{line}</span>
        </div>
    }
}

/// What is worth saying while the game goes on, such as why a repeated letter looks wrong.
fn remark(game: &Palpite, language: Language) -> Option<String> {
    let played = game.guesses().len();
    let surprise = |(index, board): (usize, &Board)| {
        let (letter, why) = board.clues.get(played - 1)?.surprise(game.rule())?;
        let explanation = t::explanation(letter, why, language);
        Some(if game.secrets().len() > 1 {
            ON_BOARD.with(language, &[&(index + 1), &explanation])
        } else {
            explanation
        })
    };
    match game.boards().iter().enumerate().find_map(surprise) {
        _ if game.is_over() => None,
        None if played == 1 => Some(TAP_TO_EXPLAIN.get(language).into()),
        None if played + 1 == game.max_guesses() => Some(LAST_GUESS.get(language).into()),
        explanation => explanation,
    }
}

/// What a screen reader hears after a guess.
fn last_guess(game: &Palpite, language: Language) -> String {
    let played = game.guesses().len();
    let mut speech = game.guesses().last().map_or(String::new(), |guess| format!("{guess}. "));
    for (index, board) in game.boards().iter().enumerate() {
        if let Some(clue) = board.clues.get(played - 1) {
            speech += &(t::board_prefix(index, game.secrets().len(), language) + &spoken_clue(clue, language));
        }
    }
    if !game.is_over() {
        speech += &(GUESSES_LEFT.with(language, &[&(game.max_guesses() - played)]) + " ");
    }
    speech
}

fn spoken_clue(clue: &Clue, language: Language) -> String {
    let letters = |wanted: Mark| {
        let marked = clue.0.iter().filter(|(_, mark)| *mark == wanted);
        let letters: Vec<String> = marked.map(|(letter, _)| letter.to_string()).collect();
        (!letters.is_empty()).then(|| format!("{} {}. ", letters.join(", "), wanted.label().get(language)))
    };
    match [Mark::Placed, Mark::Elsewhere].into_iter().filter_map(letters).collect::<String>() {
        _ if clue.is_right() => format!("{}. ", SOLVED.get(language)),
        nothing if nothing.is_empty() => format!("{}. ", NO_LETTER.get(language)),
        letters => letters,
    }
}
