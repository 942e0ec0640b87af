//! A match: five rounds, in each of which both players get the same rack.

use super::computer::{Knowledge, Level};
use super::rules::{RACK_SIZE, ROUNDS, Rules};
use super::seat::{Seat, Verdict};
use crate::logic::rack::{MissingTile, Play, Rack};
use crate::logic::random::Random;
use crate::logic::words::language::Language;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::name::Name;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;
use crate::logic::words::word::Word;

/// The seconds that a round may be limited to. 0 is no clock.
pub const CLOCKS: [u32; 4] = [0, 30, 60, 120];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people who pass one device between them.
    Local,
    /// The computer has the second seat.
    Computer(Level),
    /// A friend, by link. This device has the given seat; the first seat plays all its rounds first.
    Link(Seat),
}

impl strum::VariantArray for Opponent {
    const VARIANTS: &[Self] = &[
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Daily),
        Self::Local,
        Self::Link(Seat::First),
        Self::Link(Seat::Second),
    ];
}

impl From<Opponent> for &'static str {
    fn from(choice: Opponent) -> Self {
        match choice {
            Opponent::Computer(Level::Easy) => "easy",
            Opponent::Computer(Level::Medium) => "medium",
            Opponent::Computer(Level::Hard) => "hard",
            Opponent::Computer(Level::Daily) => "daily",
            Opponent::Local => "local",
            Opponent::Link(Seat::First) => "inviter",
            Opponent::Link(Seat::Second) => "invited",
        }
    }
}

