//! Learning what a leave is worth: as much as the move that its player makes next, less the mean of all moves.
//!
//! That move's worth includes its own leave, so each round plays with the last round's model and fits a new one by
//! ridge regression. The first round plays for score. The same lexicons always give the same file.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use pecinhas::internals::games::mosaico::engine::{Judge, Leaves, Vocabulary};
use pecinhas::internals::games::mosaico::{Face, LayoutName, Puzzle};
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;

use super::{Words, play};

/// Each round's share of the games. The early ones only have to find the way.
const ROUNDS: [usize; 8] = [1, 1, 1, 2, 3, 6, 12, 24];
/// What is left of earlier games' weight after each round.
const MEMORY: f64 = 0.7;
/// Each weight starts as if so many turns had shown it to be 0.
const RIDGE: f64 = 60.0;
/// The mean of all moves is one more unknown.
const MEAN: usize = Leaves::FEATURES;

#[derive(Args)]
pub struct Options {
    /// Games for each language
    #[arg(long, default_value_t = 60_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(root: &Path, words: &Words, options: &Options) -> Result<()> {
    let (engine, random) = (words.engine()?, &mut Random::new(options.seed));
    let (mut leaves, mut regression) = (Leaves::new(|_| 0), Regression::new(MEAN + 1));
    for share in ROUNDS {
        let (games, mut points) = (options.games * share / ROUNDS.iter().sum::<usize>(), 0.0);
        regression.fade(MEMORY);
        for _ in 0..games {
            let puzzle = Puzzle::shuffled(words.language, LayoutName::Mosaico, random);
            let judge = Judge::new(engine.words(Vocabulary::Inoffensive), &puzzle.rules, &leaves);
            let mut kept: [Option<Vec<Face>>; 2] = [None, None];
            let game = play(puzzle.clone(), |game| {
                let view = game.view();
                let best = judge.best(&view);
                let last = kept[game.to_move().index()].replace(best.played.leave(view.rack).iter().collect());
                // Near the end, moves are worth something else.
                if let Some(last) = last.filter(|_| view.can_exchange()) {
                    let mut features = vec![MEAN];
                    Leaves::each_feature(&last, |feature| features.push(feature));
                    regression.add(&features, best.worth.into());
                }
                best.played
            })?;
            points += game.turns().iter().map(|turn| f64::from(turn.score())).sum::<f64>();
        }
        let weights = regression.solve(RIDGE);
        leaves = Leaves::new(|feature| (100.0 * weights[feature]).round() as i32);
        println!("{}: {games} games, {:.1} points a player", words.language.name(), points / games as f64 / 2.0);
    }
    let command = format!("cargo xtask mosaico leaves --games {} --seed {}", options.games, options.seed);
    let text = format!("# Weights in hundredths of a point, written by: {command}\n{leaves}");
    Ok(fs::write(root.join(format!("data/leaves/{}.txt", words.language.name())), text)?)
}

/// The normal equations of least squares: a row for each unknown, with its right-hand side last.
struct Regression(Vec<Vec<f64>>);

impl Regression {
    fn new(unknowns: usize) -> Regression {
        Regression(vec![vec![0.0; unknowns + 1]; unknowns])
    }

    /// Notes that these unknowns should add up to `sum`.
    fn add(&mut self, features: &[usize], sum: f64) {
        let last = self.0.len();
        for &row in features {
            features.iter().for_each(|&column| self.0[row][column] += 1.0);
            self.0[row][last] += sum;
        }
    }

    fn fade(&mut self, factor: f64) {
        self.0.iter_mut().flatten().for_each(|cell| *cell *= factor);
    }

    /// By Gauss-Jordan elimination. The ridge makes the matrix positive definite, so no pivot is 0.
    fn solve(&self, ridge: f64) -> Vec<f64> {
        let mut rows = self.0.clone();
        rows.iter_mut().enumerate().for_each(|(index, row)| row[index] += ridge);
        for index in 0..rows.len() {
            let pivot: Vec<f64> = rows[index].iter().map(|cell| cell / rows[index][index]).collect();
            for row in rows.iter_mut().filter(|row| row[index] != 0.0) {
                let factor = row[index];
                row.iter_mut().zip(&pivot).skip(index).for_each(|(cell, pivot)| *cell -= factor * pivot);
            }
            rows[index] = pivot;
        }
        rows.iter().map(|row| row[rows.len()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_recovered_from_their_sums_and_an_unseen_one_is_zero() {
        let mut regression = Regression::new(4);
        for (features, sum) in [(&[0, 1][..], 1.0), (&[1, 2], 5.0), (&[0, 2, 2], 17.0), (&[1], -2.0)] {
            regression.add(features, sum);
        }
        let weights: Vec<f64> = regression.solve(1e-9).iter().map(|weight| (weight * 1000.0).round()).collect();
        assert_eq!(weights, [3000.0, -2000.0, 7000.0, 0.0]);
    }
}
