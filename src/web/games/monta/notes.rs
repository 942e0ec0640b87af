//! The sentences of the status line.

use super::hint;
use crate::logic::games::monta::Monta;
use crate::logic::games::monta::screens::play::{Feat, Note, Round};
use crate::logic::screen::Refusal;
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::text::{Label, Text, common as t};

texts! {
    INVITATION: "Monte uma palavra de {0} pontos. A {1}ª letra conta em dobro.",
        "Make a word worth {0} points. Letter {1} counts double.";
    GO_ON: "Meta alcançada! Quantas palavras mais você acha?", "Goal reached! How many more words can you find?";
    SCORED: "{0}: {1} [ponto|pontos].", "{0}: {1} [point|points].";
    REPEATED: "Você já montou {0}.", "You have already made {0}.";
    HINT_MEANING: "Olha só o que ela quer dizer.", "Here is what it means.";
    NO_MORE_HINTS: "As dicas acabaram: só falta uma letra!", "No more hints: only one letter is missing!";
}

impl Label for Feat {
    fn label(self) -> Text {
        match self {
            Feat::Beyond { is_rare: true } => {
                text!("★ Você superou a meta com uma palavra rara!", "★ You beat the goal with a rare word!")
            }
            Feat::Beyond { is_rare: false } => {
                text!(
                    "★ Você superou a meta! Nem a gente tinha visto essa.",
                    "★ You beat the goal! Even we missed that one."
                )
            }
            Feat::Goal => text!("Meta alcançada! E o jogo continua.", "Goal reached! And the game goes on."),
            Feat::Everything => text!("Você achou todas. Gabaritou!", "You have found every one!"),
            Feat::Longest => text!("🏅 Essa é das mais compridas!", "🏅 That is one of the longest!"),
            Feat::Best => text!("Sua melhor até agora!", "Your best so far!"),
            Feat::WholeLength => text!("Fechou as desse tamanho!", "That is all of that length!"),
            Feat::Rare => text!("Essa é rara!", "That is a rare one!"),
        }
    }
}

pub fn sentence(note: &Note, round: &Round, language: Language) -> String {
    match note {
        Note::Scored(found, feat) => {
            let praise = feat.map(|feat| format!(" {}", feat.label().get(language))).unwrap_or_default();
            SCORED.with(language, &[&found.word.upper(), &found.score]) + &praise
        }
        Note::Refused(refusal) => t::refusal(refusal, language),
        Note::Repeated(word) => REPEATED.with(language, &[&word.upper()]),
        Note::Waits(word) => t::NEEDS_DICTIONARY.with(language, &[&word.upper()]),
        Note::NotWords(words) => {
            let refusal = |word: &Word| t::refusal(&Refusal::NotAWord(word.clone()), language);
            words.iter().map(refusal).collect::<Vec<_>>().join(" ")
        }
        Note::Letters => round.game.hint().map(|told| hint::sentence(&told, language)).unwrap_or_default(),
        Note::Meaning => HINT_MEANING.get(language).into(),
        Note::NoMoreHints => NO_MORE_HINTS.get(language).into(),
    }
}

/// What the line says while nothing has just happened.
pub fn invitation(game: &Monta, language: Language) -> String {
    let puzzle = game.puzzle();
    if game.is_won() {
        GO_ON.get(language).into()
    } else {
        INVITATION.with(language, &[&puzzle.goal(), &puzzle.bonus()])
    }
}

pub fn listed(words: &[Word]) -> String {
    words.iter().map(Word::upper).collect::<Vec<_>>().join(", ")
}
