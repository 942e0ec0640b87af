//! The word finder: the best word from typed letters, and every other word that they make.

mod answer;
mod controls;
mod list_report;
mod mention;
mod own_list;
mod text;
mod words;

use yew::prelude::*;

use self::text as t;
use crate::logic::games::monta::Route;
use crate::logic::games::monta::finder::{Action, FinderScreen, FinderWorker, List};
use crate::logic::link::Address;
use crate::web::Part;
use crate::web::hooks::{use_language, use_screen, use_worker};
use crate::web::widgets::{Downloading, Failure};

pub const FINDER: Part = Part::Screens(|address, _| match Route::parse(address)? {
    Route::Finder(address) => Some(html! { <Finder {address} /> }),
    Route::Day(_) | Route::Free | Route::Rules => None,
});

#[derive(PartialEq, Properties)]
struct Props {
    address: Address,
}

#[component]
fn Finder(Props { address }: &Props) -> Html {
    let (language, screen) = (use_language(), use_screen::<FinderScreen>(address.clone()));
    let (state, act) = (screen.state(), &screen.act);
    let worker = use_worker::<FinderWorker>(state.job.clone(), act.reform(|answer| Action::Answered(Box::new(answer))));
    let is_working = worker.retry.is_none();
    let listed = state.outcome.clone().filter(|outcome| outcome.found.playable > 0);
    let own_list = html! {
        if state.options.list == List::Own {
            <own_list::OwnListView
                pasted={state.own_list.pasted.clone()}
                verdict={state.own_list.verdict.clone()}
                is_being_read={is_working && state.own_list.is_being_read()}
                {act}
            />
        }
    };
    html! {
        <div class="page finder">
            <div class="stack">
                {controls::rack(&state.options, language, act)}
                if let Some(waiting) = state.waiting { <Downloading {waiting} /> }
                if let Some(on_retry) = worker.retry { <Failure message={t::WORKER_FAILED.get(language)} {on_retry} /> }
                if !state.own_list.is_in_use { {own_list.clone()} }
                {answer::view(&state, is_working && state.is_searching(), language, act)}
                if state.own_list.is_in_use { {own_list} }
                {controls::table(&state.options, language, act)}
            </div>
            <div class="stack">
                if let Some(outcome) = listed {
                    <words::Words {outcome} options={state.options.clone()} mentions={mention::Mentions::of(&state, act)} {act} />
                }
                {controls::examples(language, act)}
                if let Some(list) = &state.list_read { {controls::bank(list, language)} }
            </div>
        </div>
    }
}
