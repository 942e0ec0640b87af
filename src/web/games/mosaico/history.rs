//! The statistics, and the matches that are finished or put away.

use yew::prelude::*;

use super::match_list::MatchList;
use super::play::spelt;
use crate::logic::games::mosaico::screens::history::{self, Statistics};
use crate::logic::games::mosaico::{Opponent, Route};
use crate::logic::words::language::Language;
use crate::web::hooks::{use_page, use_saved};
use crate::web::text::{Label, common as t, versus};
use crate::web::widgets::{Bar, Bars, Choice, Choices, Figures, Kind, Link, WordTiles};

texts! {
    NONE_YET: "As partidas que você terminar vão aparecer aqui.", "The games that you finish will appear here.";
    FINISHED: "Terminadas", "Finished";
    PUT_AWAY: "Arquivadas", "Put away";
    BEST_MOVE: "Seu melhor lance valeu {0} [ponto|pontos]: ", "Your best move scored {0} [point|points]: ";
    WINS: "Vitórias, por adversário", "Wins, by opponent";
    OF_GAMES: "{0} ({1} [partida|partidas])", "{0} ({1} [game|games])";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn History(&Props { words }: &Props) -> Html {
    let page = use_page();
    let (language, finished) = (page.language(), use_saved(words, |&words, saves| history::finished(words, saves)));
    let put_away = use_saved((), |(), saves| history::put_away(saves));
    let Statistics { against, mean_score, best_score, best_turn } = Statistics::of(&finished);
    let figures = [
        (text!("Partidas", "Games"), Some(against.iter().map(|(_, _, games)| games).sum::<usize>() as i32)),
        (text!("Média", "Average"), mean_score),
        (text!("Recorde", "Best score"), best_score),
    ];
    let figures: Vec<_> =
        figures.into_iter().filter_map(|(name, value)| Some((name.get(language), value?.to_string()))).collect();
    let bar = |(opponent, wins, games): (Opponent, usize, usize)| {
        let name = opponent.level().map_or(opponent.label(), Label::label);
        Bar { label: OF_GAMES.with(language, &[&name.get(language), &games]), value: wins, is_current: false }
    };
    let best = best_turn.and_then(|turn| Some((spelt(turn.formed.as_ref()?.words.first()?), turn.score())));
    let choose_words = page.show().reform(|words| Route::History.address().in_language(words));
    html! {
        <div class="page halves">
            <div class="stack">
                <div class="row spread">
                    <h2>{versus::HISTORY.get(language)}</h2>
                    <Link kind={Kind::Primary} label={super::card::PLAY.get(language)} to={Route::Lobby.address()} />
                </div>
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(words, language, &choose_words)} />
                if !against.is_empty() {
                    <section class="card">
                        <Figures {figures} />
                        if let Some((word, score)) = best {
                            <p class="best-move">
                                {BEST_MOVE.with(language, &[&score])}
                                <span class="unseen">{&word}</span><WordTiles word={word.clone()} />
                            </p>
                        }
                        <Bars caption={WINS.get(language)} bars={against.iter().copied().map(bar).collect::<Vec<_>>()} />
                    </section>
                }
            </div>
            <div class="stack half">
                if !put_away.is_empty() {
                    <h2>{PUT_AWAY.get(language)}</h2>
                    <MatchList matches={put_away.to_vec()} />
                }
                <h2>{FINISHED.get(language)}</h2>
                if finished.is_empty() { <p>{NONE_YET.get(language)}</p> } else { <MatchList matches={finished.to_vec()} /> }
                <Link kind={Kind::Quiet} label={text!("Rever um arquivo GCG", "Review a GCG file").get(language)} to={Route::ReviewFile.address()} />
            </div>
        </div>
    }
}
