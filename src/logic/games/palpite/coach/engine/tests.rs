//! The engine against its slow, obvious twins, which use only the game's own rules.

use std::collections::BTreeMap;

use super::*;
use crate::logic::games::palpite::{Clue, ClueRule, Difficulty};
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::testing::random_word;
use crate::logic::words::word::word;

fn random_words(random: &mut Random, count: usize, alphabet: &str, length: usize) -> Vec<Code> {
    let mut words: Vec<Code> =
        (0..count).map(|_| Code::of(&word(&random_word(random, alphabet, length))).unwrap()).collect();
    words.sort();
    words.dedup();
    words
}

/// Words that differ in only two or three places, as in the families that make games long.
fn similar_words(random: &mut Random, count: usize, length: usize) -> Vec<Code> {
    let mut words: Vec<Code> = (0..count)
        .map(|_| {
            let end = if random.below(4) == 0 { random_word(random, "abcdefg", 2) } else { "ab".into() };
            let text = random_word(random, "abcdefghij", 1) + &"z".repeat(length - 3) + &end;
            Code::of(&word(&text)).unwrap()
        })
        .collect();
    words.sort();
    words.dedup();
    words
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue::new(&secret.letters(), &guess.letters(), ClueRule::Counted)
}

fn groups(guess: Code, secrets: &[Code]) -> BTreeMap<String, Vec<Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    secrets.iter().for_each(|&secret| groups.entry(clue(secret, guess).to_string()).or_default().push(secret));
    groups
}

/// The secrets, the words that may be played, and the guesses left.
type Situation = (Vec<Code>, Vec<Code>, u8);

/// Tries every strategy, with no bound. It only remembers the positions that it has finished.
struct Exhaustive {
    mode: Difficulty,
    known: BTreeMap<Situation, Option<u32>>,
}

impl Exhaustive {
    fn best(&mut self, secrets: &[Code], words: &[Code], left: u8) -> Option<u32> {
        if left == 0 || secrets.len() == 1 {
            return (left > 0).then_some(1);
        }
        let key = (secrets.to_vec(), words.to_vec(), left);
        if !self.known.contains_key(&key) {
            let best = words.iter().filter_map(|&guess| self.after(guess, secrets, words, left)).min();
            self.known.insert(key.clone(), best);
        }
        self.known[&key]
    }

    fn after(&mut self, guess: Code, secrets: &[Code], words: &[Code], left: u8) -> Option<u32> {
        let mut total = secrets.len() as u32;
        for group in groups(guess, secrets).values().filter(|group| group[0] != guess) {
            let (clues, mut words) = ([clue(group[0], guess)], words.to_vec());
            if self.mode != Difficulty::Normal && group.len() > 1 {
                words.retain(|word| self.mode.breach(&clues, &word.letters()).is_none());
            }
            total += self.best(group, &words, left - 1)?;
        }
        Some(total)
    }
}

/// Plays every game by the rules, and checks that equal clues lead to equal guesses.
fn replay(strategy: &Strategy, position: &Position) -> u32 {
    let (mut total, mut solved, mut moves) = (0, Vec::new(), BTreeMap::new());
    strategy.for_each_game(&position.secrets, &mut |game| {
        let secret = game[game.len() - 1];
        let clues: Vec<Clue> = game.iter().map(|&guess| clue(secret, guess)).collect();
        for (row, &guess) in game.iter().enumerate() {
            assert!(position.guesses.contains(&guess) || position.secrets.contains(&guess));
            assert_eq!(position.difficulty.breach(&clues[..row], &guess.letters()), None);
            assert_eq!(*moves.entry(format!("{:?}", &clues[..row])).or_insert(guess), guess);
        }
        assert!(game.len() <= position.guesses_left.into());
        total += game.len() as u32;
        solved.push(secret);
    });
    solved.sort();
    assert_eq!(solved, position.secrets);
    total
}

#[test]
fn vector_and_scalar_clues_are_the_games_clues() {
    fn check<const PLANES: usize>(secrets: &[Code], guesses: &[Code]) {
        let table = table::Table::<PLANES>::new(secrets, guesses);
        for (id, &secret) in (0..).zip(secrets) {
            for (index, &guess) in table.guesses.iter().enumerate() {
                let expected = Pattern::from_clue(&clue(secret, guess));
                assert_eq!((table.clue(index, id), Pattern::of(guess, secret)), (expected, expected));
            }
        }
    }
    let random = &mut Random::new(1);
    for length in MIN_LENGTH..=MAX_LENGTH {
        for alphabet in ["az", "abcz", "abcdefghijklmnopqrstuvwxyz"] {
            let [secrets, guesses] = [40, 75].map(|count| random_words(random, count, alphabet, length));
            if length <= 5 { check::<1>(&secrets, &guesses) } else { check::<2>(&secrets, &guesses) }
        }
    }
}

