//! The sentences of the status line, while a match is under way.

use super::names::{name, round_of_five};
use super::reveal::PASSED;
use crate::logic::games::duelo::screens::play::{Note, Phase, Play};
use crate::logic::games::duelo::{
    Match, Opponent, PRIZE, Praise, RACK_SIZE, Round, Rules, Scorecard, ScoredPlay, Seat, Turn,
};
use crate::logic::screen::Status;
use crate::logic::words::language::Language;
use crate::logic::words::tile::Tile;
use crate::web::text::versus::HAND_OVER;
use crate::web::text::{Label, Text, common as t};

texts! {
    TURN_OF: "Vez de {0}. ", "{0}'s turn. ";
    MAKE_A_WORD: "Monte a palavra que vale mais.", "Make the word that is worth the most.";
    PRIZE_HINT: "Se usar as {0} peças, ganha mais {1} pontos.", "A word of all {0} tiles earns {1} more points.";
    DOUBLED: "Última rodada: vale o dobro!", "Last round: it counts double!";
    TIME_UP: "O tempo acabou. ", "Time is up. ";
    TIME_SHORT: "Faltam {0} segundos.", "{0} seconds left.";
    PLAYED: "{0}: {1}, {2} [ponto|pontos]. ", "{0}: {1}, {2} [point|points]. ";
}

/// The status line, and what a screen reader hears before it.
pub fn said(play: &Play, card: &Scorecard, language: Language) -> (Status<String>, String) {
    let game = &card.game;
    let (line, spoken) = match &play.phase {
        Phase::HandOver(turn) => (HAND_OVER.with(language, &[&name(game, turn.seat, language)]), String::new()),
        Phase::Playing(playing) => {
            let round = playing.turn.round;
            let tiles = Tile::list(game.racks()[round].tiles());
            (prompt(game, playing.turn, language), format!("{}. {tiles}. ", round_of_five(round, language)))
        }
        Phase::Reveal(round) => {
            let round = card.round(*round);
            (headline(card, &round, language), words_played(card, &round, language))
        }
        Phase::Loading(_) | Phase::End => Default::default(),
    };
    let (line, spoken) = match &play.status.note {
        None => (line, spoken),
        Some(Note::TimeUp) => (TIME_UP.get(language).to_owned() + &line, spoken),
        Some(Note::Refused(refusal)) => (t::refusal(refusal, language), String::new()),
        Some(Note::NeedsDictionary(word)) => (t::NEEDS_DICTIONARY.with(language, &[&word.upper()]), String::new()),
        Some(Note::SecondsLeft(seconds)) => (TIME_SHORT.with(language, &[seconds]), String::new()),
    };
    (Status { note: Some(line), is_refusal: play.status.is_refusal, count: play.status.count }, spoken)
}

fn prompt(game: &Match, Turn { seat, round }: Turn, language: Language) -> String {
    let whose = if game.opponent == Opponent::Local {
        TURN_OF.with(language, &[&name(game, seat, language)])
    } else {
        String::new()
    };
    match (game.rules, round) {
        (rules, _) if rules.doubles(round) => whose + DOUBLED.get(language),
        (Rules::Stakes, 1..) => whose + &PRIZE_HINT.with(language, &[&RACK_SIZE, &PRIZE]),
        _ => whose + MAKE_A_WORD.get(language),
    }
}

impl Label for Praise {
    fn label(self) -> Text {
        match self {
            Praise::Matched => text!("Na mosca! É a melhor palavra conhecida.", "Spot on! The best everyday word."),
            Praise::Beat => {
                text!("Que achado! Vale mais que as conhecidas.", "What a find! It beats every everyday word.")
            }
        }
    }
}

/// Both words with their points, for a screen reader.
fn words_played(card: &Scorecard, round: &Round, language: Language) -> String {
    let turn = |(seat, scored): &(Seat, Option<ScoredPlay>)| {
        let word = scored.as_ref().map_or_else(|| PASSED.get(language).into(), |scored| scored.play.word.upper());
        let points = scored.as_ref().map_or(0, |scored| scored.points);
        PLAYED.with(language, &[&name(&card.game, *seat, language), &word, &points])
    };
    round.plays.iter().map(turn).collect()
}

/// Praise if any is due, and else who took the round.
fn headline(card: &Scorecard, round: &Round, language: Language) -> String {
    let is_here = |seat: Seat| card.game.own_seat().is_none_or(|own| own == seat);
    let praises =
        round.plays.iter().filter(|(seat, _)| is_here(*seat)).filter_map(|(_, scored)| scored.as_ref()?.praise);
    match (praises.max(), round.winner) {
        (Some(praise), _) => praise.label().get(language).into(),
        (None, Some(seat)) if card.game.own_seat() == Some(seat) => {
            text!("Essa é sua!", "This one is yours!").get(language).into()
        }
        (None, Some(seat)) => {
            text!("{0} levou essa.", "{0} takes this one.").with(language, &[&name(&card.game, seat, language)])
        }
        (None, None) if round.plays.len() > 1 => text!("Rodada empatada.", "A tied round.").get(language).into(),
        (None, None) => text!("Anotado!", "Noted!").get(language).into(),
    }
}
