//! Mosaico's tools: learning leaves, long matches, and the benchmark.

mod bench;
mod leaves;
mod matches;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};
use cpu_time::ThreadTime;
use pecinhas::internals::games::mosaico::engine::Engine;
use pecinhas::internals::games::mosaico::{Game, Move, Puzzle};
use pecinhas::internals::named::Named;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
    /// Only this language
    #[arg(long, global = true, value_parser = named::<Language>)]
    lang: Option<Language>,
    /// A folder of lexicons, in place of data/lexicon
    #[arg(long, global = true, env = "MOSAICO_LEXICONS", value_name = "FOLDER")]
    lexicons: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Learn the leave models by self-play, and write them in data/leaves
    Leaves(leaves::Options),
    /// Play paired games between two players
    Match(matches::Options),
    /// Time the engine
    Bench(bench::Options),
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    let folder = options.lexicons.clone().unwrap_or_else(|| root.join("data/lexicon"));
    for language in Language::all().filter(|&language| options.lang.is_none_or(|only| only == language)) {
        let words = Words { language, folder: &folder };
        match &options.task {
            Task::Leaves(options) => leaves::run(root, &words, options)?,
            Task::Match(options) => matches::run(&words, options)?,
            Task::Bench(options) => bench::run(root, &words, options)?,
        }
    }
    Ok(())
}

/// One language's lexicons.
struct Words<'a> {
    language: Language,
    folder: &'a Path,
}

impl Words<'_> {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{}-{name}.fst", self.language.name()))
    }

    fn lexicon(&self, name: &str) -> Result<Lexicon> {
        crate::lexicons::open(&self.path(name))
    }

    fn engine(&self) -> Result<Engine> {
        let (familiar, blocked) = (self.lexicon("familiar")?, self.lexicon("blocked")?);
        Ok(Engine::new(self.language, &familiar, &blocked, Some(&self.lexicon("all")?)))
    }
}

fn named<T: Named>(name: &str) -> Result<T, String> {
    T::from_name(name).ok_or_else(|| format!("expected {}", T::all().map(T::name).collect::<Vec<_>>().join(", ")))
}

/// Plays a whole game.
fn play(puzzle: Puzzle, mut choose: impl FnMut(&Game) -> Move) -> Result<Game> {
    let mut game = Game::new(puzzle);
    while game.ending().is_none() {
        let played = choose(&game);
        game.play(played, |_| true).map_err(|refusal| anyhow!("{played} was refused: {refusal:?}"))?;
    }
    Ok(game)
}

/// CPU time, which other programs hardly change.
fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = ThreadTime::now();
    let result = std::hint::black_box(work());
    (started.elapsed(), result)
}
