//! A game with its players: who they are, and the hints that they took.

use super::engine::Level;
use super::game::{Game, Player, Turn};
use super::layout::LayoutName;
use super::puzzle::Puzzle;
use crate::logic::named::Named;
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// Someone at the same device.
    Local,
    Link,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::all().map(Opponent::Computer).chain([Opponent::Local, Opponent::Link])
    }

    pub fn level(self) -> Option<Level> {
        if let Opponent::Computer(level) = self { Some(level) } else { None }
    }

    /// As in saves and settings.
    pub fn name(self) -> &'static str {
        match self {
            Opponent::Computer(level) => level.name(),
            Opponent::Local => "local",
            Opponent::Link => "link",
        }
    }

    pub fn from_name(name: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub game: Game,
    pub opponent: Opponent,
    /// The seat of this device's owner. On a shared device it means nothing.
    pub own: Player,
    /// By seat. Any may be empty.
    pub names: [Name; 2],
    /// The indexes of the turns in which a hint was taken.
    pub hinted: Vec<usize>,
}

impl Match {
    pub fn deal(language: Language, opponent: Opponent, own: Player, names: [Name; 2], random: &mut Random) -> Match {
        let game = Game::new(Puzzle::shuffled(language, LayoutName::Mosaico, random));
        Match { game, opponent, own, names, hinted: Vec::new() }
    }

    pub fn language(&self) -> Language {
        self.game.puzzle().language
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    /// Whose result it is. A shared device's match is nobody's.
    pub fn owner(&self) -> Option<Player> {
        (self.opponent != Opponent::Local).then_some(self.own)
    }

    /// As a score is read out: the owner comes first.
    pub fn sides(&self) -> [Player; 2] {
        let first = self.owner().unwrap_or(Player::First);
        [first, first.other()]
    }

    /// Whose rack is on the screen.
    pub fn viewer(&self) -> Player {
        self.owner().unwrap_or(self.game.to_move())
    }

    /// Whether nothing can happen until a friend's link comes.
    pub fn awaits_friend(&self) -> bool {
        self.opponent == Opponent::Link && !self.is_over() && !self.awaits_move_here()
    }

    /// Whether the next move is made at this device, by a person.
    pub fn awaits_move_here(&self) -> bool {
        !self.is_over() && self.owner().is_none_or(|owner| owner == self.game.to_move())
    }

    pub fn hints(&self, player: Player) -> usize {
        self.hinted.iter().filter(|&&turn| turn % 2 == player.index()).count()
    }

    /// Counts a hint for the turn that is being played, once.
    pub fn take_hint(&mut self) {
        let turn = self.game.turns().len();
        if !self.hinted.contains(&turn) {
            self.hinted.push(turn);
        }
    }

    /// The player's move of the highest score, with its index, if any scored.
    pub fn best_turn(&self, player: Player) -> Option<(usize, &Turn)> {
        let scoring =
            self.game.turns().iter().enumerate().filter(|(_, turn)| turn.player == player && turn.score() > 0);
        scoring.max_by_key(|(_, turn)| turn.score())
    }
}
