//! Each phase of a match, as it is drawn.

use yew::prelude::*;

use super::{LAST_SECONDS, Message, Phase, Play, Props};
use crate::logic::games::duelo::{Match, Opponent, ROUNDS, Seat};
use crate::logic::saves::Game;
use crate::web::duelo::{scores, summary};
use crate::web::text::duelo as t;
use crate::web::widgets::{HandView, button, confetti, on, waiting, word_tiles};

impl Play {
    pub(super) fn draw(&self, props: &Props) -> Html {
        let (Some(game), send) = (self.game(), &self.send) else { return Html::default() };
        let onward = |label: String| {
            html! {
                <button
                    class="button onward"
                    data-kind="primary"
                    onkeydown={ignore_held_key}
                    onclick={on(send, Message::Continue)}
                >
                    {label}
                </button>
            }
        };
        let (round, active, above, below) = match self.phase {
            Phase::Loading(state) => (None, None, waiting(state), Html::default()),
            Phase::HandOver(seat, round) => {
                let hidden = (seat == Seat::Second).then(|| t::KEPT_HIDDEN.with(&[&scores::name(game, seat.other())]));
                (
                    Some(round),
                    Some(seat),
                    html! { <div class="hand-over">{word_tiles("?????", "PPPPP")}<p>{hidden}</p></div> },
                    onward(t::READY.to_string()),
                )
            }
            Phase::Turn(seat, round) => {
                let hand = html! {
                    <>
                        {self.unchecked.map(waiting).unwrap_or_default()}
                        <HandView
                            hand={self.hand.clone()}
                            scoring={game.scoring()}
                            shake={self.status.shake()}
                            on_event={send.reform(Message::Hand)}
                        />
                    </>
                };
                (Some(round), Some(seat), html! { <>{self.clock()}{summary::rounds(game)}</> }, hand)
            }
            Phase::Reveal(round) => {
                let label = match game.next_turn() {
                    None => t::SEE_RESULT.to_string(),
                    Some((seat, _)) if game.opponent == Opponent::Local => {
                        t::NEXT_ROUND_FOR.with(&[&scores::name(game, seat)])
                    }
                    Some(_) => t::NEXT_ROUND.to_string(),
                };
                (Some(round), None, summary::reveal(game, round), onward(label))
            }
            Phase::End => (None, None, Html::default(), self.ending(game, props)),
        };
        let someone_here_won = game.own_seat().is_none() || self.session.game().is_some_and(Game::is_won);
        let over = self.phase == Phase::End;
        html! {
            <div class="play racks duel" data-over={over.then_some("")}>
                <div class="bar">
                    if let Some(round) = round {
                        <span class="caption">{t::ROUND.with(&[&(round + 1), &ROUNDS])}</span>
                        {self.session.caption()}
                        if matches!(self.phase, Phase::Turn(..)) {
                            <span class="pass" data-round={(round % 2).to_string()}>
                                {button("quiet", None, t::PASS, on(send, Message::Pass))}
                            </span>
                        }
                        {button("quiet", None, t::NEW_MATCH, props.on_new_match.clone())}
                    }
                </div>
                <div class="above" role="group" aria-label={t::SCORES.get()} tabindex={(!over).then_some("0")}>
                    {scores::board(game, active)}
                    {above}
                </div>
                <div class="below">
                    {self.status.view(if over { summary::verdict(game) } else { Html::default() })}
                    {below}
                </div>
                if self.just_ended && game.is_over() && someone_here_won { {confetti()} }
            </div>
        }
    }

    fn clock(&self) -> Html {
        let clock = |left: u64| {
            html! {
                <p class="clock" role="timer" data-late={(left <= LAST_SECONDS).then_some("")}>
                    {format!("{}:{:02}", left / 60, left % 60)}
                </p>
            }
        };
        self.seconds_left.map(clock).unwrap_or_default()
    }

    fn ending(&self, game: &Match, props: &Props) -> Html {
        html! {
            <>
                {summary::link_to_send(game)}
                {summary::rounds(game)}
                <div class="row fill">
                    if game.is_over() { {button("primary", None, t::REMATCH, on(&props.on_rematch, game.clone()))} }
                    {button("plain", None, t::NEW_MATCH, props.on_new_match.clone())}
                </div>
            </>
        }
    }
}

/// An Enter that is still down from sending the word must not skip what comes next.
fn ignore_held_key(event: KeyboardEvent) {
    if event.repeat() {
        event.prevent_default();
    }
}
