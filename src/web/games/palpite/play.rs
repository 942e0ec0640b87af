//! The screen of a game, whatever its mode: a bar, the boards, and the keyboard or the result.

use std::rc::Rc;

use yew::prelude::*;

use super::keyboard::Keyboard;
use super::text::DIFFICULTY;
use super::{board, speech};
use crate::logic::games::palpite::screens::play::{Action, Arrow, Play, Start};
use crate::logic::games::palpite::{Difficulty, Palpite};
use crate::logic::words::language::Language;
use crate::web::hooks::{Live, use_keys, use_screen};
use crate::web::platform::keys::Key;
use crate::web::shared::{CaptionView, DayNotice};
use crate::web::text::Label;
use crate::web::widgets::{Choice, Confetti, Downloading, Select};

texts! {
    GUESS_OF: "Palpite {0} de {1}", "Guess {0} of {1}";
}

/// Opens the game, and gives it the physical keyboard.
#[hook]
pub fn use_play(start: Start) -> Rc<Live<Play>> {
    let live = use_screen::<Play>(start);
    use_keys(live.act.reform(|key| match key {
        Key::Letter(letter) => Action::Type(letter),
        Key::Enter => Action::Send,
        Key::Erase => Action::Erase,
        Key::Escape => Action::Clear,
        Key::Left => Action::Step(Arrow::Left),
        Key::Right => Action::Step(Arrow::Right),
        Key::Up => Action::Step(Arrow::Up),
        Key::Down => Action::Step(Arrow::Down),
    }));
    live
}

/// What a mode adds to the screen.
#[derive(Default)]
pub struct Extras {
    /// In the bar, before and after what every mode has there.
    pub leading: Html,
    pub trailing: Html,
    /// What follows the verdict.
    pub ending: Html,
}

pub fn view(live: &Live<Play>, language: Language, Extras { leading, trailing, ending }: Extras) -> Html {
    let (play, act) = (live.state(), &live.act);
    let finished = play.finished();
    html! {
        <>
            <DayNotice problem={play.day_problem} />
            <div class="play palpite" data-ended={finished.map(|_| "")} data-fresh={play.has_just_moved.then_some("")}>
                <div class="bar">
                    <CaptionView caption={play.caption()} />
                    {leading}
                    {standing(&play, act, language)}
                    {trailing}
                </div>
                {board::boards(&play, act, language)}
                <div class="below">
                    {speech::status(&play, language)}
                    if let Some(waiting) = play.waiting { <Downloading {waiting} /> }
                    if finished.is_none() { <Keyboard game={play.game.clone()} {act} /> }
                    {ending}
                </div>
                if play.has_just_moved && finished.is_some_and(Palpite::is_won) { <Confetti /> }
            </div>
        </>
    }
}

/// The difficulty of one board, which is chosen before the first guess, or the guesses used on several.
fn standing(play: &Play, act: &Callback<Action>, language: Language) -> Html {
    let caption = match &play.game {
        None if play.board_count() == 1 => {
            let options = Choice::all(play.choices.difficulty, language, &act.reform(Action::Difficulty));
            return html! { <Select label={DIFFICULTY.get(language)} {options} /> };
        }
        Some(game) if game.difficulty() != Difficulty::Normal => game.difficulty().label().get(language).into(),
        Some(game) if play.board_count() > 1 && !game.is_over() => {
            GUESS_OF.with(language, &[&(game.guesses().len() + 1), &game.max_guesses()])
        }
        _ => return Html::default(),
    };
    html! { <span class="caption">{caption}</span> }
}
