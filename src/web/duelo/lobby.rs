//! Finds the match that an address means, and starts new ones.

use yew::prelude::*;

use super::play::Play;
use super::setup::{Edit, Setup};
use super::{scores, summary};
use crate::logic::games::duelo::{Match, Seat, deal_racks};
use crate::logic::link::{Received, Route, match_id, read_match, receive_match};
use crate::logic::rack::Rack;
use crate::logic::saves::{Game, GameId};
use crate::logic::words::language::Language;
use crate::web::platform::changes::{self, Watch};
use crate::web::platform::storage::history;
use crate::web::platform::words::Waiting;
use crate::web::platform::{address, clock};
use crate::web::shared::{Session, Source, familiar_words, is_fresh, link_problem};
use crate::web::text::{Text, duelo as t};
use crate::web::widgets::{Status, button, form, notice, on, submit, waiting};

const BOOKMARK: &str = "duelo";

pub fn lobby(route: Route, language: Language) -> Html {
    html! { <Lobby {route} {language} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    route: Route,
    language: Language,
}

#[derive(Clone)]
enum Message {
    Edit(Edit),
    Start,
    Rematch(Match),
    NewMatch,
    Changed,
}

enum Showing {
    Setup(Option<Text>),
    Invitation(Match),
    Saved(GameId),
    Others(Match),
}

struct Lobby {
    showing: Showing,
    setup: Setup,
    /// A start that is waiting for the familiar words.
    pending: Option<(Message, Waiting)>,
    status: Status,
    send: Callback<Message>,
    _watch: Watch,
}

fn saved_match(id: GameId) -> Option<Match> {
    if let Game::Duelo(game) = history().load(id)?.game { Some(game) } else { None }
}

fn save(id: GameId, game: Match) -> Showing {
    Session::open(Source::Fixed(id)).save(Game::Duelo(game));
    Showing::Saved(id)
}

fn find(route: &Route) -> Showing {
    match route {
        Route::MatchLink(token) => match read_match(token).map(|linked| receive_match(linked, &saved_match)) {
            Ok(Received::Invitation(game)) => Showing::Invitation(game),
            Ok(Received::Known(id)) => Showing::Saved(id),
            Ok(Received::Reply(id, game)) => save(id, game),
            Ok(Received::Others(game)) => Showing::Others(game),
            Err(error) => Showing::Setup(Some(link_problem(error))),
        },
        Route::SavedMatch(id) => {
            saved_match(*id).map_or(Showing::Setup(Some(t::NO_SUCH_MATCH)), |_| Showing::Saved(*id))
        }
        _ => {
            let id = history().bookmark(BOOKMARK).and_then(|id| GameId::parse(&id));
            id.filter(|&id| history().load(id).as_ref().is_some_and(is_fresh))
                .map_or(Showing::Setup(None), Showing::Saved)
        }
    }
}

impl Component for Lobby {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (send, showing) = (context.link().callback(|message| message), find(&context.props().route));
        // The words download while the player chooses.
        match &showing {
            Showing::Setup(_) => _ = familiar_words(context.props().language),
            Showing::Invitation(game) => _ = familiar_words(game.language()),
            Showing::Saved(_) | Showing::Others(_) => {}
        }
        let _watch = changes::watch(on(&send, Message::Changed));
        Lobby { showing, setup: Setup::remembered(), pending: None, status: Status::default(), send, _watch }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let message = match (message, self.pending.take()) {
            (Message::Changed, Some((pending, _))) => pending,
            (message, _) => message,
        };
        let outcome = match &message {
            Message::Edit(edit) => {
                self.setup.edit(edit.clone());
                self.status.settle();
                Ok(())
            }
            Message::Start => self.start(context.props().language),
            Message::Rematch(game) => self.deal(game.language(), &|racks| game.rematch(racks)),
            Message::NewMatch => {
                self.leave_for(Showing::Setup(None), "");
                Ok(())
            }
            Message::Changed => {
                // Another tab may have erased the match.
                if matches!(self.showing, Showing::Saved(id) if saved_match(id).is_none()) {
                    self.showing = Showing::Setup(None);
                }
                Ok(())
            }
        };
        self.pending = outcome.err().map(|state| (message, state));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (send, edit) = (&self.send, self.send.reform(Message::Edit));
        let pending = self.pending.as_ref().map(|&(_, state)| waiting(state)).unwrap_or_default();
        let (problem, fields) = match &self.showing {
            Showing::Setup(problem) => (*problem, self.setup.fields(&edit)),
            Showing::Invitation(game) => (None, self.setup.invitation_fields(game, &edit)),
            Showing::Saved(id) => {
                let (key, on_rematch) = (id.to_string(), send.reform(Message::Rematch));
                let play = html! {
                    <Play {key} id={*id} {on_rematch} on_new_match={on::<MouseEvent, _>(send, Message::NewMatch)} />
                };
                return html! { <>{pending}{vec![play]}</> };
            }
            Showing::Others(game) => {
                return html! {
                    <div class="page">
                        {scores::board(game, None)}
                        {self.status.view(summary::verdict(game))}
                        {summary::rounds(game)}
                        {button("primary", None, t::NEW_MATCH, on(send, Message::NewMatch))}
                    </div>
                };
            }
        };
        let content = html! {
            <><p>{t::MATCH_INTRO}</p>{fields}{pending}{submit(t::START)}{self.status.view(Html::default())}</>
        };
        html! {
            <div class="page">
                {problem.map(|problem| notice(problem, Html::default())).unwrap_or_default()}
                {form(on(send, Message::Start), content)}
            </div>
        }
    }
}

impl Lobby {
    fn start(&mut self, language: Language) -> Result<(), Waiting> {
        let invitation = if let Showing::Invitation(game) = &self.showing { Some(game.clone()) } else { None };
        let (opponent, clock) =
            (invitation.as_ref().map_or(self.setup.opponent, |game| game.opponent), self.setup.clock);
        let Ok(names) = self.setup.names(opponent).map_err(|why| self.status.refuse(why)) else { return Ok(()) };
        self.setup.remember();
        let Some(mut game) = invitation else {
            return self.deal(language, &|racks| Match::new(language, opponent, names.clone(), clock, racks));
        };
        game.names[Seat::Second.index()] = names[0].clone();
        // Another tab may have begun it meanwhile.
        self.begin(saved_match(match_id(&game)).unwrap_or(game));
        Ok(())
    }

    fn deal(&mut self, language: Language, make: &dyn Fn(Vec<Rack>) -> Option<Match>) -> Result<(), Waiting> {
        let racks = deal_racks(language, familiar_words(language)?, &mut clock::random());
        self.begin(make(racks).ok_or(Waiting::Failed)?);
        Ok(())
    }

    fn begin(&mut self, game: Match) {
        let id = match_id(&game);
        self.leave_for(save(id, game), &id.to_string());
    }

    /// The address stops naming a link or an old match, so that a reload shows what is on the screen.
    fn leave_for(&mut self, showing: Showing, bookmark: &str) {
        self.showing = showing;
        history().set_bookmark(BOOKMARK, bookmark);
        address::show(Route::Match);
    }
}
