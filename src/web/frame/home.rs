//! The games, with the state of today's puzzles.

use yew::prelude::*;

use super::page_language::PageLanguage;
use super::safari::SafariNote;
use crate::logic::link::{self, Address};
use crate::logic::saves::Mode;
use crate::web::card::{Card, Tab, Way};
use crate::web::hooks::{use_page, use_revision, use_saved, use_ticks};
use crate::web::platform::parts::Part;
use crate::web::shared::{DayButton, Progress};
use crate::web::text::{Label, common as t};
use crate::web::widgets::{Kind, Link};

texts! {
    TAGLINE: "Jogos de palavras para todo dia.", "Word games for every day.";
    LEFT_TODAY: "Hoje ainda tem {0} [jogo|jogos] para você.", "{0} [game|games] left for you today.";
    ALL_DONE: "Tudo jogado por hoje. Até amanhã!", "All played for today. See you tomorrow!";
    SEE_TABLE: "Ver a turma", "See the table";
    TRY_TABLE: "Turma: compare com a família", "Turma: compare with your family";
    PLAY: "Jogar", "Play";
}

/// A part of its own, so that a link to a game downloads none of it.
pub const HOME: Part = Part::Screens(|_, _| Some(html! { <Home /> }));

#[component]
fn Home() -> Html {
    let (page, today) = (use_page(), use_revision().today);
    let (language, games, has_played) = (page.language(), page.games, page.preferences.words_are_settled);
    let dailies = || games.iter().flat_map(|card| card.daily_ways());
    let open = use_saved(page.words(), |&words, saves| {
        dailies().filter(|way| !Progress::of(way.mode, words, saves.today, saves).is_over()).collect::<Vec<_>>()
    });
    let has_results = open.len() < dailies().count();
    let tagline = match open.len() {
        _ if !has_played && !has_results => TAGLINE.get(language).to_owned(),
        0 => ALL_DONE.get(language).to_owned(),
        left => LEFT_TODAY.with(language, &[&left]),
    };
    let (next, credits) = (open.first().copied(), link::Page::Credits);
    // Once there is something to send, it comes first.
    let table = html! {
        <div class="row fill">
            if has_results {
                <DayButton date={today} words={page.words()} kind={if next.is_none() { Kind::Primary } else { Kind::Plain }} />
            }
            <Link label={if has_results { SEE_TABLE } else { TRY_TABLE }.get(language)} to={link::Page::Table.address()} />
        </div>
    };
    html! {
        <div class="page home" data-regular={has_played.then_some("")}>
            <p class="tagline">{tagline}</p>
            if has_results { {table.clone()} }
            {for games.iter().map(|&card| html! { <GameCard {card} {next} /> })}
            if !has_results { {table} }
            <div class="foot">
                if has_played { <SafariNote /> }
                <PageLanguage />
                <Link kind={Kind::Quiet} label={credits.label().get(language)} to={credits.address()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameCardProps {
    card: &'static Card,
    /// What to play next, of all the games. Its button alone stands out.
    next: Option<&'static Way>,
}

#[component]
fn GameCard(&GameCardProps { card, next }: &GameCardProps) -> Html {
    let page = use_page();
    let (language, words) = (page.language(), page.words());
    let saved = use_saved((card, words, language), |_, saves| {
        let today: Vec<_> = card.daily_ways().map(|way| Progress::of(way.mode, words, saves.today, saves)).collect();
        (today, card.reminders.map(|reminders| reminders(saves, language)).unwrap_or_default())
    });
    let (today, reminders) = &*saved;
    let daily = |(way, progress): (&Way, &Progress)| {
        let kind = if next == Some(way) { Kind::Primary } else { Kind::Plain };
        let label = if card.ways.first() == Some(way) && !progress.is_over() { PLAY } else { way.label };
        html! {
            <Link {kind} label={label.get(language)} to={Address::new(way.path)}>
                <span class="unseen">{format!(": {}, {} ", way.title.get(language), progress.label().get(language))}</span>
                if !progress.brief.is_empty() {
                    <span class="badge" data-look={progress.look().name()}>{&progress.brief}</span>
                }
            </Link>
        }
    };
    let shortcut = |(index, tab): (usize, &Tab)| {
        let kind = if index == 0 && today.is_empty() { Kind::Plain } else { Kind::Quiet };
        html! { <Link {kind} label={tab.label.get(language)} to={Address::new(tab.path)} /> }
    };
    let reminder =
        |(label, to): &(String, Address)| html! { <Link kind={Kind::Chip} label={label.clone()} to={to.clone()} /> };
    let start = Address::new(card.tabs.first().map_or(card.root, |tab| tab.path));
    html! {
        <section class="card game" data-motif={card.motif_name()} style={card.style()}>
            <div class="row spread">
                <h2><a href={page.href(start)}>{card.name.get(language)}</a></h2>
                if let Some(way) = card.daily_ways().next() { <Streak mode={way.mode} /> }
            </div>
            <div class="art">{(card.art)(words)}</div>
            <p>{card.pitch.get(language)}</p>
            <div class="row reminders">{for reminders.iter().map(reminder)}</div>
            <div class="row fill">
                {for card.daily_ways().zip(today).map(daily)}
                {for card.shortcuts.iter().enumerate().map(shortcut)}
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct StreakProps {
    mode: Mode,
}

/// Home doesn't wait for a streak of years that has not been counted yet.
#[component]
fn Streak(&StreakProps { mode }: &StreakProps) -> Html {
    let (page, round) = (use_page(), use_state(|| 0));
    let streak = *use_saved((page.words(), *round), |&(words, _), saves| saves.streak_if_counted(mode, words));
    use_ticks(streak.is_none().then_some(0), Callback::from(move |()| round.set(*round + 1)));
    html! { if let Some(days @ 1..) = streak { <b class="streak">{t::STREAK_OF.with(page.language(), &[&days])}</b> } }
}
