//! Texts that the widgets use, or that several games do.

use super::sentence::{Label, Text};
use crate::logic::link::LinkError;
use crate::logic::screen::Refusal;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Values;

texts! {
    RULES: "Como jogar", "How to play";
    TODAY: "Hoje", "Today";
    DAILY: "Do dia", "Daily";
    FREE: "Livre", "Free";
    MODE: "Modo", "Mode";
    WORDS_LANGUAGE: "Idioma das palavras", "Language of the words";

    CLOSE: "Fechar", "Close";
    CANCEL: "Cancelar", "Cancel";
    RETRY: "Tentar de novo", "Try again";
    UPDATE: "Atualizar", "Update";
    OUTDATED: "Saiu uma versão nova do Pecinhas, e esta tela precisa dela. Seus jogos continuam salvos.",
        "There is a new version of Pecinhas, and this screen needs it. Your games stay saved.";
    LOADING: "Carregando…", "Loading…";
    LOADING_WORDS: "Baixando as palavras…", "Downloading the words…";
    DOWNLOAD_FAILED: "Não deu para baixar as palavras.", "The words could not be downloaded.";
    DOWNLOAD_OFFLINE: "Você está sem internet, e estas palavras ainda não foram baixadas.",
        "You are offline, and these words have not been downloaded yet.";
    FILE_UNREADABLE: "Não deu para ler esse arquivo.", "That file could not be read.";
    NO_DECODER: "Para abrir arquivos falta baixar um pedaço do Pecinhas, e agora não deu. Confira a internet, ou cole o texto.",
        "Opening files needs a piece of Pecinhas that could not be downloaded just now. Check your connection, or paste the text.";
    TOO_LONG: "O limite é de 1.000 caracteres.", "The limit is 1,000 characters.";

    KEYBOARD: "Teclado", "Keyboard";
    SEND: "Enviar", "Enter";
    ERASE: "Apagar", "Backspace";
    RACK: "Suas peças", "Your tiles";
    SHUFFLE: "Embaralhar", "Shuffle";
    CLEAR: "Limpar", "Clear";
    BLANK: "Curinga", "Blank";
    WHICH_LETTER: "O curinga vira qual letra?", "Which letter is the blank?";
    IN_THE_WORD: ", {0}ª letra da palavra", ", letter {0} of the word";
    POINTS: "{0} [ponto|pontos]", "{0} [point|points]";
    VALUES: "Valores", "Values";
    VALUES_TITLE: "Quanto vale cada letra", "What each letter is worth";
    EASY: "Fácil", "Easy";
    MEDIUM: "Médio", "Medium";
    HARD: "Difícil", "Hard";
    GIVE_UP: "Desistir", "Give up";
    NEEDS_DICTIONARY: "Para conferir {0}, falta chegar o dicionário completo.",
        "Checking {0} needs the full dictionary, which has not arrived yet.";

    SHARE: "Compartilhar", "Share";
    COPY: "Copiar", "Copy";
    COPIED: "Copiado", "Copied";
    COPIED_SPOKEN: "Pronto para colar.", "Ready to paste.";
    COPY_BY_HAND: "Selecione e copie este texto", "Select and copy this text";
    LINK: "Link", "Link";
    SEND_LINK: "Enviar link", "Send link";
    SEND_RESULT: "Enviar resultado", "Send result";

    LANGUAGE_CODE: "PT", "EN";
    LANGUAGE_TAG: "pt-BR", "en";
    NUMBER: "nº {0}", "no. {0}";
    LETS_PLAY: "Bora jogar", "Let's play";
    PLAY_TODAY: "Jogar o de hoje", "Play today's";
    STREAK_OF: "🔥 {0} [dia|dias]", "🔥 {0} [day|days]";
}

/// Each language is named in itself, so that anyone can find their own.
impl Label for Language {
    fn label(self) -> Text {
        match self {
            Language::Pt => text!("Português", "Português"),
            Language::En => text!("English", "English"),
        }
    }
}

pub fn words_in(language: Language) -> Text {
    match language {
        Language::Pt => text!("em português", "in Portuguese"),
        Language::En => text!("em inglês", "in English"),
    }
}

impl Label for Values {
    fn label(self) -> Text {
        match self {
            Values::Classic => text!("Monta", "Monta"), // A released name.
            Values::En => text!("Inglês", "English"),
            Values::Pt => text!("Português", "Portuguese"),
        }
    }
}

impl Label for LinkError {
    fn label(self) -> Text {
        match self {
            LinkError::Damaged => text!(
                "Esse link chegou com defeito: peça de novo. Enquanto isso, jogue aqui.",
                "That link arrived damaged: ask for it again. Meanwhile, play here."
            ),
            LinkError::Newer => text!(
                "Esse link é de uma versão mais nova: atualize a página. Enquanto isso, jogue aqui.",
                "That link is from a newer version: update the page. Meanwhile, play here."
            ),
        }
    }
}

pub fn refusal(refusal: &Refusal, language: Language) -> String {
    match refusal {
        Refusal::TooShort => text!("Monte uma palavra de duas letras ou mais.", "Make a word of two letters or more.")
            .get(language)
            .into(),
        Refusal::NotAWord(word) => {
            text!("{0} não está no dicionário.", "{0} is not in the dictionary.").with(language, &[&word.upper()])
        }
        Refusal::NoSuchTile(letter) => text!("Falta a peça {0}.", "There is no {0} tile.").with(language, &[letter]),
        Refusal::NoMoreTiles(letter) => {
            text!("Falta outra peça {0}.", "There is no other {0} tile.").with(language, &[letter])
        }
    }
}
