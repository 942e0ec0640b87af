//! Setting up a match, and starting it.

use crate::logic::games::mosaico::engine::Level;
use crate::logic::games::mosaico::glance;
use crate::logic::games::mosaico::modes::HERE;
use crate::logic::games::mosaico::{Match, Opponent, Player, Route, link};
use crate::logic::saves::{GameId, Saves};
use crate::logic::screen::{Effect, Screen, Session, Source, World};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

const OPPONENT: &str = "mosaico-opponent";
/// Hers, and that of whoever plays beside her.
const NAMES: [&str; 2] = ["mosaico-name", "mosaico-guest"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Opponent(Opponent),
    Name(Player, String),
    Start,
}

pub struct Lobby {
    language: Language,
    pub opponent: Opponent,
    /// As typed.
    pub names: [String; 2],
    /// Starting was refused, because a name is too long.
    pub is_refused: bool,
    /// Where the match that was started is played.
    pub started: Option<GameId>,
}

impl Screen for Lobby {
    type Input = Language;
    type Action = Action;

    fn open(&language: &Language, world: &mut World) -> Lobby {
        world.prefetch(language, "familiar");
        let opponent = world.saves.setting(OPPONENT).and_then(|name| Opponent::from_name(&name));
        Lobby {
            language,
            opponent: opponent.unwrap_or(Opponent::Computer(Level::Easy)),
            names: NAMES.map(|name| world.saves.setting(name).unwrap_or_default()),
            is_refused: false,
            started: None,
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.is_refused = false;
        match action {
            Action::Opponent(opponent) => self.opponent = opponent,
            Action::Name(player, name) => self.names[player.index()] = name,
            Action::Start if self.started.is_none() => self.start(world),
            Action::Start => {}
        }
    }
}

impl Lobby {
    fn start(&mut self, world: &mut World) {
        let asked = match self.opponent {
            Opponent::Computer(_) => 0,
            Opponent::Link => 1,
            Opponent::Local => 2,
        };
        let mut names: [Name; 2] = Default::default();
        for (index, typed) in self.names.iter().enumerate().take(asked) {
            let Some(name) = Name::new(typed) else { return self.is_refused = true };
            world.saves.set_setting(NAMES[index], name.as_str());
            names[index] = name;
        }
        world.saves.set_setting(OPPONENT, self.opponent.name());
        world.preferences.settle_words(self.language, &world.saves);
        let played = Match::deal(self.language, self.opponent, Player::First, names, &mut world.random);
        self.started = Some(begin(played, world));
    }
}

pub(super) fn own_name(saves: &Saves) -> String {
    saves.setting(NAMES[0]).unwrap_or_default()
}

pub(super) fn keep_own_name(name: &Name, saves: &Saves) {
    saves.set_setting(NAMES[0], name.as_str());
}

/// Saves a match that is new to this device.
pub(super) fn begin(played: Match, world: &World) -> GameId {
    let mut id = GameId { mode: HERE, language: played.language(), serial: world.now.millis };
    // The device's clock may have been set back.
    while world.saves.counted(id).is_some() {
        id.serial += 1;
    }
    let id = if played.opponent == Opponent::Link { link::id_of(&played) } else { id };
    Session::open(Source::Fixed(id), world).save(played, world);
    glance::note_matches(&world.saves);
    id
}

/// The players take turns at starting, but by link it is whoever asks.
pub(super) fn rematch(old: &Match, world: &mut World) {
    let swaps = old.opponent != Opponent::Link || old.own == Player::Second;
    let (mut names, own) = (old.names.clone(), if swaps { old.own.other() } else { old.own });
    names.rotate_left(swaps.into());
    let id = begin(Match::deal(old.language(), old.opponent, own, names, &mut world.random), world);
    world.effects.push(Effect::Show(Route::Game(id).address()));
}
