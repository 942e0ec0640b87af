use proptest::prelude::*;

use super::bulletin::Bulletin;
use super::*;
use crate::logic::calendar::Date;
use crate::logic::contest::{Contest, Step};
use crate::logic::games::{CONTESTS, modes};
use crate::logic::random::Random;
use crate::logic::saves::{Change, Entry, GameId, Saves, Storage, items};
use crate::logic::screen::{Rig, Waiting};
use crate::logic::testing::{mutated, seeded};
use crate::logic::words::language::Language::Pt;
use crate::logic::words::name::Name;
use crate::logic::words::word::word;

const MONDAY: &str = "2026-12-07";
const DAY: u64 = 86_400;
const MISSES: [&str; 6] = ["termo", "porta", "nuvem", "tigre", "selva", "carro"];
/// Ana's of 2026-12-07, with a first game won in two guesses. It is never edited.
const RELEASED_TOKEN: &str = "2QpiL4N2AVatbP538wdBRMqfcmd7dVgtpDa7RTLTxZ8ophIxgbkBdIDcWMd";

struct Phone(Rig);

impl Phone {
    fn of(name: &str, seed: u64) -> Phone {
        let mut rig = Rig::on(MONDAY);
        rig.run(|world| {
            PersonId::own(&world.saves, &mut Random::new(seed));
            people::set_own_name(&world.saves, &Name::new(name).unwrap());
        });
        Phone(rig)
    }

    fn today(&mut self) -> Date {
        self.0.run(|world| world.now.today)
    }

    /// Saves today's game, played with the steps made from its puzzle's text.
    fn play(&mut self, contest: &Contest, steps: impl Fn(&str) -> Vec<Step>) {
        self.0.run(|world| world.prefetch(Pt, contest.schedule));
        let (id, game) = self.0.run(|world| {
            let id = GameId::daily(contest.daily.mode, Pt, world.now.today).unwrap();
            let dealt = (contest.deal)(id, &world.text(Pt, contest.schedule).unwrap()).unwrap();
            (id, (contest.replay)(id, &dealt, &steps(&dealt.puzzle)).unwrap())
        });
        self.0
            .memory
            .set(&format!("g:{id}"), &Entry { game, started: 1, finished: Some(2), on_its_day: true }.to_string());
    }

    /// Wins the first game after so many misses. Six lose it.
    fn guess(&mut self, misses: usize) {
        let guesses =
            |secret: &str| MISSES[..misses].iter().chain([&secret]).take(6).map(|text| Some(word(text))).collect();
        self.play(&CONTESTS[0], guesses);
    }

    fn link(&mut self) -> String {
        let today = self.today();
        format!("https://example.org/{}", self.0.open::<OwnDay>(&(Pt, today)).message.address)
    }

    fn open(&mut self, link: &str) -> Table {
        self.0.open(&Opening { token: link.split_once("#/turma/").map(|(_, token)| token.into()), language: Pt })
    }

    fn act(&mut self, action: Action) -> Table {
        let mut table = self.open("");
        self.0.act(&mut table, action);
        table
    }

    fn ranking(&mut self, period: Period) -> Vec<(usize, String, usize)> {
        let name = |who: &Who| if let Who::Other(person) = who { person.name.as_str().to_owned() } else { "me".into() };
        self.act(Action::See(period))
            .ranking
            .standings
            .iter()
            .map(|row| (row.place, name(&row.who), row.points))
            .collect()
    }

    fn notes(&self) -> Vec<(String, String)> {
        self.0.memory.entries.borrow().clone().into_iter().filter(|(key, _)| key.starts_with("notes:")).collect()
    }

    fn saves<T>(&mut self, read: impl FnOnce(&Saves) -> T) -> T {
        self.0.run(|world| read(&world.saves))
    }
}

fn link_of(name: &str, seed: u64, misses: usize) -> String {
    let mut phone = Phone::of(name, seed);
    phone.guess(misses);
    phone.link()
}

