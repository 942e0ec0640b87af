use super::*;
use crate::logic::games::mosaico::testing::*;
use crate::logic::games::mosaico::*;
use crate::logic::named::Named;
use crate::logic::words::lexicon::lexicon;

const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";

fn view(board: &str, rack: &str) -> View {
    View::of(Position::parse(&format!("{board} {rack}")).unwrap(), Language::En)
}

fn engine(familiar: &str, blocked: &str, rare: &str) -> Engine {
    let all = lexicon(&format!("{familiar} {blocked} {rare}"));
    Engine::new(Language::En, &lexicon(familiar), &lexicon(blocked), Some(&all))
}

fn written(view: &View, played: Move) -> String {
    match played {
        Move::Lay(placement) => Written::of(&view.board, &placement).to_string(),
        other => other.to_string(),
    }
}

#[test]
fn a_vocabulary_holds_for_cross_words_too() {
    let (engine, rules, view) = (engine("cat cats so", "cato", "scat"), english_rules(), view(CAT, "SO"));
    let moves = |words| {
        let moves = engine.moves(&rules, &view, words, Ranking::Score, usize::MAX);
        let mut moves: Vec<_> = moves.iter().map(|choice| written(&view, choice.played)).collect();
        moves.sort();
        moves.join(", ")
    };
    assert_eq!(moves(Vocabulary::Familiar), "8G (CAT)S, J8 SO");
    assert_eq!(moves(Vocabulary::Inoffensive), "8F S(CAT), 8G (CAT)S, F8 SO, J8 SO");
    assert_eq!(moves(Vocabulary::All), "8F S(CAT), 8G (CAT)O, 8G (CAT)S, F8 SO, J7 SO, J8 SO");
    let is_familiar = |text| engine.is_familiar(&rules, &view.board, Move::parse(text).unwrap());
    assert_eq!(["J8 SO", "F8 SO"].map(is_familiar), [true, false]);
}

#[test]
fn no_level_lays_an_offensive_word_and_only_the_last_a_rare_one() {
    let (engine, rules) = (engine("cat", "catz", "cats"), english_rules());
    for unseen in ["EEEEEEEEE", "EE"] {
        let view = View { unseen: tiles(unseen), ..view(CAT, "SZ") };
        let moves = Level::all().map(|level| written(&view, engine.choose(&rules, &view, level, 1, 100_000)));
        assert_eq!(moves.collect::<Vec<_>>(), ["-", "-", "-", "8G (CAT)S"]);
    }
}

#[test]
fn a_blank_is_not_spent_for_a_few_points_and_a_hopeless_rack_is_exchanged() {
    let (engine, rules) = (engine("cat cats at", "zzz", ""), english_rules());
    let best = |view: &View, ranking| engine.moves(&rules, view, Vocabulary::All, ranking, 1)[0].played;
    let mut view = self::view(CAT, "?AERINO");
    assert_eq!(best(&view, Ranking::Score).tiles().count(Face::BLANK), 1);
    assert_eq!(best(&view, Ranking::Worth).tiles().count(Face::BLANK), 0);
    view.rack = tiles("VVQUUWA");
    assert!(matches!(best(&view, Ranking::Worth), Move::Exchange(_)));
    view.scoreless = SCORELESS_TURNS - 2;
    assert!(matches!(best(&view, Ranking::Worth), Move::Lay(_)));
    (view.scoreless, view.unseen) = (0, tiles("EEEEEEEAAAAAA"));
    assert!(matches!(best(&view, Ranking::Worth), Move::Lay(_)));
}

#[test]
fn each_level_beats_the_one_below_with_legal_moves() {
    for language in Language::all() {
        let (engine, words) = (familiar_engine(language), committed(language, "familiar"));
        for levels in Level::all().zip(Level::all().skip(1)) {
            let margin = |seed| {
                let game = Game::new(Puzzle::shuffled(language, LayoutName::Mosaico, &mut Random::new(seed)));
                let game = played_out(&engine, game, levels.into(), &words, seed);
                game.score(Player::Second) - game.score(Player::First)
            };
            assert!((0..6).map(margin).sum::<i32>() > 0, "{language:?} {levels:?}");
        }
    }
}

#[test]
fn a_search_keeps_to_its_budget_and_repeats_itself() {
    const BUDGET: Work = 500_000;
    let (engine, rules) = (familiar_engine(Language::Pt), &FINISHED.puzzle().rules);
    for turn in FINISHED.turns() {
        let [first, again] = [(); 2].map(|()| {
            let judge = engine.judge(rules, Vocabulary::Familiar);
            (Level::Master.choose(&judge, &turn.view, &mut Random::new(1), BUDGET), judge.generator.work())
        });
        assert_eq!(first, again);
        assert!(first.1 < 2 * BUDGET, "{}", first.1);
    }
}

/// An S on the board is all that the other player's tiles can use.
#[test]
fn simulation_gives_up_points_to_deny_a_strong_reply() {
    let (engine, rules) = (engine("cat cats at sz", "qq", ""), english_rules());
    let view = View { unseen: tiles(&"Z".repeat(30)), ..view(CAT, "ST") };
    let leaves = Leaves::new(|_| 0);
    let judge = Judge::new(engine.words(Vocabulary::All), &rules, &leaves);
    assert_eq!(written(&view, judge.best(&view).played), "8G (CAT)S");
    let simulated = Level::Master.choose(&judge, &view, &mut Random::new(1), 1_000_000);
    assert_eq!(simulated.played.tiles().count(Face::parse('S').unwrap()), 0);
}

#[test]
fn a_review_gives_the_best_the_best_familiar_and_the_cost() {
    let (engine, rules) = (engine("cat cats at", "catzs", "catz"), english_rules());
    let view = View { unseen: tiles("QV"), ..view(CAT, "SZ") };
    let review = |text| engine.review(&rules, &view, Move::parse(text).unwrap(), Work::MAX);
    // The other player can only pass, so each line ends with QV costing them 14.
    let verdict = review("8J S");
    assert_eq!((written(&view, verdict.best.played), verdict.is_exact), ("8G (CAT)Z".into(), true));
    assert_eq!(
        (verdict.played.score, verdict.played.worth, verdict.best.worth),
        (6, 6.0 + 14.0 - 10.0, 15.0 + 14.0 - 1.0)
    );
    assert_eq!((verdict.best_familiar, verdict.cost(), verdict.familiar_cost()), (verdict.played, 18.0, 0.0));
    let verdict = review("8J ZS");
    assert_eq!((verdict.best, verdict.cost()), (verdict.played, 0.0));
}

#[test]
fn a_review_misses_no_move_of_more_worth() {
    let (engine, rules) = (familiar_engine(Language::Pt), &FINISHED.puzzle().rules);
    let mut cost = 0.0;
    for turn in FINISHED.turns() {
        let verdict = engine.review(rules, &turn.view, turn.played, 300_000);
        assert_eq!((verdict.played.played, verdict.played.score), (turn.played, turn.score()));
        assert!(verdict.cost() >= verdict.familiar_cost());
        let all = engine.judge(rules, Vocabulary::Familiar).all(&turn.view);
        assert!(turn.view.in_bag() == 0 || all.iter().all(|choice| choice.worth <= verdict.best_familiar.worth));
        cost += verdict.cost();
    }
    assert!(cost > 100.0, "{cost}");
}
