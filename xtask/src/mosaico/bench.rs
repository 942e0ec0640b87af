//! The engine's speed, beside a peer's if one is given. It fails only on a wrong result.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use pecinhas::internals::games::mosaico::engine::{Engine, Generator, Vocabulary, no_leave};
use pecinhas::internals::games::mosaico::{LayoutName, Position, Puzzle, Rules, Written};
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::folded;

use super::{Words, play, timed};
use crate::bench::{ms, verdict};

const OWN_POSITIONS: usize = 100;
const PASSES: usize = 7;

#[derive(Args)]
pub struct Options {
    /// A folder with positions-pt.tsv and positions-en.tsv, whose figures are checked; in place of self-played ones
    #[arg(long, env = "MOSAICO_POSITIONS", value_name = "FOLDER")]
    positions: Option<PathBuf>,
    /// A shell command that times another engine, as docs/performance.md describes
    #[arg(long, env = "MOSAICO_PEER", value_name = "COMMAND")]
    peer: Option<String>,
}

pub fn run(root: &Path, words: &Words, options: &Options) -> Result<()> {
    let name = words.language.name();
    let (opening, engine) = timed(|| words.engine());
    let (engine, rules) = (engine?, Rules::new(LayoutName::Standard, words.language.values()));
    let generator = Generator::new(engine.words(Vocabulary::All), &rules);
    let positions = match &options.positions {
        Some(folder) => checked_positions(&folder.join(format!("positions-{name}.tsv")), &generator)?,
        None => own_positions(&engine, words.language)?,
    };
    let model = fs::metadata(root.join(format!("data/leaves/{name}.txt")))?.len();
    println!("Mosaico, {name}, on {} positions, in CPU time", positions.len());
    println!("  opening: {}; the leave model has {model} bytes (20 kB: {})", ms(opening), verdict(model < 20_000));

    let (all, moves) = mean_time(&positions, |at| generator.all(&at.board, at.rack, no_leave).len());
    let top_score = |at: &Position| generator.best(&at.board, at.rack, 1, no_leave).pop().map_or(0, |best| best.score);
    let (best, top_scores) = mean_time(&positions, |at| top_score(at) as usize);
    println!("  all moves: {all:.0} µs; the best alone: {best:.0} µs");

    // bench/mosaico.js reads the positions and the native figures from this folder.
    let folder = root.join("target/bench");
    fs::create_dir_all(&folder)?;
    let path = |what: &str| folder.join(format!("mosaico-{name}-{what}.txt"));
    fs::write(path("positions"), positions.iter().map(|position| format!("{position}\n")).collect::<String>())?;
    fs::write(path("native"), format!("{moves} {top_scores} {all} {best}"))?;

    let Some(peer) = &options.peer else { return Ok(()) };
    let mut list = String::new();
    words.lexicon("all")?.each_key(&mut |key| list.extend(folded(key).flatten().map(|l| l.upper()).chain(['\n'])));
    fs::write(path("words"), list)?;
    let mut command = Command::new("sh");
    let output =
        command.args(["-c", &format!("{peer} \"$@\""), "sh", name]).args(["words", "positions"].map(path)).output()?;
    let figures: Vec<f64> =
        String::from_utf8(output.stdout)?.split_whitespace().map_while(|f| f.parse().ok()).collect();
    let [their_moves, their_top_scores, their_all, their_best] = figures[..] else {
        return Err(anyhow!("the peer printed no figures: {}", String::from_utf8_lossy(&output.stderr)));
    };
    ensure!([their_moves, their_top_scores] == [moves as f64, top_scores as f64], "the peer finds other moves");
    for (what, ours, theirs, limit) in [("all moves", all, their_all, 1.5), ("the best", best, their_best, 1.0)] {
        let (share, holds) = (ours / theirs, verdict(ours < limit * theirs));
        println!("    {what} take the peer {theirs:.0} µs; ours is {share:.2} of that (under {limit}: {holds})");
    }
    Ok(())
}

/// In microseconds, the mean of each position's shortest time over several passes; and the sum of the results.
fn mean_time(positions: &[Position], work: impl Fn(&Position) -> usize) -> (f64, usize) {
    let mut shortest = vec![(Duration::MAX, 0); positions.len()];
    for _ in 0..PASSES {
        shortest.iter_mut().zip(positions).for_each(|(run, position)| *run = timed(|| work(position)).min(*run));
    }
    let time: Duration = shortest.iter().map(|run| run.0).sum();
    (time.as_secs_f64() * 1e6 / positions.len() as f64, shortest.iter().map(|run| run.1).sum())
}

fn own_positions(engine: &Engine, language: Language) -> Result<Vec<Position>> {
    let (mut positions, random) = (Vec::new(), &mut Random::new(1));
    while positions.len() < OWN_POSITIONS {
        let puzzle = Puzzle::shuffled(language, LayoutName::Standard, random);
        let game = play(puzzle, |game| engine.judge(&game.puzzle().rules, Vocabulary::All).best(&game.view()).played)?;
        positions
            .extend(game.turns().iter().map(|turn| Position { board: turn.view.board.clone(), rack: turn.view.rack }));
    }
    positions.truncate(OWN_POSITIONS);
    Ok(positions)
}

/// Each row has a board, a rack, the count of moves, the top score, a top move, the count of those, and the sum.
fn checked_positions(path: &Path, generator: &Generator) -> Result<Vec<Position>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let rows = text.lines().filter(|row| !row.starts_with('#') && !row.is_empty());
    rows.map(|row| {
        let position = Position::parse(row).map_err(|error| anyhow!("{error:?}: {row}"))?;
        let all = generator.all(&position.board, position.rack, no_leave);
        let scores = || all.iter().map(|found| found.score);
        let top = scores().max().unwrap_or(0);
        let tops = all.iter().filter(|found| found.score == top);
        let tops: Vec<String> = tops.map(|found| Written::of(&position.board, &found.placement).to_string()).collect();
        let figures =
            |top_move| format!("\t{}\t{top}\t{top_move}\t{}\t{}", all.len(), tops.len(), scores().sum::<u32>());
        let agrees = tops.iter().any(|top_move| row.ends_with(&figures(top_move.as_str())));
        ensure!(agrees, "we find{} for this row; are the lexicons the same?\n{row}", figures("..."));
        Ok(position)
    })
    .collect()
}
