//! A match under way: turns, hand-overs and reveals.

use yew::prelude::*;

use super::characters::{level_at, remark};
use super::ending::{self, Origin};
use super::face::{Face, Who};
use super::names::{NEW_MATCH, name, round_of_five};
use super::notes;
use super::reveal::Reveal;
use super::rounds::Rounds;
use super::scoreboard::Scoreboard;
use super::stage::{Scene, Stage};
use crate::logic::games::duelo::screens::Clock;
use crate::logic::games::duelo::screens::lobby::{self, Leave};
use crate::logic::games::duelo::screens::play::{Action, Note, Phase, Play, Playing, Which};
use crate::logic::games::duelo::{Match, Opponent, Scorecard, Seat, Turn};
use crate::logic::screen::Status;
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language, use_screen, use_ticks};
use crate::web::platform::dom;
use crate::web::shared::{CaptionView, DayNotice};
use crate::web::widgets::{Button, ConfirmButton, Downloading, Kind, RackView, shake};

const TICK_MILLIS: u32 = 250;

texts! {
    PASS: "Passar", "Pass";
    PASS_QUESTION: "Passar a vez?", "Pass this turn?";
    PASS_NOTE: "Você fica sem pontos nesta rodada.", "You score nothing in this round.";
    PASS_ANSWER: "Passar a vez", "Pass the turn";
    KEPT_HIDDEN: "A palavra de {0} fica escondida até você jogar.", "{0}'s word stays hidden until you have played.";
    READY: "Ver minhas peças", "Show my tiles";
    NEXT_ROUND: "Próxima rodada", "Next round";
    NEXT_ROUND_FOR: "Próxima rodada: vez de {0}", "Next round: {0}'s turn";
    SEE_RESULT: "Ver o resultado", "See the result";
    TO_INVITATION: "Chamar alguém para o duelo", "Invite someone to the duel";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub which: Which,
    /// The daily match has none.
    #[prop_or_default]
    pub lobby: Option<Callback<lobby::Action>>,
}

#[component]
pub fn PlayView(Props { which, lobby }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<Play>(*which));
    let (play, act) = (screen.state(), &screen.act);
    use_ticks(play.is_timed().then_some(TICK_MILLIS), on(act, Action::Tick));
    let (caption, card) = match (&play.phase, &play.card) {
        (Phase::Loading(waiting), _) => {
            return html! { <div class="page centred"><Downloading waiting={*waiting} /></div> };
        }
        (_, None) => return Html::default(),
        (_, Some(card)) => (play.caption(), card),
    };
    let game = &card.game;
    let onward =
        |label: String| html! { <Onward {label} is_paused={play.is_paused()} on_press={on(act, Action::Continue)} /> };
    let under_way = |phase, round: usize, marked: Option<Seat>, above: Html, below: Html| {
        let (status, spoken) = notes::said(&play, card, language);
        let bar = html! {
            <>
                <b class="round" data-doubled={game.rules.doubles(round).then_some("")}>{round_of_five(round, language)}</b>
                <CaptionView {caption} />
                {aids(&play.phase, act, lobby.as_ref(), language)}
            </>
        };
        let above = html! { <><Scoreboard game={game.clone()} {marked} />{above}</> };
        Scene { phase, bar, above, status, spoken, below, ..Scene::default() }
    };
    let scene = match &play.phase {
        &Phase::HandOver(turn) => under_way(
            "hand-over",
            turn.round,
            Some(turn.seat),
            hand_over(game, turn, language),
            onward(READY.get(language).into()),
        ),
        Phase::Playing(playing) => {
            let Turn { seat, round } = playing.turn;
            let marked = (game.opponent == Opponent::Local).then_some(seat);
            let scene =
                under_way("turn", round, marked, so_far(card, language), rack(game, playing, &play.status, act));
            Scene { clock: playing.clock.as_ref().map(|left| clock(left, game.clock())).unwrap_or_default(), ..scene }
        }
        &Phase::Reveal(round) => {
            let reveal = html! { <Reveal card={card.clone()} round={card.round(round)} /> };
            under_way("reveal", round, None, reveal, onward(after_reveal(game, language)))
        }
        Phase::Loading(_) | Phase::End => {
            let origin = lobby.clone().map_or(Origin::Daily(caption.id), Origin::Own);
            Scene {
                bar: html! { <CaptionView {caption} /> },
                ..ending::scene(card, &origin, play.has_just_ended, language)
            }
        }
    };
    html! { <><DayNotice problem={play.problem} /><Stage ..scene /></> }
}

