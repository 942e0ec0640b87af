use super::*;
use crate::logic::games::mosaico::engine::{Ranking, Vocabulary};
use crate::logic::games::mosaico::screens::testing::TestWorker;
use crate::logic::games::mosaico::testing::square;
use crate::logic::games::mosaico::{Direction, Move, Position, PositionError, Premium, Route};
use crate::logic::link::Address;
use crate::logic::screen::{Rig, Waiting};
use crate::logic::words::language::Language;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::lexicon;

const CASA: &str = "15/15/15/15/15/15/15/6CAsA5/15/15/15/15/15/15/15";

/// The screen with a few words, and a worker that answers at once.
struct Tab {
    rig: Rig,
    screen: SolverScreen,
    worker: TestWorker,
}

impl Tab {
    fn new() -> Tab {
        Tab::on(Rig::on("2027-01-02"), &Route::Solver.address())
    }

    fn at(position: &str) -> Tab {
        Tab::on(Rig::on("2027-01-02"), &Route::Solver.address().with("posicao", position))
    }

    fn on(mut rig: Rig, address: &Address) -> Tab {
        rig.supply("pt-all", lexicon("casa, casal, casar, casaz, lã, luz").graph().as_bytes());
        Tab::before_the_dictionary(rig, address)
    }

    fn before_the_dictionary(mut rig: Rig, address: &Address) -> Tab {
        rig.supply("pt-familiar", lexicon("casa, casal, lã, luz").graph().as_bytes());
        rig.supply("pt-blocked", lexicon("casar").graph().as_bytes());
        let mut tab = Tab { screen: rig.open(address), rig, worker: TestWorker::default() };
        tab.work();
        tab
    }

    fn reopened(&self, address: &Address) -> Tab {
        Tab::on(self.rig.other_tab(), address)
    }

    fn work(&mut self) {
        while let Some(answer) = self.worker.answer(self.screen.job.as_ref()) {
            self.rig.act(&mut self.screen, Action::Answered(answer));
        }
    }

    fn act(&mut self, action: Action) -> &mut Tab {
        self.rig.act(&mut self.screen, action);
        self.work();
        self
    }

    /// `?` is the blank's key, and `<` erases.
    fn keys(&mut self, keys: &str) -> &mut Tab {
        for key in keys.chars() {
            let other = if key == '?' { Action::Blank } else { Action::Erase };
            self.act(Letter::fold(key).map_or(other, Action::Letter));
        }
        self
    }

    fn position(&self) -> String {
        self.screen.editor.position().to_string()
    }

    /// The main word and the score of each move, with the narrowest vocabulary that has it.
    fn moves(&self) -> Vec<(String, u32, Vocabulary)> {
        let SolverScreen { words, setup, editor, .. } = &self.screen;
        let listed = self.screen.findings().unwrap().moves.iter().map(|listed| {
            let told = words.tell(&setup.rules, &editor.board, listed.choice.played);
            assert_eq!(told.score(), listed.choice.score);
            (told.words.first().map_or("-".into(), |(word, _)| word.upper()), told.score(), listed.vocabulary)
        });
        listed.collect()
    }

    fn words(&self) -> Vec<String> {
        let mut words: Vec<String> = self.moves().into_iter().map(|(word, ..)| word).collect();
        words.sort();
        words.dedup();
        words
    }
}

#[test]
fn tiles_are_typed_on_the_board_and_then_on_the_rack() {
    let mut tab = Tab::new();
    tab.act(Action::Square(square(7, 6))).keys("ca?sa").act(Action::Enter).keys("zl?x<");
    assert_eq!(tab.position(), format!("{CASA} LZ?"));
    assert_eq!(tab.screen.chosen(), None);
    assert!(tab.act(Action::Enter).screen.chosen().is_some());
    assert_eq!(tab.act(Action::Rack).keys("aaaaa").screen.status.note, Some(Note::RackIsFull));
    assert_eq!(tab.position(), format!("{CASA} AAAALZ?"));
}

