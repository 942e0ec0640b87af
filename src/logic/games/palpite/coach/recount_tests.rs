//! Everything that the review and the assistant say, against a slow recount.

use proptest::prelude::*;

use super::assistant::advise;
use super::skill::Skill;
use super::*;
use crate::logic::games::palpite::game::played;
use crate::logic::games::palpite::{Clue, ClueRule, Palpite};
use crate::logic::random::Random;
use crate::logic::testing::{random_word, seeded};
use crate::logic::words::word::{Word, word};

/// A made-up language and a careless game in it, with every figure counted again the slow way.
struct Recount {
    /// The first third are the answers.
    words: Vec<Word>,
    vocabulary: Vocabulary,
    game: Palpite,
}

impl Recount {
    fn new(seed: u64, boards: usize) -> Recount {
        let random = &mut Random::new(seed);
        let mut texts: Vec<String> = Vec::new();
        while texts.len() < 45 {
            texts.extend(Some(random_word(random, "abcdefg", 4)).filter(|text| !texts.contains(text)));
        }
        let book = format!("answers: {}\nfamiliar: {}", texts[..15].join(" "), texts[15..].join(" "));
        let words: Vec<Word> = texts.iter().map(|text| word(text)).collect();
        let mut game = played(&(0..boards).map(|board| &*texts[board * 11]).collect::<Vec<_>>().join(" "), "");
        while !game.is_over() {
            let guess = match random.below(4) {
                0 => word(&random_word(random, "abxy", 4)),
                1 => game.secrets()[random.below(boards)].clone(),
                _ => words[random.below(words.len())].clone(),
            };
            game.guess(guess).unwrap();
        }
        Recount { words, vocabulary: Vocabulary::read(&book).unwrap(), game }
    }

    /// The words that would have given a secret's clues to these guesses.
    fn like(&self, secret: &Word, guesses: &[Word]) -> Vec<&Word> {
        let clue = |secret: &Word, guess: &Word| Clue::new(secret.letters(), guess.letters(), ClueRule::Counted);
        self.words.iter().filter(|word| guesses.iter().all(|guess| clue(word, guess) == clue(secret, guess))).collect()
    }

    fn possible(&self, board: usize, rows: usize) -> Vec<&Word> {
        self.like(&self.game.secrets()[board], &self.game.guesses()[..rows])
    }

    /// For each open board, the words that a guess would leave if each possible word were the secret.
    fn left_by(&self, guess: &Word, row: usize) -> Vec<Vec<usize>> {
        let guesses = [&self.game.guesses()[..row], std::slice::from_ref(guess)].concat();
        let left = |secret: &&Word| if *secret == guess { 0 } else { self.like(secret, &guesses).len() };
        let earlier = Evidence::of(&self.game).before(row);
        earlier.open().map(|(board, _)| self.possible(board, row).iter().map(left).collect()).collect()
    }

    fn assert_lists(&self, listing: &Listing, fitting: &[&Word]) {
        assert_eq!(listing.count, fitting.len());
        assert!(listing.named().all(|word| fitting.contains(&word)));
        assert!(listing.likely.iter().all(|word| self.words[..15].contains(word)));
        assert!(listing.others.iter().all(|word| self.words[15..].contains(word)));
    }
}

fn worst(left: &[Vec<usize>]) -> usize {
    left.iter().flatten().copied().max().unwrap()
}

fn may_win(left: &[Vec<usize>]) -> bool {
    left.iter().flatten().any(|&count| count == 0)
}

fn is_the_only(left: &[Vec<usize>]) -> bool {
    left.iter().any(|board| board == &[0])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn all_that_a_review_says_agrees_with_a_recount(seed: u64, boards in prop::sample::select(&[1, 2, 4][..])) {
        let recount = Recount::new(seed, boards);
        for (row, turn) in review(&recount.vocabulary, &Evidence::of(&recount.game)).enumerate() {
            let guess = &recount.game.guesses()[row];
            for Narrowing { board, before, after, change } in &turn.boards {
                recount.assert_lists(before, &recount.possible(*board, row));
                after.iter().for_each(|after| recount.assert_lists(after, &recount.possible(*board, row + 1)));
                prop_assert_eq!(after.is_none(), *guess == recount.game.secrets()[*board]);
                let (before, after) = (before.count, after.as_ref().map_or(0, |after| after.count));
                prop_assert!(match change {
                    Change::HitTheOnly => (before, after) == (1, 0),
                    Change::HitAmongOthers => before > 1 && after == 0,
                    Change::AlreadyKnown => (before, after) == (1, 1),
                    Change::NoneRuledOut => before > 1 && after == before,
                    Change::OneLeft => before > 1 && after == 1,
                    Change::SomeLeft => before > after && after > 1,
                    Change::HitUnexpected | Change::NoneOfThem => false,
                }, "{change:?} of {before} and {after}");
            }
            let Verdict { skill, coach_move, reason, .. } = turn.verdict.unwrap();
            let [its, her] = [&coach_move, guess].map(|guess| recount.left_by(guess, row));
            let is_mean = |said: usize, left: &[Vec<usize>]| {
                let means = left.iter().map(|board| board.iter().sum::<usize>() as f64 / board.len() as f64);
                (means.sum::<f64>().max(1.0) - said as f64).abs() < 0.501
            };
            prop_assert!(match reason {
                None => skill == Skill::BEST,
                Some(_) if skill == Skill::BEST || coach_move == *guess => false,
                Some(Reason::TheOnlyOne) => is_the_only(&its) && !is_the_only(&her),
                Some(Reason::MayWin) => may_win(&its) && !may_win(&her),
                Some(Reason::TellsAllApart) => worst(&its) <= 1 && worst(&her) > 1,
                Some(Reason::LeavesFewer { coach, hers }) => coach < hers && is_mean(coach, &its) && is_mean(hers, &her),
                Some(Reason::SaferAtWorst { coach, hers }) => coach < hers && [coach, hers] == [worst(&its), worst(&her)],
                Some(Reason::Sooner) => worst(&its) >= worst(&her),
            }, "{reason:?} of {its:?} and {her:?}");
        }
    }

    #[test]
    fn all_that_the_assistant_says_agrees_with_a_recount(seed: u64, boards in prop::sample::select(&[1, 2, 4][..])) {
        let recount = Recount::new(seed, boards);
        for row in 0..recount.game.guesses().len() {
            let advice = advise(&recount.vocabulary, &Evidence::of(&recount.game).before(row));
            for (board, listing) in advice.boards.iter().enumerate() {
                listing.iter().for_each(|listing| recount.assert_lists(listing, &recount.possible(board, row)));
            }
            prop_assert!(!advice.suggestions.is_empty());
            for each in advice.suggestions {
                let left = recount.left_by(&each.word, row);
                let said = (each.only_on.is_some(), each.may_win, each.worst_case);
                prop_assert_eq!(said, (is_the_only(&left), may_win(&left), worst(&left)));
            }
        }
    }
}
