//! The quick duel: two typed words, their tiles, and the verdict.

use yew::prelude::*;

use super::scores::count;
use crate::logic::games::duelo::{Seat, Verdict, total};
use crate::logic::words::scoring::Values;
use crate::logic::words::tile::Tile;
use crate::web::text::{self, common, duelo as t};
use crate::web::widgets::{Choice, Status, choices, field, form, on, submit, valued_tiles};

pub fn quick() -> Html {
    html! { <Quick /> }
}

#[derive(Clone)]
enum Message {
    Word(Seat, String),
    Values(Values),
    Submit,
}

struct Quick {
    words: [String; 2],
    values: Values,
    /// Until then, there is a verdict only once both have written something.
    submitted: bool,
}

impl Component for Quick {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Quick { words: Default::default(), values: Values::En, submitted: false }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Word(seat, word) => (self.words[seat.index()], self.submitted) = (word, false),
            Message::Values(values) => self.values = values,
            Message::Submit => self.submitted = true,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let player = |seat: Seat| t::PLAYER.with(&[&(seat.index() + 1)]);
        let tiles = self.words.each_ref().map(|word| Tile::split(word, false));
        let totals = tiles.each_ref().map(|tiles| tiles.as_ref().map_or(0, |tiles| total(tiles, self.values)));
        let (line, winner) = match (&tiles, Verdict::of(totals)) {
            ([Err(_), _] | [_, Err(_)], _) => (common::TOO_LONG.to_string(), None),
            ([Ok(first), Ok(second)], _) if !self.submitted && (first.is_empty() || second.is_empty()) => {
                (String::new(), None)
            }
            (_, Verdict::Winner(seat)) => (t::WINS.with(&[&player(seat)]), Some(seat)),
            (_, Verdict::Tie) => (t::TIE.to_string(), None),
        };
        let side = |seat: Seat| {
            let index = seat.index();
            html! {
                <div class="card side" data-winner={(winner == Some(seat)).then_some("")}>
                    <div class="row entry">
                        {field(player(seat), "letters", &self.words[index], send.reform(move |word| Message::Word(seat, word)))}
                        {count(totals[index])}
                    </div>
                    {valued_tiles(tiles[index].as_deref().unwrap_or(&[]), self.values, &|_| false)}
                </div>
            }
        };
        let values = Choice::list(
            &[Values::En, Values::Pt, Values::Monta],
            self.values,
            text::values_name,
            send.reform(Message::Values),
        );
        let content = html! {
            <>
                <p>{t::QUICK_INTRO}</p>
                {for Seat::BOTH.map(side)}
                {Status::default().view(html! { <strong>{line}</strong> })}
                {submit(t::COMPARE)}
                {choices(common::VALUES, values)}
            </>
        };
        html! { <div class="page quick">{form(on(&send, Message::Submit), content)}</div> }
    }
}
