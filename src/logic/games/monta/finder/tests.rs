use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::*;
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::saves::Storage;
use crate::logic::screen::{Rig, Waiting};
use crate::logic::testing::seeded;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::lexicon;
use crate::logic::words::scoring::{Scoring, Values};
use crate::logic::words::tile::Tile;
use crate::logic::words::word_list::ListError;
use crate::logic::worker::{self, Answer, Line, Worker};

/// The screen with a worker that answers at once.
struct Tab {
    rig: Rig,
    screen: FinderScreen,
    line: Line<Request>,
    worker: Option<FinderWorker>,
}

impl Tab {
    fn open(query: &str) -> Tab {
        Tab::on(Rig::on("2026-12-25"), &Address::parse(&format!("#/monta/resolver?{query}")))
    }

    fn on(mut rig: Rig, address: &Address) -> Tab {
        let mut tab = Tab { screen: rig.open(address), rig, line: Line::default(), worker: None };
        tab.work();
        tab
    }

    fn reloaded(&self) -> Tab {
        Tab::on(self.rig.other_tab(), self.rig.address.as_ref().unwrap())
    }

    /// Goes to another screen, and comes back by the finder's tab.
    fn revisited(self) -> Tab {
        Tab::on(self.rig, &Address::parse("#/monta/resolver"))
    }

    fn act(&mut self, action: Action) -> &mut Tab {
        self.rig.act(&mut self.screen, action);
        self.work();
        self
    }

    fn work(&mut self) {
        while let worker::Order::Send { with_files } = self.line.next(self.screen.job.as_ref()) {
            let job = self.screen.job.clone().unwrap();
            if with_files {
                self.worker = FinderWorker::open(job.files.iter().map(|file| file.to_vec()).collect());
            }
            let reply = self.worker.as_mut().unwrap().answer(job.request.clone(), &mut drop);
            self.line.is_busy = false;
            self.rig.act(
                &mut self.screen,
                Action::Answered(Box::new(Answer { request: job.request, reply, is_final: true })),
            );
        }
    }

    fn found(&self) -> &Found {
        &self.screen.outcome.as_ref().unwrap().found
    }

    /// As `WORD SCORE, LEFTOVERS`.
    fn best(&self) -> String {
        let leftovers = &self.screen.outcome.as_ref().unwrap().leftovers;
        format!("{}, {}", shown(self.found().best.as_ref()), leftovers.iter().map(Tile::face).collect::<String>())
    }

    fn with_list(words: &str, query: &str) -> Tab {
        let mut tab = Tab::open(&format!("lista=minha&{query}"));
        tab.act(Action::File(Ok(words.into())));
        tab
    }
}

fn shown(listed: Option<&Listed>) -> String {
    listed.map_or("-".into(), |listed| format!("{} {}", listed.word.upper(), listed.score))
}

fn words(found: &Found) -> String {
    found.page.iter().map(|listed| listed.word.as_str()).collect::<Vec<_>>().join(" ")
}

fn long_list() -> String {
    let spell =
        |number: u32| number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
    (0..40_000).map(|number| format!("z{}\n", spell(number))).collect()
}

#[test]
fn every_example_gives_the_exercise_s_result_whatever_was_set() {
    let mut tab = Tab::open("lista=minha&valores=pt&mesa=z&comeca=x");
    let results = EXAMPLES.map(|example| tab.act(Action::Example(example)).best());
    assert_eq!(
        results,
        ["QUEIJO 25, IY", "BATATA 8, IY", "BATATA 8, ", "MEU 5, AADN", "LADO 5, AN", "UVA 12, FGLO", "UVA 6, "]
    );
}

#[test]
fn a_tie_is_explained() {
    let tie = |rack| Tab::open(rack).found().tie.clone().map(|(other, why)| (other.word.upper(), why));
    assert_eq!(tie("letras=dorta"), Some(("ROTA".into(), Tie::Shorter)));
    assert_eq!(tie("letras=mesapto"), Some(("PATO".into(), Tie::Alphabetical)));
    assert_eq!(tie("letras=uva"), None);
}

