//! What opens over the game: the other moves that she can make, the unseen tiles and the moves so far.

use std::rc::Rc;

use yew::prelude::*;

use super::move_list::{HINT, MOVES, MoveList};
use super::speech::BAG_TOO_LOW;
use super::tray;
use crate::logic::games::mosaico::screens::play::Action;
use crate::logic::games::mosaico::{Face, Match, Route, Rules, SCORELESS_TURNS};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::{on, use_language};
use crate::web::shared::PasteLink;
use crate::web::text::{Text, common as t};
use crate::web::widgets::{Button, Dialog, Kind, Link};

texts! {
    MORE: "Mais opções", "More options";
    EXCHANGE: "Trocar peças", "Exchange tiles";
    PASS: "Passar a vez", "Pass";
    UNSEEN: "Peças que faltam", "Unseen tiles";
    MY_GAMES: "Minhas partidas", "My games";
    HINT_NOTE: "Põe um bom lance no tabuleiro. O resultado conta as dicas.", "It lays a good move for you. The result counts the hints.";
    PICK: "Toque nas que você quer devolver ao saco. Trocar gasta a sua vez.", "Tap those that go back in the bag. It takes your turn.";
    PASS_NOTE: "Você fica com as mesmas peças e não marca nada.", "You keep your tiles, and score nothing.";
    LAST_PASS: "Seria a sexta vez seguida sem pontos, e a partida acaba.", "It would be the sixth turn in a row without a point, which ends the game.";
    RESIGN_NOTE: "A partida acaba aqui, e a vitória fica com o outro lado.", "The game ends here, and the other side wins.";
    WHERE: "{0} no saco e {1} com o outro lado.", "{0} in the bag, and {1} on the other rack.";
    PUT_AWAY: "Arquivar", "Put away";
    PUT_AWAY_NOTE: "Ela sai da sua lista e fica no Histórico, sem contar como derrota. Se a resposta chegar, volta sozinha.",
        "It leaves your list for History, and is no loss. If the reply comes, it returns by itself.";
    BRING_BACK: "Desarquivar", "Bring back";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Exchange,
    Pass,
    Resign,
    PutAway,
    Unseen,
    Moves,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
    pub played: Rc<Match>,
    pub words: Rc<[Option<Word>]>,
    /// Her tiles, in her order.
    pub rack: Vec<Face>,
    pub is_her_turn: bool,
    pub is_put_away: bool,
    pub act: Callback<Action>,
    pub on_open: Callback<Option<Sheet>>,
}

