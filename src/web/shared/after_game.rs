//! What follows a finished game: Share, the streak, the time to the next puzzle, and something to play now.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::Progress;
use crate::logic::link::Route;
use crate::logic::saves::{GameId, Mode};
use crate::web::platform::storage::history;
use crate::web::platform::{address, clock};
use crate::web::text::{self, common as t};
use crate::web::widgets::{Share, link};

/// The first line of a shared result.
pub fn share_heading(id: GameId, score: &str) -> String {
    let which =
        if id.mode.is_daily() { t::NUMBER.with(&[&id.serial]) } else { format!("({})", text::mode(id.mode.free())) };
    format!("Pecinhas · {} {which} {score}", text::game(id.mode))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    /// The spoiler-free result.
    pub result: String,
    /// The game's own buttons.
    pub actions: Html,
}

pub struct AfterGame {
    /// Counted at the first tick, so that a streak of years doesn't delay the winning guess.
    streak: Option<usize>,
    _ticks: Interval,
}

impl Component for AfterGame {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        AfterGame { streak: None, _ticks: Interval::new(500, move || link.send_message(())) }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        self.streak.take_if(|_| context.props().id != old.id);
        true
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let GameId { mode, language, .. } = context.props().id;
        if mode.is_daily() {
            self.streak.get_or_insert_with(|| history().daily_streak(mode, language, clock::today()));
        }
        mode.is_daily()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { id, result, actions } = context.props();
        let route = match id.mode {
            mode if mode.is_daily() => Route::Daily(mode, id.date().filter(|&date| date != clock::today())),
            Mode::MontaFree => Route::MontaFree,
            _ => Route::PalpiteFree,
        };
        let address = address::absolute(&address::in_language(route, id.language));
        let left = clock::seconds_to_midnight();
        let countdown = format!("{:02}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60);
        html! {
            <>
                <Share label={t::SHARE} message={result.clone()} link={address} />
                <div class="row fill">{actions.clone()}if id.mode.is_daily() { {play_next(*id)} }</div>
                if id.mode.is_daily() {
                    <p class="row spread muted">
                        <span>{t::NEXT_IN.with(&[&countdown])}</span>
                        <b>{self.streak.filter(|&days| days > 0).map(|days| t::STREAK_OF.with(&[&days]))}</b>
                    </p>
                }
            </>
        }
    }
}

/// The first of today's puzzles that is still open, or else free play.
fn play_next(GameId { mode, language, .. }: GameId) -> Html {
    let today = clock::today();
    let modes = [mode, Mode::Palpite(1), Mode::Palpite(2), Mode::Palpite(4), Mode::Monta];
    match modes.into_iter().find(|&mode| !Progress::of(mode, language, today).is_over()) {
        // The date makes it another address, for a screen that has been open since yesterday.
        Some(open) if open == mode => link("plain", t::PLAY_TODAY, Route::Daily(mode, Some(today))),
        Some(open @ Mode::Palpite(2..)) if mode != Mode::Monta => {
            link("plain", t::PLAY_NEXT.with(&[&text::mode(open)]), Route::Daily(open, None))
        }
        Some(open) => link("plain", t::PLAY_NEXT.with(&[&text::game(open)]), Route::Daily(open, None)),
        None => link("plain", t::PLAY_FREE, if mode == Mode::Monta { Route::MontaFree } else { Route::PalpiteFree }),
    }
}
