//! The rack of Monta Palavras and Duelo: tap, type or drag its tiles into a word.

mod layout;

use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use self::layout::Layout;
use super::keyboard::leave_focus_with_the_game;
use super::{Dialog, Icon, button, on, tile};
use crate::logic::letter::Letter;
use crate::logic::monta::{Hand, MissingTile, Spot};
use crate::logic::scoring::Scoring;
use crate::logic::tile::Tile;
use crate::web::platform::keys::{self, Key, Keys};
use crate::web::platform::{clock, dom};
use crate::web::text::common as t;

/// A pointer that moves less than this, in the layout's units, is tapping.
const TAP_SLOP: i32 = 55;
const GLIDE_MILLIS: u32 = 300;

#[derive(Clone)]
pub enum HandEvent {
    Changed(Hand),
    Missing(MissingTile),
    Submitted,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub hand: Hand,
    pub scoring: Scoring,
    pub shake: Option<&'static str>,
    pub on_event: Callback<HandEvent>,
}

#[derive(Clone)]
pub enum Message {
    Key(Key),
    /// An arrow key, on a tile that has the focus.
    Nudge(usize, KeyboardEvent),
    Tap(usize),
    Grab(usize, PointerEvent),
    Drag(PointerEvent),
    /// Whether the pointer was lifted, and not cancelled.
    Drop(bool),
    Shuffle,
    Settle,
    TypeBlank(KeyboardEvent),
    ChooseBlank(Option<Letter>),
}

struct Drag {
    tile: usize,
    from: (i32, i32),
    /// Set once the pointer has left the spot.
    at: Option<(i32, i32)>,
}

pub struct HandView {
    /// A copy of the property, so that keys which arrive together build on each other.
    hand: Hand,
    table: NodeRef,
    drag: Option<Drag>,
    /// The pointer has done its work, so the click that may follow is ignored.
    ignore_click: bool,
    /// A typed letter that had no tile. Enter then repeats the refusal once, as the word is not the one typed.
    lacking: Option<MissingTile>,
    /// The blank whose letter is being asked for.
    blank: Option<usize>,
    /// The order of the tiles in the document. It follows the rack's late, because moving an element ends its glide.
    reading_order: Vec<usize>,
    settling: Option<Timeout>,
    refocus: Option<usize>,
    send: Callback<Message>,
    _keys: Keys,
}

impl Component for HandView {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let (hand, _keys) = (context.props().hand.clone(), keys::listen(send.reform(Message::Key)));
        HandView {
            reading_order: hand.resting().to_vec(),
            settling: None,
            refocus: None,
            lacking: None,
            hand,
            table: NodeRef::default(),
            drag: None,
            ignore_click: false,
            blank: None,
            send,
            _keys,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let hand = context.props().hand.clone();
        if hand.rack() != self.hand.rack() {
            (self.drag, self.blank, self.lacking, self.reading_order) = (None, None, None, hand.resting().to_vec());
        }
        self.hand = hand;
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (before, on_event) = (self.hand.clone(), &context.props().on_event);
        let lacking = self.lacking.take_if(|_| !matches!(message, Message::Key(Key::Letter(_)) | Message::Drag(_)));
        match message {
            Message::Key(Key::Letter(letter)) => {
                if let Err(missing) = self.hand.type_letter(letter) {
                    self.lacking = Some(missing);
                    on_event.emit(HandEvent::Missing(missing));
                }
            }
            Message::Key(Key::Enter) => on_event.emit(lacking.map_or(HandEvent::Submitted, HandEvent::Missing)),
            Message::Key(Key::Erase) => self.hand.take_back_last(),
            Message::Key(Key::Escape) => self.hand.clear(),
            Message::Key(_) => {}
            Message::Nudge(tile, event) => self.nudge(tile, &event),
            Message::Tap(tile) => self.tap(tile),
            Message::Grab(tile, event) => {
                self.ignore_click = false;
                dom::release_focus();
                self.drag = self.point(&event).map(|from| Drag { tile, from, at: None });
                let _ = dom::input(&event).set_pointer_capture(event.pointer_id());
            }
            Message::Drag(event) => return self.drag_to(&event, on_event),
            Message::Drop(lifted) => self.drop_tile(lifted),
            Message::Settle if self.drag.is_none() => {
                self.refocus =
                    dom::find(".piece:focus").and_then(|piece| piece.get_attribute("data-tile")?.parse().ok());
                self.reading_order = self.hand.resting().to_vec();
            }
            Message::Settle => {}
            Message::Shuffle => self.hand.shuffle(&mut clock::random()),
            Message::ChooseBlank(letter) => self.choose_blank(letter),
            Message::TypeBlank(event) => {
                keys::letter(&event).into_iter().for_each(|letter| self.choose_blank(Some(letter)))
            }
        }
        if self.hand.resting() != self.reading_order {
            let settle = on(&self.send, Message::Settle);
            self.settling = Some(Timeout::new(GLIDE_MILLIS, move || settle.emit(())));
        }
        if self.hand != before {
            on_event.emit(HandEvent::Changed(self.hand.clone()));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { scoring, shake, .. }, send) = (context.props(), &self.send);
        let layout = self.layout();
        let slot = |position| {
            let bonus = (scoring.bonus_index() == Some(position)).then_some("×2");
            html! { <i class="slot" style={layout.style(Spot::Word(position))} data-bonus={bonus} /> }
        };
        let word = self.hand.word();
        let score = word.as_ref().and_then(|word| self.hand.rack().play(word, *scoring).ok()).map(|play| play.score());
        let letter_key = |letter: Letter| {
            html! { <button class="key" onclick={on(send, Message::ChooseBlank(Some(letter)))}>{letter.upper()}</button> }
        };
        let letters = self.blank.map(|_| html! { <div class="letters">{for Letter::all().map(letter_key)}</div> });
        html! {
            <div class="hand" onkeydown={self.blank.map(|_| send.reform(Message::TypeBlank))}>
                <div class="table" ref={&self.table} role="group" aria-label={t::RACK.get()} data-shake={*shake}
                    onmousedown={leave_focus_with_the_game} onpointermove={send.reform(Message::Drag)}
                    onpointerup={on(send, Message::Drop(true))} onpointercancel={on(send, Message::Drop(false))}>
                    {for (0..layout.tiles).map(slot)}
                    {self.reading_order.iter().map(|&index| self.piece(index, *scoring)).collect::<Html>()}
                </div>
                <div class="row" onmousedown={leave_focus_with_the_game}>
                    {button("icon", Some(Icon::SHUFFLE), t::SHUFFLE, on(send, Message::Shuffle))}
                    {button("icon", Some(Icon::CLEAR), t::CLEAR, on(send, Message::Key(Key::Escape)))}
                    {button("icon", Some(Icon::ERASE), t::ERASE, on(send, Message::Key(Key::Erase)))}
                    <p class="running" aria-live="polite" aria-atomic="true">
                        <span class="unseen">{word.map_or_else(|| self.resting_faces(), |word| word.to_string())}{", "}</span>
                        {t::POINTS.with(&[&score.unwrap_or(0)])}
                    </p>
                    {button("primary", None, t::SEND, on(send, Message::Key(Key::Enter)))}
                </div>
                <Dialog title={t::WHICH_LETTER} content={letters} on_close={on(send, Message::ChooseBlank(None))} />
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(tile) = self.refocus.take() {
            dom::focus(&format!(".piece[data-tile='{tile}']"));
        }
    }
}

impl HandView {
    fn resting_faces(&self) -> String {
        let tiles = self.hand.resting().iter().map(|&tile| self.hand.rack().tiles()[tile].clone());
        Tile::list(&tiles.collect::<Vec<_>>())
    }