#[test]
fn guesses_are_ranked_by_the_entropy_of_their_clue() {
    let random = &mut Random::new(2);
    for (length, count) in [(4, 1), (4, 400), (5, 30), (5, 500), (6, 900), (7, 60), (8, 200)] {
        let [secrets, guesses] = [count, 45].map(|count| random_words(random, count, "abcdefg", length));
        let ranked = rank(&secrets, &guesses);
        assert_eq!(ranked.len(), guesses.len());
        assert!(ranked.is_sorted_by(|a, b| a.bits >= b.bits));
        for Ranked { guess, bits } in ranked {
            let shares = groups(guess, &secrets).into_values().map(|group| group.len() as f64 / secrets.len() as f64);
            assert!((bits + shares.map(|share| share * share.log2()).sum::<f64>()).abs() < 1e-5);
        }
    }
}

#[test]
fn the_allowed_words_are_those_that_the_game_accepts() {
    let random = &mut Random::new(3);
    for round in 0..200 {
        let words = random_words(random, 70, "abcd", MIN_LENGTH + round % 5);
        let [secret, first, second] = [(); 3].map(|()| words[random.below(words.len())]);
        let clues = [clue(secret, first), clue(secret, second)];
        for mode in Difficulty::all() {
            let accepted = words.iter().copied().filter(|word| mode.breach(&clues, &word.letters()).is_none());
            assert_eq!(allowed(&words, &clues, mode), accepted.collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_proof_equals_exhaustive_search_in_every_mode() {
    let random = &mut Random::new(4);
    let (mut impossible, mut beyond_greedy) = (0, 0);
    for round in 0..600 {
        let length = MIN_LENGTH + round % 5;
        let count = 3 + random.below(16);
        let secrets = if round % 4 == 0 {
            random_words(random, count, "abc", length)
        } else {
            similar_words(random, count, length)
        };
        let guesses = random_words(random, 6, "abcdefghijzzzz", length);
        let words = [&secrets[..], &guesses].concat();
        let opener = (round % 2 == 0).then(|| words[random.below(words.len())]);
        let difficulty = Difficulty::all().nth(round % 3).unwrap();
        let position = Position { secrets, guesses, guesses_left: 2 + random.below(5) as u8, difficulty };

        let mut twin = Exhaustive { mode: difficulty, known: BTreeMap::new() };
        let expected = match opener {
            Some(opener) => twin.after(opener, &position.secrets, &words, position.guesses_left),
            None => twin.best(&position.secrets, &words, position.guesses_left),
        };
        for passes in [Pass::TO_PROOF, &[Pass::Full], &[Pass::Sketch], &[Pass::Narrow(1)]] {
            let Outcome { strategy, proven } = solve(&position, opener, passes, &mut |_| false);
            let total = strategy.as_ref().map(|strategy| strategy.total);
            assert_eq!(strategy.map(|strategy| replay(&strategy, &position)), total);
            assert!(proven || !passes.contains(&Pass::Full));
            assert!(total == expected || !proven, "{total:?} for {expected:?} in round {round}");
            beyond_greedy += usize::from(total != expected);
        }
        impossible += usize::from(expected.is_none());
    }
    // The lists must be hard enough to tell a proof from a good guess.
    assert!(impossible > 30 && beyond_greedy > 30, "{impossible} {beyond_greedy}");
}

#[test]
fn a_search_that_is_cut_short_is_playable_and_claims_no_false_proof() {
    let random = &mut Random::new(5);
    for (length, difficulty) in [(4, Difficulty::Normal), (4, Difficulty::Hard), (6, Difficulty::Normal)] {
        let [secrets, guesses] = [330, 200].map(|count| random_words(random, count, "aabcdefghijklmnop", length));
        // An opener that tells nothing leaves one group, too large to compare pair by pair.
        let opener = Code::of(&word(&"z".repeat(length)));
        let position = Position {
            secrets,
            guesses: [guesses, opener.into_iter().collect()].concat(),
            guesses_left: 9,
            difficulty,
        };
        let mut totals = Vec::new();
        for work in [0, 400_000, 3_000_000, 20_000_000] {
            let outcome = solve(&position, opener, Pass::TO_PROOF, &mut |p| p.work > work && p.total.is_some());
            let strategy = outcome.strategy.unwrap();
            assert_eq!(replay(&strategy, &position), strategy.total);
            assert!(work > 0 || !outcome.proven);
            totals.push((strategy.total, outcome.proven));
        }
        assert!(totals.is_sorted_by(|a, b| a.0 >= b.0 && (!a.1 || a == b)), "{totals:?}");
    }
}
