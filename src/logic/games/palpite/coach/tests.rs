//! The review and the assistant, on a small book and on a real one.

use std::sync::LazyLock;

use super::assistant::advise;
use super::engine::Code;
use super::luck::Luck;
use super::skill::Skill;
use super::*;
use crate::logic::games::palpite::game::played;
use crate::logic::games::palpite::{Clue, ClueRule, Difficulty, Mark, Palpite};
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::testing::mutated;
use crate::logic::words::lexicon::lexicon;
use crate::logic::words::roster::{Roster, roster};
use crate::logic::words::word::{Word, word};

const SMALL: &str = "answers: fato gato jato mato rato sofá\nfamiliar: frum pato tato";

static PORTUGUESE: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::read(include_str!("../../../../../data/coach/pt-coach-5.txt")).unwrap());

fn small() -> Vocabulary {
    Vocabulary::read(SMALL).unwrap()
}

/// Rows such as `casa:=?..`, where `=` is placed, `?` is elsewhere and `.` is absent.
pub fn typed(rows: &str) -> Vec<Clue> {
    let mark = |sign| [Mark::Absent, Mark::Elsewhere, Mark::Placed][".?=".find(sign).unwrap()];
    let rows = rows.split_whitespace().map(|row| row.split_once(':').unwrap());
    rows.map(|(text, signs)| Clue(word(text).letters().iter().copied().zip(signs.chars().map(mark)).collect()))
        .collect()
}

fn on_one_board(rows: &str, difficulty: Difficulty) -> Evidence {
    Evidence { boards: vec![typed(rows)], difficulty }
}

fn turns(vocabulary: &Vocabulary, game: &Palpite) -> Vec<Turn> {
    review(vocabulary, &Evidence::of(game)).collect()
}

fn last_turn(secrets: &str, guesses: &str) -> Turn {
    turns(&small(), &played(secrets, guesses)).pop().unwrap()
}

fn verdict(secrets: &str, guesses: &str) -> Verdict {
    last_turn(secrets, guesses).verdict.unwrap()
}

fn spelled(listing: &Listing) -> String {
    listing.named().map(Word::as_str).collect::<Vec<_>>().join(" ")
}

fn any(vocabulary: &Vocabulary, tier: Tier, random: &mut Random) -> Word {
    let words = vocabulary.words(tier);
    vocabulary.spell(words[random.below(words.len())])
}

#[test]
fn a_turn_has_its_words_its_verdict_and_its_luck() {
    let turn = last_turn("mato", "bato frum");
    let Narrowing { before, after, change, .. } = &turn.boards[0];
    assert_eq!(spelled(before), "fato gato jato mato rato pato tato");
    assert_eq!((spelled(after.as_ref().unwrap()).as_str(), *change), ("mato", Change::OneLeft));
    assert_eq!(
        turn.verdict,
        Some(Verdict { skill: Skill(100), coach_move: word("frum"), reason: None, is_rare_fit: false })
    );
    // Four of seven secrets leave more, and three leave as many.
    assert_eq!(turn.luck, Some(Luck(78)));
    assert_eq!(last_turn("gato", "bato frum").luck, Some(Luck(28)));
    let turn = last_turn("mato", "bato frum mato");
    assert_eq!((turn.boards[0].change, turn.luck), (Change::HitTheOnly, None));
}

#[test]
fn a_guess_that_tells_nothing_scores_nothing_and_is_told_why() {
    let judged = |secrets, guesses| (verdict(secrets, guesses).skill.0, verdict(secrets, guesses).reason.unwrap());
    assert_eq!(judged("mato", "bato bato"), (0, Reason::LeavesFewer { coach: 3, hers: 7 }));
    assert_eq!(judged("mato", "frum zzzz"), (0, Reason::TheOnlyOne));
    assert_eq!(judged("mato gato", "frum frum"), (0, Reason::TheOnlyOne));
}

#[test]
fn a_rare_word_that_fits_is_no_blunder() {
    // Only MATO is left of the familiar words, but for all the player knew it could be MAGO.
    for secrets in ["mato", "mato rato"] {
        let verdict = verdict(secrets, "frum mago");
        assert_eq!((verdict.skill, verdict.is_rare_fit), (Skill::BEST, true));
    }
}

#[test]
fn both_a_test_of_all_the_words_and_a_bet_on_the_likely_one_are_good_play() {
    // JATO, PATO and TATO are left, and only the first is an answer.
    assert_eq!(verdict("jato", "gato frum jipe").skill, Skill::BEST);
    assert_eq!(verdict("pato", "gato frum jato").skill, Skill::BEST);
}

#[test]
fn of_equal_moves_the_coach_takes_the_likelier() {
    let vocabulary = Vocabulary::read("answers: rato\nfamiliar: gato").unwrap();
    let advice = advise(&vocabulary, &on_one_board("bato:.===", Difficulty::Normal));
    assert_eq!(advice.suggestions.iter().map(|each| each.word.as_str()).collect::<Vec<_>>(), ["rato", "gato"]);
}

