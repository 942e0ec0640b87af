//! Lists of matches, and the statistics.

use yew::prelude::*;

use super::names::{name, verdict};
use super::play::spelt;
use crate::logic::games::mosaico::screens::history::{self, Listed, Statistics};
use crate::logic::games::mosaico::{Match, Opponent, Player, Route, Square};
use crate::logic::words::language::Language;
use crate::web::hooks::{use_page, use_saved};
use crate::web::platform::clock;
use crate::web::text::{Label, common as t, dates};
use crate::web::widgets::{Bar, Bars, Choice, Choices, Figures, Kind, Link, WordTiles};

texts! {
    HISTORY: "Estatísticas", "Statistics";
    NONE_YET: "As partidas que você terminar vão aparecer aqui.", "The games that you finish will appear here.";
    FINISHED: "Partidas terminadas", "Finished games";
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
    let Statistics { against, mean_score, best_score, best_turn } = Statistics::of(&finished);
    let figures = [
        (text!("Partidas", "Games"), Some(against.iter().map(|(_, _, games)| games).sum::<usize>() as i32)),
        (text!("Média de pontos", "Average score"), mean_score),
        (text!("Recorde", "Best score"), best_score),
    ];
    let figures: Vec<_> =
        figures.into_iter().filter_map(|(name, value)| Some((name.get(language), value?.to_string()))).collect();
    let bar = |(opponent, wins, games): (Opponent, usize, usize)| {
        let name = if let Opponent::Computer(level) = opponent { level.label() } else { text!("Por link", "By link") };
        Bar { label: OF_GAMES.with(language, &[&name.get(language), &games]), value: wins, is_current: false }
    };
    let best = best_turn.and_then(|turn| Some((spelt(turn.formed.as_ref()?.words.first()?), turn.score())));
    let choose_words = page.show().reform(|words| Route::History.address().in_language(words));
    html! {
        <div class="page">
            <h2>{HISTORY.get(language)}</h2>
            <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(words, language, &choose_words)} />
            <section class="card">
                <Figures {figures} />
                if let Some((word, score)) = best {
                    <p class="best-move">
                        {BEST_MOVE.with(language, &[&score])}
                        <span class="unseen">{&word}</span><WordTiles word={word.clone()} />
                    </p>
                }
                <Bars caption={WINS.get(language)} bars={against.into_iter().map(bar).collect::<Vec<_>>()} />
            </section>
            <Link kind={Kind::Primary} label={super::card::PLAY.get(language)} to={Route::Lobby.address()} />
            <h2>{FINISHED.get(language)}</h2>
            if finished.is_empty() { <p>{NONE_YET.get(language)}</p> } else { <MatchList matches={finished.to_vec()} /> }
            <Link kind={Kind::Quiet} label={text!("Rever um arquivo GCG", "Review a GCG file").get(language)} to={Route::ReviewFile.address()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MatchListProps {
    pub matches: Vec<Listed>,
}

#[component]
pub fn MatchList(MatchListProps { matches }: &MatchListProps) -> Html {
    let page = use_page();
    let language = page.language();
    let item = |Listed { id, played, started }: &Listed| {
        let first = played.owner().unwrap_or(Player::First);
        let state = verdict(played, language).unwrap_or_else(|| match played.game.to_move() {
            player if played.owner() == Some(player) => text!("Sua vez", "Your turn").get(language).into(),
            player => text!("Vez de {0}", "{0} to play").with(language, &[&name(played, player, language)]),
        });
        let level = if let Opponent::Computer(level) = played.opponent {
            Some(level.label().get(language).to_owned())
        } else {
            None
        };
        let details: Vec<String> = level.into_iter().chain([dates::date(clock::date_of(*started), language)]).collect();
        html! {
            <li>
                <a class="card" href={page.href(Route::Game(*id).address())} data-due={played.awaits_move_here().then_some("")}>
                    {thumbnail(played)}
                    <span>
                        <bdi>{name(played, first, language)}</bdi>
                        <b>{format!(" {} × {} ", played.game.score(first), played.game.score(first.other()))}</b>
                        <bdi>{name(played, first.other(), language)}</bdi>
                    </span>
                    <span class="muted"><strong>{state}</strong>{" · "}{details.join(" · ")}</span>
                </a>
            </li>
        }
    };
    html! { <ul class="mosaics">{for matches.iter().map(item)}</ul> }
}

/// The shape of its words tells one game from another.
fn thumbnail(played: &Match) -> Html {
    let filled = played.game.board().tiles().map(|(square, _)| square).chain([Square::CENTRE]);
    let path: String = filled.map(|square| format!("M{} {}h1v1h-1z", square.column(), square.row())).collect();
    html! { <svg viewBox="-1 -1 17 17" aria-hidden="true"><path d={path} /></svg> }
}
