//! The screens, with the worker answering in step.

use super::assistant::{Action, AssistantScreen, Finding};
use super::*;
use crate::logic::games::palpite::coach::{Advice, Coach, Played, SheetError};
use crate::logic::games::palpite::game::played;
use crate::logic::games::palpite::{Breach, Difficulty, MODES, Palpite};
use crate::logic::link::Address;
use crate::logic::saves::{GameId, Record};
use crate::logic::screen::{Rig, Screen, Waiting};
use crate::logic::words::language::Language;
use crate::logic::words::word::word;
use crate::logic::worker::{Answer, Worker};

const TODAY: &str = "2026-12-25";

/// Everything that the worker sends back for the job in hand.
fn answers(consultation: &Consultation) -> Vec<Answer<Coach>> {
    let Some(job) = consultation.job.clone().filter(|_| consultation.is_pending) else { return Vec::new() };
    let mut coach = Coach::open(job.files.iter().map(|file| file.to_vec()).collect()).unwrap();
    let answer = |reply, is_final| Answer { request: job.request.clone(), reply, is_final };
    let mut answers = Vec::new();
    let last = coach.answer(job.request.clone(), &mut |reply| answers.push(answer(reply, false)));
    answers.push(answer(last, true));
    answers
}

fn settle<S: Screen>(rig: &mut Rig, screen: &mut S, of: fn(&S) -> &Consultation, hear: fn(Answer<Coach>) -> S::Action) {
    while of(screen).is_pending && of(screen).job.is_some() {
        answers(of(screen)).into_iter().for_each(|answer| rig.act(screen, hear(answer)));
    }
}

struct Assistant {
    rig: Rig,
    screen: AssistantScreen,
}

impl Assistant {
    fn at(mut rig: Rig, address: &str) -> Assistant {
        let address = Address::parse(address);
        let screen = rig.open(&(address.clone(), address.language().unwrap_or(Language::Pt)));
        let mut assistant = Assistant { rig, screen };
        assistant.take([]);
        assistant
    }

    fn with(query: &str) -> Assistant {
        Assistant::at(Rig::on(TODAY), &format!("#/palpite/ajuda?{query}"))
    }

    fn take<const N: usize>(&mut self, actions: [Action; N]) {
        actions.into_iter().for_each(|action| self.rig.act(&mut self.screen, action));
        settle(&mut self.rig, &mut self.screen, |screen| &screen.consultation, Action::Hear);
    }

    fn reloaded(&self) -> Assistant {
        Assistant::at(self.rig.other_tab(), &self.rig.address.as_ref().unwrap().to_string())
    }

    fn advice(&self) -> &Advice {
        let Finding::Advice(advice) = &self.screen.finding else { panic!("{:?}", self.screen.finding) };
        advice
    }
}

#[test]
fn every_familiar_word_that_fits_is_counted() {
    let assistant = Assistant::with("linhas=termo00211-pilha00002");
    let listing = assistant.advice().boards[0].as_ref().unwrap();
    for fitting in ["morna", "morda", "morra"] {
        assert!(listing.named().any(|named| *named == word(fitting)), "{listing:?}");
    }
    assert!(assistant.advice().suggestions.iter().all(|each| each.only_on.is_none()));
    assert!(assistant.advice().suggestions.iter().any(|each| each.may_win));
}

#[test]
fn the_rows_and_every_option_come_back_from_the_address() {
    let mut assistant = Assistant::with("");
    assistant.take([Action::SetLength(4), Action::SetLanguage(Language::En), Action::SetDifficulty(Difficulty::Hard)]);
    let again = assistant.reloaded().screen;
    assert_eq!((again.length, again.language, again.difficulty), (4, Language::En, Difficulty::Hard));
    assistant.take([Action::SetBoards(2), Action::Type(" Rain ".into()), Action::Submit, Action::ShowBoard(1)]);
    assistant.take([Action::Turn { row: 0, place: 1 }]);
    assert_eq!(assistant.reloaded().screen.sheet.to_string(), "rain00000100");
    assert_eq!(assistant.reloaded().advice(), assistant.advice());
}

#[test]
fn a_double_tap_on_a_suggestion_adds_one_row() {
    let mut assistant = Assistant::with("");
    let best = assistant.advice().suggestions[0].word.clone();
    assistant.take([Action::Play(best.clone()), Action::Play(best)]);
    assert_eq!(assistant.screen.sheet.words().len(), 1);
}

#[test]
fn a_row_is_refused_changed_or_removed() {
    let mut assistant = Assistant::with("linhas=termo20000-curso20000");
    assert!(matches!(assistant.screen.finding, Finding::Contradiction { board: 0, .. }));
    assistant.take([Action::Type("casa".into()), Action::Submit]);
    assert_eq!(assistant.screen.status.note, Some(SheetError::Mismatch { expected: 5, got: 4 }));
    assistant.take([Action::Edit(1), Action::Type("tiapu".into()), Action::Submit]);
    assert_eq!(assistant.screen.sheet.to_string(), "termo20000-tiapu20000");
    assistant.take([Action::Edit(0), Action::Remove(1)]);
    assert_eq!((assistant.screen.editing, assistant.screen.typed.as_str()), (None, ""));
    assert!(!assistant.advice().suggestions.is_empty());
}

