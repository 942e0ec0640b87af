//! Taking in links: finding them in a chat, checking their moves, and filing what they tell.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::archive::{DAYS_OF_MOVES, DAYS_OF_RESULTS, Moves, Played, Results};
use super::bulletin::Bulletin;
use super::people::{MAX_PEOPLE, Owner, People, Seat};
use crate::logic::calendar::Date;
use crate::logic::contest::{Contest, Performance, Step};
use crate::logic::games::CONTESTS;
use crate::logic::link::{LinkError, Page};
use crate::logic::named::Named;
use crate::logic::saves::{Fields, GameId};
use crate::logic::screen::{Waiting, World};
use crate::logic::words::language::Language;

pub const MAX_CHAT_BYTES: usize = 20 << 20;
/// The dates of two places on Earth differ by no more than this.
const DAYS_AHEAD: i32 = 2;

/// What became of some links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Taken {
    pub links: usize,
    pub new_people: usize,
    pub own: usize,
    pub damaged: usize,
    pub newer: usize,
    /// From a day that has not come, or from over a year ago.
    pub out_of_time: usize,
    /// From people that she removed.
    pub removed: usize,
    /// From people for whom the table has no room.
    pub left_out: usize,
}

/// Each different link in a text, whatever surrounds it. Nothing else of the text is kept.
pub(super) fn links_in(text: &str) -> Vec<Result<Bulletin, LinkError>> {
    let start = format!("#/{}/", Page::Table.name());
    let is_in_token = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let tokens = text.split(start.as_str()).skip(1).filter_map(|rest| rest.split(|c| !is_in_token(c)).next());
    tokens.collect::<BTreeSet<_>>().into_iter().map(Bulletin::open).collect()
}

/// Deals the scheduled games, each once.
#[derive(Default)]
pub(super) struct Referee {
    schedules: BTreeMap<(&'static str, &'static str), String>,
    dealt: BTreeMap<(&'static str, &'static str, u64), Option<Fields>>,
}

impl Referee {
    /// `None` if the steps are no game of that day's puzzle.
    pub fn judge(
        &mut self,
        contest: &Contest,
        (language, date): (Language, Date),
        steps: &[Step],
        world: &mut World,
    ) -> Result<Option<Performance>, Waiting> {
        let Some(id) = GameId::daily(contest.daily.mode, language, date) else { return Ok(None) };
        let file = (language.name(), contest.schedule);
        let schedule = match self.schedules.entry(file) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(world.text(language, contest.schedule)?),
        };
        let game = (language.name(), id.mode.name, id.serial);
        let dealt = self.dealt.entry(game).or_insert_with(|| (contest.deal)(id, schedule));
        Ok(dealt.as_ref().and_then(|dealt| (contest.judge)(id, &(contest.replay)(id, dealt, steps)?)))
    }

    /// The points of a bulletin's own day, from its moves.
    fn points(&mut self, bulletin: &Bulletin, world: &mut World) -> Result<Option<Vec<u8>>, Waiting> {
        let mut points = Vec::new();
        for (contest, game) in CONTESTS.iter().zip(&bulletin.games) {
            points.push(match game {
                Some(steps) => {
                    self.judge(contest, (bulletin.language, bulletin.date), steps, world)?.map(|game| game.points)
                }
                None => Some(0),
            });
        }
        Ok(points.into_iter().collect())
    }
}

/// Whether a person that she removed may come back, as when she opens their link and says so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Removed {
    Return,
    StayOut,
}

/// Files every sound link, or nothing while a schedule is missing.
pub(super) fn take(
    links: &[Result<Bulletin, LinkError>],
    removed: Removed,
    world: &mut World,
) -> Result<Taken, Waiting> {
    wait_for_schedules(links, world)?;
    let (mut taken, mut people, mut referee) = (Taken::default(), People::read(&world.saves), Referee::default());
    let (today, mut seated) = (world.now.today, people.list().len());
    let mut bulletins: Vec<&Bulletin> = links.iter().flatten().collect();
    taken.newer = links.iter().filter(|link| **link == Err(LinkError::Newer)).count();
    taken.damaged = links.len() - bulletins.len() - taken.newer;
    // The newest go first: theirs is the name to keep, and they get the last seats.
    bulletins.sort_by_key(|bulletin| std::cmp::Reverse(bulletin.date));

    let mut sound = Vec::new();
    for bulletin in bulletins {
        let owner = people.owner(bulletin.sender);
        let is_new = matches!(owner, Owner::Stranger | Owner::Removed);
        let refusals = [
            (!(today.plus(-DAYS_OF_RESULTS)..=today.plus(DAYS_AHEAD)).contains(&bulletin.date), &mut taken.out_of_time),
            (owner == Owner::Removed && removed == Removed::StayOut, &mut taken.removed),
            (is_new && seated >= MAX_PEOPLE, &mut taken.left_out),
        ];
        if let Some((_, count)) = refusals.into_iter().find(|(applies, _)| *applies) {
            *count += 1;
            continue;
        }
        let Some(points) = referee.points(bulletin, world)? else {
            taken.damaged += 1;
            continue;
        };
        let is_nameless = owner == Owner::Other(bulletin.sender) && people.name(bulletin.sender).as_str().is_empty();
        if is_new || (is_nameless && !bulletin.name.as_str().is_empty()) {
            people.seat(bulletin.sender, Seat::Named(bulletin.name.clone()), world.now.seconds());
        }
        seated += usize::from(is_new);
        taken.new_people += usize::from(is_new);
        *if owner == Owner::Herself { &mut taken.own } else { &mut taken.links } += 1;
        sound.push((bulletin, points));
    }
    people.write(&world.saves);
    Language::all().for_each(|language| file(&sound, language, world));
    Ok(taken)
}

/// Asks for them all at once, so that they arrive side by side.
fn wait_for_schedules(links: &[Result<Bulletin, LinkError>], world: &mut World) -> Result<(), Waiting> {
    let mut outcome = Ok(());
    for language in Language::all() {
        for (index, contest) in CONTESTS.iter().enumerate() {
            let needs_it = |bulletin: &Bulletin| {
                bulletin.language == language && matches!(bulletin.games.get(index), Some(Some(_)))
            };
            if links.iter().flatten().any(needs_it) {
                outcome = outcome.and(world.file(language, contest.schedule).map(drop));
            }
        }
    }
    outcome
}

/// Each day is read and written once, however many links tell of it.
fn file(sound: &[(&Bulletin, Vec<u8>)], language: Language, world: &World) {
    let saves = &world.saves;
    let (mut results, mut moves) = (BTreeMap::new(), BTreeMap::new());
    for (bulletin, points) in sound.iter().filter(|(bulletin, _)| bulletin.language == language) {
        for (back, points) in (0..).zip([points].into_iter().chain(&bulletin.earlier)) {
            let date = bulletin.date.plus(-back);
            results.entry(date).or_insert_with(|| Results::read(saves, language, date)).add(bulletin.sender, points);
        }
        if bulletin.date >= saves.today.plus(-DAYS_OF_MOVES) {
            let day = moves.entry(bulletin.date).or_insert_with(|| Moves::read(saves, language, bulletin.date));
            for (contest, (game, &points)) in bulletin.games.iter().zip(points).enumerate() {
                game.iter().for_each(|steps| day.add(bulletin.sender, contest, Played::new(points, steps)));
            }
        }
    }
    results.iter().for_each(|(&date, day)| day.write(saves, language, date));
    moves.iter().for_each(|(&date, day)| day.write(saves, language, date));
}
