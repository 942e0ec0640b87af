//! Skill and luck, each on a tile.

use yew::prelude::*;

use super::consulting::use_coach;
use crate::logic::games::palpite::coach::screens::FiguresScreen;
use crate::logic::games::palpite::coach::{Figures, Played};
use crate::logic::words::language::Language;
use crate::web::hooks::{use_language, use_screen};
use crate::web::text::Text;
use crate::web::widgets::{Look, TileView};

texts! {
    SKILL: "Habilidade", "Skill";
    LUCK: "Sorte", "Luck";
}

/// A figure that is still to come is an open square, and one that doesn't apply is left out.
pub fn skill_and_luck(figures: Option<Figures>, language: Language) -> Html {
    let Some(Figures { skill, luck }) = figures else {
        return html! { <dl class="scores">{for [SKILL, LUCK].map(|name| figure(name, None, Look::Open, language))}</dl> };
    };
    html! {
        <dl class="scores">
            if let Some(skill) = skill { {figure(SKILL, Some(skill.0), Look::Placed, language)} }
            if let Some(luck) = luck { {figure(LUCK, Some(luck.0), Look::Elsewhere, language)} }
        </dl>
    }
}

fn figure(name: Text, value: Option<u8>, look: Look, language: Language) -> Html {
    let face = value.map(|value| value.to_string()).unwrap_or_default();
    html! { <div><dt>{name.get(language)}</dt><dd><TileView {face} {look} /></dd></div> }
}

/// The lines of a shared result.
pub fn shared(Figures { skill, luck }: Figures, language: Language) -> String {
    let lines = [("🧠", SKILL, skill.map(|skill| skill.0)), ("🍀", LUCK, luck.map(|luck| luck.0))];
    let line = |(sign, name, value): (_, Text, Option<u8>)| Some(format!("{sign} {} {}", name.get(language), value?));
    lines.into_iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub played: Played,
    pub words: Language,
}

/// Each one has a worker of its own while it is on the page.
#[component]
pub fn SkillOfGame(Props { played, words }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<FiguresScreen>((played.clone(), *words)));
    let state = screen.state();
    let wait = use_coach(&state.consultation, screen.act.clone());
    state.figures.map_or(wait, |figures| skill_and_luck(Some(Figures { luck: None, ..figures }), language))
}
