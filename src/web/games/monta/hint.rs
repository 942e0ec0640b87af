//! What the hints have told of the goal's word.

use yew::prelude::*;

use crate::logic::games::monta::Hint;
use crate::logic::games::monta::screens::play::Round;
use crate::logic::words::language::Language;
use crate::web::widgets::{Downloading, Look, TileRow, TileView};

texts! {
    LENGTH: "A palavra da meta tem {0} letras.", "The goal's word has {0} letters.";
    START: "A palavra da meta tem {0} letras e começa com {1}.", "The goal's word has {0} letters and starts with {1}.";
}

pub fn sentence(Hint { length, start }: &Hint, language: Language) -> String {
    if start.is_empty() { LENGTH.with(language, &[length]) } else { START.with(language, &[length, start]) }
}

/// The goal's word as far as it is known, and its meaning if she has asked for that.
pub fn view(round: &Round, language: Language) -> Html {
    let Some(hint) = round.game.hint() else { return Html::default() };
    let mut faces = hint.start.chars();
    let tile = |_| match faces.next() {
        Some(face) => html! { <TileView face={face.to_string()} look={Look::Placed} /> },
        None => html! { <TileView look={Look::Open} /> },
    };
    let meaning = match &round.meaning {
        Ok(sense) => html! { if let Some(sense) = sense { <q>{sense}</q> } },
        Err(waiting) => html! { <Downloading waiting={*waiting} /> },
    };
    html! {
        <div class="hint">
            <TileRow label={sentence(&hint, language)} tiles={(0..hint.length).map(tile).collect::<Vec<_>>()} />
            if round.game.has_told_meaning() { {meaning} }
        </div>
    }
}
