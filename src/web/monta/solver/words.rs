//! Every playable word, in a list that draws only the rows in view.

use web_sys::Element;
use yew::prelude::*;

use super::best::Mask;
use crate::logic::games::monta::{Answer, Filter, Listed, Order, PAGE, Query};
use crate::logic::words::language::Language;
use crate::web::shared::wiktionary;
use crate::web::text::monta as t;
use crate::web::widgets::{Choice, choices, field, on, outside_link};

/// In CSS pixels, as in `styles/solver.css`.
const ROW: usize = 44;
const ROWS_IN_VIEW: usize = 10;
/// Rows drawn on each side of the view, so that a fling shows no gap.
const SPARE_ROWS: usize = 15;
/// Browsers cannot lay out much more. A longer list scrolls faster than the finger.
const TALLEST: usize = 8_000_000;

#[derive(Clone)]
pub enum Change {
    Order(Order),
    /// One of the four filters, as typed.
    Filter(usize, String),
    Scrolled,
}

pub struct WordsView {
    pub order: Order,
    filters: [String; 4],
    scroller: NodeRef,
    scrolled: usize,
}

impl WordsView {
    pub fn new() -> WordsView {
        WordsView { order: Order::Score, filters: Default::default(), scroller: NodeRef::default(), scrolled: 0 }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Order(order) => self.order = order,
            Change::Filter(index, text) => self.filters[index] = text,
            Change::Scrolled => {
                self.scrolled = self.scroller.cast::<Element>().map_or(0, |list| list.scroll_top().max(0) as usize);
                return;
            }
        }
        self.rewind();
    }

    pub fn rewind(&mut self) {
        self.scrolled = 0;
        self.scroller.cast::<Element>().inspect(|list| list.set_scroll_top(0));
    }

    pub fn filter(&self) -> Filter {
        let [starts, contains, ends, length] = self.filters.clone();
        // A length that is no number matches no word.
        let length = Some(length.trim()).filter(|length| !length.is_empty()).map(|length| length.parse().unwrap_or(0));
        Filter { length, starts, contains, ends }
    }

    /// How far down a list of so many words the view is, in pixels of the list at its true height.
    fn depth(&self, words: usize) -> usize {
        let travel = |height: usize| height.saturating_sub(ROWS_IN_VIEW * ROW).max(1) as u64;
        (self.scrolled as u64 * travel(words * ROW) / travel((words * ROW).min(TALLEST))) as usize
    }

    /// Where the page that holds the view starts. Pages overlap, so that the next arrives before it is needed.
    pub fn page_start(&self, words: usize) -> usize {
        const STEP: usize = PAGE / 3;
        (self.depth(words) / ROW / STEP).saturating_sub(1) * STEP
    }

    pub fn view(
        &self,
        (query, answer): &(Query, Answer),
        language: Language,
        mask: &Mask,
        send: Callback<Change>,
    ) -> Html {
        let depth = self.depth(answer.matching);
        let row = |(index, listed): (usize, &Listed)| {
            let top = (index * ROW + self.scrolled) as isize - depth as isize;
            let word = if mask.hides(listed) {
                html! {
                    <button aria-label={t::UNMASK.get()} onclick={on(&mask.on_lift, listed.word.clone())}>
                        {mask.shown(listed)}
                    </button>
                }
            } else {
                outside_link(listed.word.upper(), wiktionary(language, &listed.word))
            };
            html! {
                <li
                    class="listed"
                    key={index}
                    style={format!("top:{top}px")}
                    aria-posinset={(index + 1).to_string()}
                    aria-setsize={answer.matching.to_string()}
                >
                    {word}
                    if listed.rare { <small>{t::RARE}</small> }
                    <b>{listed.score}</b>
                </li>
            }
        };
        let drawn = (depth / ROW).saturating_sub(SPARE_ROWS)..depth / ROW + ROWS_IN_VIEW + SPARE_ROWS;
        let rows = (query.from..).zip(&answer.page).filter(|(index, _)| drawn.contains(index)).map(row);
        let filter = |(index, text): (usize, &String)| {
            let look = if index == 3 { "numeric" } else { "letters" };
            field(t::FILTER_FIELDS.item(index), look, text, send.reform(move |text| Change::Filter(index, text)))
        };
        let order_name = |order| t::ORDERS.item(order as usize).to_owned();
        let title = t::PLAYABLE.with(&[&answer.playable]);
        html! {
            <section class="card">
                <h2>{&title}</h2>
                {choices(t::ORDER, Choice::list(&[Order::Score, Order::Length], self.order, order_name, send.reform(Change::Order)))}
                <div class="filters" role="group" aria-label={t::FILTERS.get()}>
                    {for self.filters.iter().enumerate().map(filter)}
                </div>
                <p class="muted" aria-live="polite">
                    if answer.matching != answer.playable { {t::MATCHING.with(&[&answer.matching])} }
                </p>
                <div class="scroller" ref={&self.scroller} onscroll={on(&send, Change::Scrolled)}>
                    <ol aria-label={title} style={format!("height:{}px", (answer.matching * ROW).min(TALLEST))}>
                        {for rows}
                    </ol>
                </div>
            </section>
        }
    }
}
