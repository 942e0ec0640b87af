//! What the player has chosen for the whole page. `src/shell/page/visit.js` makes the same choices
//! before the first paint.

use strum::{IntoStaticStr, VariantArray};

use crate::logic::named::Named;
use crate::logic::saves::Saves;
use crate::logic::words::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The colours of a clue, on tiles and in shared squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Palette {
    Azulejo,
    Green,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub page: Language,
    /// Of the words, in a game whose address names no language.
    pub words: Language,
    /// Until then, the words follow the page's language.
    pub words_are_settled: bool,
    pub theme: Theme,
    pub palette: Palette,
}

impl Preferences {
    pub const PAGE: &str = "lang";
    pub const WORDS: &str = "words";
    pub const THEME: &str = "theme";
    pub const PALETTE: &str = "palette";

    /// The page is in the language that its address `asked` for, or else the player's, the browser's, or Portuguese.
    pub fn read(saves: &Saves, asked: Option<Language>, of_browser: Option<Language>) -> Preferences {
        let page = asked.or_else(|| saves.choice(Self::PAGE)).or(of_browser).unwrap_or(Language::Pt);
        let words = saves.choice(Self::WORDS);
        Preferences {
            page,
            words: words.unwrap_or(page),
            words_are_settled: words.is_some(),
            theme: saves.choice(Self::THEME).unwrap_or(Theme::System),
            palette: saves.choice(Self::PALETTE).unwrap_or(Palette::Azulejo),
        }
    }

    /// After a move in her own language, the words stop following the page, so that switching it hides
    /// no streak. A move on a link in the other language says nothing of what she prefers.
    pub fn settle_words(&self, played_in: Language, saves: &Saves) {
        if played_in == self.words {
            saves.set_setting(Self::WORDS, self.words.name());
        }
    }
}
