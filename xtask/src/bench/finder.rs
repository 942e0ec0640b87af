//! The word finder: its search beside a plain scan, and the terminal's first rack.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pecinhas::internals::games::monta::finder::{Dictionary, Finder, Query, Reply, Request};
use pecinhas::internals::rack::{Rack, best_word, each_word, each_word_indexed};
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::lexicon::Lexicon;
use pecinhas::internals::words::scoring::{Scoring, Values};
use pecinhas::internals::words::tile::Tile;
use pecinhas::internals::words::word::Word;
use pecinhas::internals::worker::Message;
use serde_json::{Value, json};

use super::plain_list::{PlainList, spans};
use super::{fastest, ms, terminal_program, verdict};
use crate::lexicons;

const RACKS: usize = 40;
const FEW_RACKS: usize = 10;
const RUNS: usize = 3;
const SCORING: Scoring = Scoring { values: Values::Classic, bonus: None };

pub fn run(root: &Path) -> Result<()> {
    let open = |name| lexicons::committed(root, Language::Pt, name);
    let all = open("all")?;
    let list = PlainList::of(&all, SCORING.values);
    println!("Finder, on {} Portuguese words", all.len());

    let racks = seeded_racks(RACKS, 15, 2);
    let (first, _) = fastest(1, || best_word(&all, &racks[0], SCORING));
    println!("  the first search, which builds the index: {}", ms(first));
    let Times { scan, hasty_scan, all_words, best_word: best, .. } = compare(&all, &list, &racks)?;
    let [over_scan, over_hasty] = [scan, hasty_scan].map(|scan| scan.div_duration_f64(all_words));
    let over_all = all_words.div_duration_f64(best);
    println!("  all words: {over_scan:.1} times as fast as the plain scan (10: {})", verdict(over_scan >= 10.0));
    println!("    and {over_hasty:.1} times as fast as the scan that stops early");
    println!("  the best word: {over_all:.1} times as fast again (3: {})", verdict(over_all >= 3.0));
    compare(&all, &list, &seeded_racks(FEW_RACKS, 9, 0))?;
    compare(&all, &list, &seeded_racks(FEW_RACKS, 30, 3))?;

    let finder = Finder::new(Dictionary::Language { all, familiar: open("familiar")?, blocked: open("blocked")? });
    // bench/finder.js asks the browser the same questions.
    let folder = root.join("target/bench");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("finder.json"), whole_answers(finder, &racks)?.to_string())?;
    first_rack(root, &racks[0])
}

/// Racks of so many tiles, of which so many are blanks. The letters come from the Portuguese bag.
fn seeded_racks(count: usize, tiles: usize, blanks: usize) -> Vec<Rack> {
    let mut random = Random::new(1);
    let mut draw = || Rack::draw(Language::Pt, tiles - blanks, false, &mut random);
    (0..count).map(|_| Rack::new([draw().tiles(), &vec![Tile::Blank; blanks]].concat())).collect()
}

#[derive(Debug, Default)]
struct Times {
    scan: Duration,
    hasty_scan: Duration,
    without_index: Duration,
    all_words: Duration,
    best_word: Duration,
}

/// The mean time of each way to search the racks. They must all find the same words and scores.
fn compare(lexicon: &Lexicon, list: &PlainList, racks: &[Rack]) -> Result<Times> {
    let (mut times, mut words, count) = (Times::default(), 0, racks.len() as u32);
    let (mut expected, mut found) = (Found::default(), Found::default());
    for rack in racks {
        times.scan += expected.time(&|visit| list.scan(rack, visit)) / count;
        let searches: [(&mut Duration, Search); 3] = [
            (&mut times.hasty_scan, &|visit| list.hasty_scan(rack, visit)),
            (&mut times.without_index, &|visit| each_word(lexicon, rack, SCORING, visit)),
            (&mut times.all_words, &|visit| each_word_indexed(lexicon, rack, SCORING, visit)),
        ];
        for (mean, search) in searches {
            *mean += found.time(search) / count;
            ensure!(found == expected, "a search and the plain scan disagree on {rack}");
        }
        let (time, best) = fastest(RUNS, || best_word(lexicon, rack, SCORING));
        ensure!(best.map(|best| (best.word, best.score)) == expected.best(), "wrong best word for {rack}");
        times.best_word += time / count;
        words += expected.words.len();
    }
    let (tiles, blanks, words) = (racks[0].tiles().len(), racks[0].blanks(), words / racks.len());
    println!("  {count} racks of {tiles} tiles with {blanks} blanks, and {words} words each:\n    {times:.2?}");
    Ok(times)
}

