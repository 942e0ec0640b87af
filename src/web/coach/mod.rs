//! The coach's screens and its worker.

use yew::prelude::*;

use crate::logic::history::GameId;
use crate::logic::language::Language;

pub fn assistant(_language: Language) -> Html {
    Html::default()
}

pub fn review(_id: GameId) -> Html {
    Html::default()
}

pub fn run_worker() {}