#[test]
fn the_last_guess_must_try_to_win() {
    let wasted = "bato bato bato bato bato";
    let probe = verdict("mato", &format!("{wasted} frum"));
    assert_eq!((probe.skill.0, probe.reason), (0, Some(Reason::MayWin)));
    assert_eq!(verdict("mato", &format!("{wasted} rato")).skill.0, 100);
    // With two turns left, FRUM wins for four secrets of seven, and any other guess for fewer.
    assert_eq!(verdict("mato", wasted).coach_move, word("frum"));
    // On two boards, the last two guesses must.
    assert_eq!(verdict("mato gato", &format!("{wasted} frum")).reason, Some(Reason::MayWin));
}

#[test]
fn the_possible_words_widen_only_when_no_familiar_one_fits_and_never_to_a_blocked_one() {
    let mut vocabulary = small();
    let possible = |vocabulary: &Vocabulary, rows| {
        let listing = advise(vocabulary, &on_one_board(rows, Difficulty::Normal)).boards.remove(0).unwrap();
        (listing.are_rare, spelled(&listing))
    };
    assert!(vocabulary.falls_short(&typed("lixo:=..=")) && !vocabulary.falls_short(&typed("pito:=.==")));
    vocabulary.widen(Roster::new(&roster("laço, lato, lago, pato, poto")), &lexicon("lago"));
    assert_eq!(possible(&vocabulary, "pito:=.=="), (false, "pato".into()));
    assert_eq!(possible(&vocabulary, "lixo:=..="), (true, "laço lato".into()));
    assert_eq!(possible(&vocabulary, "zzzz:=..."), (true, String::new()));
    assert!(own_game(&vocabulary, &played("laço", "")).is_won());
    assert!(own_game(&vocabulary, &played("zzzz", "")).gave_up());
    assert_eq!(turns(&vocabulary, &played("zzzz", "gato frum zzzz"))[2].verdict, None);
}

#[test]
fn suggestions_say_what_each_guess_costs() {
    let advice = |difficulty| advise(&small(), &on_one_board("bato:.===", difficulty));
    let frum = Suggestion { word: word("frum"), only_on: None, may_win: false, worst_case: 4, tenths: Some(29) };
    assert_eq!((&advice(Difficulty::Normal).suggestions[0], advice(Difficulty::Normal).is_proven), (&frum, true));
    let hard = advice(Difficulty::Hard).suggestions;
    assert!(hard.len() == 5 && hard.iter().all(|each| each.may_win && each.tenths == Some(40)));
}

#[test]
fn skill_never_depends_on_the_secret() {
    let (vocabulary, random) = (&*PORTUGUESE, &mut Random::new(1));
    for _ in 0..8 {
        let [first, second, secret] = [(); 3].map(|()| any(vocabulary, Tier::Familiar, random));
        let clue = Clue::new(secret.letters(), first.letters(), ClueRule::Counted);
        let rivals = vocabulary.fitting(Tier::Familiar, &[clue]);
        let rival = vocabulary.spell(rivals[random.below(rivals.len())]);
        let verdicts = |secret: &Word| -> Vec<_> {
            let game = played(secret.as_str(), &format!("{first} {second}"));
            turns(vocabulary, &game).into_iter().map(|turn| turn.verdict).collect()
        };
        assert_eq!(verdicts(&secret), verdicts(&rival));
    }
}

#[test]
fn the_coach_wins_with_familiar_words_in_every_mode_and_approves_of_itself() {
    let (vocabulary, random) = (&*PORTUGUESE, &mut Random::new(2));
    let modes = Difficulty::all().map(|mode| (1, mode)).chain([2, 4].map(|boards| (boards, Difficulty::Normal)));
    let mut losses = 0;
    for (boards, mode) in modes.flat_map(|mode| [mode; 6]) {
        let secrets = (0..boards).map(|_| any(vocabulary, Tier::Answers, random)).collect();
        let game = own_game(vocabulary, &Palpite::new(secrets, ClueRule::Counted, mode).unwrap());
        // It would give up on a guess that its mode refuses.
        assert!(!game.gave_up() && is_reviewable(&game), "{game:?}");
        losses += usize::from(!game.is_won());
        let familiar = vocabulary.words(Tier::Familiar);
        assert!(game.guesses().iter().all(|guess| familiar.contains(&Code::of(guess).unwrap())));
        assert_eq!(Figures::of(&turns(vocabulary, &game)).skill, Some(Skill::BEST));
        let opened = Evidence::of(&game).before(1);
        let suggestions = advise(vocabulary, &opened).suggestions;
        assert!(suggestions.iter().all(|each| mode.breach(&opened.boards[0], each.word.letters()).is_none()));
    }
    assert!(losses <= 1, "{losses} of 30");
}

#[test]
fn a_damaged_book_is_refused_or_harmless() {
    assert!(Vocabulary::read(&format!("normal: grama 20\n{SMALL}")).is_none(), "its opener has another length");
    let (book, random) = (format!("normal: gato 20\n{SMALL}"), &mut Random::new(3));
    for _ in 0..500 {
        let Some(vocabulary) = Vocabulary::read(&String::from_utf8_lossy(&mutated(random, book.as_bytes()))) else {
            continue;
        };
        let secret = any(&vocabulary, Tier::Answers, random);
        assert!(own_game(&vocabulary, &played(secret.as_str(), "")).is_over());
    }
}
