//! The moves so far.

use std::rc::Rc;

use yew::prelude::*;

use super::speech::deed;
use crate::logic::games::mosaico::{Match, Turn};
use crate::logic::words::word::Word;
use crate::web::games::mosaico::names::name;
use crate::web::hooks::use_language;
use crate::web::shared::Term;

texts! {
    MOVES: "Lances", "Moves";
    HINT: "Dica", "Hint";
    NO_MOVES: "Ninguém jogou ainda.", "Nobody has played yet.";
}

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    pub played: Rc<Match>,
    /// The main word of each turn.
    pub words: Rc<[Option<Word>]>,
}

/// The newest is first.
#[component]
pub fn MoveList(MoveListProps { played, words }: &MoveListProps) -> Html {
    let (language, turns) = (use_language(), played.game.turns());
    let row = |(index, turn): (usize, &Turn)| {
        let word = words.get(index).cloned().flatten();
        html! {
            <tr key={index}>
                <th scope="row"><bdi>{name(played, turn.player, language)}</bdi></th>
                <td>
                    if let Some(word) = word { <Term {word} language={played.language()} /> } else { {deed(turn.played, language)} }
                    if played.hinted.contains(&index) { <span role="img" aria-label={HINT.get(language)}>{" 💡"}</span> }
                </td>
                <td>{format!("+{}", turn.score())}</td>
                <td>{turn.total}</td>
            </tr>
        }
    };
    html! {
        if turns.is_empty() {
            <p class="muted">{NO_MOVES.get(language)}</p>
        } else {
            <table class="move-list" aria-label={MOVES.get(language)}>
                <tbody>{turns.iter().enumerate().rev().map(row).collect::<Html>()}</tbody>
            </table>
        }
    }
}
