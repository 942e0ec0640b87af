//! What the solver says.

use crate::logic::games::mosaico::screens::solver::Note;
use crate::logic::games::mosaico::{PositionError, RackError};
use crate::logic::words::language::Language;

pub fn note(note: Note, language: Language) -> String {
    match note {
        Note::RackIsFull => text!("Só cabem sete peças na mão.", "A rack holds only seven tiles.").get(language).into(),
        Note::BadPosition(error) => position(error, language),
        Note::BadRules => text!(
            "As regras desse link vieram com defeito. Valem as suas.",
            "That link's rules arrived damaged. Yours apply."
        )
        .get(language)
        .into(),
        Note::BadNumber => text!("Use um número de 0 a 255.", "Use a number from 0 to 255.").get(language).into(),
        Note::Played(score) => text!(
            "Deu {0} [ponto|pontos]. Agora ponha as peças novas.",
            "That made {0} [point|points]. Now add the new tiles."
        )
        .with(language, &[&score]),
    }
}

fn position(error: PositionError, language: Language) -> String {
    match error {
        PositionError::TooLong => {
            text!("Esse texto é longo demais para uma posição.", "That text is too long for a position.")
                .get(language)
                .into()
        }
        PositionError::Rows(rows) => text!(
            "Uma posição tem 15 linhas, separadas por /. Essa tem {0}.",
            "A position has 15 rows, with / between them. That one has {0}."
        )
        .with(language, &[&rows]),
        PositionError::RowLength { row, squares } => {
            text!("A linha {0} tem {1} [casa|casas], e não 15.", "Row {0} has {1} [square|squares], not 15.")
                .with(language, &[&row, &squares])
        }
        PositionError::NotATile { row, found } => {
            text!("Na linha {0}, “{1}” não é letra nem número.", "In row {0}, “{1}” is no letter or number.")
                .with(language, &[&row, &found])
        }
        PositionError::NoRack => text!("Faltam as suas peças.", "Your tiles are missing.").get(language).into(),
        PositionError::Rack(RackError::NotATile(found)) => {
            text!("“{0}” não é peça. Para o curinga, use ?.", "“{0}” is no tile. For a blank, use ?.")
                .with(language, &[&found])
        }
        PositionError::Rack(RackError::TooMany(tiles)) => {
            text!("Essa mão tem {0} peças, e só cabem sete.", "That rack has {0} tiles, and only seven fit.")
                .with(language, &[&tiles])
        }
    }
}
