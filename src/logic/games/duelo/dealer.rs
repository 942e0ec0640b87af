//! Deals racks that are a pleasure to play.

use super::rules::{RACK_SIZE, ROUNDS};
use crate::logic::rack::{Rack, each_word};
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;

const FEWEST_OF_EACH_KIND: usize = 3;
const LONG_WORD: usize = 6;
const MOST_COPIES: u16 = 2;
/// A real lexicon needs some dozens.
const MOST_DRAWS: usize = 50_000;

/// Five balanced racks, each with a word of six letters or more, and at least one with a word of every tile.
pub fn deal_racks(language: Language, words: &Lexicon, random: &mut Random) -> Option<Vec<Rack>> {
    let with_prize = random.below(ROUNDS);
    let mut deal = |length: usize| {
        let mut racks = (0..MOST_DRAWS).map(|_| Rack::draw(language, RACK_SIZE, true, random));
        racks.find(|rack| is_balanced(rack) && longest_word(words, rack, language) >= length)
    };
    (0..ROUNDS).map(|round| deal(if round == with_prize { RACK_SIZE } else { LONG_WORD })).collect()
}

fn is_balanced(rack: &Rack) -> bool {
    let letters: Vec<char> = rack.tiles().iter().filter_map(Tile::letter).map(Letter::lower).collect();
    let vowels = letters.iter().filter(|&&letter| "aeiou".contains(letter)).count();
    vowels.min(letters.len() - vowels) >= FEWEST_OF_EACH_KIND
        && rack.blanks() <= 1
        && rack.letter_counts().iter().all(|&copies| copies <= MOST_COPIES)
        && (letters.contains(&'u') || !letters.contains(&'q'))
}

fn longest_word(words: &Lexicon, rack: &Rack, language: Language) -> usize {
    let mut longest = 0;
    each_word(words, rack, Scoring::plain(language.values()), &mut |key, _| longest = longest.max(key.len()));
    longest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::named::Named;
    use crate::logic::screen::Rig;
    use crate::logic::words::lexicon::lexicon;

    #[test]
    fn a_plain_scan_finds_every_dealt_rack_good() {
        let mut rig = Rig::on("2026-12-25");
        for language in Language::all() {
            rig.run(|world| world.prefetch(language, "familiar"));
            let familiar = rig.run(|world| world.lexicon(language, "familiar")).unwrap();
            let (words, scoring) = (familiar.words(), Scoring::plain(language.values()));
            for seed in 0..4 {
                let racks = deal_racks(language, &familiar, &mut Random::new(seed)).unwrap();
                let longest = |rack: &Rack| {
                    words.iter().filter(|word| rack.play(word, scoring).is_ok()).map(|word| word.len()).max().unwrap()
                };
                let lengths: Vec<usize> = racks.iter().map(longest).collect();
                assert!(lengths.len() == 5 && lengths.contains(&8) && lengths.iter().all(|&length| length >= 6));
                for faces in racks.iter().map(Rack::to_string) {
                    assert!(faces.matches(['a', 'e', 'i', 'o', 'u']).count() >= 3, "{faces}");
                    assert!(faces.replace(['a', 'e', 'i', 'o', 'u', '?'], "").len() >= 3, "{faces}");
                }
            }
        }
    }

    #[test]
    fn words_that_make_no_match_deal_none() {
        assert_eq!(deal_racks(Language::Pt, &lexicon("casa"), &mut Random::new(1)), None);
    }
}