#[test]
fn a_rare_best_word_has_a_familiar_one_beside_it_and_can_be_hidden() {
    let (all, familiar, blocked) = (lexicon("dor, orca, arco, cor"), lexicon("dor"), lexicon("cor"));
    let mut finder = Finder::new(Dictionary::Language { all, familiar, blocked });
    let query = Query::of("dorca", Scoring::plain(Values::Classic));
    let found = finder.answer(&query);
    let marks: Vec<_> = found.page.iter().map(|listed| (listed.word.as_str(), listed.rare, listed.offensive)).collect();
    assert_eq!(marks, [("arco", true, false), ("orca", true, false), ("cor", true, true), ("dor", false, false)]);
    assert_eq!(shown(found.best_familiar.as_ref()), "DOR 4");

    let found = finder.answer(&Query { hides_rare: true, ..query });
    assert_eq!((shown(found.best.as_ref()), found.playable, found.best_familiar), ("DOR 4".into(), 1, None));
}

#[test]
fn words_are_ordered_filtered_and_paged() {
    let mut tab = Tab::with_list("dor, rota, ator, ração, torço, orca, arado", "letras=aacdoort");
    assert_eq!(words(tab.found()), "ração torço orca arado dor ator rota");
    assert_eq!(words(tab.act(Action::Order(Order::Length)).found()), "ração torço arado orca ator rota dor");
    assert_eq!(words(tab.act(Action::Page(5)).found()), "rota dor");
    for (filter, expected) in [
        (Filter { length: "4 ".into(), ..Filter::default() }, "orca ator rota"),
        (Filter { starts: " R".into(), ..Filter::default() }, "ração rota"),
        (Filter { contains: "ÇA".into(), ends: "o".into(), ..Filter::default() }, "ração"),
        (Filter { ends: "1".into(), ..Filter::default() }, ""),
        (Filter { length: "x".into(), ..Filter::default() }, ""),
    ] {
        let found = tab.act(Action::Filter(filter)).found();
        assert_eq!((words(found).as_str(), found.playable), (expected, 7));
    }
}

#[test]
fn the_board_supplies_letters_anywhere_or_at_a_place() {
    let playable =
        |board: &str| words(Tab::with_list("rato, ator, taro, toa, r, rota", &format!("letras=ato&{board}")).found());
    assert_eq!(playable("mesa="), "toa");
    assert_eq!(playable("mesa=r"), "ator rato rota taro");
    assert_eq!(playable("mesa=R&lugar=comeco"), "rato rota");
    assert_eq!(playable("mesa=r&lugar=fim"), "ator");
    assert_eq!(playable("mesa=__r&lugar=comeco"), "taro");
    assert_eq!(playable("mesa=…r"), "ator");
    assert_eq!(playable("mesa=r.t"), "rato rota");
    // The rack's own O is left over, as the board has one.
    assert_eq!(Tab::with_list("rato", "letras=ato&mesa=r__o").best(), "RATO 4, O");
}

#[test]
fn the_classic_bank_suggests_a_familiar_word_when_it_has_none() {
    let mut tab = Tab::open("letras=uva");
    assert_eq!((tab.screen.job.as_ref().unwrap().files.len(), &tab.found().best_familiar), (1, &None));
    tab.act(Action::Letters("yibttaaa".into()));
    assert!(tab.screen.options.needs_example_list() && tab.screen.outcome.as_ref().unwrap().suggestion.is_some());
    assert_eq!((tab.best(), shown(tab.found().best_familiar.as_ref())), ("-, AAABITTY".into(), "ABATIA 8".into()));

    let english = Tab::open("letras=wky?s&palavras=en");
    assert_eq!(shown(english.found().best_familiar.as_ref()), "SKY 10");
    assert!(english.screen.options.has_unused_blanks());
}

#[test]
fn the_classic_bank_needs_no_download_and_a_dictionary_waits_for_its_own() {
    let mut rig = Rig::on("2026-12-25");
    ["pt-familiar", "en-all"].iter().for_each(|stem| rig.refuse(stem));
    let mut tab = Tab::on(rig, &Address::parse("#/monta/resolver?letras=quiz"));
    assert_eq!((tab.best().as_str(), tab.screen.waiting), ("-, IQUZ", None));
    tab.act(Action::List(List::English));
    assert_eq!((tab.screen.waiting, &tab.screen.outcome), (Some(Waiting::Failed), &None));
    tab.rig.reconnect();
    assert_eq!(tab.act(Action::Submit).best(), "QUIZ 22, ");
}

