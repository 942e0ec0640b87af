//! Texts of Palpite.

use crate::logic::games::palpite::{Breach, ClueRule, Difficulty, Explanation};
use crate::logic::words::letter::Letter;

texts! {
    RIGHT: "Resposta correta", "Correct answer";
    WRONG: "Palavra correta: {0}", "Correct word: {0}";
    PRAISE: "De primeira!|Que faro!|Brilhante!|Muito bem!|Boa!|Ufa!", "First try!|Uncanny!|Brilliant!|Well done!|Nice!|Phew!";
    INVITATION: "Descubra a palavra de {0} letras.", "Find the {0}-letter word.";
    INVITATION_BOARDS: "Descubra as {0} palavras. Cada palpite vale para todas.",
        "Find all {0} words. Each guess goes to every one.";
    TAP_TO_EXPLAIN: "Toque numa peça para entender a pista.", "Tap a tile to have its clue explained.";
    WRONG_LENGTH: "A palavra tem {0} letras, e você digitou {1}.", "The word has {0} letters, and you typed {1}.";
    ROW_FULL: "A palavra tem só {0} letras.", "The word has only {0} letters.";
    GUESSES_LEFT: "Você tem mais {0} [palpite|palpites].", "You have {0} [guess|guesses] left.";
    LEFT_SHORT: "Palpite {0} de {1}", "Guess {0} of {1}";
    SOLVED: "descoberta", "solved";
    NO_LETTER: "nenhuma letra", "no letter";
    THE_BOARD: "Tabuleiro", "Board";
    ROW: "Palpite {0}", "Guess {0}";
    CELL: "Letra {0}: {1}", "Letter {0}: {1}";
    EMPTY: "vazia", "empty";

    IS_PLACED: "O {0} está no lugar certo.", "The {0} is in the right place.";
    IS_ELSEWHERE: "A palavra tem {0}, mas em outro lugar.", "The word has the letter {0}, but elsewhere.";
    MAY_BE_REPEATED: "A palavra tem {0}, mas pode ser um só: na regra simples, toda cópia acende.",
        "The word has the letter {0}, but maybe only one: under the simple rule, every copy lights up.";
    IS_ABSENT: "A palavra não tem {0}.", "The word has no {0}.";
    ONLY_ONE: "Na palavra só há um {0}, por isso o que sobrou fica apagado.", "The word has only one {0}, so the extra one stays pale.";
    ONLY_SOME: "Na palavra só há {0} letras {1}, por isso a que sobrou fica apagada.",
        "The word has only {0} of the letter {1}, so the extra one stays pale.";

    DIFFICULTY: "Dificuldade", "Difficulty";
    DIFFICULTIES: "Normal|Difícil|Rigoroso", "Normal|Hard|Strict";
    DIFFICULTY_RULES: "Vale qualquer palavra.|Letras no lugar ficam no lugar, e as descobertas têm de ser usadas.|Cada palpite tem de combinar com todas as pistas.",
        "Any word goes.|Placed letters stay in place, and known letters must be used.|Each guess must fit every clue so far.";
    IN_MODE: "Modo {0}: {1}.", "{0} mode: {1}.";
    MUST_STAY: "a {0}ª letra tem de ser {1}", "letter {0} must be {1}";
    MUST_USE: "o palpite precisa ter {0}", "the guess must contain {0}";
    MUST_USE_COPIES: "o palpite precisa ter {0} letras {1}", "the guess must contain {0} of the letter {1}";
    HAS_NONE: "a palavra não tem {0}", "the word has no {0}";
    HAS_ONLY: "a palavra só tem {0} [letra|letras] {1}", "the word has only {0} of the letter {1}";
    NOT_HERE: "a {0}ª letra não pode ser {1}", "letter {0} cannot be {1}";

    LENGTH: "Tamanho", "Length";
    LETTERS: "{0} letras", "{0} letters";
    BOARD_COUNT: "Tabuleiros", "Boards";
    NEW_WORD: "Jogar de novo", "Play again";
    REVIEW: "Rever com o treinador", "Review with the coach";

    FRIEND_INTRO: "Escolha uma palavra de 2 a 15 letras para alguém adivinhar, aqui mesmo ou por link.",
        "Choose a word of 2 to 15 letters for someone to guess, right here or by link.";
    FRIENDS_WORD: "Desafio de um amigo", "A friend's challenge";
    SECRET: "Palavra secreta", "Secret word";
    HIDE_AND_PLAY: "Esconder e jogar", "Hide it and play";
    MAKE_LINK: "Criar link", "Make a link";
    NEW_SECRET: "Nova palavra secreta", "New secret word";
    CHALLENGE_BACK: "Criar um desafio", "Make a challenge";
    SECRET_EMPTY: "Digite a palavra secreta.", "Type the secret word.";
    SECRET_SPACE: "Use uma palavra só, sem espaço.", "Use a single word, with no space.";
    SECRET_NOT_LETTER: "Use só letras: “{0}” não é uma letra.", "Use letters only: “{0}” is not a letter.";
    SECRET_LENGTH: "A palavra secreta precisa ter de 2 a 15 letras, e essa tem {0}.",
        "The secret word needs 2 to 15 letters, and this one has {0}.";
    RULE: "Letras repetidas", "Repeated letters";
    RULE_NAMES: "Regra simples|Regra contada", "Simple rule|Counted rule";
    RULE_EXAMPLES: "Se a palavra é REMAR, os dois A de FALAR acendem: basta a letra existir.|Se a palavra é REMAR, só um A de FALAR acende: ela tem um só. É como no jogo do dia.",
        "If the word is REMAR, both As of FALAR light up: the letter only has to be there.|If the word is REMAR, only one A of FALAR lights up: it has just one. The daily game works this way.";
    CHALLENGE_MESSAGE: "Adivinha a minha palavra? Ela tem {0} letras.", "Can you guess my word? It has {0} letters.";
    LINK_READY: "Link pronto. Quem abrir não vê a palavra.", "The link is ready. Whoever opens it won't see the word.";
    FRIEND_WON: "Desafio vencido em {0} [palpite|palpites]!", "Challenge solved in {0} [guess|guesses]!";
    FRIEND_LOST: "A palavra secreta não foi descoberta.", "The secret word was not found.";
    SHOW_WORDS: "Mostrar as palavras", "Show the words";
    TRY_IT_TOO: "Jogar este desafio", "Play this challenge";
}

