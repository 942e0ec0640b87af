//! Paired games: each bag is played twice, with the seats swapped, so that some of the luck cancels out.

use anyhow::{Result, ensure};
use clap::Args;
use pecinhas::internals::games::mosaico::engine::{Engine, Level, MOVE_BUDGET, Vocabulary, Work};
use pecinhas::internals::games::mosaico::{Game, LayoutName, Move, Player, Puzzle};
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;

use super::{Words, named, play, timed};

#[derive(Args)]
pub struct Options {
    /// easy, medium, hard or master; or, with master's words and no search, score or leaves
    #[arg(value_parser = Contender::parse, num_args = 2, required = true, value_name = "PLAYER")]
    players: Vec<Contender>,
    /// Bags, each of which is played twice
    #[arg(long, default_value_t = 1500)]
    pairs: usize,
    #[arg(long, default_value = "standard", value_parser = named::<LayoutName>)]
    board: LayoutName,
    /// The work that master may spend on a move
    #[arg(long, default_value_t = MOVE_BUDGET)]
    budget: Work,
    /// Learning uses 1, and would meet the same bags
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

#[derive(Clone, Copy)]
enum Contender {
    Score,
    Leaves,
    Level(Level),
}

impl Contender {
    fn parse(name: &str) -> Result<Contender, String> {
        match name {
            "score" => Ok(Self::Score),
            "leaves" => Ok(Self::Leaves),
            _ => named(name).map(Self::Level).map_err(|expected| expected + ", score, leaves"),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Leaves => "leaves",
            Self::Level(level) => level.name(),
        }
    }

    fn choose(self, engine: &Engine, game: &Game, seed: u64, budget: Work) -> Move {
        let (rules, view) = (&game.puzzle().rules, game.view());
        let judge = engine.judge(rules, Vocabulary::Inoffensive);
        match self {
            // With nothing to lay, it too exchanges.
            Self::Score => judge.by_score(&view, 1).pop().unwrap_or_else(|| judge.best(&view)).played,
            Self::Leaves => judge.best(&view).played,
            Self::Level(level) => engine.choose(rules, &view, level, seed, budget),
        }
    }
}

pub fn run(words: &Words, options: &Options) -> Result<()> {
    ensure!(options.pairs > 1, "an interval needs two pairs or more");
    let (engine, random) = (words.engine()?, &mut Random::new(options.seed));
    // The scores of the two players in each game of each pair.
    let pair = |_| -> Result<[[f64; 2]; 2]> {
        let (puzzle, seed) = (Puzzle::shuffled(words.language, options.board, random), random.next_u64());
        let game = |seat: Player| -> Result<[f64; 2]> {
            let mut seeds = Random::new(seed);
            let game = play(puzzle.clone(), |game| {
                let player = options.players[usize::from(game.to_move() != seat)];
                player.choose(&engine, game, seeds.next_u64(), options.budget)
            })?;
            Ok([seat, seat.other()].map(|player| game.score(player).into()))
        };
        Ok([game(Player::First)?, game(Player::Second)?])
    };
    let (time, pairs) = timed(|| (0..options.pairs).map(pair).collect::<Result<Vec<_>>>());
    let pairs = pairs?;
    let figure = |of: fn([f64; 2]) -> f64| estimate(pairs.iter().map(|&[a, b]| (of(a) + of(b)) / 2.0).collect());
    let wins = figure(|[ours, theirs]| 50.0 + 50.0 * f64::from(ours.total_cmp(&theirs) as i8));
    let margin = figure(|[ours, theirs]| ours - theirs);
    let [ours, theirs] = [0, 1].map(|player| options.players[player].name());
    println!("{}: {ours} against {theirs}, {} games in {time:.0?}", words.language.name(), 2 * pairs.len());
    println!("  wins {:.1}% ± {:.1}, a tie counting half; margin {:+.1} ± {:.1}", wins.0, wins.1, margin.0, margin.1);
    println!("  mean scores {:.0} and {:.0}", figure(|scores| scores[0]).0, figure(|scores| scores[1]).0);
    Ok(())
}

/// The mean, and half the width of its 95% interval.
fn estimate(samples: Vec<f64>) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
