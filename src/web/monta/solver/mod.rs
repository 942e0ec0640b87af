//! The best word from typed letters, and every other word that they make.

mod best;
mod form;
mod options;
mod own_list;
mod search;
mod words;
mod worker;

use yew::prelude::*;

use self::best::{Best, Mask};
use self::options::{LIST_SETTING, List, Options};
use self::own_list::OwnList;
use self::search::Search;
use self::words::WordsView;
pub use self::worker::run_worker;
use self::worker::{ListRead, Reply, Request};
use crate::logic::games::monta::Query;
use crate::logic::named::Named;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Values;
use crate::logic::words::word::Word;
use crate::logic::words::word_list::{CLASSIC_BANK, EXAMPLE_BANK};
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::files::FileError;
use crate::web::platform::storage::history;
use crate::web::platform::words::Waiting;
use crate::web::platform::{self, address, dom};
use crate::web::text::{common, monta as t};
use crate::web::widgets::{Status, busy, button, notice, on, valued_tiles, waiting};

pub fn solver() -> Html {
    html! { <Solver /> }
}

#[derive(Clone)]
enum Message {
    Letters(String),
    List(List),
    Values(Values),
    Bonus(String),
    Blanks(bool),
    Example(Options),
    Submit,
    OwnList(Result<Vec<u8>, FileError>),
    Words(words::Change),
    Unmask(Word),
    Reply(Option<Reply>),
    Restart,
    Changed,
}

/// Why there is no search.
#[derive(Clone, Copy)]
enum Idle {
    Words(Waiting),
    NoList,
    WorkerFailed,
}

struct Solver {
    options: Options,
    search: Result<Search, Idle>,
    list_read: Option<ListRead>,
    own_list: OwnList,
    words: WordsView,
    unmasked: Vec<Word>,
    status: Status,
    send: Callback<Message>,
    _watch: Watch,
}