pub fn difficulty(difficulty: Difficulty) -> String {
    DIFFICULTIES.item(difficulty as usize).to_owned()
}

pub fn rule(rule: ClueRule) -> String {
    RULE_NAMES.item(rule as usize).to_owned()
}

pub fn explanation((letter, why): (Letter, Explanation)) -> String {
    let text = match why {
        Explanation::Placed => IS_PLACED,
        Explanation::Elsewhere => IS_ELSEWHERE,
        Explanation::ElsewhereOrRepeated => MAY_BE_REPEATED,
        Explanation::Absent => IS_ABSENT,
        Explanation::OnlyCopies(1) => ONLY_ONE,
        Explanation::OnlyCopies(copies) => return ONLY_SOME.with(&[&copies, &letter]),
    };
    text.with(&[&letter])
}

/// The broken rule, as part of a sentence.
pub fn breach(breach: Breach) -> String {
    match breach {
        Breach::MustStay { letter, position } => MUST_STAY.with(&[&(position + 1), &letter]),
        Breach::MustUse { letter, copies: 1 } => MUST_USE.with(&[&letter]),
        Breach::MustUse { letter, copies } => MUST_USE_COPIES.with(&[&copies, &letter]),
        Breach::TooMany { letter, copies: 0 } => HAS_NONE.with(&[&letter]),
        Breach::TooMany { letter, copies } => HAS_ONLY.with(&[&copies, &letter]),
        Breach::NotHere { letter, position } => NOT_HERE.with(&[&(position + 1), &letter]),
    }
}
