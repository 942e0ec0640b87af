//! Every playable word, in a list that draws only the rows in view.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::mention::Mentions;
use super::text as t;
use crate::logic::games::monta::finder::{Action, Filter, Found, Listed, Options, Outcome, Scroll};
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::text::Text;
use crate::web::widgets::{Choice, Choices, Field, FieldKind};

/// So few words are taken in at a glance.
const HANDFUL: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub outcome: Rc<Outcome>,
    pub options: Options,
    pub mentions: Mentions,
    pub act: Callback<Action>,
}

#[component]
pub fn Words(Props { outcome, options, mentions, act }: &Props) -> Html {
    let (language, scroller, scrolled) = (use_language(), use_node_ref(), use_state_eq(|| 0));
    let Found { playable, matching, page, best, .. } = &outcome.found;

    // Other words are listed from their top.
    let rewound = scroller.clone();
    use_effect_with(options.clone(), move |_| rewound.cast::<Element>().iter().for_each(|list| list.set_scroll_top(0)));
    let scroll = Scroll { words: *matching, scrolled: *scrolled };
    let paging = act.clone();
    use_effect_with(scroll.page_start(), move |&start| paging.emit(Action::Page(start)));
    let onscroll =
        move |event: Event| scrolled.set(event.target_unchecked_into::<Element>().scroll_top().max(0) as usize);

    let top_score = best.as_ref().map_or(1, |best| best.score.max(1));
    let row = |(index, listed): (usize, &Listed)| {
        html! {
            <li
                key={listed.word.as_str()}
                style={format!("top:{}px;--share:{}%", scroll.top_of(index), listed.score * 100 / top_score)}
                aria-posinset={(index + 1).to_string()}
                aria-setsize={matching.to_string()}
            >
                {mentions.view(listed, language)}
                if listed.rare { <small>{t::RARE.get(language)}</small> }
                <b>{listed.score}</b>
            </li>
        }
    };
    let rows = (outcome.query.from..).zip(page).filter(|(index, _)| scroll.drawn().contains(index)).map(row);
    let needs_sorting = *playable > HANDFUL || options.filter != Filter::default();
    let title = t::PLAYABLE.with(language, &[playable]);
    html! {
        <section class="card playable">
            <div class="row spread">
                <h2>{&title}</h2>
                if needs_sorting {
                    <Choices label={t::ORDER.get(language)} options={Choice::all(options.order, language, &act.reform(Action::Order))} />
                }
            </div>
            if needs_sorting { {filters(&options.filter, language, act)} }
            <p class="muted" aria-live="polite">
                if matching != playable { {t::MATCHING.with(language, &[matching])} }
            </p>
            <div class="scroller" ref={scroller} {onscroll}>
                <ol aria-label={title} style={format!("height:{}px", scroll.height())}>{rows.collect::<Html>()}</ol>
            </div>
        </section>
    }
}

fn filters(filter: &Filter, language: Language, act: &Callback<Action>) -> Html {
    let field = |label: Text, kind, part: fn(&mut Filter) -> &mut String| {
        let (value, filter) = (part(&mut filter.clone()).clone(), filter.clone());
        let on_input = act.reform(move |text| {
            let mut filter = filter.clone();
            *part(&mut filter) = text;
            Action::Filter(filter)
        });
        html! { <Field label={label.get(language)} {kind} {value} {on_input} /> }
    };
    html! {
        <div class="filters" role="group" aria-label={t::FILTERS.get(language)}>
            {field(t::STARTS, FieldKind::Letters, |filter| &mut filter.starts)}
            {field(t::CONTAINS, FieldKind::Letters, |filter| &mut filter.contains)}
            {field(t::ENDS, FieldKind::Letters, |filter| &mut filter.ends)}
            {field(t::LENGTH, FieldKind::Numeric, |filter| &mut filter.length)}
        </div>
    }
}