fn aids(phase: &Phase, act: &Callback<Action>, lobby: Option<&Callback<lobby::Action>>, language: Language) -> Html {
    html! {
        <span class="aids">
            if let Phase::Playing(playing) = phase {
                <ConfirmButton
                    kind={Kind::Quiet}
                    label={PASS.get(language)}
                    question={PASS_QUESTION.get(language)}
                    answer={PASS_ANSWER.get(language)}
                    on_confirm={on(act, Action::Pass(playing.turn))}
                >
                    <p>{PASS_NOTE.get(language)}</p>
                </ConfirmButton>
            }
            if let Some(lobby) = lobby {
                <Button kind={Kind::Quiet} label={NEW_MATCH.get(language)} on_press={on(lobby, lobby::Action::Leave(Leave::NewMatch))} />
            }
        </span>
    }
}

fn clock(clock: &Clock, limit: u32) -> Html {
    let left = clock.seconds_left();
    html! {
        <p class="clock" role="timer" data-late={clock.is_late().then_some("")}>
            <i style={format!("--left:{left};--full:{limit}")} />
            {format!("{}:{:02}", left / 60, left % 60)}
        </p>
    }
}

fn so_far(card: &Scorecard, language: Language) -> Html {
    html! {
        <>
            if let Some(level) = level_at(&card.game, Seat::Second) {
                <p class="remark">{remark(level, &card.game).get(language)}</p>
            }
            <Rounds card={card.clone()} />
        </>
    }
}

fn rack(game: &Match, playing: &Playing, status: &Status<Note>, act: &Callback<Action>) -> Html {
    html! {
        <>
            if let Some(waiting) = playing.unchecked { <Downloading {waiting} /> }
            <RackView
                table={playing.table.clone()}
                scoring={game.scoring()}
                points={playing.table.hand.word().map(|word| game.worth(&word, playing.turn.round))}
                shake={shake(status)}
                on_gesture={act.reform(Action::Gesture)}
            />
        </>
    }
}

fn hand_over(game: &Match, Turn { seat, .. }: Turn, language: Language) -> Html {
    html! {
        <div class="hand-over">
            <Face who={Who::at(game, seat)} />
            if seat == Seat::Second { <p>{KEPT_HIDDEN.with(language, &[&name(game, seat.other(), language)])}</p> }
        </div>
    }
}

fn after_reveal(game: &Match, language: Language) -> String {
    match game.next_turn() {
        None if game.is_over() => SEE_RESULT.get(language).into(),
        None => TO_INVITATION.get(language).into(),
        Some(turn) if game.opponent == Opponent::Local => {
            NEXT_ROUND_FOR.with(language, &[&name(game, turn.seat, language)])
        }
        Some(_) => NEXT_ROUND.get(language).into(),
    }
}

#[derive(PartialEq, Properties)]
struct OnwardProps {
    label: AttrValue,
    is_paused: bool,
    on_press: Callback<()>,
}

/// The one way on from a reveal or a hand-over. It takes the focus, so that Enter plays a whole match.
#[component]
fn Onward(OnwardProps { label, is_paused, on_press }: &OnwardProps) -> Html {
    use_effect_with((), |()| dom::focus(".onward button"));
    // An Enter that is still down from sending the word must not skip what comes next.
    let onkeydown = |press: KeyboardEvent| {
        if press.repeat() {
            press.prevent_default();
        }
    };
    html! { <div class="onward" {onkeydown}><Button kind={Kind::Primary} {label} disabled={*is_paused} {on_press} /></div> }
}
