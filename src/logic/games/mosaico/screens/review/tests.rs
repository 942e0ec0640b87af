use super::*;
use crate::logic::games::mosaico::gcg::{self, Fault};
use crate::logic::games::mosaico::modes::HERE;
use crate::logic::games::mosaico::screens::testing::TestWorker;
use crate::logic::games::mosaico::testing::FINISHED;
use crate::logic::games::mosaico::worker::Request;
use crate::logic::games::mosaico::{Game, LayoutName, Match, Move, Opponent, Player, Route};
use crate::logic::saves::{GameId, Record};
use crate::logic::screen::Rig;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::lexicon;
use crate::logic::words::name::Name;

const ID: GameId = GameId { mode: HERE, language: Language::Pt, serial: 1 };
/// Ana misses RETAINS, exchanges and passes. Bo's racks are absent.
const RECORD: &str = "#player1 ana Ana Lú\n#player2 bo\n\
    >ana: AEINRST 8G AT +4 4\n>bo: H8 .O +2 2\n>ana: QUZEEEE -EEEE +0 4\n>bo: -3 +0 2\n>ana: AEIOUXZ - +0 4\n";
const FAMILIAR: &str = "at, to, retains";

struct Tab {
    rig: Rig,
    screen: ReviewScreen,
    worker: TestWorker,
}

impl Tab {
    fn on(mut rig: Rig, id: Option<GameId>) -> Tab {
        rig.supply("en-familiar", lexicon(FAMILIAR).graph().as_bytes());
        rig.supply("pt-familiar", lexicon("ao, as, de, em").graph().as_bytes());
        ["en-all", "pt-all"].iter().for_each(|stem| rig.refuse(stem));
        let address = rig.address.clone().unwrap_or(Route::ReviewFile.address());
        Tab { screen: rig.open(&(id, address)), rig, worker: TestWorker::default() }
    }

    fn of_file(text: &str) -> Tab {
        let mut tab = Tab::on(Rig::on("2027-01-02"), None);
        tab.act(Action::File(Ok(text.into())));
        tab
    }

    fn of_game(game: Game) -> Tab {
        let names = ["", ""].map(|name| Name::new(name).unwrap());
        let game = Match { game, opponent: Opponent::Link, own: Player::Second, names, hinted: Vec::new() };
        let mut rig = Rig::on("2027-01-02");
        let record = Record { started: 1, finished: game.is_over().then_some(2), on_its_day: false, game };
        rig.run(|world| world.saves.save(ID, &record));
        Tab::on(rig, Some(ID))
    }

    fn reloaded(&self) -> Tab {
        let mut rig = self.rig.other_tab();
        rig.address = self.rig.address.clone();
        Tab::on(rig, None)
    }

    fn act(&mut self, action: Action) -> &mut Tab {
        self.rig.act(&mut self.screen, action);
        self
    }

    fn work(&mut self) -> &mut Tab {
        while let Some(answer) = self.worker.answer(self.screen.job.as_ref()) {
            self.act(Action::Answered(answer));
        }
        self
    }

    fn course(&self) -> &Course {
        self.screen.course.as_ref().unwrap()
    }

    fn word(&self, step: usize, played: Move) -> String {
        let told = self.screen.words.tell(&self.course().rules, &self.course().steps[step].entry.board, played);
        told.words.first().map_or_else(|| played.to_string(), |(word, _)| word.upper())
    }

    fn asked(&self) -> Option<Move> {
        let Request::Review { played, .. } = self.screen.job.as_ref()?.request else { return None };
        Some(played)
    }
}

#[test]
fn a_saved_game_is_stepped_through_to_its_final_score_with_her_turns_judged_first() {
    let mut tab = Tab::of_game(FINISHED.clone());
    let (course, turns) = (tab.course(), FINISHED.turns());
    assert_eq!(course.steps.last().unwrap().totals[..2], Player::BOTH.map(|player| FINISHED.score(player)));
    assert_eq!(course.board_after(course.steps.len() - 1), FINISHED.board());
    for (step, turn) in course.steps.iter().zip(turns) {
        assert_eq!((step.player, &step.turn), (turn.player.index(), &Some((turn.view.clone(), turn.played))));
    }
    assert_eq!((tab.screen.player, tab.asked()), (1, Some(turns[1].played)));
    assert_eq!(tab.act(Action::Step(4, Shown::Played)).asked(), Some(turns[4].played));
}

