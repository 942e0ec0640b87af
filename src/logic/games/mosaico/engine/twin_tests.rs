//! The generator and the endgame search, each against a slow and obvious twin.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::logic::games::mosaico::testing::{english_rules, square};
use crate::logic::games::mosaico::*;
use crate::logic::testing::{random_word, seeded};
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::lexicon;

const ALPHABET: &str = "aábcçez";

pub fn random_words(random: &mut Random, count: usize, longest: usize) -> Lexicon {
    let word = |_| {
        let most = 1 + random.below(longest);
        let length = 2 + random.below(most);
        random_word(random, ALPHABET, length)
    };
    lexicon(&(0..count).map(word).collect::<Vec<_>>().join("\n"))
}

fn random_rules(random: &mut Random) -> Rules {
    let mut rules = english_rules();
    if random.below(2) == 0 {
        Square::all().for_each(|square| rules.layout.set(square, Premium::VARIANTS[random.below(5)]));
        rules.values = rules.values.map(|_| random.below(12) as u8);
        rules.bonus = random.below(60) as u8;
    }
    rules
}

/// Runs of tiles anywhere, which need not be words.
fn random_board(random: &mut Random, runs: usize) -> Board {
    let mut board = Board::default();
    for _ in 0..runs {
        let (start, direction) = (square(random.below(SIZE), random.below(SIZE)), Direction::BOTH[random.below(2)]);
        let length = 1 + random.below(3);
        for (steps, c) in (0..).zip(random_word(random, "ABCEZABCEZae", length).chars()) {
            start.step(direction, steps).into_iter().for_each(|square| board.set(square, Piece::parse(c)));
        }
    }
    board
}

fn random_rack(random: &mut Random, most: usize) -> Tiles {
    let size = most - random.below(most) * random.below(2);
    Tiles::parse_rack(&random_word(random, "aabbcceez?", size)).unwrap()
}

/// Tries every word on every square, with blanks in every place, and asks the rules.
fn obvious_moves(words: &Lexicon, rules: &Rules, board: &Board, rack: Tiles) -> BTreeMap<Placement, u32> {
    let ways = if board.is_empty() && rules.layout.is_same_both_ways() { 1 } else { 2 };
    let mut moves = BTreeMap::new();
    for (word, start) in words.words().iter().flat_map(|word| Square::all().map(move |start| (word, start))) {
        for &direction in &Direction::BOTH[..ways] {
            let squares = (0..).map_while(|steps| start.step(direction, steps));
            let new: Vec<(Square, Letter)> =
                squares.zip(word.letters().iter().copied()).filter(|&(square, _)| board.at(square).is_none()).collect();
            if rack.less(new.iter().map(|tile| Face::from(tile.1)).collect()).len() + new.len()
                > rack.len() + rack.count(Face::BLANK)
            {
                continue;
            }
            for blanks in (0..1_u32 << new.len()).filter(|set| set.count_ones() as usize <= rack.count(Face::BLANK)) {
                let piece = |(index, &(square, letter))| (square, Piece::new(letter, blanks >> index & 1 != 0_u32));
                let tiles: Vec<_> = (0_u32..).zip(&new).map(piece).collect();
                if let Ok(placement) = Placement::new(&tiles)
                    && rack.spend(placement.faces()).is_ok()
                    && let Ok(formed) = rules.form(board, &placement)
                    && formed.check_words(|letters| words.find(letters).is_some()).is_ok()
                {
                    moves.insert(placement, formed.score());
                }
            }
        }
    }
    moves
}

/// Every move with the mover's margin from there on, by trying every line of a real game.
fn obvious_margins(generator: &Generator, game: &Game, known: &mut HashMap<View, i32>) -> Vec<(Move, i32)> {
    let (me, view) = (game.to_move(), game.view());
    let lead = |game: &Game| game.score(me) - game.score(me.other());
    let laid = generator.all(&view.board, view.rack, no_leave).into_iter().map(|found| Move::Lay(found.placement));
    let margins = laid.chain([Move::Pass]).map(|played| {
        let mut next = game.clone();
        next.play(played, |_| true).unwrap();
        if next.ending().is_none() && !known.contains_key(&next.view()) {
            let reply = obvious_margins(generator, &next, known).into_iter().map(|(_, margin)| margin).max();
            known.insert(next.view(), reply.unwrap());
        }
        (played, lead(&next) - lead(game) - if next.ending().is_some() { 0 } else { known[&next.view()] })
    });
    margins.collect()
}

