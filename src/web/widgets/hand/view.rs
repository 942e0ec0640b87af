//! The rack as it is drawn and spoken.

use yew::prelude::*;

use super::{HandView, Message, Props, layout};
use crate::logic::rack::Spot;
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;
use crate::web::platform::keys::Key;
use crate::web::text::common as t;
use crate::web::widgets::keyboard::leave_focus_with_the_game;
use crate::web::widgets::{Dialog, Icon, button, on, tile};

impl HandView {
    pub(super) fn draw(&self, props: &Props) -> Html {
        let (Props { scoring, shake, .. }, send) = (props, &self.send);
        let layout = self.layout();
        let slot = |position| {
            let bonus = (scoring.bonus_index() == Some(position)).then_some("×2");
            html! { <i class="slot" style={layout.style(Spot::Word(position))} data-bonus={bonus} /> }
        };
        let word = self.hand.word();
        let score = word.as_ref().and_then(|word| self.hand.rack().play(word, *scoring).ok()).map(|play| play.score());
        let letter_key = |letter: Letter| {
            html! {
                <button class="key" onclick={on(send, Message::ChooseBlank(Some(letter)))}>{letter.upper()}</button>
            }
        };
        let letters = self.blank.map(|_| html! { <div class="letters">{for Letter::all().map(letter_key)}</div> });
        html! {
            <div class="hand" onkeydown={self.blank.map(|_| send.reform(Message::TypeBlank))}>
                <div
                    class="table"
                    ref={&self.table}
                    role="group"
                    aria-label={t::RACK.get()}
                    data-shake={*shake}
                    onmousedown={leave_focus_with_the_game}
                    onpointermove={send.reform(Message::Drag)}
                    onpointerup={on(send, Message::Drop(true))}
                    onpointercancel={on(send, Message::Drop(false))}
                >
                    {for (0..layout.tiles).map(slot)}
                    {self.reading_order.iter().map(|&index| self.piece(index, *scoring)).collect::<Html>()}
                </div>
                <div class="row" onmousedown={leave_focus_with_the_game}>
                    {button("icon", Some(Icon::SHUFFLE), t::SHUFFLE, on(send, Message::Shuffle))}
                    {button("icon", Some(Icon::CLEAR), t::CLEAR, on(send, Message::Key(Key::Escape)))}
                    {button("icon", Some(Icon::ERASE), t::ERASE, on(send, Message::Key(Key::Erase)))}
                    <p class="running" aria-live="polite" aria-atomic="true">
                        <span class="unseen">
                            {word.map_or_else(|| self.resting_faces(), |word| word.to_string())}
                            {", "}
                        </span>
                        {t::POINTS.with(&[&score.unwrap_or(0)])}
                    </p>
                    {button("primary", None, t::SEND, on(send, Message::Key(Key::Enter)))}
                </div>
                <Dialog title={t::WHICH_LETTER} content={letters} on_close={on(send, Message::ChooseBlank(None))} />
            </div>
        }
    }

    fn resting_faces(&self) -> String {
        let tiles = self.hand.resting().iter().map(|&tile| self.hand.rack().tiles()[tile].clone());
        Tile::list(&tiles.collect::<Vec<_>>())
    }

    fn piece(&self, index: usize, scoring: Scoring) -> Html {
        let (spot, dealt) = (self.hand.spot(index), &self.hand.rack().tiles()[index]);
        let face = self.hand.letter(index).map_or_else(|| dealt.face(), |letter| letter.to_string());
        let value = scoring.values.of_tile(dealt);
        let name = if self.hand.letter(index).is_some() { face.clone() } else { t::BLANK.to_string() };
        let mut label = format!("{name}, {}", t::POINTS.with(&[&value]));
        let (mut look, mut bonus) = (if dealt.letter().is_some() { "plain" } else { "blank" }, None);
        if let Spot::Word(position) = spot {
            label += &t::IN_THE_WORD.with(&[&(position + 1)]);
            look = dealt.letter().map_or(look, |_| "placed");
            bonus = (scoring.bonus_index() == Some(position)).then_some("×2");
        }
        let held = self.drag.as_ref().filter(|drag| drag.tile == index).and_then(|drag| drag.at);
        let style = held.map_or_else(|| self.layout().style(spot), |(x, y)| layout::style(x, y, 105));
        html! {
            <button
                type="button"
                class="piece"
                key={index}
                data-tile={index.to_string()}
                aria-label={label}
                {style}
                data-held={held.map(|_| "")}
                data-bonus={bonus}
                onclick={on(&self.send, Message::Tap(index))}
                onkeydown={self.send.reform(move |event| Message::Nudge(index, event))}
                onpointerdown={self.send.reform(move |event| Message::Grab(index, event))}
            >
                {tile(face, Some(value), look)}
            </button>
        }
    }
}
