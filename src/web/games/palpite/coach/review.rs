//! The review of a finished game. It leads with skill and luck, and goes on guess by guess.

use yew::prelude::*;

use super::consulting::use_coach;
use super::phrasing::{POSSIBLE, Tongues};
use super::{figures, turn};
use crate::logic::games::palpite::coach::Turn;
use crate::logic::games::palpite::coach::screens::{Race, ReviewScreen};
use crate::logic::games::palpite::modes::SINGLE;
use crate::logic::games::palpite::{Board, Difficulty, Palpite, Route, squares};
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::web::games::palpite::text::board_prefix;
use crate::web::hooks::{use_page, use_screen};
use crate::web::platform::address_bar;
use crate::web::shared::share_heading;
use crate::web::text::{Label, common as t};
use crate::web::widgets::{Kind, Link, Notice, Share};

texts! {
    NO_GAME: "Esse jogo não está neste aparelho, ou ainda não terminou.", "That game is not on this device, or is not over yet.";
    REVIEW_OF: "Revisão de {0}", "Review of {0}";
    AT_FIRST: "No início", "At first";
    OWN_GAME: "O jogo do treinador", "The coach's game";
    SAME_MODE: "Ele também jogou no modo {0}.", "It played in {0} mode too.";
    NO_PEEKING: "O treinador não espia a resposta, e só pensa em palavras comuns enquanto alguma servir.",
        "The coach never peeks at the answer, and thinks only of common words while any of them fits.";
    ABOUT: "O que são essas notas?", "What are these scores?";
    ABOUT_SKILL: "Habilidade 100 é jogar tão bem quanto o treinador. Só conta o que dava para saber na hora.",
        "Skill of 100 is playing as well as the coach. Only what you could know at the time counts.";
    ABOUT_LUCK: "Sorte 50 é um dia normal. Acima disso, as pistas ajudaram mais do que costumam.",
        "Luck of 50 is an ordinary day. Above that, the clues helped more than they usually do.";
    BACK: "Voltar ao jogo", "Back to the game";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
}

#[component]
pub fn Review(&Props { id }: &Props) -> Html {
    let (page, screen) = (use_page(), use_screen::<ReviewScreen>(id));
    let (language, state) = (page.language(), screen.state());
    let wait = use_coach(&state.consultation, screen.act.clone());
    let Some(game) = &state.game else {
        let today = html! { <Link label={t::PLAY_TODAY.get(language)} to={SINGLE.address(None)} /> };
        return html! { <div class="page"><Notice message={NO_GAME.get(language)}>{today}</Notice></div> };
    };
    let (tongues, boards) = (Tongues { page: language, words: id.language }, game.boards());
    let share = state.figures().map(|scores| {
        let message =
            format!("{}\n{}", share_heading(&page, id, &squares::score(game), 0), figures::shared(scores, language));
        let to_play =
            if id.mode.is_daily { Route::address_of_game(id) } else { Route::Free.address().in_language(id.language) };
        html! { <Share label={t::SHARE.get(language)} {message} link={address_bar::absolute(&to_play)} /> }
    });
    let card = |row| turn::card(&boards, row, state.turns.get(row), state.ignored_clue(row), tongues);
    html! {
        <div class="page review">
            <div class="stack">
                <section class="card lead">
                    <div class="frieze" />
                    <h2>{tongues.naming(REVIEW_OF, game.secrets(), &[])}</h2>
                    {figures::skill_and_luck(state.figures(), language)}
                    <div class="race">
                        <div>{wait}</div>
                        <p role="status">{state.race().map(|race| comparison(race, language))}</p>
                    </div>
                    <div class="sharing">{share}</div>
                    <details class="muted">
                        <summary>{ABOUT.get(language)}</summary>
                        <p>{ABOUT_SKILL.get(language)}</p>
                        <p>{ABOUT_LUCK.get(language)}</p>
                    </details>
                </section>
                if let [board] = &boards[..] { {chart(board, &state.turns, tongues)} }
            </div>
            <div class="stack">
                {for (0..game.guesses().len()).map(card)}
                if let Some(game) = &state.own_game { {own_game(game, tongues)} }
                <Link kind={Kind::Primary} label={BACK.get(language)} to={Route::address_of_game(id)} />
            </div>
        </div>
    }
}

fn comparison(Race { hers, coach }: Race, language: Language) -> String {
    let text = match (hers, coach) {
        (Some(hers), Some(coach)) if hers < coach => {
            text!(
                "Você acertou em {0} e ganhou do treinador, que levou {1}!",
                "You got it in {0} and beat the coach, who took {1}!"
            )
        }
        (Some(hers), Some(coach)) if hers == coach => {
            text!("Deu empate: você e o treinador acertaram em {0}.", "A tie: you and the coach both got it in {0}.")
        }
        (Some(_), Some(_)) => {
            text!("Você acertou em {0}, e o treinador, em {1}.", "You got it in {0}, and the coach in {1}.")
        }
        (Some(_), None) => text!("Você acertou, e o treinador não!", "You got it, and the coach didn't!"),
        (None, Some(_)) => {
            text!("Dessa vez escapou. O treinador acertou em {1}.", "This one got away. The coach got it in {1}.")
        }
        (None, None) => {
            text!("Estava difícil mesmo: nem o treinador acertou.", "A hard one: even the coach missed it.")
        }
    };
    text.with(language, &[&hers.unwrap_or(0), &coach.unwrap_or(0)])
}

/// How the possible words of a single board dwindled.
fn chart(board: &Board, turns: &[Turn], tongues: Tongues) -> Html {
    let narrowings = || turns.iter().flat_map(|turn| &turn.boards);
    let at_first = narrowings().next().map(|first| first.before.count);
    let mut counts =
        at_first.into_iter().chain(narrowings().map(|each| each.after.as_ref().map_or(1, |after| after.count)));
    // Each halving takes the same off a bar, so that the last few words still show.
    let doublings = |count: usize| (count as f64 + 1.0).log2();
    let row = |label: Html| {
        let bar = counts.next().zip(at_first).map(|(count, all)| {
            let style = format!("--share:{}%", ((100.0 * doublings(count) / doublings(all)) as usize).min(100));
            html! { <span {style}>{count}</span> }
        });
        html! { <tr><th scope="row">{label}</th><td>{bar}</td></tr> }
    };
    let labels =
        [AT_FIRST.get(tongues.page).into()].into_iter().chain(board.guesses.iter().map(|guess| tongues.terms([guess])));
    html! { <table class="bars"><caption>{POSSIBLE.get(tongues.page)}</caption><tbody>{for labels.map(row)}</tbody></table> }
}

fn own_game(game: &Palpite, tongues: Tongues) -> Html {
    let (language, boards, difficulty) = (tongues.page, game.boards(), game.difficulty());
    let grid = |(index, board): (usize, &Board)| {
        html! {
            <div>
                <span class="unseen">{board_prefix(index, boards.len(), language)}</span>
                {for (0..board.clues.len()).map(|row| tongues.played_row(board, row))}
            </div>
        }
    };
    html! {
        <section class="card" aria-label={OWN_GAME.get(language)}>
            <h3>{OWN_GAME.get(language)}</h3>
            <div class="grids" data-many={(boards.len() > 1).then_some("")}>{for boards.iter().enumerate().map(grid)}</div>
            <p class="muted">
                {NO_PEEKING.get(language)}
                if difficulty != Difficulty::Normal { {" "}{SAME_MODE.with(language, &[&difficulty.label().get(language)])} }
            </p>
        </section>
    }
}
