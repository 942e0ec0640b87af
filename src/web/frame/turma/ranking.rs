//! The ranking of a week or a month, and its podium to share.

use yew::prelude::*;

use super::text;
use crate::logic::games::CONTESTS;
use crate::logic::link;
use crate::logic::turma::{Period, Ranking, Standing, Who};
use crate::logic::words::language::Language;
use crate::web::hooks::use_page;
use crate::web::platform::address_bar;
use crate::web::text::common as t;
use crate::web::widgets::{Choice, Select, Share};

texts! {
    GAME: "Jogo", "Game";
    ALL_GAMES: "Todos os jogos", "All games";
    RANKING: "Classificação", "Ranking";
    RULE: "Cada jogo do dia vale até 10 pontos, e só contam os {0} melhores dias de cada um.",
        "Each daily game is worth up to 10 points, and only each person's best {0} days count.";
    DAYS: "{0} [dia|dias]", "{0} [day|days]";
    NOBODY: "Ninguém pontuou neste período ainda.", "Nobody has any points in this period yet.";
    PODIUM: "Pecinhas · Pódio da turma, {0}", "Pecinhas · Our podium, {0}";
    SHARE_PODIUM: "Mandar o pódio", "Send the podium";
    ME: "Eu", "Me";
}

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

fn medal(standing: &Standing) -> Option<&'static str> {
    MEDALS.get(standing.place - 1).copied()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ranking: Ranking,
    pub period: Period,
    /// The period, in words.
    pub span: AttrValue,
    pub contest: Option<usize>,
    pub words: Language,
    pub on_contest: Callback<Option<usize>>,
}

#[component]
pub fn RankingView(Props { ranking, period, span, contest, words, on_contest }: &Props) -> Html {
    let page = use_page();
    let language = page.language();
    let game = |contest: Option<usize>| {
        contest.map_or(ALL_GAMES.get(language), |index| text::title(&CONTESTS[index], &page)).to_owned()
    };
    let games = Choice::list([None].into_iter().chain((0..CONTESTS.len()).map(Some)), *contest, game, on_contest);
    let row = |standing: &Standing| {
        html! {
            <li aria-current={(standing.who == Who::Herself).then_some("true")}>
                <span class="place">{medal(standing).map_or_else(|| standing.place.to_string(), Into::into)}</span>
                <bdi>{text::who(&standing.who, language)}</bdi>
                <small>{DAYS.with(language, &[&standing.days_played])}</small>
                <b>{t::POINTS.with(language, &[&standing.points])}</b>
            </li>
        }
    };
    let podium_line = |standing: &Standing| {
        let name = match &standing.who {
            Who::Herself if ranking.own_name.as_str().is_empty() => ME.get(language).to_owned(),
            Who::Herself => ranking.own_name.as_str().to_owned(),
            other => text::who(other, language),
        };
        Some(format!("{} {name}: {}", medal(standing)?, t::POINTS.with(language, &[&standing.points])))
    };
    let heading =
        PODIUM.with(language, &[span]) + &contest.map(|index| format!(" ({})", game(Some(index)))).unwrap_or_default();
    let message =
        [heading].into_iter().chain(ranking.standings.iter().filter_map(podium_line)).collect::<Vec<_>>().join("\n");
    html! {
        <>
            <Select label={GAME.get(language)} options={games} />
            if ranking.standings.is_empty() {
                <p class="muted">{NOBODY.get(language)}</p>
            } else {
                <div class="results"><ol aria-label={RANKING.get(language)}>{for ranking.standings.iter().map(row)}</ol></div>
            }
            <p class="muted">{RULE.with(language, &[&period.days_counted()])}</p>
            if ranking.standings.len() > 1 {
                <Share
                    label={SHARE_PODIUM.get(language)}
                    {message}
                    link={address_bar::absolute(&link::Page::Table.address().in_language(*words))}
                />
            }
        </>
    }
}
