//! The table's screen.

use yew::prelude::*;

use super::chat::ChatIntake;
use super::own_day::OwnDayView;
use super::people::PeopleList;
use super::{standings, text};
use crate::logic::turma::{Action, Opening, Table};
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_page, use_revision, use_screen, use_ticks};
use crate::web::platform::address_bar;
use crate::web::shared::MY_DAY;
use crate::web::text::common as t;
use crate::web::widgets::{Button, Choice, Choices, Downloading, Kind, Link, StatusLine};

texts! {
    STRANGER: "{0} mandou o resultado do dia", "{0} has sent the day's results";
    STRANGER_NOTE: "Ponha na sua turma para comparar os jogos, todo dia.", "Add them to your table, and compare your games every day.";
    WELCOME: "Pôr na turma", "Add to my table";
    WELCOME_AND_PLAY: "Pôr na turma e jogar", "Add to my table and play";
    INTRO: "Mande o seu dia para a família e os amigos. Abra os links que eles mandarem, e cada um entra no placar.",
        "Send your day to family and friends. Open the links that they send back, and each of them joins the table.";
    TRUST: "Não tem servidor: os resultados viajam nos links, na base da confiança.",
        "There is no server: results travel in the links, and rest on trust.";
}

const TIDY_AFTER_MILLIS: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opening: Opening,
}

#[component]
pub fn TableView(Props { opening }: &Props) -> Html {
    let (page, today, screen) = (use_page(), use_revision().today, use_screen::<Table>(opening.clone()));
    let (language, table, act) = (page.language(), screen.state(), &screen.act);
    use_effect_with(table.leads_to.clone(), |game| game.iter().for_each(address_bar::go_to));
    use_ticks((!table.is_tidy).then_some(TIDY_AFTER_MILLIS), on(act, Action::Tidy));

    let is_alone = table.people.is_empty();
    // It would say that nobody has played, right under the news that someone has.
    let standings =
        html! { if !(is_alone && table.stranger().is_some()) { {standings::card(&table, today, act, language)} } };
    let own_day = html! {
        <section class="card">
            <h2>{MY_DAY.get(language)}</h2>
            <OwnDayView language={table.language} date={today} />
        </section>
    };
    // A table with nobody else at it has little to show, so inviting them comes first.
    let (first, second) = if is_alone { (own_day, standings) } else { (standings, own_day) };
    html! {
        <div class="page turma">
            <div class="stack">
                if let Some(name) = table.stranger() {
                    {welcome(&text::name(name, language), table.is_newcomer, act, language)}
                } else if is_alone {
                    <p>{INTRO.get(language)}</p>
                }
                <StatusLine status={table.status.map(|note| text::note(note, language))} />
                if let Some(waiting) = table.waiting { <Downloading {waiting} /> }
                if let Some(to) = table.first_game.clone().filter(|_| table.stranger().is_none()) {
                    <Link kind={Kind::Primary} label={t::PLAY_TODAY.get(language)} {to} />
                }
                {first}
            </div>
            <div class="stack">
                {second}
                <ChatIntake on_text={act.reform(Action::Paste)} />
                if !is_alone { <PeopleList people={table.people.clone()} {act} /> }
                <Choices label={t::WORDS_LANGUAGE.get(language)} options={Choice::all(table.language, language, &act.reform(Action::Words))} />
                <p class="muted">{TRUST.get(language)}</p>
            </div>
        </div>
    }
}

fn welcome(name: &str, is_newcomer: bool, act: &Callback<Action>, language: Language) -> Html {
    let label = if is_newcomer { WELCOME_AND_PLAY } else { WELCOME }.get(language);
    html! {
        <section class="card welcome">
            <div class="frieze" />
            <h2>{STRANGER.with(language, &[&name])}</h2>
            <p>{STRANGER_NOTE.get(language)}</p>
            <Button kind={Kind::Primary} {label} on_press={on(act, Action::Welcome)} />
        </section>
    }
}
