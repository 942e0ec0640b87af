//! In the worker: a review, put into words.

use super::messages::{Closing, Reply, TurnCard};
use crate::logic::games::palpite::coach::engine::Code;
use crate::logic::games::palpite::coach::{Grade, Possible, Skill, Tier, Turn, Vocabulary, own_game, review};
use crate::logic::games::palpite::{Clue, ClueRule, Difficulty, Palpite};
use crate::logic::words::word::Word;
use crate::web::text::{coach as t, palpite};

/// Up to this many possible words are named.
const FEW: usize = 12;

/// Hands over each guess's card as soon as it is ready, and returns the last reply.
pub fn run(
    vocabulary: &Vocabulary,
    secret: &Word,
    guesses: &[Word],
    difficulty: Difficulty,
    on_card: &mut dyn FnMut(TurnCard),
) -> Option<Reply> {
    let clue = |guess: &Word| Clue::new(secret.letters(), guess.letters(), ClueRule::Counted);
    if vocabulary.falls_short(&[clue(secret)]) {
        return Some(Reply::NeedsAllWords);
    }
    let clues: Vec<Clue> = guesses.iter().map(clue).collect();
    let mut scores = Vec::new();
    for (turn, guess) in review(vocabulary, &clues, difficulty).zip(guesses) {
        scores.extend(turn.verdict.iter().map(|(skill, _)| usize::from(skill.score)));
        on_card(card(vocabulary, &turn, guess));
    }
    let coach = own_game(vocabulary, secret, difficulty)?;
    let won = clues.last()?.is_right().then_some(clues.len());
    let average = (scores.iter().sum::<usize>() + scores.len() / 2) / scores.len().max(1);
    let mode = (difficulty != Difficulty::Normal).then(|| t::SAME_MODE.with(&[&palpite::difficulty(difficulty)]));
    Some(Reply::Closing(Closing {
        summary: format!("{} {}", comparison(won, &coach), t::AVERAGE.with(&[&average])),
        guesses: coach.guesses().to_vec(),
        notes: mode.into_iter().chain([t::NO_PEEKING, t::ABOUT_SKILL, t::ABOUT_LUCK].map(|t| t.to_string())).collect(),
    }))
}

fn comparison(player: Option<usize>, coach: &Palpite) -> String {
    match (player, coach.is_won().then_some(coach.guesses().len())) {
        (Some(player), Some(coach)) if player < coach => t::AHEAD.with(&[&player, &coach]),
        (Some(player), Some(coach)) if player == coach => t::LEVEL.with(&[&player]),
        (Some(player), Some(coach)) => t::BEHIND.with(&[&player, &coach]),
        (Some(_), None) => t::ONLY_YOU.to_string(),
        (None, Some(coach)) => t::ONLY_COACH.with(&[&coach]),
        (None, None) => t::NEITHER.to_string(),
    }
}

fn card(vocabulary: &Vocabulary, turn: &Turn, guess: &Word) -> TurnCard {
    let counts = [turn.before.words.len(), turn.after.as_ref().map_or(1, |after| after.words.len())];
    // Each halving takes the same off a bar, so that the last few words still show.
    let bar = |count: usize| {
        let doublings = |count: usize| (count as f64 + 1.0).log2();
        (100.0 * doublings(count) / doublings(vocabulary.words(Tier::Answers).len())).min(100.0) as usize
    };
    TurnCard {
        sentence: sentence(turn),
        notes: notes(vocabulary, turn, guess),
        counts,
        bars: counts.map(bar),
        skill: turn.verdict.as_ref().map(|(skill, _)| skill.score.into()),
        luck: turn.luck.map(|luck| luck.0.into()),
    }
}

fn sentence(turn: &Turn) -> String {
    let before = turn.before.words.len();
    let (Some((skill, _)), Some(after)) = (&turn.verdict, &turn.after) else {
        return match (&turn.after, turn.luck, before) {
            (Some(_), ..) => t::AT_A_LOSS.to_string(),
            (None, Some(_), _) => t::HIT_AMONG.with(&[&before]),
            (None, None, _)
                if turn.verdict.as_ref().is_some_and(|(skill, _)| !skill.beyond_our_list) && before == 1 =>
            {
                t::HIT_THE_ONLY.to_string()
            }
            (None, None, _) => t::HIT_UNLISTED.to_string(),
        };
    };
    let pleased = skill.grade() >= Grade::Good;
    let luck = match turn.luck {
        Some(luck) if luck.is_good() => t::LUCKY.item(pleased.into()),
        Some(luck) if luck.is_bad() => t::UNLUCKY.item(pleased.into()),
        _ => "",
    };
    let outcome = match after.words.len() {
        _ if after.tier != turn.before.tier => t::NONE_OF_THEM.to_string(),
        _ if before == 1 && skill.beyond_our_list => t::COULD_HAVE_BEEN.to_string(),
        _ if before == 1 => t::ALREADY_KNOWN.to_string(),
        left if left == before => t::NONE_RULED_OUT.with(&[&before]),
        1 => t::ONE_LEFT.with(&[&before]),
        left => t::SOME_LEFT.with(&[&before, &left]),
    };
    format!("{}{luck}: {outcome}.", t::GRADES.item(skill.grade() as usize))
}

fn notes(vocabulary: &Vocabulary, turn: &Turn, guess: &Word) -> Vec<String> {
    let mut notes = Vec::new();
    let skill = turn.verdict.as_ref().map(|&(skill, _)| skill);
    if let Some((_, word)) = &turn.verdict {
        notes.push(if word.same_letters(guess) {
            t::SAME_MOVE.to_string()
        } else {
            t::COACH_MOVE.with(&[&word.upper()])
        });
    }
    if turn.after.is_some() && skill.is_some_and(|skill| skill.beyond_our_list) {
        let was_possible = Code::of(guess).is_some_and(|code| turn.before.words.contains(&code));
        let unlisted = turn.ignored.is_none() && !was_possible;
        notes.push(if unlisted { t::UNLISTED.with(&[&guess.upper()]) } else { t::WIDER_TEST.to_string() });
    }
    if let Some(breach) = turn.ignored {
        let paid_off = skill.map(Skill::grade) >= Some(Grade::Good);
        notes.push(if paid_off { t::SET_ASIDE_WELL } else { t::SET_ASIDE }.with(&[&palpite::breach(breach)]));
    }
    match &turn.after {
        Some(after) => {
            notes.extend(t::widened(after).filter(|_| after.tier != turn.before.tier));
            let left = if after.words.len() == 1 { t::ONLY_POSSIBLE } else { t::STILL_POSSIBLE };
            notes.extend(named(vocabulary, after).map(|words| left.with(&[&words])));
        }
        None if turn.before.words.len() > 1 => {
            notes.extend(named(vocabulary, &turn.before).map(|words| t::WERE_POSSIBLE.with(&[&words])));
        }
        None => {}
    }
    notes
}

fn named(vocabulary: &Vocabulary, possible: &Possible) -> Option<String> {
    let words = || possible.spelled(vocabulary).map(|word| word.upper()).collect::<Vec<_>>().join(", ");
    (1..=FEW).contains(&possible.words.len()).then(words)
}
