//! The fields before a match.

use yew::prelude::*;

use super::characters::{character, greeting};
use super::face::{Face, Who};
use crate::logic::games::duelo::screens::setup::{Edit, Setup};
use crate::logic::games::duelo::{CLOCKS, Level, Match, Opponent, PRIZE, ROUNDS, Seat};
use crate::web::hooks::{on, use_language};
use crate::web::text::versus::{BY_LINK, COMPUTER, LEVEL, OPPONENT, TWO_PLAYERS, WORDS_ARE, YOUR_NAME};
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::{Choice, Choices, Field, FieldKind};

texts! {
    INTRO: "Cinco rodadas, com as mesmas oito peças para os dois.", "Five rounds, with the same eight tiles for both.";
    STAKES: "Usar todas dá mais {0} pontos, e a última rodada vale o dobro.",
        "Using them all earns {0} more points, and the last round counts double.";
    LINK_NOTE: "Você joga as cinco rodadas e manda o link. A outra pessoa joga quando puder.",
        "You play all five rounds and send the link. Your friend plays when they can.";
    LOCAL_NOTE: "Duas pessoas neste aparelho, uma de cada vez.", "Two people on this device, one at a time.";
    NAME_OF: "Nome do jogador {0}", "Player {0}'s name";
    CLOCK: "Tempo por rodada", "Time for each round";
    NO_CLOCK: "Livre", "Off";
    INVITED: "{0} desafiou você!", "{0} has challenged you!";
    INVITED_NAMELESSLY: "Topa um duelo?", "Up for a duel?";
    TIMED: "Cada rodada tem {0} segundos.", "Each round lasts {0} seconds.";
}

impl Label for Opponent {
    fn label(self) -> Text {
        match self {
            Opponent::Computer(_) => COMPUTER,
            Opponent::Local => TWO_PLAYERS,
            Opponent::Link(_) => BY_LINK,
        }
    }
}

fn name_field(setup: &Setup, seat: Seat, label: String, on_edit: &Callback<Edit>) -> Html {
    let on_input = on_edit.reform(move |name| Edit::Name(seat, name));
    html! { <Field {label} kind={FieldKind::Name} value={setup.names[seat.index()].clone()} {on_input} /> }
}

#[derive(PartialEq, Properties)]
pub struct SetupProps {
    pub setup: Setup,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn SetupFields(SetupProps { setup, on_edit }: &SetupProps) -> Html {
    let language = use_language();
    let level = if let Opponent::Computer(level) = setup.opponent { level } else { Level::Medium };
    let opponents = Choice::list(
        [Opponent::Computer(level), Opponent::Local, Opponent::Link(Seat::First)],
        setup.opponent,
        |opponent| opponent.label().get(language).into(),
        &on_edit.reform(Edit::Opponent),
    );
    let clock_name = |seconds| if seconds == 0 { NO_CLOCK.get(language).into() } else { format!("{seconds} s") };
    let clocks = Choice::list(CLOCKS, setup.clock, clock_name, &on_edit.reform(Edit::Clock));
    let offer = |offered: Level| {
        let onchange = on(on_edit, Edit::Opponent(Opponent::Computer(offered)));
        html! {
            <label>
                <input type="radio" name="level" checked={offered == level} {onchange} />
                <Face who={Who::Computer(offered)} />
                <b>{offered.label().get(language)}</b>
                {" "}
                <small>{character(offered).get(language)}</small>
            </label>
        }
    };
    let player = |seat: Seat| {
        let field = name_field(setup, seat, NAME_OF.with(language, &[&(seat.index() + 1)]), on_edit);
        html! { <div class="row entry"><Face who={Who::Person(seat)} />{field}</div> }
    };
    let details = match setup.opponent {
        Opponent::Computer(_) => html! {
            <fieldset class="levels">
                <legend class="unseen">{LEVEL.get(language)}</legend>
                {for Level::OFFERED.map(offer)}
                <p class="muted">{format!("“{}”", greeting(level).get(language))}</p>
            </fieldset>
        },
        Opponent::Local => html! { <><p class="muted">{LOCAL_NOTE.get(language)}</p>{for Seat::BOTH.map(player)}</> },
        Opponent::Link(_) => html! {
            <>
                <p class="muted">{LINK_NOTE.get(language)}</p>
                {name_field(setup, Seat::First, YOUR_NAME.get(language).into(), on_edit)}
            </>
        },
    };
    html! {
        <>
            <div class="stack"><Choices label={OPPONENT.get(language)} options={opponents} />{details}</div>
            <Choices label={CLOCK.get(language)} options={clocks} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub game: Match,
    pub setup: Setup,
    pub on_edit: Callback<Edit>,
}

/// An invitation leaves only the player's name to choose.
#[component]
pub fn Invitation(InvitationProps { game, setup, on_edit }: &InvitationProps) -> Html {
    let language = use_language();
    let mut terms = vec![INTRO.get(language).to_owned()];
    terms.extend(game.rules.doubles(ROUNDS - 1).then(|| STAKES.with(language, &[&PRIZE])));
    let words = game.language();
    terms.extend((words != language).then(|| WORDS_ARE.with(language, &[&t::words_in(words).get(language)])));
    terms.extend((game.clock() > 0).then(|| TIMED.with(language, &[&game.clock()])));
    let title = match game.names[Seat::First.index()].as_str() {
        "" => INVITED_NAMELESSLY.get(language).into(),
        name => INVITED.with(language, &[&name]),
    };
    html! {
        <>
            <div class="card invitation">
                <div class="row">
                    <Face who={Who::Person(Seat::First)} /><b aria-hidden="true">{"×"}</b><Face who={Who::Person(Seat::Second)} />
                </div>
                <h2>{title}</h2>
                <p>{terms.join(" ")}</p>
            </div>
            {name_field(setup, Seat::First, YOUR_NAME.get(language).into(), on_edit)}
        </>
    }
}
