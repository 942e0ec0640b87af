//! Chooses Duelo's daily racks, and the computer's word for each.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow};
use pecinhas::internals::games::duelo::{Day, Knowledge, Level, ROUNDS, Rules, Seat, deal_racks};
use pecinhas::internals::rack::top_words;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;
use pecinhas::internals::words::word_list::WordList;

use super::SEED;
use crate::words::Curated;
use crate::words::spelling::decode;

/// A little over three years.
pub const DAYS: usize = 1100;
/// How far the computer's total may be from its aim, in percentage points, so that no day is a gift or a wall.
const TOLERANCE: u32 = 4;
/// How long the computer waits to play a word again.
const REST_DAYS: usize = 14;
const MOST_DEALS: usize = 1000;

/// Everybody sees these words for good, so the racks' long words and the computer's are all answers.
pub fn days(language: Language, familiar: &Lexicon, curated: &Curated, count: usize) -> Result<Vec<Day>> {
    let answers: Vec<String> = curated.daily_answers().map(|word| decode(word)).collect();
    let answers = WordList::parse(&answers.join("\n")).map_err(|error| anyhow!("the answers: {error:?}"))?;
    let knowledge = Knowledge { language, familiar, vocabulary: &answers.into_lexicon() };
    let mut seeds = Random::new(SEED);
    let mut days: Vec<Day> = Vec::new();
    for number in 1..=count {
        let (mut random, recent) = (Random::new(seeds.next_u64()), &days[days.len().saturating_sub(REST_DAYS)..]);
        let mut deals = (0..MOST_DEALS).filter_map(|_| deal(knowledge, &mut random));
        let day = deals.find(|day| has_new_words(day, recent) && is_fair(day, knowledge));
        days.push(day.with_context(|| format!("no fair match was found for day {number}"))?);
    }
    Ok(days)
}

fn deal(knowledge: Knowledge, random: &mut Random) -> Option<Day> {
    let racks = deal_racks(knowledge.language, knowledge.vocabulary, random)?;
    let round = |rack| Level::Daily.choose(knowledge, &rack, Rules::Stakes, random).map(|word| (rack, word));
    racks.into_iter().map(round).collect::<Option<_>>().map(Day)
}

fn has_new_words(day: &Day, recent: &[Day]) -> bool {
    let mut played: HashSet<_> = recent.iter().flat_map(|day| &day.0).map(|(_, word)| word).collect();
    day.0.iter().all(|(_, word)| played.insert(word))
}

/// Whether the computer's total is near the level's share of the best familiar scores, prizes aside.
fn is_fair(day: &Day, Knowledge { language, familiar, .. }: Knowledge) -> bool {
    let Some(game) = day.to_match(language) else { return false };
    let best = |(round, rack)| {
        let score = top_words(familiar, rack, game.scoring(), 1).pop().map_or(0, |best| best.score);
        if game.rules.doubles(round) { 2 * score } else { score }
    };
    let share = 100 * game.total(Seat::Second, ROUNDS) / game.racks().iter().enumerate().map(best).sum::<u32>();
    share.abs_diff(Level::Daily.share() as u32) <= TOLERANCE
}

#[cfg(test)]
mod tests {
    use pecinhas::internals::named::Named;

    use super::*;
    use crate::project_root;
    use crate::schedule::familiar_words;

    #[test]
    fn a_plain_scan_finds_each_day_fair_and_its_words_familiar() {
        for language in Language::all() {
            let familiar = familiar_words(&project_root(), language).unwrap();
            let curated = Curated::read(&project_root(), language.name()).unwrap();
            let words = familiar.words();
            for day in days(language, &familiar, &curated, 3).unwrap() {
                let (game, mut most) = (day.to_match(language).unwrap(), 0);
                for ((rack, word), weight) in day.0.iter().zip([1, 1, 1, 1, 2]) {
                    let plays: Vec<_> = words.iter().filter_map(|word| rack.play(word, game.scoring()).ok()).collect();
                    assert!(plays.iter().any(|play| play.word.same_letters(word)), "{day}");
                    assert!(plays.iter().any(|play| play.word.len() >= 6), "{day}");
                    most += weight * plays.iter().map(|play| play.score()).max().unwrap();
                }
                assert!((66..=74).contains(&(100 * game.total(Seat::Second, ROUNDS) / most)), "{day}");
            }
        }
    }
}