type Search<'a> = &'a dyn Fn(&mut dyn FnMut(&[u8], u32));

/// What a search hands over: the keys end to end, and each one's end and score.
#[derive(Default, PartialEq)]
struct Found {
    keys: Vec<u8>,
    words: Vec<(u32, u32)>,
}

impl Found {
    /// Times a search that fills these buffers again, as the page's finder does its own.
    fn time(&mut self, search: Search) -> Duration {
        let run = || {
            self.keys.clear();
            self.words.clear();
            search(&mut |key, score| {
                self.keys.extend_from_slice(key);
                self.words.push((self.keys.len() as u32, score));
            });
        };
        fastest(RUNS, run).0
    }

    fn best(&self) -> Option<(Word, u32)> {
        let top = self.words.iter().map(|word| word.1).max()?;
        let keys = spans(self.words.iter().map(|word| word.0)).zip(&self.words).filter(|(_, word)| word.1 == top);
        let words = keys.filter_map(|(span, _)| Word::from_latin1(&self.keys[span]));
        Some((words.min_by_key(|word| (word.len(), word.letters().to_vec()))?, top))
    }
}

/// Times what the page's worker does for a new rack: the search, the sort and the first page of words.
fn whole_answers(mut finder: Finder, racks: &[Rack]) -> Result<Value> {
    let queries: Vec<Query> = racks.iter().map(|rack| Query::of(&rack.to_string(), SCORING)).collect();
    let mut times = vec![Duration::MAX; racks.len()];
    // The finder keeps its last search, so no rack is asked twice in a row.
    for index in (0..racks.len()).cycle().take(RUNS * racks.len()) {
        times[index] = times[index].min(fastest(1, || finder.answer(&queries[index])).0);
    }
    let mean = times.iter().sum::<Duration>() / racks.len() as u32;
    println!("  the page's whole answer to {} tiles, sorted: {}", racks[0].tiles().len(), ms(mean));

    let mut exchanges = Vec::new();
    for query in queries {
        let reply = postcard::to_allocvec(&Message::Done(Reply::Found(finder.answer(&query))))?;
        let request = postcard::to_allocvec(&Request::Search(query.clone()))?;
        exchanges.push(json!({ "rack": query.tiles.rack, "request": request, "reply": reply }));
    }
    Ok(json!({ "exchanges": exchanges, "runs": RUNS, "nativeMs": mean.as_secs_f64() * 1000.0 }))
}

/// Starts the release program, and reads its peak memory while it waits for a second rack.
fn first_rack(root: &Path, rack: &Rack) -> Result<()> {
    let mut program = Command::new(terminal_program(root)?);
    program.args(["monta", "--words", "pt", "--blanks"]).stdin(Stdio::piped()).stdout(Stdio::piped());

    let started = Instant::now();
    let mut child = program.spawn()?;
    writeln!(child.stdin.as_mut().context("no input pipe")?, "{rack}")?;
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().context("no output pipe")?).read_line(&mut line)?;
    let (time, peak) = (started.elapsed(), peak_megabytes(child.id()));
    ensure!(child.wait()?.success() && line.contains("pontos"), "the terminal program found no word in {rack}");

    let memory = match peak {
        Some(peak) => format!("{peak:.1} MB (under 30: {})", verdict(peak < 30.0)),
        None => "memory is measured only on Linux".to_owned(),
    };
    println!("  the terminal, from its start to its first answer: {}, {memory}", ms(time));
    Ok(())
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