    fn choose_blank(&mut self, letter: Option<Letter>) {
        if let (Some(tile), Some(letter)) = (self.blank.take(), letter) {
            self.hand.lay_blank(tile, letter);
        }
    }

    fn drop_tile(&mut self, lifted: bool) {
        let Some(Drag { tile, at, .. }) = self.drag.take().filter(|_| lifted) else { return };
        match (at.map(|at| self.layout().spot_at(at)), self.hand.letter(tile)) {
            // A blank waits for its click, which would otherwise land on the dialog's letters.
            (None, None) => return,
            // A thumb that slides a little gets no click from the browser.
            (None, Some(_)) => self.tap(tile),
            (Some(Spot::Word(_)), None) => self.blank = Some(tile),
            (Some(_), _) => {}
        }
        self.ignore_click = true;
    }

    fn layout(&self) -> Layout {
        Layout { tiles: self.hand.rack().tiles().len() }
    }

    fn point(&self, event: &PointerEvent) -> Option<(i32, i32)> {
        Some(layout::point(&self.table.cast::<Element>()?, event))
    }

    fn tap(&mut self, tile: usize) {
        match self.hand.spot(tile) {
            _ if std::mem::take(&mut self.ignore_click) => {}
            Spot::Word(_) => self.hand.take_back(tile),
            Spot::Rack(_) if self.hand.letter(tile).is_none() => self.blank = Some(tile),
            Spot::Rack(_) => self.hand.move_to(tile, Spot::Word(self.hand.laid_count())),
        }
    }

    fn nudge(&mut self, tile: usize, event: &KeyboardEvent) {
        self.ignore_click = false;
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        let spot = match self.hand.spot(tile) {
            Spot::Word(position) => Spot::Word(position.saturating_add_signed(step)),
            Spot::Rack(place) => Spot::Rack(place.saturating_add_signed(step)),
        };
        self.hand.move_to(tile, spot);
    }

    /// The other tiles make room as the pointer moves, so dropping has nothing left to do.
    fn drag_to(&mut self, event: &PointerEvent, on_event: &Callback<HandEvent>) -> bool {
        let (layout, point) = (self.layout(), self.drag.as_ref().and_then(|_| self.point(event)));
        let (Some(drag), Some((x, y))) = (&mut self.drag, point) else { return false };
        if drag.at.is_some() || (x - drag.from.0).abs().max((y - drag.from.1).abs()) > TAP_SLOP {
            drag.at = Some((x, y));
            self.hand.move_to(drag.tile, layout.spot_at((x, y)));
            on_event.emit(HandEvent::Changed(self.hand.clone()));
        }
        drag.at.is_some()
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
            <button type="button" class="piece" key={index} data-tile={index.to_string()} aria-label={label} {style} data-held={held.map(|_| "")} data-bonus={bonus}
                onclick={on(&self.send, Message::Tap(index))}
                onkeydown={self.send.reform(move |event| Message::Nudge(index, event))}
                onpointerdown={self.send.reform(move |event| Message::Grab(index, event))}>
                {tile(face, Some(value), look)}
            </button>
        }
    }
}
