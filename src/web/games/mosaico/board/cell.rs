//! One square, as it is drawn and as it is spoken.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::logic::games::mosaico::{Direction, Piece, Premium, Square};
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text};

impl Label for Premium {
    fn label(self) -> Text {
        match self {
            Premium::Plain => text!("vazia", "empty"),
            Premium::DoubleLetter => text!("letra em dobro", "double letter"),
            Premium::TripleLetter => text!("letra em triplo", "triple letter"),
            Premium::DoubleWord => text!("palavra em dobro", "double word"),
            Premium::TripleWord => text!("palavra em triplo", "triple word"),
        }
    }
}

impl Label for Direction {
    fn label(self) -> Text {
        match self {
            Direction::Across => text!("na horizontal", "across"),
            Direction::Down => text!("na vertical", "down"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Age {
    Old,
    Last,
    Laid,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub square: Square,
    pub premium: Premium,
    /// With its value.
    pub tile: Option<(Piece, u32, Age)>,
    pub cursor: Option<Direction>,
    /// Where the keyboard is.
    pub is_active: bool,
}

/// An empty square, as a legend shows it.
pub fn premium_sample(premium: Premium, language: Language) -> Html {
    let (name, sign) = match premium {
        Premium::Plain => return html! { <span class="square" /> },
        Premium::DoubleLetter => ("2l", text!("2L", "2L")),
        Premium::TripleLetter => ("3l", text!("3L", "3L")),
        Premium::DoubleWord => ("2w", text!("2P", "2W")),
        Premium::TripleWord => ("3w", text!("3P", "3W")),
    };
    html! { <span class="square" data-premium={name} data-sign={sign.get(language)} /> }
}

impl Cell {
    pub fn draw(&self, language: Language) -> Html {
        let content = match self.tile {
            Some((piece, value, age)) => html! {
                <span class="stone" data-age={<&str>::from(age)} data-blank={piece.is_blank().then_some("")} data-value={value.to_string()}>
                    {piece.letter().upper()}
                </span>
            },
            None if self.square == Square::CENTRE => html! { <span class="square" data-premium="centre" /> },
            None => premium_sample(self.premium, language),
        };
        let arrow = |direction| if direction == Direction::Across { "across" } else { "down" };
        html! { <>{content} if let Some(direction) = self.cursor { <i class="cursor" data-direction={arrow(direction)} /> }</> }
    }

    pub fn spoken(&self, language: Language) -> String {
        let mut parts = vec![self.square.to_string()];
        let mut say = |text: Text| parts.push(text.get(language).into());
        match self.tile {
            None if self.square == Square::CENTRE => {
                say(text!("centro", "centre"));
                say(self.premium.label());
            }
            None => say(self.premium.label()),
            Some((piece, _, age)) => {
                if piece.is_blank() {
                    say(text!("curinga", "blank"));
                }
                match age {
                    Age::Old => {}
                    Age::Last => say(text!("último lance", "last move")),
                    Age::Laid => say(text!("peça nova", "new tile")),
                }
                parts.insert(1, piece.letter().to_string());
            }
        }
        parts.extend(self.cursor.map(|direction| direction.label().get(language).into()));
        parts.join(", ")
    }
}