#[test]
fn a_solved_board_leaves_the_advice_to_the_others() {
    let mut assistant = Assistant::with("tabuleiros=2&linhas=barco2222202222");
    assert_eq!((assistant.screen.board, assistant.advice().boards[0].is_none()), (1, true));
    assistant.take([Action::Type("marco".into()), Action::Submit]);
    assistant.take([(); 2].map(|()| Action::Turn { row: 1, place: 0 }));
    assert_eq!(assistant.screen.finding, Finding::Solved);
}

#[test]
fn only_clues_that_no_familiar_word_fits_wait_for_the_dictionary() {
    let mut rig = Rig::on(TODAY);
    rig.supply("pt-coach-5", b"answers: termo");
    rig.refuse("pt-5");
    let mut assistant = Assistant::at(rig, "#/palpite/ajuda?linhas=barcq22220");
    assert_eq!(assistant.screen.consultation.waiting, Some(Waiting::Failed));
    assistant.take([Action::Clear]);
    assert!(!assistant.advice().boards[0].as_ref().unwrap().are_rare);
    assistant.rig.reconnect();
    assistant.take([Action::Type("barcq".into()), Action::Submit]);
    assistant.take([0, 0, 1, 1, 2, 2, 3, 3].map(|place| Action::Turn { row: 0, place }));
    let words = assistant.advice().boards[0].as_ref().unwrap();
    assert!(words.are_rare && words.others.contains(&word("barco")), "{words:?}");
}

#[test]
fn a_reply_to_an_older_question_is_dropped() {
    let mut rig = Rig::on(TODAY);
    for change in [Action::Turn { row: 0, place: 0 }, Action::SetLanguage(Language::En)] {
        let mut screen: AssistantScreen =
            rig.open(&(Address::parse("#/palpite/ajuda?linhas=termo00202"), Language::Pt));
        let late = answers(&screen.consultation).remove(0);
        rig.act(&mut screen, change);
        rig.act(&mut screen, Action::Hear(late));
        assert!(screen.finding == Finding::Unknown && screen.consultation.is_pending);
    }
}

fn open_review(rig: &mut Rig, id: &str, game: Palpite) -> ReviewScreen {
    let id = GameId::parse(id, MODES).unwrap();
    let record = Record { started: 1, finished: game.is_over().then_some(2), on_its_day: false, game };
    rig.run(|world| world.saves.save(id, &record));
    rig.open(&id)
}

#[test]
fn a_review_fills_in_and_survives_a_worker_that_starts_again() {
    let mut rig = Rig::on(TODAY);
    let mut review = open_review(&mut rig, "palpite-free:pt:7", played("barco", "termo xampu barco"));
    let first = answers(&review.consultation).remove(0);
    rig.act(&mut review, first);
    assert_eq!((review.turns.len(), review.figures(), review.race()), (1, None, None));
    settle(&mut rig, &mut review, |screen| &screen.consultation, |answer| answer);
    assert_eq!((review.turns.len(), review.race().unwrap().hers), (3, Some(3)));
    assert!(matches!(review.ignored_clue(1), Some(Breach::MustStay { position: 2, .. })));
    assert_eq!(review.ignored_clue(2), None);
}

#[test]
fn an_unfinished_game_and_a_friends_have_no_review() {
    let mut rig = Rig::on(TODAY);
    assert!(open_review(&mut rig, "palpite-free:pt:7", played("barco", "termo")).game.is_none());
    assert!(open_review(&mut rig, "palpite-friend:pt:7", played("barco", "barco")).game.is_none());
}

#[test]
fn a_game_in_an_address_gets_the_figures_of_its_review() {
    let (mut rig, game) = (Rig::on(TODAY), played("barco limão", "termo limão marco barco"));
    let address = Address::parse(&Played::of(&game).skill_address(Language::Pt).to_string());
    let mut figures: FiguresScreen = rig.open(&(Played::from_skill_address(&address).unwrap(), Language::Pt));
    let mut review = open_review(&mut rig, "palpite-free-2:pt:7", game);
    settle(&mut rig, &mut figures, |screen| &screen.consultation, |answer| answer);
    settle(&mut rig, &mut review, |screen| &screen.consultation, |answer| answer);
    assert!(figures.figures.is_some_and(|figures| figures.skill.is_some()));
    assert_eq!(figures.figures, review.figures());

    let short: FiguresScreen = rig.open(&(Played::of(&played("sol", "sol")), Language::Pt));
    assert!(!short.consultation.is_pending);
}
