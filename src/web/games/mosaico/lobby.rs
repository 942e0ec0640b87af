//! The games under way, and a new one.

use yew::prelude::*;

use super::board::excerpt;
use super::card::{CARD, SOLVER};
use super::example;
use super::match_list::MatchList;
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::screens::history;
use crate::logic::games::mosaico::screens::lobby::{Action, Lobby};
use crate::logic::games::mosaico::{Opponent, Player, Route, Square};
use crate::logic::words::language::Language;
use crate::logic::words::name::MAX_NAME;
use crate::web::hooks::{on, use_language, use_saved, use_screen};
use crate::web::platform::address_bar;
use crate::web::shared::PasteLink;
use crate::web::text::versus::{HISTORY, LEVEL, NAME_TOO_LONG, OPPONENT, START, YOUR_NAME};
use crate::web::text::{Label, Text};
use crate::web::widgets::{Button, Choice, Choices, Field, FieldKind, Form, Kind, Link};

texts! {
    UNDER_WAY: "Em andamento", "Under way";
    NEW_GAME: "Nova partida", "New game";
    LOCAL_NOTE: "Duas pessoas neste aparelho, sem uma ver as peças da outra.", "Two people on this device, with their tiles hidden from each other.";
    LINK_NOTE: "Você faz um lance e manda o link. A outra pessoa responde quando puder.",
        "You make a move and send the link. Your friend replies when they can.";
    DECODABLE: "Jogue com gente de confiança: quem quiser muito descobre no link as peças do saco.",
        "Play with people you trust: a determined friend could decode the bag from the link.";
    GUEST_NAME: "Nome da outra pessoa", "The other player's name";
}

fn character(level: Level) -> Text {
    match level {
        Level::Easy => text!(
            "Joga a primeira palavra que lembra. Bom para aprender.",
            "Plays the first word that comes to mind. Good for learning."
        ),
        Level::Medium => {
            text!("Pensa um pouco, só com palavras conhecidas.", "Thinks a little, with everyday words only.")
        }
        Level::Hard => {
            text!("Só palavras conhecidas, mas quase nada escapa.", "Everyday words only, but it misses little.")
        }
        Level::Master => {
            text!("Sabe o dicionário inteiro e não perdoa.", "Knows the whole dictionary, and shows no mercy.")
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn LobbyView(&Props { words }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<Lobby>(words));
    let (state, act) = (screen.state(), &screen.act);
    let saved = use_saved((), |(), saves| history::under_way(saves));
    // The match that she has just started would be listed for a moment, and move the form.
    let under_way: Vec<_> = saved.iter().filter(|saved| Some(saved.id) != state.started).cloned().collect();
    use_effect_with(state.started, |started| {
        started.iter().for_each(|&id| address_bar::go_to(&Route::Game(id).address()))
    });

    let level = state.opponent.level().unwrap_or(Level::Easy);
    let (offered, choose) =
        ([Opponent::Computer(level), Opponent::Local, Opponent::Link], act.reform(Action::Opponent));
    let opponents = Choice::list(offered, state.opponent, |opponent| opponent.label().get(language).into(), &choose);
    let name = |player: Player, label: Text| {
        let (value, on_input) =
            (state.names[player.index()].clone(), act.reform(move |name| Action::Name(player, name)));
        html! { <Field label={label.get(language)} kind={FieldKind::Name} {value} {on_input} /> }
    };
    let note = |text: Text| html! { <p class="muted">{text.get(language)}</p> };
    let details = match state.opponent {
        Opponent::Computer(_) => html! {
            <>
                <Choices label={LEVEL.get(language)} options={Choice::all(level, language, &choose.reform(Opponent::Computer))} />
                {note(character(level))}
            </>
        },
        Opponent::Local => {
            html! { <>{note(LOCAL_NOTE)}{name(Player::First, YOUR_NAME)}{name(Player::Second, GUEST_NAME)}</> }
        }
        Opponent::Link => html! { <>{note(LINK_NOTE)}{name(Player::First, YOUR_NAME)}</> },
    };
    html! {
        <div class="page halves">
            if under_way.is_empty() {
                <section class="banner">
                    {excerpt(&example::board(text!("F7 S.L, I7 R.O, K7 C.R", "F7 J.Y, I7 W.N"), words), Square::CENTRE, 5, language)}
                    <p>{CARD.pitch.get(language)}</p>
                </section>
            } else {
                <section class="stack">
                    <h2>{UNDER_WAY.get(language)}</h2>
                    <MatchList matches={under_way.clone()} />
                </section>
            }
            <section class="card half" aria-label={NEW_GAME.get(language)}>
                if !under_way.is_empty() { <h2>{NEW_GAME.get(language)}</h2> }
                <Form on_submit={on(act, Action::Start)}>
                    <Choices label={OPPONENT.get(language)} options={opponents} />
                    <div class="stack">{details}</div>
                    if state.is_refused { <p class="refused" role="alert">{NAME_TOO_LONG.with(language, &[&MAX_NAME])}</p> }
                    <Button kind={Kind::Primary} label={START.get(language)} />
                    if state.opponent == Opponent::Link { {note(DECODABLE)} }
                </Form>
            </section>
            <div class="stack">
                <div class="row fill">
                    <Link label={HISTORY.get(language)} to={Route::History.address()} />
                    <Link label={SOLVER.get(language)} to={Route::Solver.address()} />
                </div>
                <div class="frieze" />
                <PasteLink below="mosaico/lance" />
            </div>
        </div>
    }
}