#[test]
fn english_words_get_english_values_unless_she_chooses_others() {
    let mut tab = Tab::open("letras=sky&valores=pt");
    assert_eq!(tab.act(Action::List(List::Examples)).screen.options.values, Values::Pt);
    assert_eq!(tab.act(Action::List(List::English)).best(), "SKY 10, ");
    assert_eq!(tab.act(Action::Values(Values::Classic)).reloaded().screen.options.values, Values::Classic);
    assert_eq!(Tab::open("letras=sky&lista=en").best(), "SKY 10, ");
}

#[test]
fn every_option_survives_a_reload_and_a_change_of_tab() {
    let mut tab = Tab::open("");
    let filter = Filter { starts: "a".into(), contains: "ç".into(), ends: "o".into(), length: "4".into() };
    tab.act(Action::Letters("ação?".into())).act(Action::Board("_r.".into())).act(Action::Anchor(Anchor::End));
    tab.act(Action::Bonus("2".into())).act(Action::Blanks(true)).act(Action::HideRare(true));
    tab.act(Action::Values(Values::Pt)).act(Action::Order(Order::Length)).act(Action::Filter(filter));
    let options = tab.screen.options.clone();
    assert_eq!(tab.reloaded().screen.options, options);

    let mut tab = tab.revisited();
    assert_eq!(tab.screen.options, options);
    assert_eq!(Tab::open("letras=uva").revisited().best(), "UVA 7, ");
    tab.rig.wait(3600);
    assert_eq!(tab.revisited().screen.options, Tab::open("").screen.options);
}

#[test]
fn a_problem_is_named_and_what_was_typed_stays() {
    let large = format!("lista=en&letras={}&mesa=a", "ab".repeat(15));
    for (query, problem, is_refusal) in [
        ("letras=%20", Problem::NoTiles, false),
        ("letras=uva&lista=minha", Problem::NoList, false),
        ("letras=uva&bonus=0", Problem::BadBonus, true),
        ("letras=uva&bonus=dois", Problem::BadBonus, true),
        ("letras=uva&mesa=3", Problem::BadPattern, true),
        ("lista=en&curingas=1&letras=a%3F%3F%3F%3F", Problem::PastDictionaryLimits, true),
        (&large, Problem::PastDictionaryLimits, true),
        (&format!("letras={}", "a".repeat(1001)), Problem::TooLong, true),
    ] {
        let mut tab = Tab::open(query);
        assert_eq!((tab.screen.status.note, tab.screen.status.is_refusal), (Some(problem), is_refusal), "{query}");
        assert!(tab.act(Action::Submit).screen.status.is_refusal && !tab.screen.options.letters.is_empty());
    }
}

#[test]
fn pasted_text_is_kept_and_is_used_on_submitting() {
    let mut tab = Tab::open("letras=maca");
    tab.act(Action::List(List::Own)).act(Action::Paste("maçã\ncama".into())).act(Action::List(List::Classic));
    let mut tab = tab.reloaded();
    assert_eq!(tab.act(Action::List(List::Own)).screen.own_list.pasted, "maçã\ncama");
    assert_eq!(words(tab.act(Action::Submit).found()), "cama maçã");
    assert_eq!(words(tab.reloaded().found()), "cama maçã");

    // Text that has been read doesn't replace a file chosen later.
    assert_eq!(tab.act(Action::File(Ok("ama".into()))).act(Action::Submit).best(), "AMA 5, C");
    assert_eq!(tab.act(Action::Paste(long_list())).screen.own_list.pasted, long_list());
    assert_eq!(tab.revisited().screen.own_list.pasted, long_list());
}

#[test]
fn a_list_too_long_to_store_lasts_the_visit_and_spares_the_stored_one() {
    let mut tab = Tab::with_list("uva", "");
    tab.act(Action::Letters("uvazb".into())).act(Action::File(Ok(long_list())));
    assert!(matches!(
        &tab.screen.own_list.verdict,
        Some(Verdict::Accepted(ListRead { count: 40_000, words: None, .. }))
    ));
    assert_eq!(tab.reloaded().best(), "UVA 7, BZ");
    let mut tab = tab.revisited();
    assert_eq!(tab.best(), "ZBA 17, UV");
    tab.act(Action::File(Ok("vau".into())));
    assert_eq!(tab.revisited().best(), "VAU 7, BZ");
}

