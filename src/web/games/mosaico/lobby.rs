//! The games under way, and a new one.

use yew::prelude::*;

use super::card::SOLVER;
use super::history::{HISTORY, MatchList};
use super::names::{COMPUTER, NAME_TOO_LONG, YOUR_NAME};
use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::screens::history;
use crate::logic::games::mosaico::screens::lobby::{Action, Lobby};
use crate::logic::games::mosaico::{Opponent, Player, Route};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language, use_saved, use_screen};
use crate::web::platform::address_bar;
use crate::web::shared::PasteLink;
use crate::web::text::Text;
use crate::web::widgets::{Button, Choice, Choices, Field, FieldKind, Form, Kind, Link};

texts! {
    UNDER_WAY: "Em andamento", "Under way";
    NEW_GAME: "Nova partida", "New game";
    OPPONENT: "Contra quem?", "Against whom?";
    LEVEL: "Nível", "Level";
    LOCAL_NOTE: "Duas pessoas neste aparelho. As peças ficam escondidas na hora de passar a vez.",
        "Two people on this device. The tiles are hidden while it changes hands.";
    LINK_NOTE: "Você faz um lance e manda o link. A outra pessoa responde quando puder, com outro link.",
        "You make a move and send the link. Your friend replies when they can, with another link.";
    DECODABLE: "O link leva a partida inteira: quem quiser muito consegue descobrir as peças do saco. Jogue com gente de confiança.",
        "The link holds the whole game, so a determined friend could decode the bag. Play with people you trust.";
    GUEST_NAME: "Nome da outra pessoa", "The other player's name";
    START: "Começar", "Start";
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
    let under_way = use_saved((), |(), saves| history::under_way(saves));
    use_effect_with(state.started, |started| {
        started.iter().for_each(|&id| address_bar::go_to(&Route::Game(id).address()))
    });

    let level = if let Opponent::Computer(level) = state.opponent { level } else { Level::Easy };
    let label = |opponent| match opponent {
        Opponent::Computer(_) => COMPUTER,
        Opponent::Local => text!("A dois", "Two players"),
        Opponent::Link => text!("Por link", "By link"),
    };
    let (offered, choose) =
        ([Opponent::Computer(level), Opponent::Local, Opponent::Link], act.reform(Action::Opponent));
    let opponents = Choice::list(offered, state.opponent, |opponent| label(opponent).get(language).into(), &choose);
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
        Opponent::Link => html! { <>{note(LINK_NOTE)}{name(Player::First, YOUR_NAME)}{note(DECODABLE)}</> },
    };
    html! {
        <div class="page">
            if !under_way.is_empty() && state.started.is_none() {
                <h2>{UNDER_WAY.get(language)}</h2>
                <MatchList matches={under_way.to_vec()} />
            }
            <section class="card">
                <h2>{NEW_GAME.get(language)}</h2>
                <Form on_submit={on(act, Action::Start)}>
                    <Choices label={OPPONENT.get(language)} options={opponents} />
                    <div class="stack">{details}</div>
                    if state.is_refused { <p class="refused" role="alert">{NAME_TOO_LONG.get(language)}</p> }
                    <Button kind={Kind::Primary} label={START.get(language)} />
                </Form>
            </section>
            <div class="row fill">
                <Link label={HISTORY.get(language)} to={Route::History.address()} />
                <Link label={SOLVER.get(language)} to={Route::Solver.address()} />
            </div>
            <div class="frieze" />
            <PasteLink below="mosaico/lance" />
        </div>
    }
}
