//! What follows a finished game: Share, the streak, the time to the next puzzle, and something to play now.

use yew::prelude::*;

use super::progress::Progress;
use super::turma_buttons::{DayButton, StreakOffer};
use crate::logic::link::Address;
use crate::logic::saves::{GameId, Saves};
use crate::logic::words::language::Language;
use crate::web::card::{Card, Way};
use crate::web::hooks::{Page, use_language, use_page, use_revision, use_saved, use_ticks};
use crate::web::platform::{address_bar, clock};
use crate::web::text::common as t;
use crate::web::widgets::{Kind, Link, Share};

texts! {
    PLAY_NEXT: "Jogar {0}", "Play {0}";
    PLAY_FREE: "Jogar no modo livre", "Free play";
    NEXT_IN: "Próximo em {0}", "Next in {0}";
}

/// The first line of a shared result. It names the words' language, as each has its own puzzles.
pub fn share_heading(page: &Page, id: GameId, score: &str, streak: usize) -> String {
    let language = page.language();
    let title = page.way(id.mode).map_or("", |way| way.title.get(language));
    let number = if id.mode.is_daily { format!(" {}", t::NUMBER.with(language, &[&id.serial])) } else { String::new() };
    let words = t::LANGUAGE_CODE.get(id.language);
    let streak = if streak > 1 { format!(" 🔥{streak}") } else { String::new() };
    format!("Pecinhas · {title}{number} ({words}) {score}{streak}")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    /// A few characters for the first line, such as `3/6`.
    pub score: AttrValue,
    /// The lines below it. They spoil nothing.
    pub picture: AttrValue,
    /// Makes the day's message a link beside the countdown, where one more button would take a row of its own.
    #[prop_or_default]
    pub is_compact: bool,
    /// The game's own buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn AfterGame(Props { id, score, picture, is_compact, children }: &Props) -> Html {
    let (page, today) = (use_page(), use_revision().today);
    let (id, language, games) = (*id, page.language(), page.games);
    let (streak, open, counted) = *use_saved(id, |id, saves| {
        let streak = if id.mode.is_daily { saves.daily_streak(id.mode, id.language) } else { 0 };
        // Whether it was won, for a game that counts for its day.
        let counted =
            saves.counted(*id).filter(|game| id.mode.is_daily && game.entry.on_its_day).map(|game| game.is_won());
        (streak, next_open(*id, games, saves), counted)
    });
    let device = page.device.clone();
    use_effect_with(id.language, move |&words| device.run(|world| world.want_answer_meanings(words)));
    let is_recent = id.date().is_some_and(|date| date >= today.plus(-1));
    let message = format!("{}\n{picture}", share_heading(&page, id, score, if is_recent { streak } else { 0 }));
    let played_at = page.way(id.mode).map(|way| way.daily().address(id.date().filter(|&date| date != today)));
    let link = address_bar::absolute(&played_at.unwrap_or(Address::new("")).in_language(id.language));
    let free = page.game().and_then(|card| card.ways.iter().find(|way| !way.mode.is_daily));
    let next = match (open, free) {
        // The date makes it another address, for a screen that has been open since yesterday.
        (Some(way), _) if way.mode == id.mode => {
            Some((t::PLAY_TODAY.get(language).into(), way.daily().address(Some(today))))
        }
        (Some(way), _) => Some((PLAY_NEXT.with(language, &[&name_from(&page, way, language)]), Address::new(way.path))),
        (None, free) => free.map(|way| (PLAY_FREE.get(language).into(), Address::new(way.path))),
    };
    let day = id.date().filter(|_| is_recent && counted.is_some());
    let send_day = |kind| html! { if let Some(date) = day { <DayButton {date} words={id.language} {kind} /> } };
    html! {
        <>
            <Share label={t::SHARE.get(language)} {message} {link} />
            <div class="row fill">
                {children.clone()}
                if !*is_compact { {send_day(Kind::Plain)} }
                if let Some((label, to)) = next.filter(|_| id.mode.is_daily) { <Link {label} {to} /> }
            </div>
            if id.mode.is_daily {
                <div class="row spread muted">
                    <Countdown />
                    if streak > 0 { <b>{t::STREAK_OF.with(language, &[&streak])}</b> }
                    if *is_compact { {send_day(Kind::Quiet)} }
                </div>
            }
            if is_recent && counted == Some(true) { <StreakOffer won={id} /> }
        </>
    }
}

/// The first of today's puzzles that is still open: this one, then its game's, then the others.
fn next_open(id: GameId, games: &[&Card], saves: &Saves) -> Option<&'static Way> {
    let own = games.iter().filter(|card| card.way(id.mode).is_some());
    let ways =
        own.clone().filter_map(|card| card.way(id.mode)).chain(own.chain(games).flat_map(|card| card.daily_ways()));
    ways.filter(|way| way.mode.is_daily).find(|way| !Progress::of(way.mode, id.language, saves.today, saves).is_over())
}

/// Within its own game, a way needs only its short name.
fn name_from(page: &Page, way: &Way, language: Language) -> &'static str {
    let is_sibling = page.game().is_some_and(|card| card.ways.iter().skip(1).any(|other| other == way));
    if is_sibling { way.label } else { way.title }.get(language)
}

#[component]
fn Countdown() -> Html {
    let (language, redraw) = (use_language(), use_force_update());
    use_ticks(Some(500), Callback::from(move |()| redraw.force_update()));
    let left = clock::seconds_to_midnight();
    let countdown = format!("{:02}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
    html! { <span>{NEXT_IN.with(language, &[&countdown])}</span> }
}