#[test]
fn a_second_tap_turns_the_cursor_and_erasing_spares_the_word_that_was_crossed() {
    let mut tab = Tab::at(&format!("{CASA} /"));
    let direction = |tab: &mut Tab| tab.act(Action::Square(square(6, 7))).screen.editor.direction;
    assert_eq!([(); 3].map(|()| direction(&mut tab)), [Direction::Down, Direction::Across, Direction::Down]);
    assert_eq!(tab.keys("lxr<<<").position(), format!("{CASA} /"));
    tab.act(Action::Square(square(7, 9))).keys("<").act(Action::Aim(square(14, 14))).keys("ab");
    assert_eq!(tab.position(), "15/15/15/15/15/15/15/6CAs6/15/15/15/15/15/15/14B /");
}

#[test]
fn moves_are_listed_by_score_with_their_accents_and_rare_ones_can_be_hidden() {
    let mut tab = Tab::at(&format!("{CASA} LRZ"));
    let moves = tab.moves();
    assert!(moves.is_sorted_by(|a, b| a.1 >= b.1));
    let kind = |word: &str| moves.iter().find(|listed| listed.0 == word).unwrap().2;
    let kinds = ["LÃ", "CASAZ", "CASAR"].map(kind);
    assert_eq!(
        (moves[0].0.as_str(), kinds),
        ("CASAZ", [Vocabulary::Familiar, Vocabulary::Inoffensive, Vocabulary::All])
    );
    assert_eq!(tab.act(Action::HideRare(true)).words(), ["CASAL", "LÃ"]);

    let by_worth = tab.act(Action::Ranking(Ranking::Worth)).screen.findings().unwrap();
    assert!(by_worth.moves.is_sorted_by(|a, b| a.choice.worth >= b.choice.worth));
    assert!(by_worth.moves.iter().any(|listed| matches!(listed.choice.played, Move::Exchange(_))));
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let mut tab = Tab::at("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACLS??");
    let first = tab.moves();
    assert!(first.len() <= 30 && tab.screen.findings().unwrap().has_more);
    tab.rig.act(&mut tab.screen, Action::More);
    assert_eq!(tab.moves(), first);
    tab.work();
    assert!(tab.moves().len() > first.len() && tab.moves().starts_with(&first));
}

#[test]
fn a_word_is_listed_once_at_a_place_wherever_its_blank_goes() {
    // CASA fits four ways over the centre, and the blank can be either A.
    assert_eq!(
        Tab::at("15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACS?")
            .moves()
            .iter()
            .filter(|listed| listed.0 == "CASA")
            .count(),
        4
    );
}

#[test]
fn playing_keeps_the_board_and_the_tiles_left_and_can_be_undone() {
    let mut tab = Tab::at(&format!("{CASA} LRZ"));
    let casal = tab.moves().iter().position(|listed| listed.0 == "CASAL").unwrap();
    tab.act(Action::Choose(casal)).act(Action::Play);
    let played = "15/15/15/15/15/15/15/6CAsAL4/15/15/15/15/15/15/15 RZ";
    assert_eq!((tab.position().as_str(), tab.screen.panel), (played, Panel::Tiles));
    assert_eq!(tab.act(Action::Play).position(), played);
    assert_eq!(tab.act(Action::Clear).screen.editor.position(), Position::default());
    assert_eq!(tab.act(Action::Undo).position(), played);
    assert_eq!(tab.act(Action::Undo).position(), format!("{CASA} LRZ"));
    assert!(!tab.screen.can_undo());
}

#[test]
fn an_answer_about_another_position_is_never_shown_or_played() {
    let mut tab = Tab::at(&format!("{CASA} LRZ"));
    for action in [Action::Erase, Action::Enter, Action::Play] {
        tab.rig.act(&mut tab.screen, action);
    }
    assert_eq!((tab.screen.findings(), tab.position()), (None, format!("{CASA} LR")));
}

#[test]
fn a_position_is_pasted_bare_quoted_or_as_a_link_and_a_bad_one_changes_nothing() {
    let link = format!("olha https://example.org/{}.", Tab::at(&format!("{CASA} L?")).screen.address());
    for (text, rack) in
        [(format!("\u{feff} {CASA} ?l/ABC 0/0 0\r\n"), "L?"), (format!("\"{CASA}\"\n"), "/"), (link, "L?")]
    {
        let mut tab = Tab::new();
        assert_eq!(tab.act(Action::Paste(text)).position(), format!("{CASA} {rack}"));
        tab.act(Action::Paste("15/15 A".into()));
        assert_eq!(tab.screen.status.note, Some(Note::BadPosition(PositionError::Rows(2))));
        assert_eq!(tab.position(), format!("{CASA} {rack}"));
    }
    assert_eq!(Tab::at("x").screen.status.note, Some(Note::BadPosition(PositionError::Rows(1))));
}

