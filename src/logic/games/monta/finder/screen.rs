//! The finder's screen. It says what its worker should do, and keeps the answers.

use std::rc::Rc;

use super::options::{Example, List, Options, Problem};
use super::outcome::Outcome;
use super::own_list::OwnList;
use super::pattern::Anchor;
use super::search::{Filter, Order, Query};
use super::worker::{FinderWorker, ListRead, Reply, Request};
use crate::logic::link::Address;
use crate::logic::named::Named;
use crate::logic::rack::Rack;
use crate::logic::screen::{Effect, Screen, Status, Waiting, World, is_fresh};
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Values;
use crate::logic::words::word::Word;
use crate::logic::words::word_list::{CLASSIC_BANK, EXAMPLE_BANK, ListError};
use crate::logic::worker::{Answer, Job};

const LIST_SETTING: &str = "list";
/// The last search, as `SECONDS ADDRESS`.
const BOOKMARK: &str = "finder";

pub enum Action {
    Letters(String),
    Board(String),
    Anchor(Anchor),
    List(List),
    Values(Values),
    Bonus(String),
    Blanks(bool),
    HideRare(bool),
    Order(Order),
    Filter(Filter),
    Example(Example),
    Submit,
    Paste(String),
    UsePasted,
    File(Result<String, ListError>),
    /// The list of words needs the page that starts here.
    Page(usize),
    Unmask(Word),
    Answered(Box<Answer<FinderWorker>>),
}

pub struct FinderScreen {
    pub options: Options,
    /// The rack as typed, unless it is too long.
    pub rack: Option<Rack>,
    /// The last one to arrive. The next may be on its way.
    pub outcome: Option<Rc<Outcome>>,
    pub status: Status<Problem>,
    pub own_list: OwnList,
    /// What a list holds, once the worker has read it. A whole dictionary has none.
    pub list_read: Option<ListRead>,
    pub unmasked: Vec<Word>,
    pub waiting: Option<Waiting>,
    /// The language of suggestions, and of the meanings of her own words.
    pub usual_language: Language,
    pub job: Option<Job<Request>>,
    linked_language: Option<Language>,
    page_start: usize,
    lists_tried: usize,
    /// The classic bank has found nothing, so the familiar words are worth their download.
    wants_suggestions: bool,
}

impl Screen for FinderScreen {
    type Input = Address;
    type Action = Action;

    fn open(address: &Address, world: &mut World) -> FinderScreen {
        let usual_list = world.saves.choice(LIST_SETTING).unwrap_or_default();
        let is_bare = ["letras", "lista"].iter().all(|name| address.get(name).is_none());
        let resumed = last_search(world).filter(|_| is_bare);
        let mut screen = FinderScreen {
            options: Options::read(resumed.as_ref().unwrap_or(address), usual_list),
            rack: None,
            outcome: None,
            status: Status::default(),
            own_list: OwnList::open(world),
            list_read: None,
            unmasked: Vec::new(),
            waiting: None,
            usual_language: world.preferences.words,
            job: None,
            linked_language: address.language(),
            page_start: 0,
            lists_tried: 0,
            wants_suggestions: false,
        };
        if resumed.is_some() || !is_bare {
            screen.remember(world);
        }
        screen.review(false);
        screen
    }

    fn refresh(&mut self, world: &mut World) {
        self.usual_language = self.linked_language.unwrap_or(world.preferences.words);
        let files = self.files(world);
        self.waiting = files.as_ref().err().copied();
        self.job = files.ok().flatten().zip(self.request()).map(|(files, request)| Job { files, request });
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let (before, is_submitted) = (self.options.clone(), matches!(action, Action::Submit));
        match action {
            Action::Letters(letters) => {
                self.options.letters = letters;
                self.own_list.put_to_use();
            }
            Action::Board(board) => self.options.board = board,
            Action::Anchor(anchor) => self.options.anchor = anchor,
            Action::List(list) => self.choose(list, world),
            Action::Values(values) => self.options.values = values,
            Action::Bonus(bonus) => self.options.bonus = bonus,
            Action::Blanks(blanks) => self.options.blanks = blanks,
            Action::HideRare(hides) => self.options.hides_rare = hides,
            Action::Order(order) => self.options.order = order,
            Action::Filter(filter) => self.options.filter = filter,
            Action::Example(example) => self.options = Options::of_example(example),
            Action::Submit if self.options.list != List::Own || !self.own_list.has_draft() => {}
            Action::Submit | Action::UsePasted => self.change_words(OwnList::offer_pasted),
            Action::File(text) => self.change_words(|list| list.offer(text)),
            Action::Paste(text) => return self.own_list.paste(text, world),
            Action::Page(start) => return self.page_start = start,
            Action::Unmask(word) => return self.unmasked.push(word),
            Action::Answered(answer) => self.receive(*answer, world),
        }
        if self.options.list != before.list {
            self.change_words(|_| ());
        }
        if self.options != before {
            self.page_start = 0;
            self.remember(world);
        }
        self.review(is_submitted);
    }
}