#[component]
pub fn SheetView(Props { sheet, played, words, rack, is_her_turn, is_put_away, act, on_open }: &Props) -> Html {
    let (language, game, closing) = (use_language(), &played.game, on_open.clone());
    let finish = act.reform(move |action| {
        closing.emit(None);
        action
    });
    let opener =
        |label: Text, sheet| html! { <Button label={label.get(language)} on_press={on(on_open, Some(sheet))} /> };
    let confirm = |note: Text, kind: Kind, label: Text, action: fn() -> Action| {
        html! {
            <>
                <p>{note.get(language)}</p>
                <div class="row fill">
                    <Button label={t::CANCEL.get(language)} on_press={on(on_open, None)} />
                    <Button {kind} label={label.get(language)} on_press={finish.reform(move |()| action())} />
                </div>
            </>
        }
    };
    let menu = || {
        html! {
            <>
                if *is_her_turn {
                    <Button kind={Kind::Primary} label={HINT.get(language)} on_press={finish.reform(|()| Action::Hint)} />
                    <p class="muted">{HINT_NOTE.get(language)}</p>
                }
                <div class="options">
                    if *is_her_turn { {opener(EXCHANGE, Sheet::Exchange)}{opener(PASS, Sheet::Pass)} }
                    {opener(UNSEEN, Sheet::Unseen)}
                    {opener(MOVES, Sheet::Moves)}
                    <Link label={MY_GAMES.get(language)} to={Route::Lobby.address()} />
                    if *is_her_turn {
                        <Button kind={Kind::Danger} label={t::GIVE_UP.get(language)} on_press={on(on_open, Some(Sheet::Resign))} />
                    } else if *is_put_away {
                        <Button label={BRING_BACK.get(language)} on_press={finish.reform(|()| Action::BringBack)} />
                    } else if played.awaits_friend() {
                        {opener(PUT_AWAY, Sheet::PutAway)}
                    }
                </div>
                if played.awaits_friend() { <PasteLink below="mosaico/lance" /> }
            </>
        }
    };
    let (title, body) = match sheet {
        Sheet::Menu => (MORE, menu()),
        Sheet::Exchange if !game.view().can_exchange() => (EXCHANGE, html! { <p>{BAG_TOO_LOW.get(language)}</p> }),
        Sheet::Exchange => {
            let (rules, on_done) = (game.puzzle().rules.clone(), finish.reform(Action::Exchange));
            (EXCHANGE, html! { <Exchange rack={rack.clone()} {rules} {on_done} /> })
        }
        Sheet::Pass => {
            let note = if game.view().scoreless + 1 == SCORELESS_TURNS { LAST_PASS } else { PASS_NOTE };
            (text!("Passar a vez?", "Pass?"), confirm(note, Kind::Primary, PASS, || Action::Pass))
        }
        Sheet::Resign => (
            text!("Desistir da partida?", "Give up the game?"),
            confirm(RESIGN_NOTE, Kind::Danger, t::GIVE_UP, || Action::Resign),
        ),
        Sheet::PutAway => (
            text!("Arquivar a partida?", "Put the game away?"),
            confirm(PUT_AWAY_NOTE, Kind::Primary, PUT_AWAY, || Action::PutAway),
        ),
        Sheet::Unseen => (UNSEEN, unseen(played, language)),
        Sheet::Moves => (MOVES, html! { <MoveList {played} {words} /> }),
    };
    // Each is a dialog of its own, or the focus would leave with the pressed button, and keys would reach the game.
    html! { <Dialog key={*sheet as usize} title={title.get(language)} on_close={on(on_open, None)}>{body}</Dialog> }
}

#[derive(PartialEq, Properties)]
struct ExchangeProps {
    rack: Vec<Face>,
    rules: Rules,
    /// Takes the slots of the tiles that go.
    on_done: Callback<Vec<usize>>,
}

#[component]
fn Exchange(ExchangeProps { rack, rules, on_done }: &ExchangeProps) -> Html {
    let (language, going) = (use_language(), use_state(Vec::<usize>::new));
    let slot = |(slot, &face): (usize, &Face)| {
        let (is_going, going) = (going.contains(&slot), going.clone());
        let onclick = move |_| {
            going.set(going.iter().copied().filter(|&other| other != slot).chain((!is_going).then_some(slot)).collect())
        };
        html! {
            <button type="button" aria-label={tray::spoken(face, rules, language)} aria-pressed={is_going.to_string()} {onclick}>
                {tray::tile(face, rules)}
            </button>
        }
    };
    html! {
        <>
            <p>{PICK.get(language)}</p>
            <div class="picks">{for rack.iter().enumerate().map(slot)}</div>
            <Button
                kind={Kind::Primary}
                label={text!("Trocar", "Exchange").get(language)}
                disabled={going.is_empty()}
                on_press={on(on_done, going.to_vec())}
            />
        </>
    }
}

fn unseen(played: &Match, language: Language) -> Html {
    let (game, all) = (&played.game, Face::bag(played.language()));
    let tiles = game.unseen(played.viewer());
    let count = |face: Face| {
        html! {
            <li data-gone={(tiles.count(face) == 0).then_some("")}>
                <b>{face.to_string()}</b>{" "}<span>{tiles.count(face)}</span>
            </li>
        }
    };
    html! {
        <>
            <p>{WHERE.with(language, &[&game.in_bag(), &(tiles.len() - game.in_bag())])}</p>
            <ul class="unseen-tiles">{for Face::all().filter(|face| all.contains(face)).map(count)}</ul>
        </>
    }
}
