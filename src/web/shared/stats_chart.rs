//! A way's results as bars.

use yew::prelude::*;

use crate::logic::saves::{Mode, Outcome, Stage};
use crate::logic::words::language::Language;
use crate::web::hooks::{use_page, use_saved};
use crate::web::widgets::{Bar, Bars};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
    pub language: Language,
    /// Of the game just played, whose bar stands out.
    #[prop_or_default]
    pub current: Option<Outcome>,
}

#[component]
pub fn StatsChart(Props { mode, language: words, current }: &Props) -> Html {
    let page = use_page();
    let stats = use_saved((*mode, *words), |&(mode, words), saves| saves.stats(mode, words));
    let language = page.language();
    let Some(chart) = page.way(*mode).and_then(|way| way.chart.as_ref()) else { return Html::default() };
    let last = *chart.rows.end();
    let won_with =
        current.as_ref().filter(|outcome| outcome.stage == Stage::Won).map(|outcome| outcome.tally.min(last));
    let row = |tally: usize| {
        let is_open = chart.is_open_ended && tally == last;
        Bar {
            label: format!("{tally}{}", if is_open { "+" } else { "" }),
            value: if is_open { stats.wins_with_at_least(tally) } else { stats.wins_with(tally) },
            is_current: won_with == Some(tally),
        }
    };
    let losses = Bar {
        label: chart.losses.get(language).into(),
        value: stats.games - stats.wins,
        is_current: current.is_some() && won_with.is_none(),
    };
    html! { <Bars caption={chart.caption.get(language)} bars={chart.rows.clone().map(row).chain([losses]).collect::<Vec<_>>()} /> }
}
