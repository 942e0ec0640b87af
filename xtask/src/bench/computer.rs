//! Duelo's computer: how much of the best familiar score each level takes.

use std::path::Path;

use anyhow::{Context, Result};
use pecinhas::internals::games::duelo::{Knowledge, Level, Rules, deal_racks};
use pecinhas::internals::named::Named;
use pecinhas::internals::rack::best_word;
use pecinhas::internals::random::Random;
use pecinhas::internals::words::language::Language;
use pecinhas::internals::words::scoring::Scoring;

use super::verdict;
use crate::lexicons;

const RACKS: usize = 1000;
const TOLERANCE: f64 = 2.0;

pub fn run(root: &Path) -> Result<()> {
    println!("Computer, over {RACKS} racks of a match: its letters' mean share of the best familiar score");
    for language in Language::all() {
        let (familiar, scoring) = (lexicons::committed(root, language, "familiar")?, Scoring::plain(language.values()));
        let random = &mut Random::new(1);
        let racks: Vec<_> = (0..).flat_map(|_| deal_racks(language, &familiar, random)).flatten().take(RACKS).collect();
        let knowledge = Knowledge { language, familiar: &familiar, vocabulary: &familiar };
        for level in Level::OFFERED {
            let (mut share, target) = (0.0, level.share() as f64);
            for rack in &racks {
                let best = best_word(&familiar, rack, scoring).context("a rack has no familiar word")?;
                let word = level.choose(knowledge, rack, Rules::LATEST, random).context("the computer passed")?;
                let play = rack.play(&word, scoring).ok().with_context(|| format!("{rack} cannot make {word}"))?;
                share += 100.0 * f64::from(play.score()) / f64::from(best.score) / RACKS as f64;
            }
            let holds = verdict((share - target).abs() <= TOLERANCE);
            println!("  {} {level:?}: {share:.1}% ({target} ± {TOLERANCE}: {holds})", language.name());
        }
    }
    Ok(())
}
