//! In the worker: the assistant's advice, put into words.

use super::messages::{Advice, Reply};
use crate::logic::games::palpite::coach::{Possible, Suggestion, Vocabulary, contradiction, suggest};
use crate::logic::games::palpite::{Clue, Difficulty};
use crate::web::text::coach as t;

/// More possible words than this are folded away.
const SHOWN_UNASKED: usize = 60;
/// More than this would stall a phone, and help nobody.
const MOST_LISTED: usize = 500;

pub fn run(vocabulary: &Vocabulary, clues: &[Clue], difficulty: Difficulty) -> Reply {
    let said = |headline: String, remark: String| Advice { headline, remark, ..Advice::default() };
    if let Some(found) = contradiction(clues) {
        let advice = said(t::CONTRADICTION.to_string(), t::contradiction(&found));
        return Reply::Advice(Advice { blamed: found.rows().to_vec(), ..advice });
    }
    if clues.iter().any(Clue::is_right) {
        return Reply::Advice(said(t::SOLVED.to_string(), String::new()));
    }
    if vocabulary.falls_short(clues) {
        return Reply::NeedsAllWords;
    }
    let possible = Possible::new(vocabulary, clues);
    let count = possible.words.len();
    let suggestions = suggest(vocabulary, clues, difficulty, &possible);
    let Some(best) = suggestions.first() else {
        return Reply::Advice(said(t::NO_WORD.to_string(), t::CHECK_CLUES.to_string()));
    };
    let mut words: Vec<String> = possible.spelled(vocabulary).take(MOST_LISTED).map(|word| word.upper()).collect();
    words.extend((count > MOST_LISTED).then(|| t::AND_MORE.with(&[&(count - MOST_LISTED)])));
    let certainty = if best.proven { t::PROVEN } else { t::BEST_FOUND };
    Reply::Advice(Advice {
        guesses: suggestions.iter().map(|each| (each.word.upper(), prospects(each))).collect(),
        certainty: if count > 1 { certainty.with(&[&best.word.upper()]) } else { String::new() },
        words: if count > 1 && !clues.is_empty() { words.join(", ") } else { String::new() },
        folded: count > SHOWN_UNASKED,
        ..said(t::POSSIBLE_COUNT.with(&[&count]), t::widened(&possible).unwrap_or_default())
    })
}

fn prospects(suggestion: &Suggestion) -> String {
    let &Suggestion { hundredths, worst_case, may_win, .. } = suggestion;
    if worst_case == 0 {
        return t::THE_ONLY_ONE.to_string();
    }
    let average = t::DECIMAL.with(&[&(hundredths / 100), &format!("{:02}", hundredths % 100)]);
    if may_win { t::MAY_WIN } else { t::ONLY_TESTS }.with(&[&worst_case, &average])
}
