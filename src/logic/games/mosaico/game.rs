//! A game for two: a puzzle, and the moves made on it.

use std::cmp::Ordering;

use super::board::Board;
use super::moves::Move;
use super::puzzle::{Bag, Puzzle};
use super::refusal::Refusal;
use super::rules::Formed;
use super::tiles::{RACK, Tiles};
use super::view::{SCORELESS_TURNS, View, scoreless_after};
use crate::logic::words::letter::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::First, Player::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Player {
        Self::BOTH[1 - self.index()]
    }
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Player,
    /// What the player saw before it.
    pub view: View,
    pub played: Move,
    /// The words of a move that laid tiles.
    pub formed: Option<Formed>,
    /// The player's score after it, without what the game's end adds or takes.
    pub total: i32,
}

impl Turn {
    pub fn score(&self) -> u32 {
        self.formed.as_ref().map_or(0, Formed::score)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    WentOut(Player),
    Scoreless,
    Resigned(Player),
}

#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    bag: Bag,
    board: Board,
    racks: [Tiles; 2],
    /// From the moves alone.
    points: [i32; 2],
    scoreless: u8,
    turns: Vec<Turn>,
    ending: Option<Ending>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.puzzle == other.puzzle && self.moves().eq(other.moves())
    }
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        let mut bag = Bag::of(&puzzle);
        let racks = Player::BOTH.map(|_| bag.refill(Tiles::default()));
        Game {
            puzzle,
            bag,
            board: Board::default(),
            racks,
            points: [0; 2],
            scoreless: 0,
            turns: Vec::new(),
            ending: None,
        }
    }

    /// Asks no dictionary, so that a game outlives a change of words. A refusal comes with its move's index.
    pub fn replay(puzzle: Puzzle, moves: impl IntoIterator<Item = Move>) -> Result<Game, (usize, Refusal)> {
        let mut game = Game::new(puzzle);
        for (index, played) in moves.into_iter().enumerate() {
            game.play(played, |_| true).map_err(|refusal| (index, refusal))?;
        }
        Ok(game)
    }

    /// Makes a move for the player whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, played: Move, is_word: impl Fn(&[Letter]) -> bool) -> Result<(), Refusal> {
        let formed = self.check(played, is_word)?;
        let (player, view) = (self.to_move(), self.view());
        let rack = self.bag.refill(played.leave(view.rack));
        self.racks[player.index()] = rack;
        match played {
            Move::Lay(placement) => self.board = self.board.with(&placement),
            Move::Exchange(tiles) => self.bag.put_back(tiles),
            Move::Pass | Move::Resign => {}
        }
        let score = formed.as_ref().map_or(0, Formed::score);
        self.points[player.index()] += score as i32;
        self.scoreless = scoreless_after(self.scoreless, score);
        self.turns.push(Turn { player, view, played, formed, total: self.points[player.index()] });
        self.ending = match played {
            Move::Resign => Some(Ending::Resigned(player)),
            _ if rack.is_empty() => Some(Ending::WentOut(player)),
            _ => (self.scoreless == SCORELESS_TURNS).then_some(Ending::Scoreless),
        };
        Ok(())
    }

    fn check(&self, played: Move, is_word: impl Fn(&[Letter]) -> bool) -> Result<Option<Formed>, Refusal> {
        match played {
            _ if self.ending.is_some() => Err(Refusal::GameOver),
            Move::Lay(placement) => {
                self.rack(self.to_move()).spend(placement.faces()).map_err(Refusal::MissingTile)?;
                let formed = self.puzzle.rules.form(&self.board, &placement)?;
                formed.check_words(is_word)?;
                Ok(Some(formed))
            }
            Move::Exchange(_) if self.in_bag() < RACK => Err(Refusal::BagTooLow(self.in_bag())),
            Move::Exchange(tiles) if tiles.is_empty() => Err(Refusal::NoTiles),
            Move::Exchange(tiles) => {
                self.rack(self.to_move()).spend(tiles.iter()).map_err(Refusal::MissingTile)?;
                Ok(None)
            }
            Move::Pass | Move::Resign => Ok(None),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.played)
    }

    pub fn to_move(&self) -> Player {
        Player::BOTH[self.turns.len() % 2]
    }

    pub fn rack(&self, player: Player) -> Tiles {
        self.racks[player.index()]
    }

    pub fn in_bag(&self) -> usize {
        self.bag.tiles().len()
    }

    /// The bag and the other rack, together.
    pub fn unseen(&self, player: Player) -> Tiles {
        self.rack(player.other()).with(self.bag.tiles().iter().copied())
    }

    /// What the player to move sees.
    pub fn view(&self) -> View {
        let player = self.to_move();
        View {
            board: self.board.clone(),
            rack: self.rack(player),
            unseen: self.unseen(player),
            scoreless: self.scoreless,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the game's end added to a player's score, or took from it.
    pub fn adjustment(&self, player: Player) -> i32 {
        let tiles = |player| self.puzzle.rules.total(self.rack(player)) as i32;
        match self.ending {
            Some(Ending::WentOut(out)) if out == player => 2 * tiles(player.other()),
            Some(Ending::Scoreless) => -tiles(player),
            Some(Ending::WentOut(_) | Ending::Resigned(_)) | None => 0,
        }
    }

    pub fn score(&self, player: Player) -> i32 {
        self.points[player.index()] + self.adjustment(player)
    }

    /// `None` for a tie, and while the game goes on.
    pub fn winner(&self) -> Option<Player> {
        match (self.ending?, self.score(Player::First).cmp(&self.score(Player::Second))) {
            (Ending::Resigned(loser), _) => Some(loser.other()),
            (_, Ordering::Greater) => Some(Player::First),
            (_, Ordering::Less) => Some(Player::Second),
            (_, Ordering::Equal) => None,
        }
    }
}
