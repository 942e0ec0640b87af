//! The result of a match, and the messages that leave the device.

use std::rc::Rc;

use yew::prelude::*;

use super::speech::deed;
use crate::logic::games::mosaico::{Ending, Match, Move, Opponent, Player, Route, link};
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::mosaico::names::{name, public_name, verdict};
use crate::web::hooks::use_language;
use crate::web::platform::address_bar;
use crate::web::text::{Label, common as t, versus};
use crate::web::widgets::{Button, Confetti, Kind, Link, Share};

texts! {
    WENT_OUT: "{0} usou todas as peças e ganhou mais {1} [ponto|pontos].", "{0} went out, and gained {1} more [point|points].";
    SCORELESS: "Seis vezes seguidas sem pontos: cada lado perdeu o valor das peças que tinha.",
        "Six turns in a row without a point: each side lost the value of its tiles.";
    BEST: "Melhor lance: {0}, {1} [ponto|pontos]", "Best move: {0}, {1} [point|points]";
    HINTS: "{0} [dica|dicas]", "{0} [hint|hints]";
    TELL: "Mande o link para mostrar o final.", "Send the link to show how it ended.";
    YOUR_TURN: "Sua vez no Mosaico!", "Your turn in Mosaico!";
}

/// A player's best move and hints.
fn feats(played: &Match, words: &[Option<Word>], player: Player, language: Language) -> Vec<String> {
    let best = played
        .best_turn(player)
        .and_then(|(index, turn)| Some(BEST.with(language, &[&words.get(index)?.as_ref()?.upper(), &turn.score()])));
    let hints = Some(played.hints(player)).filter(|&hints| hints > 0);
    best.into_iter().chain(hints.map(|hints| format!("💡 {}", HINTS.with(language, &[&hints])))).collect()
}

fn score_line(played: &Match, language: Language) -> String {
    let [first, second] = Player::BOTH.map(|player| match played.opponent {
        Opponent::Computer(_) if player == played.own => text!("Eu", "Me").get(language).into(),
        Opponent::Computer(level) => {
            format!("{} ({})", public_name(played, player, language), level.label().get(language))
        }
        Opponent::Local | Opponent::Link => public_name(played, player, language),
    });
    format!("{first} {} × {} {second}", played.game.score(Player::First), played.game.score(Player::Second))
}

fn link_to(played: &Match) -> String {
    address_bar::absolute(&Route::Linked(link::write(played)).address())
}

#[derive(PartialEq, Properties)]
pub struct SendMoveProps {
    pub played: Rc<Match>,
}

/// Sends the match to the friend whose turn it is.
#[component]
pub fn SendMove(SendMoveProps { played }: &SendMoveProps) -> Html {
    let language = use_language();
    let message = format!("{} {}", YOUR_TURN.get(language), score_line(played, language));
    html! { <Share label={t::SEND_LINK.get(language)} {message} link={link_to(played)} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    pub played: Rc<Match>,
    /// The main word of each turn.
    pub words: Rc<[Option<Word>]>,
    pub has_just_ended: bool,
    pub on_rematch: Callback<()>,
}

#[component]
pub fn EndingView(Props { id, played, words, has_just_ended, on_rematch }: &Props) -> Html {
    let (language, game) = (use_language(), &played.game);
    let Some((ending, last)) = game.ending().zip(game.turns().last()) else { return Html::default() };
    let cause = match ending {
        Ending::WentOut(player) => {
            WENT_OUT.with(language, &[&name(played, player, language), &game.adjustment(player)])
        }
        Ending::Scoreless => SCORELESS.get(language).into(),
        Ending::Resigned(player) => format!("{} {}.", name(played, player, language), deed(last.played, language)),
    };
    let side = |player: Player| {
        let feats = feats(played, words, player, language);
        html! { if !feats.is_empty() { <li><b><bdi>{name(played, player, language)}</bdi></b><p>{feats.join(" · ")}</p></li> } }
    };
    let mut message = vec![format!("Mosaico: {}", score_line(played, language))];
    message.extend(
        matches!(ending, Ending::Resigned(_))
            .then(|| text!("Acabou por desistência.", "It ended by resignation.").get(language).into()),
    );
    message.extend(played.owner().into_iter().flat_map(|owner| feats(played, words, owner, language)));
    let is_linked = played.opponent == Opponent::Link;
    let (label, link) = match is_linked {
        true => (t::SEND_RESULT, link_to(played)),
        false => (t::SHARE, address_bar::absolute(&Route::Lobby.address())),
    };
    let is_cheerful = game.winner().is_some_and(|winner| played.owner().is_none_or(|owner| owner == winner));
    let has_moves = game.moves().any(|played| played != Move::Resign);
    html! {
        <section class="card outcome" data-cheerful={is_cheerful.then_some("")}>
            <h2 tabindex="-1">{verdict(played, language).unwrap_or_default()}</h2>
            if is_linked && last.player == played.own { <p>{TELL.get(language)}</p> }
            <Share label={label.get(language)} message={message.join("\n")} {link} />
            <div class="row fill">
                <Button label={versus::REMATCH.get(language)} on_press={on_rematch} once=true />
                if has_moves {
                    <Link label={text!("Rever a partida", "Review the game").get(language)} to={Route::Review(*id).address()} />
                }
            </div>
            <p>{cause}</p>
            <ul class="muted">{for played.sides().map(side)}</ul>
            <Link kind={Kind::Quiet} label={super::sheets::MY_GAMES.get(language)} to={Route::Lobby.address()} />
            if *has_just_ended && is_cheerful { <Confetti /> }
        </section>
    }
}
