//! A match as its player may see it: the rounds so far, each measured against the best familiar word.

use std::cmp::Ordering;

use super::{Match, Opponent, Seat, Verdict};
use crate::logic::rack::Play;
use crate::logic::words::lexicon::Lexicon;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub game: Match,
    /// Of the first rounds: a search is made once, when its round comes into view.
    best_familiar: Vec<Option<Play>>,
}

/// How a person's word compares with the best familiar one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    Matched,
    Beat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredPlay {
    pub play: Play,
    /// With the prize and the doubling.
    pub points: u32,
    /// Before any doubling.
    pub prize: u32,
    pub praise: Option<Praise>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Of each of [`Scorecard::seats`]. `None` is a pass.
    pub plays: Vec<(Seat, Option<ScoredPlay>)>,
    pub winner: Option<Seat>,
    pub is_doubled: bool,
    /// The best familiar word, only if it is worth more than every word played.
    pub missed: Option<ScoredPlay>,
}

impl Scorecard {
    pub fn new(game: Match) -> Scorecard {
        Scorecard { game, best_familiar: Vec::new() }
    }

    /// Until the reply comes, whoever invited is alone.
    pub fn seats(&self) -> &'static [Seat] {
        if self.game.is_awaited(Seat::Second) { &[Seat::First] } else { &Seat::BOTH }
    }

    pub fn rounds_seen(&self) -> usize {
        self.game.rounds_seen(self.game.own_seat().unwrap_or(Seat::First))
    }

    pub fn find_best_words(&mut self, familiar: &Lexicon) {
        let game = &self.game;
        for rack in game.racks().iter().take(self.rounds_seen()).skip(self.best_familiar.len()) {
            let word = game.rules.best_word(familiar, rack, game.language());
            self.best_familiar.push(word.and_then(|word| rack.play(&word, game.scoring()).ok()));
        }
    }

    pub fn rounds(&self) -> Vec<Round> {
        (0..self.rounds_seen()).map(|round| self.round(round)).collect()
    }

    pub fn round(&self, round: usize) -> Round {
        let game = &self.game;
        let best = self.best_familiar.get(round).cloned().flatten().map(|play| self.scored(play, round));
        let praised = |seat: Seat, play: Play| {
            let scored = self.scored(play, round);
            let is_computer = matches!(game.opponent, Opponent::Computer(_)) && seat == Seat::Second;
            let praise =
                best.as_ref().filter(|_| !is_computer).and_then(|best| match scored.points.cmp(&best.points) {
                    Ordering::Less => None,
                    Ordering::Equal => Some(Praise::Matched),
                    Ordering::Greater => Some(Praise::Beat),
                });
            ScoredPlay { praise, ..scored }
        };
        let seats = self.seats();
        let plays = seats.iter().map(|&seat| (seat, game.play(seat, round).map(|play| praised(seat, play)))).collect();
        let winner = match game.round_verdict(round) {
            Verdict::Winner(seat) if seats.len() > 1 => Some(seat),
            Verdict::Winner(_) | Verdict::Tie => None,
        };
        let missed = best.filter(|best| seats.iter().all(|&seat| best.points > game.score(seat, round)));
        Round { plays, winner, is_doubled: game.rules.doubles(round), missed }
    }

    fn scored(&self, play: Play, round: usize) -> ScoredPlay {
        let (points, prize) = (self.game.points(&play, round), self.game.rules.prize(play.word.len()));
        ScoredPlay { play, points, prize, praise: None }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Level;
    use super::super::testing::played;
    use super::*;
    use crate::logic::words::lexicon::lexicon;

    fn rounds(opponent: Opponent, moves: [&str; 2]) -> Vec<Round> {
        let mut card = Scorecard::new(played(opponent, moves));
        card.find_best_words(&lexicon("casa, cor, coração"));
        card.rounds()
    }

    #[test]
    fn a_missed_word_is_worth_more_than_all_that_were_played() {
        let rounds = rounds(Opponent::Computer(Level::Easy), ["cor coração caracóis -", "casa cor cor coração"]);
        let missed: Vec<_> = rounds.iter().map(|round| round.missed.as_ref().map(|best| best.points)).collect();
        assert_eq!(missed, [Some(8), None, None, None]);
        let praise = |seat: usize| -> Vec<_> {
            rounds.iter().map(|round| round.plays[seat].1.as_ref().and_then(|scored| scored.praise)).collect()
        };
        assert_eq!(praise(0), [None, Some(Praise::Matched), Some(Praise::Beat), None]);
        assert_eq!(praise(1), [None; 4]);
    }

    #[test]
    fn no_word_is_seen_before_its_round_is_played() {
        let all = "casa casa casa casa casa";
        assert_eq!(rounds(Opponent::Link(Seat::Second), [all, "cor"]).len(), 1);
        assert_eq!(rounds(Opponent::Computer(Level::Daily), ["", all]).len(), 0);
        assert_eq!(rounds(Opponent::Local, ["cor casa", "cor"]).len(), 1);
        let alone = rounds(Opponent::Link(Seat::First), ["cor casa", ""]);
        assert_eq!((alone.len(), alone[1].plays.len(), alone[1].winner), (2, 1, None));
    }
}
