//! What is sent of a match: today's picture, an invitation, or a result with its link.

use yew::prelude::*;

use super::characters::{character, level_at};
use super::names::public_name;
use crate::logic::games::duelo::link::write_match;
use crate::logic::games::duelo::{Level, Match, Opponent, Round, Route, Scorecard, Seat, Wanted};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;
use crate::web::platform::address_bar;
use crate::web::text::common as t;
use crate::web::widgets::Share;

texts! {
    INVITE: "Topa um Duelo de palavras? Já joguei as minhas cinco.", "Up for a word duel? I have played my five.";
    RESULT: "Duelo: {0} {1} × {2} {3}", "Duelo: {0} {1} × {2} {3}";
    RESULT_AGAINST: "Duelo: fiz {0} × {1} contra {2}", "Duelo: I scored {0} × {1} against {2}";
}

pub fn score(game: &Match) -> String {
    let [own, other] = game.totals();
    format!("{own}×{other}")
}

/// Who took each round, with a star for the best familiar word or better. It shows no letter.
pub fn picture(card: &Scorecard, language: Language) -> String {
    let mark = |round: Round| match round.winner {
        _ if round.plays.iter().any(|(_, scored)| scored.as_ref().is_some_and(|scored| scored.praise.is_some())) => {
            '⭐'
        }
        Some(Seat::First) => '✅',
        Some(Seat::Second) => '❌',
        None => '🤝',
    };
    let marks: String = card.rounds().into_iter().map(mark).collect();
    text!("{0} contra {1} 🐓", "{0} against {1} 🐓").with(language, &[&marks, &character(Level::Daily).get(language)])
}

/// The invitation, the result on its way back, or a finished match for anyone to see.
pub fn share(game: &Match, on_sent: Callback<()>, language: Language) -> Html {
    let ([left, right], [first, second]) = (game.totals(), Seat::BOTH.map(|seat| public_name(game, seat, language)));
    let result = RESULT.with(language, &[&first, &left, &right, &second]);
    let (label, message, link_first) = match game.opponent {
        Opponent::Link(Seat::First) if !game.is_over() => (t::SEND_LINK, INVITE.get(language).into(), true),
        Opponent::Link(Seat::Second) => (t::SEND_RESULT, result, true),
        Opponent::Computer(_) => (t::SHARE, RESULT_AGAINST.with(language, &[&left, &right, &second]), false),
        Opponent::Link(Seat::First) | Opponent::Local => (t::SHARE, result, false),
    };
    // A link holds only names, so the computer travels under its own.
    let mut linked = game.clone();
    if let Some(name) = level_at(game, Seat::Second).and(Name::new(&second)) {
        linked.names[Seat::Second.index()] = name;
    }
    let link = address_bar::absolute(&Route::Match(Wanted::Linked(write_match(&linked))).address());
    html! { <Share label={label.get(language)} {message} {link} {link_first} {on_sent} /> }
}
