//! The rack of Monta Palavras and Duelo: tap, type or drag its tiles into a word.

mod layout;
mod pointer;
mod view;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use self::layout::Layout;
use self::pointer::Drag;
use super::on;
use crate::logic::rack::{Hand, MissingTile, Spot};
use crate::logic::words::letter::Letter;
use crate::logic::words::scoring::Scoring;
use crate::web::platform::keys::{self, Key, Keys};
use crate::web::platform::{clock, dom};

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

pub struct HandView {
    /// A copy of the property, so that keys which arrive together build on each other.
    hand: Hand,
    table: NodeRef,
    drag: Option<Drag>,
    /// The pointer has done its work, so the click that may follow is ignored.
    ignore_click: bool,
    /// A typed letter that had no tile. Enter then repeats the refusal once, as the word is not the one typed.
    lacking: Option<MissingTile>,
    /// The blank whose letter is being asked for, and where in the word it is going.
    blank: Option<(usize, Spot)>,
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
            Message::Grab(tile, event) => self.grab(tile, &event),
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
        self.draw(context.props())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(tile) = self.refocus.take() {
            dom::focus(&format!(".piece[data-tile='{tile}']"));
        }
    }
}

impl HandView {
    fn choose_blank(&mut self, letter: Option<Letter>) {
        if let (Some((tile, spot)), Some(letter)) = (self.blank.take(), letter) {
            self.hand.lay_blank(tile, letter);
            self.hand.move_to(tile, spot);
        }
    }

    fn layout(&self) -> Layout {
        Layout { tiles: self.hand.rack().tiles().len() }
    }

    fn tap(&mut self, tile: usize) {
        let end = Spot::Word(self.hand.laid_count());
        match self.hand.spot(tile) {
            _ if std::mem::take(&mut self.ignore_click) => {}
            Spot::Word(_) => self.hand.take_back(tile),
            Spot::Rack(_) if self.hand.letter(tile).is_none() => self.blank = Some((tile, end)),
            Spot::Rack(_) => self.hand.move_to(tile, end),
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
}