/// A game whose players have laid all but one to three of their tiles.
pub fn small_endgame(random: &mut Random) -> Game {
    let mut order: Vec<Face> = "AAAAAAEEEEEEBBCCZ??".chars().filter_map(Face::parse).collect();
    random.shuffle(&mut order);
    order.truncate(2 * RACK);
    let mut game = Game::new(Puzzle::new(Language::En, random_rules(random), order.clone()).unwrap());
    let starts = [(Square::CENTRE, Direction::Across), (square(8, 7), Direction::Down)];
    for (rack, (start, direction)) in order.chunks(RACK).zip(starts) {
        let piece = |face: &Face| face.letter().map_or(Piece::parse('a').unwrap(), |letter| Piece::new(letter, false));
        let squares = (0..).map_while(|steps| start.step(direction, steps));
        let tiles: Vec<_> = squares.zip(rack.iter().map(piece)).take([4, 5, 5, 5, 6][random.below(5)]).collect();
        game.play(Move::Lay(Placement::new(&tiles).unwrap()), |_| true).unwrap();
    }
    (0..random.below(3) * 2).for_each(|_| drop(game.play(Move::Pass, |_| true)));
    game
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_generator_finds_what_trying_everything_finds(seed: u64, runs in prop_oneof![0..2_usize, 2..50_usize]) {
        let random = &mut Random::new(seed);
        let (words, rules) = (random_words(random, 80, 10), random_rules(random));
        let (board, rack) = (random_board(random, runs), random_rack(random, RACK));
        let index = Index::of(&words);
        let mut found = Generator::new(&index, &rules).all(&board, rack, no_leave);
        found.sort_by_key(|found| found.placement);
        let found: Vec<_> = found.iter().map(|found| (found.placement, found.score)).collect();
        prop_assert_eq!(found, Vec::from_iter(obvious_moves(&words, &rules, &board, rack)));
    }

    #[test]
    fn the_endgame_search_equals_an_exhaustive_one(seed: u64) {
        let random = &mut Random::new(seed);
        let (index, game) = (Index::of(&random_words(random, 7, 1)), small_endgame(random));
        prop_assume!(game.ending().is_none());
        let (leaves, view) = (Leaves::of(Language::En), game.view());
        let judge = Judge::new(&index, &game.puzzle().rules, &leaves);
        let solved = endgame::solve(&judge, &view, endgame::options(&judge, &view), Work::MAX);
        prop_assert!(solved.is_exact);
        let margins = obvious_margins(&judge.generator, &game, &mut HashMap::new());
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
        prop_assert_eq!(solved.choice.worth, best as f32);
        prop_assert!(margins.contains(&(solved.choice.played, best)));
        // A review asks for the value of any move, and a poor one leaves the most to search.
        for (played, margin) in margins {
            let solved = endgame::solve(&judge, &view, vec![judge.weigh(&view, played)], Work::MAX);
            prop_assert_eq!(solved.choice.worth, margin as f32);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_best_few_are_the_first_of_all(seed: u64, runs in 0..40_usize, count in 1..6_usize) {
        let random = &mut Random::new(seed);
        let (index, rules) = (Index::of(&random_words(random, 400, 10)), random_rules(random));
        let (board, rack) = (random_board(random, runs), random_rack(random, RACK));
        let weights: Vec<i32> = (0..Leaves::FEATURES).map(|_| random.below(1000) as i32 - 500).collect();
        let (leaves, generator) = (Leaves::new(|feature| weights[feature]), Generator::new(&index, &rules));
        let mut all = generator.all(&board, rack, |kept| leaves.worth(kept));
        all.sort_by(best_first);
        all.truncate(count);
        prop_assert_eq!(generator.best(&board, rack, count, |kept| leaves.worth(kept)), all);
    }
}