impl FinderScreen {
    /// The language of the words that are listed.
    pub fn language(&self) -> Language {
        match self.options.list {
            List::Classic | List::Examples | List::Portuguese => Language::Pt,
            List::English => Language::En,
            List::Own => self.usual_language,
        }
    }

    /// Whether the worker has a search that the outcome doesn't answer yet.
    pub fn is_searching(&self) -> bool {
        let is_answered =
            |query: &Query| self.outcome.as_ref().is_some_and(|outcome| outcome.query.is_same_search(query));
        self.waiting.is_none() && self.query().is_ok_and(|query| !is_answered(&query))
    }

    fn choose(&mut self, list: List, world: &World) {
        (self.options.values, self.options.list) = (self.options.values_with(list), list);
        if list != List::Examples {
            world.saves.set_setting(LIST_SETTING, list.name());
        }
    }

    /// Forgets what came from the words that were being searched.
    fn change_words(&mut self, change: impl FnOnce(&mut OwnList)) {
        change(&mut self.own_list);
        (self.outcome, self.list_read, self.page_start) = (None, None, 0);
        self.lists_tried += 1;
    }

    fn remember(&self, world: &mut World) {
        let address = self.options.address();
        world.saves.set_bookmark(BOOKMARK, &format!("{} {address}", world.now.seconds()));
        world.effects.push(Effect::Remember(address));
    }

    /// Says why there is no search, if there is none. Something not yet given is refused only on submitting.
    fn review(&mut self, is_submitted: bool) {
        self.rack = Rack::parse(&self.options.letters, self.options.blanks).ok();
        let Err(problem) = self.query() else { return self.status.clear() };
        self.outcome = None;
        let is_news = self.status.note != Some(problem);
        match problem {
            _ if is_submitted => self.status.refuse(problem),
            _ if !is_news => {}
            Problem::NoTiles | Problem::NoList => self.status.say(problem),
            Problem::TooLong | Problem::PastDictionaryLimits | Problem::BadBonus | Problem::BadPattern => {
                self.status.refuse(problem)
            }
        }
    }

    fn query(&self) -> Result<Query, Problem> {
        let options = &self.options;
        if options.list == List::Own && self.own_list.text().is_none() {
            return Err(Problem::NoList);
        }
        Ok(Query {
            tiles: options.check()?,
            hides_rare: options.hides_rare,
            suggestion_values: options.values_with(List::whole(self.usual_language)),
            order: options.order,
            filter: options.filter.clone(),
            from: self.page_start,
        })
    }

    fn request(&self) -> Option<Request> {
        if self.options.list.language().is_none() && self.list_read.is_none() {
            return Some(Request::Read(self.lists_tried));
        }
        self.query().ok().map(Request::Search)
    }

    /// In the order that the worker takes them. `None` if she has no list yet.
    fn files(&self, world: &mut World) -> Result<Option<Vec<Rc<[u8]>>>, Waiting> {
        // Opening a lexicon here checks it, so that a damaged one is downloaded again on a retry.
        let mut checked = |language, name| world.lexicon(language, name).and_then(|_| world.file(language, name));
        Ok(match self.options.list {
            List::Portuguese | List::English => {
                let [all, familiar, blocked] =
                    ["all", "familiar", "blocked"].map(|name| checked(self.language(), name));
                Some(vec![all?, familiar?, blocked?])
            }
            List::Own => self.own_list.text().map(|text| vec![text]),
            List::Examples => Some(vec![EXAMPLE_BANK.as_bytes().into()]),
            List::Classic => {
                let familiar = self.wants_suggestions.then(|| checked(self.usual_language, "familiar"));
                Some([CLASSIC_BANK.as_bytes().into()].into_iter().chain(familiar.and_then(Result::ok)).collect())
            }
        })
    }

    fn receive(&mut self, answer: Answer<FinderWorker>, world: &mut World) {
        match (answer.request, answer.reply) {
            (Request::Read(asking), Reply::Read(read)) if asking == self.lists_tried => {
                self.list_read = read.clone().ok();
                if self.options.list == List::Own && (self.own_list.is_being_read() || read.is_err()) {
                    self.own_list.settle(read, world);
                    self.lists_tried += 1;
                }
            }
            (Request::Search(query), Reply::Found(found)) => {
                self.wants_suggestions |= self.options.list == List::Classic && found.best.is_none();
                self.outcome = Outcome::new(query, found).map(Rc::new);
            }
            _ => {}
        }
    }
}

/// The search that she left a moment ago, which the finder's tab leads back to.
fn last_search(world: &World) -> Option<Address> {
    let bookmark = world.saves.bookmark(BOOKMARK)?;
    let (seconds, address) = bookmark.split_once(' ')?;
    is_fresh(Some(seconds.parse().ok()?), world).then(|| Address::parse(address))
}
