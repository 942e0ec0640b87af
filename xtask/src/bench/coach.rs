//! The coach: proofs, the ranking of openers, and reviews.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use pecinhas::internals::games::palpite::Difficulty;
use pecinhas::internals::games::palpite::coach::engine::{Code, rank};
use pecinhas::internals::games::palpite::coach::{Evidence, Played, Tier, Vocabulary, own_game, review};
use pecinhas::internals::named::Named;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::word_list::WordList;

use super::{fastest, ms, scalar, terminal_program, verdict};
use crate::coach::{book_path, books, words};

#[derive(Args)]
#[group(id = "coach")]
pub struct Options {
    /// Five-letter answers for the coach, in place of our English ones
    #[arg(long, env = "COACH_ANSWERS", value_name = "FILE", requires = "guesses")]
    answers: Option<PathBuf>,
    /// The guesses that go with them
    #[arg(long, env = "COACH_GUESSES", value_name = "FILE", requires = "answers")]
    guesses: Option<PathBuf>,
    /// The opener to prove
    #[arg(long, env = "COACH_OPENER", value_name = "WORD", default_value = "slate")]
    opener: String,
    /// A shell command that makes the same proof with another solver, to be timed beside ours
    #[arg(long, env = "COACH_PEER", value_name = "COMMAND")]
    peer: Option<String>,
    /// The same, for hard mode
    #[arg(long, env = "COACH_PEER_HARD", value_name = "COMMAND")]
    peer_hard: Option<String>,
}

pub fn run(root: &Path, options: &Options) -> Result<()> {
    // bench/coach.js reads the lists and the native time from this folder.
    let folder = root.join("target/bench");
    fs::create_dir_all(&folder)?;
    let list = |given: &Option<PathBuf>, stem, name: &str| -> Result<(PathBuf, Vec<Code>)> {
        let words = match given {
            None => words(root, Language::En, stem, 5)?,
            Some(path) => {
                let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
                WordList::read(bytes).map_err(|error| anyhow!("{}: {error:?}", path.display()))?.words().collect()
            }
        };
        ensure!(words.iter().all(|word| word.len() == 5), "the benchmark takes five-letter words");
        let path = folder.join(name);
        fs::write(&path, words.iter().map(|word| format!("{word}\n")).collect::<String>())?;
        Ok((path, words.iter().filter_map(Code::of).collect()))
    };
    let (answers_path, answers) = list(&options.answers, "answers-5", "answers.txt")?;
    let (guesses_path, guesses) = list(&options.guesses, "5", "guesses.txt")?;
    println!("Coach, on {} answers and {} guesses", answers.len(), guesses.len());
    proofs(root, &answers_path, &guesses_path, options)?;
    ranking(&answers, &guesses)?;
    reviews(root)?;
    own_games(root)
}

/// Times the real program, from its start to its exit.
fn proofs(root: &Path, answers: &Path, guesses: &Path, options: &Options) -> Result<()> {
    let program = terminal_program(root)?;
    for (flag, peer) in [(None, &options.peer), (Some("--hard"), &options.peer_hard)] {
        let mut ours = Command::new(&program);
        ours.args(["coach", "--opener", &options.opener]).args(flag);
        ours.arg("--answers").arg(answers).arg("--guesses").arg(guesses);
        let (time, output) = fastest(3, || ours.output());
        let output = output?;
        let line = String::from_utf8_lossy(if output.status.success() { &output.stdout } else { &output.stderr });
        println!("  {} {}: {}, in {}", options.opener, flag.unwrap_or("normal"), line.trim(), ms(time));
        if let Some(peer) = peer {
            let (theirs, output) = fastest(3, || Command::new("sh").args(["-c", peer]).output());
            ensure!(output?.status.success(), "the peer failed: {peer}");
            let share = time.div_duration_f64(theirs);
            println!(
                "    the peer takes {}; ours is {share:.2} of that (under 1: {})",
                ms(theirs),
                verdict(share < 1.0)
            );
        }
    }
    Ok(())
}

fn ranking(answers: &[Code], guesses: &[Code]) -> Result<()> {
    let (time, ranked) = fastest(15, || rank(answers, guesses));
    let best = String::from_utf8_lossy(ranked[0].guess.ascii());
    println!("  ranking every opener: {}; the best is {best}, at {:.3} bits", ms(time), ranked[0].bits);
    let twins = [("clue by clue", scalar::clue_by_clue as fn(&_, &_) -> _), ("by table", scalar::by_table)];
    for (name, twin) in twins {
        let (theirs, same) = fastest(5, || twin(answers, guesses));
        ensure!(same == ranked, "the scalar ranking {name} differs");
        let gain = theirs.div_duration_f64(time);
        println!("    scalar, {name}: {}; ours is {gain:.1} times as fast (5: {})", ms(theirs), verdict(gain >= 5.0));
    }
    Ok(())
}

/// Reviews games of six random familiar words, which leave the coach more to do than a person's.
fn reviews(root: &Path) -> Result<()> {
    const GAMES: usize = 30;
    println!("  reviewing {GAMES} random games, median and worst:");
    for (language, length) in books() {
        let vocabulary = read_book(root, language, length)?;
        let mut random = Random::new(1);
        let mut any = |tier| vocabulary.spell(vocabulary.words(tier)[random.below(vocabulary.words(tier).len())]);
        let (mut first, mut whole) = (Vec::new(), Vec::new());
        for _ in 0..GAMES {
            let secrets = vec![any(Tier::Answers)];
            let guesses = std::iter::repeat_with(|| any(Tier::Familiar)).filter(|guess| !secrets.contains(guess));
            let played = Played { guesses: guesses.take(6).collect(), secrets, difficulty: Difficulty::Normal };
            let game = played.game().context("a game breaks the rules")?;
            let evidence = Evidence::of(&game);
            let turns = || review(&vocabulary, &evidence);
            first.push(fastest(2, || turns().next()).0);
            whole.push(fastest(2, || (turns().count(), own_game(&vocabulary, &game))).0);
        }
        let [first, whole] = [first, whole].map(|mut times| {
            times.sort();
            format!("{}, {}", ms(times[GAMES / 2]), ms(times[GAMES - 1]))
        });
        println!("    {} {length}: first row {first}; all {whole}", language.name());
    }
    Ok(())
}

/// How well the coach itself plays, which is what skill is measured against.
fn own_games(root: &Path) -> Result<()> {
    const GAMES: usize = 300;
    println!("  its own play of {GAMES} random five-letter games:");
    for language in Language::all() {
        let vocabulary = read_book(root, language, 5)?;
        let (answers, mut random) = (vocabulary.words(Tier::Answers), Random::new(1));
        for boards in [1, 2, 4] {
            let (mut guesses, mut losses) = (0, 0);
            for _ in 0..GAMES {
                let mut pool = answers.to_vec();
                let secrets = (0..boards).filter_map(|_| random.take(&mut pool)).map(|code| vocabulary.spell(code));
                let puzzle = Played { secrets: secrets.collect(), guesses: Vec::new(), difficulty: Difficulty::Normal };
                let game = own_game(&vocabulary, &puzzle.game().context("a game breaks the rules")?);
                guesses += game.guesses().len();
                losses += usize::from(!game.is_won());
            }
            let mean = guesses as f64 / GAMES as f64;
            println!("    {} on {boards}: {mean:.2} guesses on average, {losses} lost", language.name());
        }
    }
    Ok(())
}

fn read_book(root: &Path, language: Language, length: usize) -> Result<Vocabulary> {
    Vocabulary::read(&fs::read_to_string(book_path(root, language, length))?).context("a book is damaged")
}
