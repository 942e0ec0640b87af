//! The choices before a match. They are remembered for the next one.

use yew::prelude::*;

use super::scores;
use crate::logic::games::duelo::{CLOCKS, Level, MAX_NAME, Match, Name, Opponent, Seat};
use crate::logic::named::Named;
use crate::web::platform::preferences;
use crate::web::platform::storage::history;
use crate::web::text::{common, duelo as t};
use crate::web::widgets::{Choice, choices, field};

const SETTINGS: [&str; 4] = ["duel-name-1", "duel-name-2", "duel-opponent", "duel-clock"];

#[derive(Clone)]
pub enum Edit {
    Opponent(Opponent),
    Name(usize, String),
    Clock(u32),
}

pub struct Setup {
    pub opponent: Opponent,
    pub clock: u32,
    /// As typed. The first is the device's owner's.
    names: [String; 2],
}

impl Setup {
    pub fn remembered() -> Setup {
        let setting = |index: usize| history().setting(SETTINGS[index]).unwrap_or_default();
        Setup {
            names: [0, 1].map(setting),
            opponent: preferences::get(SETTINGS[2])
                .filter(|&opponent| opponent != Opponent::Link(Seat::Second))
                .unwrap_or(Opponent::Computer(Level::Medium)),
            clock: setting(3).parse().ok().filter(|clock| CLOCKS.contains(clock)).unwrap_or(0),
        }
    }

    pub fn remember(&self) {
        let values = [&self.names[0], &self.names[1], self.opponent.name(), &self.clock.to_string()];
        SETTINGS.into_iter().zip(values).for_each(|(name, value)| history().set_setting(name, value));
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Opponent(opponent) => self.opponent = opponent,
            Edit::Name(index, name) => self.names[index] = name,
            Edit::Clock(clock) => self.clock = clock,
        }
    }

    /// The names that a match against this opponent uses, or why one cannot be used.
    pub fn names(&self, opponent: Opponent) -> Result<[Name; 2], String> {
        let mut names = <[Name; 2]>::default();
        let asked = match opponent {
            Opponent::Computer(_) => 0,
            Opponent::Link(_) => 1,
            Opponent::Local => 2,
        };
        for (name, typed) in names.iter_mut().zip(&self.names).take(asked) {
            *name = Name::new(typed).ok_or_else(|| t::NAME_TOO_LONG.with(&[&MAX_NAME]))?;
        }
        Ok(names)
    }

    fn name_field(&self, index: usize, label: String, send: &Callback<Edit>) -> Html {
        field(label, "name", &self.names[index], send.reform(move |name| Edit::Name(index, name)))
    }

    pub fn fields(&self, send: &Callback<Edit>) -> Html {
        let computer = if let Opponent::Computer(level) = self.opponent { level } else { Level::Medium };
        let opponents = [Opponent::Computer(computer), Opponent::Local, Opponent::Link(Seat::First)];
        let opponent_name = |opponent| {
            let index = match opponent {
                Opponent::Computer(_) => 0,
                Opponent::Local => 1,
                Opponent::Link(_) => 2,
            };
            t::OPPONENTS.item(index).to_owned()
        };
        let details = match self.opponent {
            Opponent::Computer(level) => {
                let (name, choose) = (
                    |level| t::LEVELS.item(level as usize).to_owned(),
                    |level| Edit::Opponent(Opponent::Computer(level)),
                );
                choices(
                    t::LEVEL,
                    Choice::list(&[Level::Easy, Level::Medium, Level::Hard], level, name, send.reform(choose)),
                )
            }
            Opponent::Local => {
                let fields = (0..2).map(|index| self.name_field(index, t::NAME_OF.with(&[&(index + 1)]), send));
                html! { <><p class="muted">{t::LOCAL_NOTE}</p>{for fields}</> }
            }
            Opponent::Link(_) => {
                html! {
                    <><p class="muted">{t::LINK_NOTE}</p>{self.name_field(0, t::YOUR_NAME.to_string(), send)}</>
                }
            }
        };
        let clock_name =
            |seconds: u32| if seconds == 0 { t::NO_CLOCK.to_string() } else { t::SECONDS.with(&[&seconds]) };
        html! {
            <div class="card">
                {choices(t::OPPONENT, Choice::list(&opponents, self.opponent, opponent_name, send.reform(Edit::Opponent)))}
                {details}
                {choices(t::CLOCK, Choice::list(&CLOCKS, self.clock, clock_name, send.reform(Edit::Clock)))}
            </div>
        }
    }

    /// An invitation leaves only the player's name to choose.
    pub fn invitation_fields(&self, game: &Match, send: &Callback<Edit>) -> Html {
        html! {
            <div class="card">
                <h2>{t::INVITED.with(&[&scores::public_name(game, Seat::First)])}</h2>
                <p>{t::WORDS_ARE.with(&[&common::WORDS_IN.item(game.language() as usize)])}</p>
                if game.clock() > 0 { <p>{t::TIMED.with(&[&game.clock()])}</p> }
                {self.name_field(0, t::YOUR_NAME.to_string(), send)}
            </div>
        }
    }
}
