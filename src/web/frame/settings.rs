//! The player's preferences, above her data and offline play.

use yew::prelude::*;

use super::offline::Offline;
use super::page_language::PageLanguage;
use super::transfer::Transfer;
use crate::logic::link;
use crate::logic::named::Named;
use crate::logic::screen::{Palette, Preferences, Theme};
use crate::web::hooks::use_page;
use crate::web::shared::StreakButton;
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Choice, Choices, Kind, Link, Look, WordTiles};

texts! {
    THEME: "Tema", "Theme";
    PALETTE: "Cores das pistas", "Colours of the clues";
    SAMPLE: "CORES", "CLUES";
}

impl Label for Theme {
    fn label(self) -> Text {
        match self {
            Theme::System => text!("Automático", "Automatic"),
            Theme::Light => text!("Claro", "Light"),
            Theme::Dark => text!("Escuro", "Dark"),
        }
    }
}

impl Label for Palette {
    fn label(self) -> Text {
        match self {
            Palette::Azulejo => text!("Azul e laranja", "Blue and orange"),
            Palette::Green => text!("Verde e amarelo", "Green and yellow"),
        }
    }
}

#[component]
pub fn Settings() -> Html {
    let page = use_page();
    let Preferences { page: language, words, theme, palette, .. } = page.preferences;
    let words = Choice::all(words, language, &page.set(Preferences::WORDS).reform(Named::name));
    let themes = Choice::all(theme, language, &page.set(Preferences::THEME).reform(Named::name));
    let palettes = Choice::all(palette, language, &page.set(Preferences::PALETTE).reform(Named::name));
    let looks = vec![Look::Placed, Look::Elsewhere, Look::Absent, Look::Placed, Look::Elsewhere];
    let credits = link::Page::Credits;
    html! {
        <div class="page settings">
            <div class="card">
                <PageLanguage />
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={words} />
                <Choices label={THEME.get(language)} options={themes} />
                <Choices label={PALETTE.get(language)} options={palettes} />
                <WordTiles word={SAMPLE.get(language)} {looks} />
            </div>
            <div class="stack">
                <Transfer />
                <StreakButton words={page.preferences.words} />
            </div>
            <Offline />
            <Link kind={Kind::Quiet} label={credits.label().get(language)} to={credits.address()} />
        </div>
    }
}