/// A word, or `None` for a pass.
pub type Move = Option<Word>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// Counted from 0.
    pub round: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub opponent: Opponent,
    pub names: [Name; 2],
    pub rules: Rules,
    language: Language,
    clock: u32,
    racks: Vec<Rack>,
    turns: [Vec<Move>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchError {
    NoRoundsLeft,
    Missing(MissingTile),
}

impl Match {
    /// A match under the latest rules.
    pub fn new(
        language: Language,
        opponent: Opponent,
        names: [Name; 2],
        clock: u32,
        racks: Vec<Rack>,
    ) -> Option<Match> {
        let is_dealt = |rack: &Rack| {
            rack.tiles().len() == RACK_SIZE && !rack.tiles().iter().any(|tile| matches!(tile, Tile::Other(_)))
        };
        let valid = racks.len() == ROUNDS && racks.iter().all(is_dealt) && CLOCKS.contains(&clock);
        valid.then(|| Match {
            opponent,
            names,
            rules: Rules::LATEST,
            language,
            clock,
            racks,
            turns: Default::default(),
        })
    }

    /// The same players again. By link, whoever asks for the rematch plays first.
    pub fn rematch(&self, racks: Vec<Rack>) -> Option<Match> {
        let (opponent, names) = match self.opponent {
            Opponent::Link(seat) => (Opponent::Link(Seat::First), [self.names[seat.index()].clone(), Name::default()]),
            opponent => (opponent, self.names.clone()),
        };
        Match::new(self.language, opponent, names, self.clock, racks)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn scoring(&self) -> Scoring {
        Scoring::plain(self.language.values())
    }

    /// The seconds that each turn may take; 0 for no limit.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn racks(&self) -> &[Rack] {
        &self.racks
    }

    /// The racks, with spaces between them.
    pub fn racks_text(&self) -> String {
        self.racks.iter().map(Rack::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn turns(&self, seat: Seat) -> &[Move] {
        &self.turns[seat.index()]
    }

    /// Takes a seat's next turn. Whether a word is in the dictionary is the caller's to check.
    pub fn take_turn(&mut self, seat: Seat, turn: Move) -> Result<(), MatchError> {
        let rack = self.racks.get(self.turns(seat).len()).ok_or(MatchError::NoRoundsLeft)?;
        if let Some(word) = &turn {
            rack.play(word, self.scoring()).map_err(MatchError::Missing)?;
        }
        self.turns[seat.index()].push(turn);
        Ok(())
    }

    /// Lets the computer, if it has a seat, answer the rounds that the player has played.
    pub fn let_computer_play(&mut self, familiar: &Lexicon, random: &mut Random) {
        let Opponent::Computer(level) = self.opponent else { return };
        let knowledge = Knowledge { language: self.language, familiar, vocabulary: familiar };
        for round in self.turns(Seat::Second).len()..self.turns(Seat::First).len() {
            let word = level.choose(knowledge, &self.racks[round], self.rules, random);
            self.turns[Seat::Second.index()].push(word);
        }
    }

    /// The seat of this device's owner, unless two people share it.
    pub fn own_seat(&self) -> Option<Seat> {
        match self.opponent {
            Opponent::Local => None,
            Opponent::Computer(_) => Some(Seat::First),
            Opponent::Link(seat) => Some(seat),
        }
    }

    /// Who plays next on this device.
    pub fn next_turn(&self) -> Option<Turn> {
        let behind =
            if self.turns(Seat::Second).len() < self.turns(Seat::First).len() { Seat::Second } else { Seat::First };
        let seat = self.own_seat().unwrap_or(behind);
        Some(Turn { seat, round: self.turns(seat).len() }).filter(|turn| turn.round < ROUNDS)
    }

    /// The rounds that both have played. Only these show both words.
    pub fn rounds_revealed(&self) -> usize {
        self.turns[0].len().min(self.turns[1].len())
    }

    /// The rounds of a seat that whoever holds this device may see.
    pub fn rounds_seen(&self, seat: Seat) -> usize {
        if self.own_seat() == Some(seat) { self.turns(seat).len() } else { self.rounds_revealed() }
    }

    /// Whether a seat belongs to a friend whose reply has not come.
    pub fn is_awaited(&self, seat: Seat) -> bool {
        (self.opponent, seat) == (Opponent::Link(Seat::First), Seat::Second) && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.rounds_revealed() == ROUNDS
    }

    /// A seat's word in a round, laid out. `None` for a pass, or a turn not yet taken.
    pub fn play(&self, seat: Seat, round: usize) -> Option<Play> {
        self.racks.get(round)?.play(self.turns(seat).get(round)?.as_ref()?, self.scoring()).ok()
    }

    /// What a word is worth in a round, with the prize and the doubling.
    pub fn points(&self, play: &Play, round: usize) -> u32 {
        self.rules.points(play.score(), play.word.len(), round)
    }

    /// What a word would be worth if it were played now. 0 if the rack cannot make it.
    pub fn worth(&self, word: &Word, round: usize) -> u32 {
        self.racks[round].play(word, self.scoring()).map_or(0, |play| self.points(&play, round))
    }

    pub fn score(&self, seat: Seat, round: usize) -> u32 {
        self.play(seat, round).map_or(0, |play| self.points(&play, round))
    }

    pub fn round_verdict(&self, round: usize) -> Verdict {
        Verdict::of(Seat::BOTH.map(|seat| self.score(seat, round)))
    }

    pub fn rounds_won(&self, seat: Seat) -> usize {
        (0..self.rounds_revealed()).filter(|&round| self.round_verdict(round) == Verdict::Winner(seat)).count()
    }

    /// A seat's total over the first `rounds`.
    pub fn total(&self, seat: Seat, rounds: usize) -> u32 {
        (0..rounds).map(|round| self.score(seat, round)).sum()
    }

    /// The totals, without anything that the player at the device may not know yet.
    pub fn totals(&self) -> [u32; 2] {
        Seat::BOTH.map(|seat| self.total(seat, self.rounds_seen(seat)))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.is_over().then(|| Verdict::of(self.totals()))
    }

    /// Whether this match is `earlier`, or what it became with more turns.
    pub fn continues(&self, earlier: &Match) -> bool {
        (self.language, self.rules, &self.racks) == (earlier.language, earlier.rules, &earlier.racks)
            && Seat::BOTH.iter().all(|&seat| self.turns(seat).starts_with(earlier.turns(seat)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::word::word;

    fn new_match(opponent: Opponent) -> Match {
        let racks = vec![Rack::parse("casa?vez", true).unwrap(); ROUNDS];
        Match::new(Language::Pt, opponent, Default::default(), 0, racks).unwrap()
    }

    #[test]
    fn two_people_alternate_and_the_higher_total_wins() {
        let mut game = new_match(Opponent::Local);
        for round in 0..ROUNDS {
            assert_eq!(game.next_turn(), Some(Turn { seat: Seat::First, round }));
            game.take_turn(Seat::First, Some(word("casal"))).unwrap();
            assert_eq!(
                (game.next_turn(), game.rounds_revealed(), game.verdict()),
                (Some(Turn { seat: Seat::Second, round }), round, None)
            );
            game.take_turn(Seat::Second, (round < 2).then(|| word("vez"))).unwrap();
        }
        assert_eq!((game.totals(), Seat::BOTH.map(|seat| game.rounds_won(seat))), ([30, 26], [3, 2]));
        assert_eq!((game.verdict(), game.next_turn()), (Some(Verdict::Winner(Seat::First)), None));
        let plain = Match { rules: Rules::Plain, ..game.clone() };
        assert_eq!((plain.totals(), plain.verdict()), ([25, 26], Some(Verdict::Winner(Seat::Second))));
        assert_eq!(game.take_turn(Seat::First, None), Err(MatchError::NoRoundsLeft));
    }

    #[test]
    fn the_computer_plays_the_same_whatever_the_player_did() {
        let familiar = lexicon("casa, vez, asa, cava, seca");
        let replies = [None, Some(word("vez")), Some(word("asa"))].map(|turn| {
            let mut game = new_match(Opponent::Computer(Level::Medium));
            game.take_turn(Seat::First, turn).unwrap();
            game.let_computer_play(&familiar, &mut Random::new(7));
            game.turns(Seat::Second)[0].clone().unwrap()
        });
        assert!(replies.iter().all(|reply| *reply == replies[0]));
    }
}
