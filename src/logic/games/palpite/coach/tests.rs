//! The review and the assistant, on a small book and on the real ones.

use super::engine::Code;
use super::*;
use crate::logic::games::palpite::{Breach, Clue, ClueRule, Difficulty, Mark};
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::testing::mutated;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::lexicon;
use crate::logic::words::word::{Word, word};

const SMALL: &str = "normal: grama 20\nanswers: fato gato jato mato rato sofá\nfamiliar: frum pato tato";
const PORTUGUESE: &str = include_str!("../../../../../data/coach/pt-coach-5.txt");

fn small() -> Vocabulary {
    Vocabulary::read(&SMALL.replace("normal: grama 20", "")).unwrap()
}

/// Rows such as `casa:=?..`, where `=` is placed, `?` is elsewhere and `.` is absent.
pub fn typed(rows: &str) -> Vec<Clue> {
    let mark = |sign| [Mark::Absent, Mark::Elsewhere, Mark::Placed][".?=".find(sign).unwrap()];
    let rows = rows.split_whitespace().map(|row| row.split_once(':').unwrap());
    rows.map(|(text, signs)| Clue(word(text).letters().iter().copied().zip(signs.chars().map(mark)).collect()))
        .collect()
}

fn clues(secret: &Word, guesses: &[Word]) -> Vec<Clue> {
    guesses.iter().map(|guess| Clue::new(secret.letters(), guess.letters(), ClueRule::Counted)).collect()
}

fn last_turn(vocabulary: &Vocabulary, secret: &str, guesses: &str) -> Turn {
    let guesses: Vec<Word> = guesses.split(' ').map(word).collect();
    review(vocabulary, &clues(&word(secret), &guesses), Difficulty::Normal).last().unwrap()
}

fn skill(secret: &str, guesses: &str) -> (u8, bool) {
    let (skill, _) = last_turn(&small(), secret, guesses).verdict.unwrap();
    (skill.score, skill.beyond_our_list)
}

fn any(vocabulary: &Vocabulary, tier: Tier, random: &mut Random) -> Word {
    let words = vocabulary.words(tier);
    vocabulary.spell(words[random.below(words.len())])
}

#[test]
fn a_turn_has_its_counts_its_luck_and_the_clue_that_it_ignored() {
    let vocabulary = small();
    let turn = last_turn(&vocabulary, "mato", "bato frum");
    assert_eq!((turn.before.words.len(), turn.after.unwrap().words.len()), (5, 1));
    assert_eq!(turn.verdict, Some((Skill { score: 100, beyond_our_list: false }, word("frum"))));
    // Two of five secrets leave more, and three leave as many.
    assert_eq!(turn.luck, Some(Luck(70)));
    assert_eq!(turn.ignored, Some(Breach::MustStay { letter: Letter::fold('a').unwrap(), position: 1 }));
    assert_eq!(last_turn(&vocabulary, "gato", "bato frum").luck, Some(Luck(20)));
    let turn = last_turn(&vocabulary, "mato", "bato frum mato");
    assert_eq!((turn.after, turn.luck, turn.ignored), (None, None, None));
}

#[test]
fn a_guess_that_tells_nothing_scores_nothing() {
    assert_eq!(skill("mato", "bato bato"), (0, false));
    assert_eq!(skill("mato", "frum zzzz"), (0, false));
}

#[test]
fn a_sensible_guess_beyond_our_answers_is_no_blunder() {
    // Only MATO is left of the answers, but for all the player knew it could be MAGO.
    assert_eq!(skill("mato", "frum mago"), (100, true));
    // Only JATO is left of the answers, and this tells it from the familiar PATO and TATO.
    let (score, beyond) = skill("jato", "gato frum jipe");
    assert!(score >= 100 && beyond, "{score}");
}

#[test]
fn the_last_guess_must_try_to_win() {
    let wasted = "bato bato bato bato bato";
    assert_eq!(skill("mato", &format!("{wasted} frum")).0, 0);
    assert_eq!(skill("mato", &format!("{wasted} rato")).0, 100);
    // With two turns left, FRUM wins for four secrets of five, and any other guess for fewer.
    assert_eq!(last_turn(&small(), "mato", wasted).verdict.unwrap().1, word("frum"));
}

