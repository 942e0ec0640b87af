//! The games. Each owns its folder, and names no other.

pub mod duelo;
pub mod monta;
pub mod mosaico;
pub mod palpite;

use crate::logic::contest::Contest;
use crate::logic::saves::Mode;

/// The daily games, as the family table compares them. Links and saves know one by its place here, so a new one goes last.
pub static CONTESTS: [Contest; 5] = [
    palpite::contest::ON_ONE_BOARD,
    palpite::contest::ON_TWO_BOARDS,
    palpite::contest::ON_FOUR_BOARDS,
    monta::contest::CONTEST,
    duelo::contest::CONTEST,
];

/// Every mode of every game, for exporting and importing.
pub fn modes() -> Vec<Mode> {
    [palpite::MODES, monta::MODES, duelo::MODES, mosaico::modes::MODES].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::calendar::Date;
    use crate::logic::saves::{GameId, Memory, Saves, Store};

    const STORED: &str = include_str!("../../../tests/data/saves/store-1.txt");
    const EXPORTED: &str = include_str!("../../../tests/data/saves/export-1.txt");

    #[test]
    fn the_released_samples_are_read_whole_and_written_back_unchanged() {
        let (stored, imported) = (Store::new(Memory::holding(STORED)), Store::new(Memory::default()));
        assert_eq!(imported.import(EXPORTED, &modes(), Date::FIRST).map(|games| games.added), Ok(9));
        for store in [stored, imported] {
            let saves = Saves::new(&store, Date::FIRST);
            let ids = STORED.lines().filter_map(|line| line.strip_prefix("g:")?.split('\t').next());
            assert_eq!(ids.filter_map(|id| saves.counted(GameId::parse(id, &modes())?)).count(), 9);
            assert_eq!(saves.export(&modes()), EXPORTED);
            assert_eq!(saves.close(), (Vec::new(), Vec::new()));
        }
    }
}
