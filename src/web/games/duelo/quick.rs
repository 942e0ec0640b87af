//! The quick duel: two typed words, their tiles, and the verdict.

use yew::prelude::*;

use super::score::{Count, player};
use crate::logic::games::duelo::screens::quick::{Action, Quick};
use crate::logic::games::duelo::{Seat, Verdict};
use crate::logic::screen::Status;
use crate::logic::words::tile::TooLong;
use crate::web::hooks::{on, use_language, use_screen};
use crate::web::platform::dom;
use crate::web::text::common as t;
use crate::web::text::versus::{TIE, WINS};
use crate::web::widgets::{Button, Choice, Choices, Field, FieldKind, Form, Kind, StatusLine, ValuedTiles};

texts! {
    INTRO: "Duas palavras. Qual vale mais?", "Two words. Which is worth more?";
    COMPARE: "Duelar", "Duel";
}

#[component]
pub fn QuickView() -> Html {
    let (language, screen) = (use_language(), use_screen::<Quick>(()));
    let quick = screen.state();
    let line = match quick.verdict() {
        Err(TooLong) => t::TOO_LONG.get(language).into(),
        Ok(None) => String::new(),
        Ok(Some(Verdict::Winner(seat))) => WINS.with(language, &[&player(seat, language)]),
        Ok(Some(Verdict::Tie)) => TIE.get(language).into(),
    };
    let side = |seat: Seat| {
        let is_winner = quick.verdict() == Ok(Some(Verdict::Winner(seat)));
        let onkeydown = (seat == Seat::First).then(|| Callback::from(enter_leads_to_second_word));
        html! {
            <div class="card side" data-winner={is_winner.then_some("")} {onkeydown}>
                <div class="row entry">
                    <Field
                        label={player(seat, language)}
                        kind={FieldKind::Letters}
                        value={quick.words[seat.index()].clone()}
                        on_input={screen.act.reform(move |word| Action::Type(seat, word))}
                    />
                    <Count points={quick.total(seat)} />
                </div>
                <ValuedTiles tiles={quick.tiles(seat).to_vec()} values={quick.values} />
            </div>
        }
    };
    let options = Choice::all(quick.values, language, &screen.act.reform(Action::Choose));
    html! {
        <div class="page quick">
            <Form on_submit={on(&screen.act, Action::Compare)}>
                <p>{INTRO.get(language)}</p>
                <div class="sides">{side(Seat::First)}<b aria-hidden="true">{"vs"}</b>{side(Seat::Second)}</div>
                <StatusLine status={Status::default()}><strong>{line}</strong></StatusLine>
                <Button kind={Kind::Primary} label={COMPARE.get(language)} />
                <Choices label={t::VALUES.get(language)} {options} />
            </Form>
            <div class="frieze" />
        </div>
    }
}

fn enter_leads_to_second_word(press: KeyboardEvent) {
    if press.key() == "Enter" {
        press.prevent_default();
        dom::focus(".side:last-child input");
    }
}
