//! A secret that a player chose: setting it, sending it, and the result that comes back.

use yew::prelude::*;

use super::play::{Play, play};
use super::result;
use crate::logic::games::palpite::{Clue, ClueRule, Difficulty, Palpite, SecretError, parse_secret};
use crate::logic::link::{Address, Challenge, Route};
use crate::logic::saves::{Game, GameId, Mode};
use crate::logic::words::language::Language;
use crate::logic::words::word::{Word, WordError};
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::storage::history;
use crate::web::platform::{address, clock};
use crate::web::shared::{Session, Source, is_fresh, link_problem};
use crate::web::text::{self, common, palpite as t};
use crate::web::widgets::{
    Choice, Share, Status, button, choices, field, form, link, mark_look, notice, on, submit, tile, tile_row,
};

const BOOKMARK: &str = "palpite-friend";

pub fn friend(language: Language) -> Html {
    html! { <Friend {language} /> }
}

/// The screen of a link: a challenge to play, or a friend's result.
pub fn challenge(token: &str, language: Language) -> Html {
    match Challenge::read(token) {
        Ok(challenge) if challenge.game.is_over() => their_result(&challenge),
        Ok(challenge) => {
            let (id, game) = (challenge.id(), challenge.game.clone());
            let ending = Callback::from(move |game| send_back(&Challenge { game, ..challenge }));
            html! { <Play source={Source::Fixed(id)} challenge={game} {ending} /> }
        }
        Err(error) => {
            html! {
                <>
                    {notice(link_problem(error), Html::default())}
                    {play(Source::Free(Mode::PalpiteFree(1), language))}
                </>
            }
        }
    }
}

fn link_of(challenge: &Challenge) -> String {
    address::absolute(&Address::new(Route::Challenge(challenge.write())))
}

fn send_back(played: &Challenge) -> Html {
    html! {
        <>
            <Share
                label={common::SEND_RESULT}
                message={result::shared(played.id(), &played.game)}
                link={link_of(played)}
            />
            {link("plain", t::CHALLENGE_BACK, Route::Friend)}
        </>
    }
}

fn clue_row(clue: &Clue, with_letters: bool) -> Html {
    let face = |letter: &dyn ToString| if with_letters { letter.to_string() } else { String::new() };
    let label =
        clue.0.iter().map(|(letter, mark)| format!("{} {}", face(letter), text::mark(*mark))).collect::<Vec<_>>();
    tile_row(
        Some(label.join(",")),
        clue.0.iter().map(|(letter, mark)| tile(face(letter), None, mark_look(*mark))).collect(),
    )
}

