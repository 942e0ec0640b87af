//! Texts of the coach. Only those that a screen names end up in the page; the rest are in the worker.

use super::palpite;
use crate::logic::games::palpite::coach::{Contradiction, Possible, Sheet, SheetError, Tier};
use crate::logic::words::word::WordError;

texts! {
    THINKING: "O treinador está pensando…", "The coach is thinking…";
    FAILED: "Não deu para chamar o treinador. Confira a internet.", "The coach could not start. Check your connection.";
    POSSIBLE: "Palavras possíveis", "Possible words";
    NO_GAME: "Não há um jogo terminado para rever aqui.", "There is no finished game to review here.";
    REVIEW_OF: "Revisão de {0}", "Review of {0}";
    AT_FIRST: "No início", "At first";
    BEFORE: "Antes", "Before";
    AFTER: "Depois", "After";
    SKILL: "Escolha", "Choice";
    LUCK: "Sorte", "Luck";
    OWN_GAME: "O jogo do treinador", "The coach's game";
    BACK: "Voltar ao jogo", "Back to the game";

    INTRO: "Jogando em outro lugar? Copie seus palpites aqui, ou comece por uma sugestão.",
        "Playing somewhere else? Copy your guesses here, or start with a suggestion.";
    TAP_TILES: "Toque nas peças para marcar as pistas: amarela é em outro lugar, azul é no lugar.",
        "Tap the tiles to set their clues: yellow is elsewhere, blue is in place.";
    ADD: "Adicionar", "Add";
    REPLACE: "Trocar", "Replace";
    EDIT: "Mudar a palavra", "Change the word";
    REMOVE: "Tirar a linha", "Remove the row";
    BEST_GUESSES: "Melhores palpites", "Best guesses";
    EMPTY: "Digite o seu palpite.", "Type your guess.";
    LENGTHS: "Use uma palavra de 4 a 8 letras.", "Use a word of 4 to 8 letters.";
    FULL: "Cabem só {0} linhas.", "There is room for only {0} rows.";

    GRADES: "Dava para tirar mais deste palpite|Escolha razoável|Boa escolha|Ótima escolha|Escolha perfeita",
        "This guess could have done more|A fair choice|A good choice|A great choice|A perfect choice";
    LUCKY: ", mas a sorte ajudou|, e com sorte", ", but luck helped|, and a lucky one";
    UNLUCKY: ", e a sorte não ajudou|, mas faltou sorte", ", and luck didn't help|, but an unlucky one";
    SOME_LEFT: "de {0} palavras, sobraram {1}", "of {0} words, {1} were left";
    ONE_LEFT: "de {0} palavras, sobrou só uma", "of {0} words, only one was left";
    NONE_RULED_OUT: "as {0} palavras continuaram possíveis", "all {0} words stayed possible";
    NONE_OF_THEM: "a palavra não era nenhuma das que o treinador esperava", "the word was none that the coach expected";
    ALREADY_KNOWN: "as pistas já apontavam para uma palavra só", "the clues already pointed to a single word";
    COULD_HAVE_BEEN: "as pistas ainda deixavam dúvida", "the clues still left room for doubt";
    HIT_AMONG: "Havia {0} palavras possíveis, e você acertou!", "There were {0} possible words, and you got it!";
    HIT_THE_ONLY: "Só restava uma palavra, e você a encontrou!", "Only one word was left, and you found it!";
    HIT_UNLISTED: "Você acertou uma palavra que o treinador nem esperava!", "You found a word that the coach didn't expect!";
    AT_A_LOSS: "Aqui o treinador não conhecia nenhuma palavra que servisse.", "Here the coach knew no word that fitted.";
    COACH_MOVE: "O treinador jogaria {0}.", "The coach would have played {0}.";
    SAME_MOVE: "O treinador jogaria o mesmo.", "The coach would have played the same.";
    UNLISTED: "{0} não está entre as nossas respostas, mas combinava com todas as pistas.",
        "{0} is not one of our answers, but it fitted every clue.";
    WIDER_TEST: "A nota leva em conta outras palavras comuns que cabiam, além das nossas respostas.",
        "The score counts other common words that fitted, beyond our answers.";
    SET_ASIDE: "Uma pista ficou de lado: {0}.", "A clue was set aside: {0}.";
    SET_ASIDE_WELL: "Uma pista ficou de lado ({0}), mas valeu para testar outras letras.",
        "A clue was set aside ({0}), but testing other letters was worth it.";
    ONLY_POSSIBLE: "Sobrou {0}.", "That left {0}.";
    STILL_POSSIBLE: "Sobraram {0}.", "That left {0}.";
    WERE_POSSIBLE: "Podia ser: {0}.", "It could have been: {0}.";
    WIDENED: "Nenhuma das nossas respostas combina com as pistas, então valem todas as palavras comuns.|Nenhuma palavra comum combina com as pistas, então vale o dicionário inteiro.",
        "None of our answers fits the clues, so every common word counts.|No common word fits the clues, so the whole dictionary counts.";

    AHEAD: "Você acertou em {0} e ganhou do treinador, que levou {1}!", "You got it in {0} and beat the coach, who took {1}!";
    LEVEL: "Empate: você e o treinador acertaram em {0}.", "A tie: you and the coach both got it in {0}.";
    BEHIND: "Você acertou em {0}, e o treinador, em {1}.", "You got it in {0}, and the coach in {1}.";
    ONLY_YOU: "Você acertou, e o treinador não!", "You got it, and the coach didn't!";
    ONLY_COACH: "Essa escapou. O treinador levou {0} [palpite|palpites].", "That one got away. The coach took {0} [guess|guesses].";
    NEITHER: "Essa era difícil: nem o treinador acertou.", "A hard one: even the coach missed it.";
    AVERAGE: "Suas escolhas valeram {0} de 100.", "Your choices scored {0} out of 100.";
    SAME_MODE: "Ele também jogou no modo {0}.", "It played in {0} mode too.";
    NO_PEEKING: "O treinador não espia a resposta, e prefere palavras comuns.", "The coach never peeks at the answer, and prefers common words.";
    ABOUT_SKILL: "Escolha: 100 é jogar tão bem quanto ele. Só conta o que dava para saber na hora.",
        "Choice: 100 is playing as well as it does. Only what you could know at the time counts.";
    ABOUT_LUCK: "Sorte: 50 é o normal. Acima disso, as pistas ajudaram mais do que o esperado.",
        "Luck: 50 is ordinary. Above that, the clues helped more than expected.";

    POSSIBLE_COUNT: "{0} [palavra possível|palavras possíveis]", "{0} possible [word|words]";
    SOLVED: "Palavra descoberta!", "Solved!";
    NO_WORD: "Nenhuma palavra combina", "No word fits";
    CHECK_CLUES: "Procuramos no dicionário inteiro. Confira as cores e o idioma.",
        "We searched the whole dictionary. Check the colours and the language.";
    AND_MORE: "e mais {0}", "and {0} more";
    DECIMAL: "{0},{1}", "{0}.{1}";
    THE_ONLY_ONE: "É a única que combina.", "It is the only one that fits.";
    MAY_WIN: "Pode ser a resposta. Deixa até {0} [palavra|palavras]; média de {1} palpites.",
        "May be the answer. Leaves up to {0} [word|words]; {1} guesses on average.";
    ONLY_TESTS: "Só testa letras. Deixa até {0} [palavra|palavras]; média de {1} palpites.",
        "Only tests letters. Leaves up to {0} [word|words]; {1} guesses on average.";
    PROVEN: "Comprovado: nenhuma palavra comum é melhor que {0}.", "Proven: no common word is better than {0}.";
    BEST_FOUND: "{0} é a melhor que o treinador encontrou.", "{0} is the best found by the coach.";

    CONTRADICTION: "As pistas não batem", "The clues disagree";
    TWO_LETTERS: "A {0}ª letra é {1} no palpite {2}, mas é {3} no palpite {4}.", "Letter {0} is {1} in guess {2}, but {3} in guess {4}.";
    HERE_AND_NOT: "A {0}ª letra é {1} no palpite {2}, mas o palpite {3} diz que não.",
        "Letter {0} is {1} in guess {2}, but guess {3} says that it is not.";
    HAS_AND_LACKS: "O palpite {0} diz que a palavra tem {1}, e o palpite {2} diz que não tem.",
        "Guess {0} says that the word has {1}, and guess {2} says that it has none.";
    COPIES: "O palpite {0} mostra {1} letras {2}, mas o palpite {3} diz que só há {4}.",
        "Guess {0} shows {1} of the letter {2}, but guess {3} allows only {4}.";
    NO_ROOM_IN_ONE: "No palpite {0}, não sobra lugar para todas as letras amarelas.", "In guess {0}, the yellow letters have no room to go to.";
    NO_ROOM: "Juntando os palpites {0} e {1}, não sobra lugar para todas as letras.",
        "With guesses {0} and {1} together, there is no room for all the letters.";
}

