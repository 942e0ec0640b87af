//! The statistics of one way to play, in one language.

use yew::prelude::*;

use super::header::STATS;
use super::safari::SafariNote;
use crate::logic::link::Address;
use crate::logic::saves::Mode;
use crate::logic::screen::DayRoute;
use crate::web::card::{Card, Way};
use crate::web::hooks::{use_page, use_saved};
use crate::web::shared::StatsChart;
use crate::web::text::{Tenths, common as t};
use crate::web::widgets::{Choice, Choices, Figures, Kind, Link, Select};

texts! {
    GAMES: "Jogos", "Games";
    WINS: "Vitórias", "Wins";
    STREAK: "Sequência", "Streak";
    BEST_STREAK: "Melhor sequência", "Best streak";
    BROUGHT: "Você trouxe uma sequência de {0} [dia|dias] de outro jogo.",
        "You brought along a streak of {0} [day|days] from another game.";
    WIN_SHARE: "Aproveitamento", "Share of wins";
    NO_GAMES: "Termine um jogo, e o seu gráfico começa aqui.", "Finish a game, and your chart starts here.";
    PLAY: "Bora jogar", "Let's play";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: &'static Card,
    pub mode: Mode,
}

#[component]
pub fn Statistics(&Props { card, mode }: &Props) -> Html {
    let page = use_page();
    let (language, words) = (page.language(), page.words());
    let stats = use_saved((mode, words), |_, saves| saves.stats(mode, words));
    let Some(way) = card.way(mode) else { return Html::default() };

    let counts = [(GAMES, stats.games), (WINS, stats.wins), (STREAK, stats.streak), (BEST_STREAK, stats.best_streak)];
    let mut figures = Vec::from(counts.map(|(name, count)| (name.get(language), count.to_string())));
    figures.extend((stats.games > 0).then(|| (WIN_SHARE.get(language), format!("{}%", stats.win_share()))));
    let mean = way.chart.as_ref().and_then(|chart| chart.mean).zip(stats.mean_tenths());
    figures.extend(mean.map(|(name, tenths)| (name.get(language), Tenths(tenths, language).to_string())));

    let choose_way = page.show().reform(move |way: &Way| DayRoute::Stats(way.mode).address(card.root));
    let choose_words = page.show().reform(move |words| DayRoute::Stats(mode).address(card.root).in_language(words));
    html! {
        <div class="page records">
            <h2>{STATS.get(language)}</h2>
            <div class="row fill">
                if card.ways.len() > 1 {
                    <Select
                        label={t::MODE.get(language)}
                        options={Choice::list(card.ways, way, |way| way.label.get(language).into(), &choose_way)}
                    />
                }
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(words, language, &choose_words)} />
            </div>
            <section class="card statistics">
                <Figures {figures} />
                if stats.brought > 0 { <p class="muted">{BROUGHT.with(language, &[&stats.brought])}</p> }
                if stats.games > 0 {
                    <StatsChart {mode} language={words} />
                } else {
                    <p class="muted">{NO_GAMES.get(language)}</p>
                    <Link kind={Kind::Primary} label={PLAY.get(language)} to={Address::new(way.path).in_language(words)} />
                }
            </section>
            <SafariNote />
        </div>
    }
}