#[test]
fn the_possible_words_widen_tier_by_tier_and_never_to_a_blocked_one() {
    let mut vocabulary = small();
    let possible = |vocabulary: &Vocabulary, rows| {
        let possible = Possible::new(vocabulary, &typed(rows));
        (possible.tier, possible.spelled(vocabulary).map(String::from).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(possible(&vocabulary, "sopa:==.="), (Tier::Answers, "sofá".into()));
    assert_eq!(possible(&vocabulary, "pito:=.=="), (Tier::Familiar, "pato".into()));
    assert!(vocabulary.falls_short(&typed("lixo:=..=")) && !vocabulary.falls_short(&typed("pito:=.==")));
    vocabulary.widen(lexicon("laço, lato, lago, lagoa, pato"), &lexicon("lago"));
    assert_eq!(possible(&vocabulary, "lixo:=..="), (Tier::All, "laço lato".into()));
    assert_eq!(possible(&vocabulary, "zzzz:=..."), (Tier::All, String::new()));
    assert!(own_game(&vocabulary, &word("laço"), Difficulty::Normal).unwrap().is_won());
    assert!(own_game(&vocabulary, &word("zzzz"), Difficulty::Normal).unwrap().gave_up());
    assert_eq!(last_turn(&vocabulary, "zzzz", "gato frum zzzz").verdict, None);
}

#[test]
fn suggestions_say_what_each_guess_costs() {
    let (vocabulary, clues) = (small(), typed("bato:.==="));
    let suggestions = |mode| suggest(&vocabulary, &clues, mode, &Possible::new(&vocabulary, &clues));
    let frum = Suggestion { word: word("frum"), hundredths: 220, worst_case: 2, may_win: false, proven: true };
    assert_eq!(suggestions(Difficulty::Normal)[0], frum);
    let hard = suggestions(Difficulty::Hard);
    assert!(hard.len() == 5 && hard.iter().all(|each| each.may_win && each.hundredths == 300));
}

#[test]
fn skill_never_depends_on_the_secret() {
    let (vocabulary, random) = (Vocabulary::read(PORTUGUESE).unwrap(), &mut Random::new(1));
    for _ in 0..12 {
        let guesses = [(); 2].map(|()| any(&vocabulary, Tier::Familiar, random));
        let secret = any(&vocabulary, Tier::Answers, random);
        let rivals = vocabulary.fitting(Tier::Familiar, &clues(&secret, &guesses[..1]));
        let rival = vocabulary.spell(rivals[random.below(rivals.len())]);
        let verdicts = |secret| -> Vec<_> {
            review(&vocabulary, &clues(secret, &guesses), Difficulty::Normal).map(|turn| turn.verdict).collect()
        };
        assert_eq!(verdicts(&secret), verdicts(&rival));
    }
}

#[test]
fn the_coach_wins_with_familiar_words_in_every_mode_and_approves_of_itself() {
    let (vocabulary, random) = (Vocabulary::read(PORTUGUESE).unwrap(), &mut Random::new(2));
    for mode in Difficulty::all().flat_map(|mode| [mode; 8]) {
        let secret = any(&vocabulary, Tier::Answers, random);
        // The game itself refuses any guess that breaks its mode.
        let game = own_game(&vocabulary, &secret, mode).unwrap();
        assert!(game.is_won() && is_reviewable(&game), "{game:?}");
        let familiar = vocabulary.words(Tier::Familiar);
        assert!(game.guesses().iter().all(|guess| familiar.contains(&Code::of(guess).unwrap())));
        let clues = clues(&secret, game.guesses());
        assert!(review(&vocabulary, &clues, mode).all(|turn| turn.verdict.unwrap().0.score == 100));
        let suggestions = suggest(&vocabulary, &clues[..1], mode, &Possible::new(&vocabulary, &clues[..1]));
        assert!(suggestions.iter().all(|each| mode.breach(&clues[..1], each.word.letters()).is_none()));
    }
}

#[test]
fn a_damaged_book_is_refused_or_harmless() {
    assert!(Vocabulary::read(SMALL).is_none(), "its opener has another length");
    let (book, random) = (SMALL.replace("grama", "gato"), &mut Random::new(3));
    for _ in 0..500 {
        let Some(vocabulary) = Vocabulary::read(&String::from_utf8_lossy(&mutated(random, book.as_bytes()))) else {
            continue;
        };
        let secret = any(&vocabulary, Tier::Answers, random);
        assert!(own_game(&vocabulary, &secret, Difficulty::Normal).unwrap().is_over());
    }
}