#[test]
fn everything_survives_a_reload_and_a_link_spares_the_board_she_kept() {
    let mut tab = Tab::at(CASA);
    tab.keys("l?").act(Action::HideRare(true)).act(Action::Ranking(Ranking::Worth));
    tab.act(Action::Bonus("40".into())).act(Action::Value(Letter::fold('l').unwrap(), " 9".into()));
    let address = Address::parse(&tab.rig.address.as_ref().unwrap().to_string());
    for again in [tab.reopened(&Route::Solver.address()), Tab::on(Rig::on("2027-01-02"), &address)] {
        assert_eq!((again.screen.address(), again.moves()), (address.clone(), tab.moves()));
        assert_eq!(again.screen.setup, tab.screen.setup);
    }
    let mut linked = tab.reopened(&Setup::usual(Language::Pt).address(&Position::default()));
    assert_eq!(linked.screen.setup, Setup::usual(Language::Pt));
    assert_eq!(linked.act(Action::Undo).position(), tab.position());
}

#[test]
fn edited_rules_score_the_moves_and_are_remembered_for_their_language() {
    let mut tab = Tab::at(&format!("{CASA} Z"));
    assert_eq!(tab.moves()[0].1, 4 + 2 * 8);
    tab.act(Action::Panel(Panel::Rules)).act(Action::Brush(Premium::TripleWord)).act(Action::Square(square(7, 10)));
    assert_eq!((tab.moves()[0].1, tab.screen.setup.rules.layout.at(square(7, 4))), (3 * (4 + 8), Premium::TripleWord));
    tab.act(Action::Mirror(false)).act(Action::Square(square(7, 4)));
    let twins = [4, 10].map(|column| tab.screen.setup.rules.layout.at(square(7, column)));
    assert_eq!(twins, [Premium::Plain, Premium::TripleWord]);

    assert_eq!(tab.act(Action::Bonus("300".into())).screen.status.note, Some(Note::BadNumber));
    assert_eq!(tab.act(Action::Bonus(String::new())).screen.setup.rules.bonus, 0);
    let edited = tab.screen.setup.clone();
    assert_eq!(tab.reopened(&Route::Solver.address().with("posicao", CASA)).screen.setup, edited);
    let damaged = tab.reopened(&Route::Solver.address().with("tabuleiro", "x")).screen;
    assert_eq!((damaged.setup, damaged.status.note), (edited.clone(), Some(Note::BadRules)));

    assert_eq!(tab.act(Action::Clear).act(Action::Language(Language::En)).screen.setup, Setup::usual(Language::En));
    assert_eq!(tab.act(Action::Language(Language::Pt)).screen.setup, edited);
    assert_eq!(tab.act(Action::UsualRules).screen.setup, Setup::usual(Language::Pt));
}

#[test]
fn familiar_moves_come_before_the_dictionary_does() {
    let mut rig = Rig::on("2027-01-02");
    rig.refuse("pt-all");
    let mut tab = Tab::before_the_dictionary(rig, &Route::Solver.address().with("posicao", &format!("{CASA} LZ")));
    assert_eq!((tab.words(), tab.screen.words.waiting), (vec!["CASAL".into(), "LÃ".into()], Some(Waiting::Failed)));
    let chosen = tab.act(Action::Choose(1)).screen.chosen();
    tab.rig.supply("pt-all", lexicon("casa, casal, casaz, lã, luz").graph().as_bytes());
    assert_eq!(tab.act(Action::Mirror(true)).moves()[0].0, "CASAZ");
    assert_eq!(tab.screen.chosen(), chosen);
}

#[test]
fn words_that_the_dictionary_lacks_are_named_and_too_many_blanks_are_refused() {
    let mut tab = Tab::at("15/15/15/15/15/15/7X7/6CASA5/15/15/15/15/15/15/15 ???");
    let strangers: Vec<_> = tab.screen.findings().unwrap().strangers.iter().map(|word| word.upper()).collect();
    assert_eq!(strangers, ["XA"]);
    assert!(tab.keys("?").screen.has_too_many_blanks() && tab.screen.job.is_none());
}
