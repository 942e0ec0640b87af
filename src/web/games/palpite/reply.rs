//! The result of a challenge: sending it back, and reading it.

use yew::prelude::*;

use super::clue_row::ClueRow;
use super::text as t;
use crate::logic::games::palpite::challenge::Challenge;
use crate::logic::games::palpite::{Route, squares};
use crate::web::hooks::{use_language, use_page};
use crate::web::platform::address_bar;
use crate::web::shared::share_heading;
use crate::web::text::common;
use crate::web::widgets::{Kind, Link, Share};

texts! {
    WON: "Desafio vencido em {0} [palpite|palpites]!", "Challenge solved in {0} [guess|guesses]!";
    LOST: "A palavra secreta não foi descoberta.", "The secret word was not found.";
    SHOW_WORDS: "Mostrar as palavras", "Show the words";
    TRY_IT_TOO: "Jogar este desafio", "Play this challenge";
}

pub fn link_of(challenge: &Challenge) -> String {
    address_bar::absolute(&Route::Challenge(challenge.write()).address())
}

#[derive(PartialEq, Properties)]
pub struct SendBackProps {
    pub played: Challenge,
}

#[component]
pub fn SendBack(SendBackProps { played }: &SendBackProps) -> Html {
    let page = use_page();
    let heading = share_heading(&page, played.id(), &squares::score(&played.game), 0);
    let message = format!("{heading}\n{}", squares::picture(&played.game, page.preferences.palette));
    html! {
        <>
            <Share label={common::SEND_RESULT.get(page.language())} {message} link={link_of(played)} />
            <Link label={t::MAKE_CHALLENGE.get(page.language())} to={Route::NewSecret.address()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct TheirResultProps {
    pub challenge: Challenge,
}

/// The letters are folded away, because in a group someone may not have played yet.
#[component]
pub fn TheirResult(TheirResultProps { challenge }: &TheirResultProps) -> Html {
    let (language, game) = (use_language(), &challenge.game);
    let rows = |shows_letters: bool| -> Html {
        game.boards()[0].clues.iter().map(|clue| html! { <ClueRow clue={clue.clone()} {shows_letters} /> }).collect()
    };
    html! {
        <div class="page centred">
            <h2>{if game.is_won() { WON } else { LOST }.with(language, &[&game.guesses().len()])}</h2>
            <details class="spoiler">
                <summary>{SHOW_WORDS.get(language)}</summary>
                {rows(true)}
                <p>{t::CORRECT_WORD.with(language, &[&game.secrets()[0]])}</p>
            </details>
            <div class="unspoiled">{rows(false)}</div>
            <div class="row fill">
                <Link kind={Kind::Primary} label={t::MAKE_CHALLENGE.get(language)} to={Route::NewSecret.address()} />
                <Link label={TRY_IT_TOO.get(language)} to={Route::Challenge(challenge.unplayed().write()).address()} />
            </div>
        </div>
    }
}