fn taken(table: &Table) -> Taken {
    match table.status.note {
        Some(Note::Taken(taken)) => taken,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_released_link_still_opens() {
    assert_eq!(link_of("Ana", 1, 1), format!("https://example.org/#/turma/{RELEASED_TOKEN}"));
    let bulletin = Bulletin::open(RELEASED_TOKEN).unwrap();
    assert_eq!((bulletin.name.as_str(), bulletin.games[0].as_ref().map(Vec::len)), ("Ana", Some(2)));
}

#[test]
fn a_stranger_is_added_by_a_tap_and_then_by_her_link_alone() {
    let (mut ana, mut me) = (Phone::of("Ana", 1), Phone::of("", 2));
    ana.guess(2);
    let mut table = me.open(&ana.link());
    assert_eq!((table.stranger().map(Name::as_str), me.notes().len()), (Some("Ana"), 0));
    me.0.act(&mut table, Action::Welcome);
    assert_eq!(me.0.address.as_ref().unwrap().path(), "turma");
    assert_eq!(table.leads_to, Some(CONTESTS[0].daily.address(None).in_language(Pt)), "a newcomer goes on to the game");
    assert_eq!(table.day.0[0].plays[0].brief.as_deref(), Some("3/6"));

    [&mut ana, &mut me].into_iter().for_each(|phone| phone.0.wait(DAY));
    ana.guess(6);
    let table = me.open(&ana.link());
    assert_eq!((table.stranger(), table.day.0[0].plays[0].brief.as_deref()), (None, Some("X/6")));
    assert_eq!(me.ranking(Period::Week), [(1, "Ana".into(), 10)]);
}

#[test]
fn a_reload_keeps_the_period_and_a_link_shows_its_day() {
    let mut me = Phone::of("", 2);
    me.act(Action::See(Period::Week));
    assert_eq!([me.open("").period, me.open(&link_of("Ana", 1, 3)).period], [Period::Week, Period::Day]);
}

#[test]
fn last_nights_link_shows_its_own_day() {
    let mut me = Phone::of("", 2);
    me.0.wait(DAY);
    let table = me.act(Action::Paste(link_of("Ana", 1, 2)));
    assert_eq!((table.span().0.to_string().as_str(), table.day.0[0].plays.len()), (MONDAY, 1));
}

#[test]
fn moves_are_shown_only_once_she_has_finished() {
    let mut me = Phone::of("", 2);
    let table = me.act(Action::Paste(link_of("Ana", 1, 2)));
    assert_eq!(table.day.0[0].plays[0].moves, None);
    me.guess(4);
    let table = me.open("");
    let [ana, own] = &table.day.0[0].plays[..] else { panic!() };
    assert_eq!((ana.moves.as_ref().unwrap().rows[1].step.clone(), &own.who), (Some(word("porta")), &Who::Herself));
}

#[test]
fn every_game_is_judged_alike_at_both_ends() {
    let (mut ana, mut me) = (Phone::of("Ana", 1), Phone::of("", 2));
    let secrets = |puzzle: &str| ["termo"].into_iter().chain(items(puzzle)).map(|text| Some(word(text))).collect();
    CONTESTS[..3].iter().for_each(|contest| ana.play(contest, secrets));
    ana.play(&CONTESTS[3], |puzzle| vec![None, None, items(puzzle).last().map(word)]);
    ana.play(&CONTESTS[4], |_| vec![None; 5]);
    let results =
        |table: Table| table.day.0.iter().map(|game| (game.plays[0].points, game.plays[0].brief.clone())).collect();
    let (sent, received): (Vec<_>, Vec<_>) = (results(ana.open("")), results(me.act(Action::Paste(ana.link()))));
    assert_eq!(sent, received);
    assert_eq!(sent.iter().map(|result| result.0).collect::<Vec<_>>(), [9, 9, 9, 7, 1]);
}

#[test]
fn a_week_counts_its_five_best_days_and_a_later_link_fills_the_gaps() {
    let (mut ana, mut me) = (Phone::of("Ana", 1), Phone::of("", 2));
    for (day, misses) in [1, 6, 2, 3, 6, 0, 4].into_iter().enumerate() {
        [&mut ana, &mut me].into_iter().for_each(|phone| phone.0.wait(if day > 0 { DAY } else { 0 }));
        ana.guess(misses);
        if day < 5 {
            me.guess(2);
        }
    }
    me.act(Action::Paste(ana.link()));
    assert_eq!(me.ranking(Period::Week), [(1, "me".into(), 40), (1, "Ana".into(), 40)]);
    assert_eq!(me.ranking(Period::Month), [(1, "Ana".into(), 44), (2, "me".into(), 40)]);
    me.0.wait(DAY);
    assert_eq!(me.ranking(Period::Week), []);
}

#[test]
fn people_are_renamed_merged_and_removed() {
    let mut me = Phone::of("", 9);
    let chat = [link_of("Ana", 1, 3), link_of("Ana", 2, 1), link_of("<b>Rui", 3, 2)].join("\n");
    let people = me.act(Action::Paste(chat.clone())).people;
    assert_eq!(people.iter().map(|person| person.name.as_str()).collect::<Vec<_>>(), ["<b>Rui", "Ana", "Ana"]);
    me.act(Action::Merge(people[1].id, Some(people[2].id)));
    me.act(Action::Rename(people[2].id, Name::new("Vó").unwrap()));
    me.act(Action::Remove(people[0].id));
    assert!(me.notes().iter().all(|(key, lines)| key == "notes:people" || !lines.contains(&people[0].id.to_string())));
    assert_eq!(taken(&me.act(Action::Paste(chat))), Taken { links: 2, removed: 1, ..Taken::default() });
    assert_eq!(me.ranking(Period::Week), [(1, "Vó".into(), 9)]);
    me.act(Action::Merge(people[2].id, None));
    assert_eq!(me.ranking(Period::Week), [(1, "me".into(), 9)]);
}

#[test]
fn the_table_seats_fifty() {
    let mut me = Phone::of("", 99);
    let chat: Vec<String> = (1..=52).map(|seed| Phone::of("Ana", seed).link()).chain([me.link()]).collect();
    let table = me.act(Action::Paste(chat.join(" ")));
    assert_eq!(taken(&table), Taken { links: 50, new_people: 50, own: 1, left_out: 2, ..Taken::default() });
    assert_eq!(table.people.len(), MAX_PEOPLE);
}

#[test]
fn a_link_that_is_damaged_impossible_or_from_the_future_changes_nothing() {
    let (mut me, link) = (Phone::of("", 2), link_of("Ana", 1, 1));
    assert_eq!(taken(&me.open(&link[..link.len() - 3])).damaged, 1);
    let sound = Bulletin::open(link.split_once("#/turma/").unwrap().1).unwrap();
    let impossible = Bulletin { games: vec![Some(vec![Some(word("pé"))])], ..sound.clone() };
    assert_eq!(taken(&me.act(Action::Paste(impossible.address().to_string()))).damaged, 1);
    let early = Bulletin { date: sound.date.plus(3), ..sound };
    assert_eq!(taken(&me.act(Action::Paste(early.address().to_string()))).out_of_time, 1);
    assert_eq!(me.act(Action::Paste("bom dia".into())).status.note, Some(Note::NoLinks));
    assert_eq!(me.act(Action::Paste(link + &" ".repeat(MAX_CHAT_BYTES))).status.note, Some(Note::TooBig));
    assert_eq!(me.notes(), []);
}

#[test]
fn links_wait_for_their_schedule() {
    let mut me = Phone::of("", 2);
    me.0.refuse(&format!("pt-{}", CONTESTS[0].schedule));
    let mut table = me.act(Action::Paste(link_of("Ana", 1, 1)));
    assert_eq!((table.waiting, table.people.len()), (Some(Waiting::Failed), 0));
    me.0.reconnect();
    me.0.refresh(&mut table);
    assert_eq!((table.waiting, table.people.len()), (None, 1));
}

#[test]
fn moves_are_kept_for_a_month_results_for_a_year_and_neither_before_her_games() {
    let mut me = Phone::of("", 2);
    me.act(Action::Paste(link_of("Ana", 1, 1)));
    let kinds =
        |me: &Phone| me.notes().iter().map(|(key, _)| key.split(':').nth(1).unwrap().to_owned()).collect::<Vec<_>>();
    let mut crowded = Phone(Rig::on(MONDAY));
    crowded.act(Action::Paste(link_of("Ana", 1, 5)));
    crowded.0.memory.leave_room(Some(0));
    crowded.0.store.commit(vec![Change { key: "g:a:pt:1".into(), value: Some("1|".into()) }]);
    assert!(!crowded.0.store.has_unsaved() && kinds(&crowded) == ["people", "results"]);

    for (days, kept) in [(31, &["moves", "people", "results"][..]), (1, &["people", "results"]), (335, &["people"])] {
        me.0.wait(days * DAY);
        assert!(!me.open("").is_tidy && me.act(Action::Tidy).is_tidy);
        assert_eq!(kinds(&me), kept);
    }
}

#[test]
fn two_devices_tables_merge_in_either_order() {
    let mut phones = [Phone::of("", 8), Phone::of("", 8)];
    let ana = phones[0].act(Action::Paste(link_of("Ana", 1, 3))).people[0].id;
    phones[1].act(Action::Paste([link_of("Ana", 1, 1), link_of("Rui", 2, 2)].join(" ")));
    phones[0].act(Action::Rename(ana, Name::new("Vó").unwrap()));
    let files = phones.each_mut().map(|phone| phone.saves(|saves| saves.export(&modes())));
    for (phone, file) in phones.iter_mut().zip(files.iter().rev()) {
        let today = phone.today();
        phone.0.store.import(file, &modes(), today).unwrap();
        assert_eq!(phone.ranking(Period::Week), [(1, "Vó".into(), 9), (2, "Rui".into(), 8)]);
    }
}

#[test]
fn the_longest_day_fits_a_link_of_400_characters() {
    let game =
        |words: usize, text: &str, skips: usize| Some([vec![Some(word(text)); words], vec![None; skips]].concat());
    let bulletin = Bulletin {
        sender: PersonId(u32::MAX),
        name: Name::new(&"\u{10fffd}".repeat(20)).unwrap(),
        language: Pt,
        date: Date::FIRST.plus(60_000),
        games: vec![
            game(6, "ações", 0),
            game(7, "ações", 0),
            game(9, "ações", 0),
            game(7, "alteração", 10),
            game(5, "coleções", 0),
        ],
        earlier: std::array::from_fn(|_| vec![10; 5]),
    };
    let address = bulletin.address();
    assert!(60 + address.to_string().len() < 400, "{}", address.to_string().len());
    assert_eq!(Bulletin::open(address.segments()[1]).unwrap().games[0], game(6, "acoes", 0));
}

#[test]
fn a_streak_is_read_as_typed_or_pasted() {
    let [one, two, four, other] = [0, 1, 2, 3].map(|index| CONTESTS[index].daily.mode);
    let three = "joguei term.ooo #1789 4/6 🔥 212\r\n\r\n⬛🟨⬛⬛🟩\njoguei term.ooo/2 #1738 🔥 9\n\njoguei TERM.OOO/4 #1738\n🔥\u{fe0f}1.024";
    assert_eq!(read_streaks(three, other), Ok(vec![(one, 212), (two, 9), (four, 1024)]));
    for text in ["212", " 212 dias\n", "\u{feff}212.", "🔥212"] {
        assert_eq!(read_streaks(text, other), Ok(vec![(other, 212)]), "{text}");
    }
    for text in ["", "0", "-3", "2,5", "4/6", "12 34", "joguei term.ooo #1789 X/6"] {
        assert_eq!(read_streaks(text, other), Err(StreakError::NotFound), "{text}");
    }
    assert_eq!(read_streaks(&"9".repeat(40), other), Err(StreakError::TooLong));
}

#[test]
fn a_brought_streak_goes_on_from_her_first_day_until_she_breaks_it() {
    let (mut me, mode) = (Phone::of("", 2), CONTESTS[0].daily.mode);
    let streaks = |me: &mut Phone| me.saves(|saves| (saves.daily_streak(mode, Pt), saves.stats(mode, Pt).best_streak));
    me.saves(|saves| saves.bring(mode, Pt, 212));
    me.0.wait(3 * DAY);
    assert_eq!(streaks(&mut me), (212, 212));
    for expected in [213, 214] {
        me.guess(1);
        me.0.wait(DAY);
        assert_eq!(streaks(&mut me), (expected, expected));
    }
    me.0.wait(DAY);
    me.guess(1);
    assert_eq!(streaks(&mut me), (1, 214));
    me.saves(|saves| saves.bring(mode, Pt, 30));
    assert_eq!(streaks(&mut me), (31, 31));
    me.saves(|saves| saves.bring(mode, Pt, 0));
    assert_eq!(streaks(&mut me), (1, 2));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn links_count_once_in_any_order(order in Just((0..8).collect::<Vec<usize>>()).prop_shuffle()) {
        let links = [link_of("Ana", 1, 3), link_of("Ana", 1, 1), Phone::of("Ana", 1).link(), link_of("Rui", 2, 6)];
        let (mut at_once, mut one_by_one) = (Phone::of("", 9), Phone::of("", 9));
        at_once.act(Action::Paste(links.join("\n[07/12 09:12] Bia: olha (")));
        order.iter().for_each(|index| drop(one_by_one.act(Action::Paste(links[index % 4].clone()))));
        prop_assert_eq!(one_by_one.notes(), at_once.notes());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_chat_gives_only_links_that_were_in_it(seed: u64) {
        let chat = format!("07/12/2026 09:12 - Ana: Pecinhas nº 7 🔥3\nhttps://example.org/#/turma/{RELEASED_TOKEN}\nRui: 👏");
        let mangled = mutated(&mut Random::new(seed), chat.as_bytes());
        for link in intake::links_in(&String::from_utf8_lossy(&mangled)).into_iter().flatten() {
            prop_assert_eq!(Ok(link), Bulletin::open(RELEASED_TOKEN));
        }
    }

    /// The checksum is right, so these reach the reader itself.
    #[test]
    fn any_bits_are_refused_or_read_as_a_bulletin_that_can_be_taken(start in 0..400usize, bytes: Vec<u8>) {
        let mut sample = crate::logic::link::Bits::open(RELEASED_TOKEN).unwrap();
        let mut bits = crate::logic::link::Bits::default();
        (0..start).filter_map(|_| sample.read(1)).for_each(|bit| bits.write(bit, 1));
        bytes.iter().for_each(|&byte| bits.write(byte.into(), 8));
        let mut me = Phone::of("", 9);
        let table = me.act(Action::Paste(format!("#/turma/{}", bits.seal())));
        prop_assert_eq!(table.status.is_refusal, me.notes().is_empty());
    }
}