#[test]
fn a_game_under_way_shows_nothing() {
    let replay = |moves: Vec<Move>| Game::replay(FINISHED.puzzle().clone(), moves).unwrap();
    for (tab, missing) in [
        (Tab::of_game(replay(FINISHED.moves().take(3).collect())), Missing::UnderWay(ID)),
        (Tab::of_game(replay(vec![Move::Resign])), Missing::NoMoves),
        (Tab::on(Rig::on("2027-01-02"), Some(ID)), Missing::NotHere),
    ] {
        assert!(tab.screen.saved == Some(Err(missing)) && tab.screen.course.is_none() && tab.screen.job.is_none());
    }
    let resigned = Tab::of_game(replay(FINISHED.moves().take(1).chain([Move::Resign]).collect()));
    assert_eq!((resigned.course().steps.len(), resigned.screen.progress()), (1, (0, 0)));
}

#[test]
fn the_costliest_turns_have_familiar_words_first_and_gain_rare_ones_with_the_dictionary() {
    let mut tab = Tab::of_file(RECORD);
    assert_eq!(tab.course().names, ["Ana Lú", "bo"]);
    assert_eq!((tab.screen.progress(), tab.screen.costliest()), ((0, 3), None));
    let (step, better) = tab.work().screen.costliest().unwrap()[0];
    assert_eq!((step, better.kind, tab.word(0, better.choice.played).as_str()), (0, Shown::Familiar, "RETAINS"));
    assert!(tab.screen.better(4).unwrap().iter().all(|better| better.kind == Shown::Familiar));

    tab.rig.supply("en-all", lexicon(&format!("{FAMILIAR}, oxazoieu")).graph().as_bytes());
    // The earlier verdicts stay while the new ones come.
    assert!(tab.act(Action::Summary).screen.costliest().is_some() && tab.asked().is_some());
    let rare = *tab.work().screen.better(4).unwrap().last().unwrap();
    assert_eq!((rare.kind, tab.word(4, rare.choice.played).as_str()), (Shown::Best, "OXAZOIEU"));
    assert!(rare.gain > better.gain);
    assert_eq!(tab.screen.costliest().unwrap()[0], (0, better));
    assert_eq!(tab.act(Action::Player(1)).screen.progress(), (0, 0));
}

#[test]
fn a_step_shows_the_move_played_or_a_better_one() {
    let mut tab = Tab::of_file(RECORD);
    let shown = |tab: &Tab| tab.screen.shown().map(|(_, played)| tab.word(tab.screen.step.unwrap(), played));
    assert_eq!(shown(tab.act(Action::Step(0, Shown::Familiar))).unwrap(), "AT");
    assert_eq!(shown(tab.work()).unwrap(), "RETAINS");
    assert_eq!(shown(tab.act(Action::Walk(-1))).unwrap(), "AT");
    assert_eq!(shown(tab.act(Action::Walk(1))).unwrap(), "TO");
    assert_eq!(shown(tab.act(Action::Walk(2))), None);
    assert_eq!(tab.act(Action::Walk(9)).screen.step, Some(4));
    assert_eq!(tab.act(Action::Summary).act(Action::Walk(1)).screen.step, Some(0));
}

#[test]
fn a_file_and_her_place_in_it_survive_a_reload_and_a_refused_file() {
    let mut tab = Tab::of_file(RECORD);
    tab.act(Action::Player(1)).act(Action::Walk(-1));
    let passes = ">a: - +0 0\n".repeat(MOST_STEPS + 1);
    let crowd: String = (0..=MOST_PLAYERS).map(|nick| format!(">p{nick}: - +0 0\n")).collect();
    for (text, error) in [
        ("#player1 a A", CourseError::NoMoves),
        ("\nolá", CourseError::At(2, Fault::Stray("olá".into()))),
        (">a: 8G AT +99 99", CourseError::At(1, Fault::Score { written: 99, worked_out: 4 })),
        (&passes, CourseError::TooBig),
        (&crowd, CourseError::TooBig),
    ] {
        assert_eq!(tab.act(Action::File(Ok(text.into()))).screen.status.note, Some(error));
    }
    let again = tab.reloaded();
    assert_eq!((again.course(), again.screen.player, again.screen.step), (tab.course(), 1, Some(4)));

    let long = format!("#note {}\n>a: - +0 0", "x".repeat(60_000));
    assert_eq!(tab.act(Action::File(Ok(long))).course().steps.len(), 1);
    assert_eq!(tab.reloaded().screen.course, None);
}

#[test]
fn a_file_that_names_no_tiles_or_squares_is_read_by_its_scores() {
    let record = gcg::write(&FINISHED, ["Ana", "Bia"]);
    let moves: Vec<&str> = record.lines().filter(|line| line.starts_with('>')).collect();
    let course = Course::read(&moves.join("\r\n")).unwrap();
    assert_eq!((course.language, course.rules.layout.name()), (Language::Pt, Some(LayoutName::Mosaico)));
    assert_eq!(Ok(course), Course::read(&record));
}
