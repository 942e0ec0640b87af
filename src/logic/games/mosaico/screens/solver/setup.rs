//! The solver's squares, values and bonus: in its address, and as the device remembers them.

use crate::logic::games::mosaico::{Layout, LayoutName, Position, Premium, Route, Rules, SIZE, Square};
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::saves::Saves;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;

pub const POSITION: &str = "posicao";
const LAYOUT: &str = "tabuleiro";
const VALUES: &str = "valores";
const BONUS: &str = "bonus";
/// The settings that keep her edits for a language, by the parameter that has the same text.
const REMEMBERED: [(&str, &str); 3] = [(LAYOUT, "squares"), (VALUES, "values"), (BONUS, "bonus")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub language: Language,
    pub rules: Rules,
}

impl Setup {
    pub fn usual(language: Language) -> Setup {
        Setup { language, rules: Rules::new(LayoutName::Mosaico, language.values()) }
    }

    pub fn remembered(language: Language, saves: &Saves) -> Setup {
        let mut setup = Setup::usual(language);
        for (parameter, name) in REMEMBERED {
            saves.setting(&setting(name, language)).and_then(|text| setup.read(parameter, &text));
        }
        setup
    }

    pub fn remember(&self, saves: &Saves) {
        for (parameter, name) in REMEMBERED {
            saves.set_setting(&setting(name, self.language), &self.text(parameter));
        }
    }

    /// An address that names its squares is scored alike on every device. `None` if any of the three is damaged.
    pub fn linked(address: &Address, language: Language, saves: &Saves) -> Option<Setup> {
        let is_whole = address.get(LAYOUT).is_some();
        let mut setup = if is_whole { Setup::usual(language) } else { Setup::remembered(language, saves) };
        for parameter in [LAYOUT, VALUES, BONUS] {
            address.get(parameter).map_or(Some(()), |text| setup.read(parameter, &text))?;
        }
        Some(setup)
    }

    /// The solver's address for a position under these rules.
    pub fn address(&self, position: &Position) -> Address {
        let usual = Setup::usual(self.language);
        let address = Route::Solver.address().with(POSITION, &position.to_string());
        let is_needed = |&parameter: &&str| parameter == LAYOUT || self.text(parameter) != usual.text(parameter);
        let parameters = [LAYOUT, VALUES, BONUS].into_iter().filter(is_needed);
        parameters.fold(address, |address, name| address.with(name, &self.text(name))).in_language(self.language)
    }

    /// Mirrored, it also sets the square's twins on the other three quarters.
    pub fn paint(&mut self, square: Square, premium: Premium, is_mirrored: bool) {
        let twins = |index: usize| [index, if is_mirrored { SIZE - 1 - index } else { index }];
        for row in twins(square.row()) {
            let squares = twins(square.column()).into_iter().filter_map(|column| Square::new(row, column));
            squares.for_each(|square| self.rules.layout.set(square, premium));
        }
    }

    fn text(&self, parameter: &str) -> String {
        match parameter {
            LAYOUT => self.rules.layout.to_string(),
            VALUES => self.rules.values.map(|value| value.to_string()).join("-"),
            _ => self.rules.bonus.to_string(),
        }
    }

    fn read(&mut self, parameter: &str, text: &str) -> Option<()> {
        match parameter {
            LAYOUT => self.rules.layout = Layout::parse(text.trim())?,
            VALUES => {
                let values: Vec<u8> = text.split('-').map(|value| value.parse().ok()).collect::<Option<_>>()?;
                self.rules.values = <[u8; Letter::COUNT]>::try_from(values).ok()?;
            }
            _ => self.rules.bonus = text.parse().ok()?,
        }
        Some(())
    }
}

fn setting(name: &str, language: Language) -> String {
    format!("mosaico-{name}-{}", language.name())
}