pub fn refusal(error: SheetError) -> String {
    match error {
        SheetError::NotAWord(WordError::Empty) => EMPTY.to_string(),
        SheetError::NotAWord(WordError::NotALetter(' ')) => palpite::SECRET_SPACE.to_string(),
        SheetError::NotAWord(WordError::NotALetter(c)) => palpite::SECRET_NOT_LETTER.with(&[&c]),
        SheetError::NotAWord(WordError::TooLong) | SheetError::Length(_) => LENGTHS.to_string(),
        SheetError::Mismatch { expected, got } => palpite::WRONG_LENGTH.with(&[&expected, &got]),
        SheetError::Full => FULL.with(&[&Sheet::MAX_ROWS]),
    }
}

/// Says where the words come from, unless they are our answers.
pub fn widened(possible: &Possible) -> Option<String> {
    (possible.tier != Tier::Answers).then(|| WIDENED.item(possible.tier as usize - 1).to_owned())
}

pub fn contradiction(found: &Contradiction) -> String {
    let rows: Vec<String> = found.rows().iter().map(|row| (row + 1).to_string()).collect();
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    match *found {
        Contradiction::TwoLetters { letters: [one, other], position, .. } => {
            TWO_LETTERS.with(&[&(position + 1), &one, first, &other, last])
        }
        Contradiction::HereAndNot { letter, position, .. } => {
            HERE_AND_NOT.with(&[&(position + 1), &letter, first, last])
        }
        Contradiction::Copies { letter, allowed: 0, .. } => HAS_AND_LACKS.with(&[first, &letter, last]),
        Contradiction::Copies { letter, shown, allowed, .. } => COPIES.with(&[first, &shown, &letter, last, &allowed]),
        Contradiction::NoRoom { .. } if rows.len() == 1 => NO_ROOM_IN_ONE.with(&[first]),
        Contradiction::NoRoom { .. } => NO_ROOM.with(&[&rows[..rows.len() - 1].join(", "), last]),
    }
}