impl Component for Solver {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        send.emit(Message::Restart);
        Solver {
            options: Options::read(&address::current()),
            search: Err(Idle::NoList),
            list_read: None,
            own_list: OwnList::default(),
            words: WordsView::new(),
            unmasked: Vec::new(),
            status: Status::default(),
            _watch: changes::watch(on(&send, Message::Changed)),
            send,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let (before, submitted) = (self.options.clone(), matches!(message, Message::Submit));
        let mut restart = matches!(message, Message::Restart | Message::OwnList(Ok(_)));
        match message {
            Message::Letters(letters) => self.options.letters = letters,
            Message::List(list) => {
                self.options.list = list;
                if list != List::Examples {
                    history().set_setting(LIST_SETTING, list.name());
                }
            }
            Message::Values(values) => self.options.values = values,
            Message::Bonus(bonus) => self.options.bonus = bonus,
            Message::Blanks(blanks) => self.options.blanks = blanks,
            Message::Example(options) => {
                self.options = options;
                dom::window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Message::OwnList(file) => self.own_list.offer(file),
            Message::Words(change) => self.words.apply(change),
            Message::Unmask(word) => self.unmasked.push(word),
            Message::Reply(Some(Reply::Answer(answer))) => {
                self.search.iter_mut().for_each(|search| search.receive(answer.clone()))
            }
            Message::Reply(Some(Reply::List(outcome))) => {
                restart = self.options.list == List::Own && self.own_list.settle(&outcome);
                self.list_read = outcome.ok();
            }
            Message::Reply(None | Some(Reply::Damaged)) => self.search = Err(Idle::WorkerFailed),
            Message::Changed => restart = matches!(self.search, Err(Idle::Words(_))),
            Message::Submit | Message::Restart => {}
        }
        if restart || self.options.list != before.list {
            (self.search, self.list_read) = (self.start_search(), None);
        }
        let changed = self.options != before;
        if changed {
            address::rewrite(&self.options.address().to_string());
            self.words.rewind();
        }
        self.follow_options(submitted, changed || restart);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (options, send) = (&self.options, &self.send);
        let mask = Mask { lifted: &self.unmasked, on_lift: send.reform(Message::Unmask) };
        let rack = options.check().ok().map(|(rack, _)| rack).filter(|rack| !rack.tiles().is_empty());
        let found = self.search.as_ref().ok().and_then(|search| search.found.as_ref()).filter(|_| rack.is_some());
        let best = found.and_then(|(query, answer)| Best::new(query, answer));
        let play = best.as_ref().and_then(|best| best.play.as_ref());
        let is_stale = found.is_some_and(|(query, _)| query.rack != options.letters);
        let is_used = |index| play.is_some_and(|play| play.tiles.iter().any(|laid| laid.index == index));
        let language = match options.list {
            List::Whole(language) => language,
            List::Own => address::words_language(),
            List::Classic | List::Examples => Language::Pt,
        };
        html! {
            <div class="page solver">
                {form::rack(options, send)}
                {match self.search {
                    Err(Idle::Words(state)) => waiting(state),
                    Err(Idle::WorkerFailed) => {
                        notice(t::WORKER_FAILED, button("plain", None, common::RETRY, on(send, Message::Restart)))
                    }
                    _ => Html::default(),
                }}
                <div class="card answer" data-stale={is_stale.then_some(t::SEARCHING.get())}>
                    {rack.as_ref().map(|rack| valued_tiles(rack.tiles(), options.values, &is_used)).unwrap_or_default()}
                    {best.as_ref().map(|best| best.tiles(&mask)).unwrap_or_default()}
                    if rack.is_some() && best.is_none() && self.search.is_ok() { {busy(t::SEARCHING)} }
                    {self.status.view(best.as_ref().map(|best| best.lines(&mask)).unwrap_or_default())}
                    {best.as_ref().map(|best| best.reasons(&mask)).unwrap_or_default()}
                    if best.is_some() && play.is_none() && options.list == List::Classic {
                        {form::way_forward(options, send)}
                    }
                </div>
                if options.list == List::Own { {self.own_list.view(send.reform(Message::OwnList))} }
                {form::scoring(options, send)}
                if let Some(found) = found.filter(|(_, answer)| answer.playable > 0) {
                    {self.words.view(found, language, &mask, send.reform(Message::Words))}
                }
                {form::examples(send)}
                {self.list_read.as_ref().map(form::bank).unwrap_or_default()}
            </div>
        }
    }
}

impl Solver {
    fn start_search(&self) -> Result<Search, Idle> {
        let start =
            |request, attachments: &[&[u8]]| Search::start(request, attachments, self.send.reform(Message::Reply));
        Ok(match self.options.list {
            List::Classic => start(Request::List, &[CLASSIC_BANK.as_bytes()]),
            List::Examples => start(Request::List, &[EXAMPLE_BANK.as_bytes()]),
            List::Own => start(Request::List, &[&self.own_list.bytes().ok_or(Idle::NoList)?]),
            List::Whole(language) => {
                let files = ["all", "familiar", "blocked"]
                    .map(|name| platform::words::bytes(language, name).map_err(Idle::Words));
                start(Request::Dictionary, &[files[0]?, files[1]?, files[2]?])
            }
        })
    }

    /// Asks for what the form now says. Where there can be no answer, a change or Enter gets the reason.
    fn follow_options(&mut self, submitted: bool, changed: bool) {
        let (message, is_refusal) = match (self.options.check(), &mut self.search) {
            (Err(why), _) => (why, true),
            (Ok(_), Err(Idle::NoList)) => (t::NEEDS_LIST.to_string(), submitted),
            (Ok((rack, _)), search) if rack.tiles().is_empty() => {
                search.iter_mut().for_each(|search| search.found = None);
                (if submitted { t::EMPTY_RACK } else { t::SOLVER_INTRO }.to_string(), submitted)
            }
            (Ok((_, scoring)), search) => {
                if let Ok(search) = search {
                    let from = self.words.page_start(search.found.as_ref().map_or(0, |(_, answer)| answer.matching));
                    let (rack, blanks) = (self.options.letters.clone(), self.options.blanks);
                    search.ask(Query {
                        rack,
                        blanks,
                        scoring,
                        order: self.words.order,
                        filter: self.words.filter(),
                        from,
                    });
                }
                (String::new(), false)
            }
        };
        match (submitted || changed, is_refusal) {
            (true, true) => self.status.refuse(message),
            (true, false) => self.status.say(message),
            (false, _) => {}
        }
    }
}
