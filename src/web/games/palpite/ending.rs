//! What follows the verdict: the secrets' meanings, sharing, and how the game compares with her others.

use yew::prelude::*;

use crate::logic::games::palpite::modes::FRIEND;
use crate::logic::games::palpite::{Palpite, Route, squares};
use crate::logic::saves::GameId;
use crate::web::hooks::{use_page, use_saved, use_ticks};
use crate::web::platform::parts::Part;
use crate::web::shared::{AfterGame, Meaning, StatsChart};
use crate::web::widgets::Link;

texts! {
    REVIEW: "Rever com o treinador", "Review with the coach";
}

/// The last clue is painted first, as the chart and the streak may read years of games.
const DELAY_MILLIS: u32 = 50;

/// The ending of the saved game that an address names.
pub const ENDING: Part = Part::Screens(|address, _| match Route::parse(address)? {
    Route::Saved(id) => Some(html! { <Ending {id} /> }),
    _ => None,
});

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    /// The mode's own buttons. For a friend's secret, they are all that there is to share or do.
    #[prop_or_default]
    pub children: Html,
}

/// It draws nothing until the game is over.
#[component]
pub fn Ending(Props { id, children }: &Props) -> Html {
    let (id, page) = (*id, use_page());
    let saved = use_saved(id, |&id, saves| Some((saves.load::<Palpite>(id)?.game, saves.counted(id)?.outcome)));
    let finished = (*saved).as_ref().filter(|(game, _)| game.is_over());
    let is_due = use_state(|| false);
    let setter = is_due.setter();
    use_ticks((finished.is_some() && !*is_due).then_some(DELAY_MILLIS), Callback::from(move |()| setter.set(true)));
    let Some((game, outcome)) = finished.filter(|_| *is_due) else { return Html::default() };
    let meanings = game.secrets().iter().map(|word| html! { <Meaning word={word.clone()} language={id.language} /> });
    let meanings = html! { <div class="secrets">{for meanings}</div> };
    // Several meanings would push Share off a phone's screen.
    let (before, after) =
        if game.secrets().len() == 1 { (meanings, Html::default()) } else { (Html::default(), meanings) };
    html! {
        <div class="result">
            {before}
            if id.mode == FRIEND {
                <div class="next">{children.clone()}</div>
            } else {
                <div class="next">
                    <AfterGame {id} score={squares::score(game)} picture={squares::picture(game, page.preferences.palette)} is_compact=true>
                        if !game.guesses().is_empty() {
                            <Link label={REVIEW.get(page.language())} to={Route::Review(id).address()} />
                        }
                        {children.clone()}
                    </AfterGame>
                </div>
                {after}
                <StatsChart mode={id.mode} language={id.language} current={outcome.clone()} />
            }
            <div class="frieze" />
        </div>
    }
}
