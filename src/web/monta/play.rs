//! A rack being played, daily or free.

use yew::prelude::*;

use super::{progress, result};
use crate::logic::games::monta::MontaSchedule;
use crate::logic::games::monta::{Monta, MontaMove, TryError, deal};
use crate::logic::rack::{Hand, Rack};
use crate::logic::saves::{Game, Mode};
use crate::logic::words::word::Word;
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::clock;
use crate::web::platform::words::{self, Waiting};
use crate::web::shared::{Checked, Session, Source, check, familiar_words, missing_tile};
use crate::web::text::{common, monta as t};
use crate::web::widgets::{Dialog, HandEvent, HandView, Status, button, confetti, on, waiting};

pub fn play(source: Source) -> Html {
    html! { <Play {source} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    source: Source,
}

#[derive(Clone)]
enum Message {
    Hand(HandEvent),
    Hint,
    AskToGiveUp(bool),
    GiveUp,
    NewRack,
    Changed,
}

struct Play {
    session: Session,
    game: Result<Monta, Waiting>,
    hand: Hand,
    /// Words that are waiting for the full dictionary, and how its download is going.
    unchecked: Vec<Word>,
    dictionary: Option<Waiting>,
    asking_to_give_up: bool,
    just_ended: bool,
    status: Status,
    send: Callback<Message>,
    _watch: Watch,
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let mut play = Play {
            session: Session::open(context.props().source),
            game: Err(Waiting::Loading(0)),
            hand: Hand::new(Rack::new(Vec::new())),
            unchecked: Vec::new(),
            dictionary: None,
            asking_to_give_up: false,
            just_ended: false,
            status: Status::default(),
            _watch: changes::watch(on(&send, Message::Changed)),
            send,
        };
        play.catch_up();
        play
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        *self = Component::create(context);
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.session.refresh();
        self.catch_up();
        match message {
            Message::Hand(HandEvent::Changed(hand)) if hand.rack() == self.hand.rack() => {
                self.session.touch();
                self.status.settle();
                self.hand = hand;
            }
            Message::Hand(HandEvent::Changed(_)) => {}
            Message::Hand(HandEvent::Missing(tile)) => self.status.refuse(missing_tile(&self.hand, tile)),
            Message::Hand(HandEvent::Submitted) => {
                if self.try_word(self.hand.word()) {
                    self.hand.clear();
                }
            }
            Message::Hint => _ = self.make(MontaMove::Hint),
            Message::AskToGiveUp(asking) => self.asking_to_give_up = asking,
            Message::GiveUp => {
                self.asking_to_give_up = false;
                self.make(MontaMove::GiveUp);
            }
            Message::NewRack => {
                self.session.start_free(Mode::MontaFree);
                self.catch_up();
            }
            Message::Changed => self.check_again(),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (game, send) = match &self.game {
            Ok(game) => (game, &self.send),
            Err(state) => return html! { <div class="page centred">{waiting(*state)}</div> },
        };
        let over = game.is_over();
        let confirmation = self.asking_to_give_up.then(|| {
            html! {
                <>
                    <p>{t::GIVE_UP_NOTE}</p>
                    {button("primary", None, t::KEEP_TRYING, on(send, Message::AskToGiveUp(false)))}
                    {button("danger", None, t::SHOW_ANSWER, on(send, Message::GiveUp))}
                </>
            }
        });
        html! {
            <div class="play racks" data-over={over.then_some("")}>
                <div class="bar">
                    {self.session.caption()}
                    if !over {
                        {button("quiet", None, t::HINT, on(send, Message::Hint))}
                        {button("quiet", None, common::GIVE_UP, on(send, Message::AskToGiveUp(true)))}
                    }
                </div>
                <div class="above" role="group" aria-label={t::YOUR_WORDS.get()} tabindex={(!over).then_some("0")}>
                    {progress::meter(game)}
                    if !over {
                        {game.hint().map(progress::hint).unwrap_or_default()}
                        if game.moves().is_empty() {
                            <p class="muted">{t::NO_WORDS_YET}</p>
                        } else {
                            {progress::chips(game.found())}
                        }
                    }
                </div>
                <div class="below">
                    {self.status.view(if over { result::verdict(game) } else { Html::default() })}
                    if over {
                        {result::panel(self.session.id, game, on(send, Message::NewRack))}
                    } else {
                        {self.dictionary.map(waiting).unwrap_or_default()}
                        <HandView
                            hand={self.hand.clone()}
                            scoring={game.puzzle().scoring}
                            shake={self.status.shake()}
                            on_event={send.reform(Message::Hand)}
                        />
                    }
                </div>
                <Dialog
                    title={t::GIVE_UP_TITLE}
                    content={confirmation}
                    on_close={on(send, Message::AskToGiveUp(false))}
                />
                if self.just_ended && game.is_won() { {confetti()} }
            </div>
        }
    }
}

impl Play {
    /// Follows the session, which another tab or the calendar may have moved on.
    fn catch_up(&mut self) {
        let game = self.current_game();
        if let Ok(game) = &game {
            let puzzle = game.puzzle();
            let new_rack = puzzle.rack != *self.hand.rack();
            if new_rack {
                (self.hand, self.just_ended, self.dictionary) = (Hand::new(puzzle.rack.clone()), false, None);
                self.unchecked.clear();
            }
            if new_rack || self.game.as_ref() != Ok(game) {
                let invitation = || t::INVITATION.with(&[&puzzle.goal(), &puzzle.bonus()]);
                self.status.say(if game.is_over() { result::summary(game) } else { invitation() });
            }
        }
        self.game = game;
    }

    fn current_game(&mut self) -> Result<Monta, Waiting> {
        let id = self.session.id;
        let familiar = familiar_words(id.language);
        match (self.session.game(), id.date()) {
            (Some(Game::Monta(game)), _) => Ok(game.clone()),
            (_, Some(date)) => {
                let puzzle = MontaSchedule::new(words::text(id.language, "monta")?).puzzle(date, id.language);
                familiar.and(puzzle.map(Monta::new).ok_or(Waiting::Failed))
            }
            _ => {
                let game =
                    Monta::new(deal(id.language, familiar?, &mut clock::random()).ok_or(Waiting::Failed)?.puzzle);
                self.session.save(Game::Monta(game.clone()));
                Ok(game)
            }
        }
    }

    /// Says whether the word was taken, to be scored now or once it can be checked.
    fn try_word(&mut self, word: Option<Word>) -> bool {
        // The word behind the goal counts, whatever the dictionary has become.
        let best = self.game.as_ref().ok().map(|game| game.puzzle().best.word.clone());
        let best = best.filter(|best| word.as_ref().is_some_and(|word| word.same_letters(best)));
        match best.map_or_else(|| check(self.session.id.language, word), Checked::Known) {
            Checked::Known(word) => return self.make(MontaMove::Word(word)),
            Checked::Refused(why) => self.status.refuse(why),
            Checked::NotYet(word, state) => {
                self.status.say(common::NEEDS_DICTIONARY.with(&[&word.upper()]));
                self.unchecked.push(word);
                self.dictionary = Some(state);
                return true;
            }
        }
        false
    }

    fn check_again(&mut self) {
        let Some(word) = self.unchecked.first() else { return };
        if let Checked::NotYet(_, state) = check(self.session.id.language, Some(word.clone())) {
            self.dictionary = Some(state);
            return;
        }
        self.dictionary = None;
        for word in std::mem::take(&mut self.unchecked) {
            if self.game.as_ref().is_ok_and(|game| !game.is_over()) {
                self.try_word(Some(word));
            }
        }
    }

    fn make(&mut self, next: MontaMove) -> bool {
        let Ok(game) = &mut self.game else { return false };
        let best_before = game.score();
        match (game.play(next.clone()), &next) {
            (Ok(()), _) if game.is_over() => self.status.say(result::summary(game)),
            (Ok(()), MontaMove::Word(word)) => {
                let score = game.found().iter().find(|found| found.word == *word).map_or(0, |found| found.score);
                self.status
                    .say(if score > best_before { t::NEW_BEST } else { t::SCORED }.with(&[&word.upper(), &score]));
            }
            (Ok(()), _) => self.status.say(game.hint().map(|hint| progress::hint_text(&hint)).unwrap_or_default()),
            (Err(error), _) => {
                self.status.refuse(match (error, &next) {
                    (TryError::Missing(tile), _) => missing_tile(&self.hand, tile),
                    (TryError::Repeated, MontaMove::Word(word)) => t::REPEATED.with(&[&word.upper()]),
                    (TryError::NoMoreHints, _) => t::NO_MORE_HINTS.to_string(),
                    _ => result::summary(game),
                });
                return false;
            }
        }
        self.just_ended = game.is_over();
        self.session.save(Game::Monta(game.clone()));
        true
    }
}