/// The letters are folded away, because in a group someone may not have played yet.
fn their_result(challenge: &Challenge) -> Html {
    let game = &challenge.game;
    let rows =
        |with_letters| -> Html { game.boards()[0].clues.iter().map(|clue| clue_row(clue, with_letters)).collect() };
    html! {
        <div class="page centred">
            <h2>
                {if game.is_won() { t::FRIEND_WON.with(&[&game.guesses().len()]) } else { t::FRIEND_LOST.to_string() }}
            </h2>
            <div class="unspoiled">{rows(false)}</div>
            <details class="spoiler">
                <summary>{t::SHOW_WORDS}</summary>
                {rows(true)}
                <p>{t::WRONG.with(&[&game.secrets()[0]])}</p>
            </details>
            <div class="row fill">
                {link("primary", t::CHALLENGE_BACK, Route::Friend)}
                {link("plain", t::TRY_IT_TOO, Route::Challenge(challenge.unplayed().write()))}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    language: Language,
}

#[derive(Clone)]
enum Message {
    Secret(String),
    Rule(ClueRule),
    PlayHere,
    MakeLink,
    NewSecret,
    Changed,
}

struct Friend {
    secret: String,
    rule: ClueRule,
    playing: Option<GameId>,
    challenge: Option<Challenge>,
    status: Status,
    send: Callback<Message>,
    _watch: Watch,
}

fn bookmarked() -> Option<GameId> {
    GameId::parse(&history().bookmark(BOOKMARK)?).filter(|&id| history().load(id).is_some())
}

impl Component for Friend {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        Friend {
            secret: String::new(),
            rule: ClueRule::Simple,
            playing: bookmarked().filter(|&id| history().load(id).as_ref().is_some_and(is_fresh)),
            challenge: None,
            status: Status::default(),
            _watch: changes::watch(on(&send, Message::Changed)),
            send,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let language = context.props().language;
        if !matches!(message, Message::Changed) {
            self.challenge = None;
            self.status.clear();
        }
        match message {
            Message::Secret(secret) => self.secret = secret,
            Message::Rule(rule) => self.rule = rule,
            Message::PlayHere => {
                let Some(game) = self.game() else { return true };
                let id = GameId {
                    mode: Mode::PalpiteFriend,
                    language,
                    serial: clock::millis() + clock::random().below(1000) as u64,
                };
                Session::open(Source::Fixed(id)).save(Game::Palpite(game));
                history().set_bookmark(BOOKMARK, &id.to_string());
                (self.playing, self.secret) = (Some(id), String::new());
            }
            Message::MakeLink => {
                let Some(game) = self.game() else { return true };
                self.challenge = Some(Challenge { language, salt: clock::random().next_u64() as u16, game });
                self.status.say(t::LINK_READY.to_string());
            }
            Message::NewSecret => {
                history().set_bookmark(BOOKMARK, "");
                self.playing = None;
            }
            Message::Changed => self.playing = self.playing.and(bookmarked()),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let send = &self.send;
        if let Some(id) = self.playing {
            let again = on(send, Message::NewSecret);
            let ending = Callback::from(move |_: Palpite| button("primary", None, t::NEW_SECRET, again.clone()));
            return html! { <Play source={Source::Fixed(id)} {ending} /> };
        }
        let letters = |text| Word::parse(text).map_or(Vec::new(), |word| word.letters().to_vec());
        let example = Clue::new(&letters("remar"), &letters("falar"), self.rule);
        let rules =
            Choice::list(&[ClueRule::Simple, ClueRule::Counted], self.rule, t::rule, send.reform(Message::Rule));
        let share = self.challenge.as_ref().map(|challenge| {
            let link = link_of(challenge);
            let message = t::CHALLENGE_MESSAGE.with(&[&challenge.game.word_length()]);
            html! { <Share label={common::SEND_LINK} {message} {link} link_first=true /> }
        });
        html! {
            <div class="page">
                {form(on(send, Message::PlayHere), html! {
                    <>
                        <p>{t::FRIEND_INTRO}</p>
                        {field(t::SECRET, "letters", &self.secret, send.reform(Message::Secret))}
                        <div class="row fill">
                            {submit(t::HIDE_AND_PLAY)}
                            {button("plain", None, t::MAKE_LINK, on(send, Message::MakeLink))}
                        </div>
                        {self.status.view(Html::default())}
                        {share.unwrap_or_default()}
                        <div class="card">
                            {choices(t::RULE, rules)}
                            {clue_row(&example, true)}
                            <p class="muted">{t::RULE_EXAMPLES.item(self.rule as usize)}</p>
                        </div>
                    </>
                })}
            </div>
        }
    }
}

impl Friend {
    /// The game of the typed secret. Without one, the status says why.
    fn game(&mut self) -> Option<Palpite> {
        let refusal = |error| match error {
            SecretError::NotAWord(WordError::Empty) => t::SECRET_EMPTY.to_string(),
            SecretError::NotAWord(WordError::NotALetter(space)) if space.is_whitespace() => t::SECRET_SPACE.to_string(),
            SecretError::NotAWord(WordError::NotALetter(other)) => t::SECRET_NOT_LETTER.with(&[&other]),
            SecretError::NotAWord(WordError::TooLong) => common::TOO_LONG.to_string(),
            SecretError::Length(length) => t::SECRET_LENGTH.with(&[&length]),
        };
        let secret = parse_secret(&self.secret).map_err(|error| self.status.refuse(refusal(error))).ok()?;
        Palpite::new(vec![secret], self.rule, Difficulty::Normal)
    }
}