#[test]
fn a_list_is_in_use_once_she_searches_it_or_comes_back_to_it() {
    let mut tab = Tab::open("lista=minha");
    assert!(!tab.act(Action::Letters("uv".into())).screen.own_list.is_in_use);
    assert!(!tab.act(Action::File(Ok("uva".into()))).screen.own_list.is_in_use, "its report is still to be read");
    assert!(tab.reloaded().screen.own_list.is_in_use);
    assert!(tab.act(Action::Letters("uva".into())).screen.own_list.is_in_use);
    assert!(tab.act(Action::Paste("vau".into())).screen.own_list.is_in_use, "the box stays where she is typing");
}

#[test]
fn a_refused_list_leaves_the_earlier_one() {
    let mut tab = Tab::with_list("uva", "letras=uva");
    for (file, error) in [(Ok("1 2".into()), ListError::NoWords), (Err(ListError::TooBig), ListError::TooBig)] {
        tab.act(Action::File(file));
        assert_eq!((tab.best().as_str(), &tab.screen.own_list.verdict), ("UVA 7, ", &Some(Verdict::Refused(error))));
    }
}

#[test]
fn a_stored_list_without_words_is_asked_for_again() {
    let rig = Rig::on("2026-12-25");
    rig.memory.set("set:own-list", "1 2");
    let tab = Tab::on(rig, &Address::parse("#/monta/resolver?letras=uva&lista=minha"));
    assert_eq!((tab.screen.status.note, tab.screen.is_searching()), (Some(Problem::NoList), false));
}

#[test]
fn a_list_stored_by_the_first_release_opens() {
    let rig = Rig::on("2026-12-25");
    rig.memory.set("set:list", "minha");
    rig.memory.set("set:own-list", "maçã pé sabão ");
    assert_eq!(words(Tab::on(rig, &Address::parse("#/monta/resolver?letras=macapesbo")).found()), "maçã sabão pé");
}

/// Tries the pattern at every place, and every choice of the other letters to cover with blanks.
fn plain_score(word: &[Letter], tiles: &Tiles) -> Option<u32> {
    let ((rack, _), board) = (tiles.parse()?, tiles.board.chars().map(Letter::fold).collect::<Vec<_>>());
    let last = word.len().checked_sub(board.len())?;
    let starts = (0..=last).filter(|&start| [true, start == 0, start == last][tiles.anchor as usize]);
    let score = |(start, blanked): (usize, u32)| {
        let (mut counts, mut score, mut laid) = (rack.letter_counts(), 0, 0);
        for (i, &letter) in word.iter().enumerate() {
            let fixed = i.checked_sub(start).and_then(|i| *board.get(i)?);
            laid += usize::from(fixed.is_none());
            match fixed {
                Some(fixed) if fixed != letter => return None,
                Some(_) => {}
                None if blanked >> i & 1 == 1 => continue,
                None => counts[letter.index()] = counts[letter.index()].checked_sub(1)?,
            }
            score += tiles.scoring.values.of(letter) * if tiles.scoring.bonus_index() == Some(i) { 2 } else { 1 };
        }
        (laid > 0 && blanked.count_ones() as usize <= rack.blanks()).then_some(score)
    };
    starts.flat_map(|start| (0..1 << word.len()).map(move |blanked| (start, blanked))).filter_map(score).max()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn words_through_a_board_agree_with_a_plain_scan(
        list in "([adz]{1,5},){30}", rack in "[adz?]{1,4}", board in "[adz_]{0,3}", anchor in 0..3usize, bonus in 0..5usize,
    ) {
        let mut query = Query::of(&rack, Scoring { values: Values::Classic, bonus: NonZeroUsize::new(bonus) });
        (query.tiles.board, query.tiles.anchor) = (board, Anchor::all().nth(anchor).unwrap());
        let found = Finder::new(Dictionary::List { words: lexicon(&list), familiar: None }).answer(&query);
        let (rack, pattern) = query.tiles.parse().unwrap();
        for word in lexicon(&list).words() {
            let expected = plain_score(word.letters(), &query.tiles);
            prop_assert_eq!(found.page.iter().find(|listed| listed.word == word).map(|listed| listed.score), expected);
            let laid = Laid::word(&word, &rack, &pattern, query.tiles.scoring);
            prop_assert_eq!(laid.map(|laid| laid.play.score()), expected);
        }
    }
}
