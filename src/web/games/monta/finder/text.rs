//! The finder's texts.

use crate::logic::games::monta::finder::{Anchor, List, MAX_DICTIONARY_BLANKS, MAX_DICTIONARY_TILES, Order, Problem};
use crate::logic::words::language::Language;
use crate::web::text::{Label, Text, common};

texts! {
    LETTERS: "Letras disponíveis", "Available letters";
    FIND: "Montar", "Find";
    SOURCE: "Lista de palavras", "Word list";
    BOARD: "Letras na mesa", "Letters on the board";
    BOARD_EXAMPLE: "ex.: r ou c_s", "e.g. r or c_t";
    BOARD_HELP: "A palavra passa por essas letras sem gastar suas peças. Cada _ é uma casa vazia: __r no começo põe o R em 3º.",
        "The word runs through these letters without using your tiles. Each _ is an empty square: __r at the start makes R third.";
    ANCHOR: "Onde elas ficam na palavra?", "Where in the word are they?";
    BONUS: "Posição bônus", "Bonus position";
    BONUS_EXAMPLE: "ex.: 2", "e.g. 2";
    BLANKS: "? é curinga", "? is a blank";
    HIDE_RARE: "Sem as raras", "No rare words";
    EXAMPLES: "Experimente um exemplo", "Try an example";
    WITH_BONUS: "{0}, bônus {1}", "{0}, bonus {1}";
    SEE_BANK: "Ver as {0} palavras da lista", "See the list's {0} words";

    SEARCHING: "Procurando…", "Searching…";
    WORKER_FAILED: "A busca não conseguiu começar, ou parou no meio. Confira a internet.",
        "The search could not start, or stopped halfway. Check your connection.";
    BEST_LINE: "{0}, palavra de {1} [ponto|pontos]", "{0}, a word worth {1} [point|points]";
    NO_WORD: "Nenhuma palavra encontrada", "No word found";
    LEFTOVERS: "Sobraram: {0}", "Left over: {0}";
    MEANING_OF: "O que quer dizer {0}?", "What does {0} mean?";
    TIE_SHORTER: "Empatou em pontos com {0}, e ganhou por ser mais curta.", "It tied with {0} on points, and won by being shorter.";
    TIE_ALPHABETICAL: "Empatou em pontos e tamanho com {0}, e ganhou pela ordem alfabética.",
        "It tied with {0} on points and length, and won by alphabetical order.";
    BEST_FAMILIAR: "Essa é rara. A melhor entre as conhecidas é {0}, de {1} [ponto|pontos].",
        "That is a rare word. The best everyday one is {0}, worth {1} [point|points].";
    SMALL_BANK: "A lista clássica só tem 70 palavras.", "The classic list has only 70 words, all Portuguese.";
    SUGGESTION: "A lista clássica só tem 70 palavras. Fora dela, dá para montar {0}, de {1} [ponto|pontos].",
        "The classic list has only 70 words, all Portuguese. Beyond it, you can make {0}, worth {1} [point|points].";
    TRY_DICTIONARY: "Buscar no dicionário inteiro", "Search the whole dictionary";
    TRY_EXAMPLE_BANK: "Usar a lista dos exemplos", "Use the examples' list";
    TRY_RARE: "Buscar também as raras", "Search rare words too";
    USE_BLANKS: "Usar o ? como curinga", "Use ? as a blank";
    UNMASK: "Mostrar palavra ofensiva", "Show offensive word";

    PASTE_LIST: "Cole sua lista de palavras", "Paste your word list";
    USE_LIST: "Usar esta lista", "Use this list";
    CHOOSE_FILE: "Escolher arquivo", "Choose a file";
    READING_LIST: "Lendo a lista…", "Reading the list…";

    PLAYABLE: "{0} [palavra possível|palavras possíveis]", "{0} playable [word|words]";
    ORDER: "Ordem", "Order";
    FILTERS: "Filtrar", "Filter";
    STARTS: "Começa com", "Starts with";
    CONTAINS: "Contém", "Contains";
    ENDS: "Termina com", "Ends with";
    LENGTH: "Nº de letras", "Letters";
    MATCHING: "{0} com esse filtro", "{0} with this filter";
    RARE: "rara", "rare";
}

pub fn problem(problem: Problem, is_refusal: bool, language: Language) -> String {
    let text = match problem {
        Problem::NoTiles if is_refusal => text!("Digite ao menos uma letra.", "Type at least one letter."),
        Problem::NoTiles => text!(
            "Digite suas letras e veja a palavra que vale mais.",
            "Type your letters to see the word that is worth the most."
        ),
        Problem::NoList => text!("Cole sua lista ou escolha um arquivo.", "Paste your list or choose a file."),
        Problem::TooLong => common::TOO_LONG,
        Problem::PastDictionaryLimits => text!(
            "Com o dicionário inteiro, o limite é de {0} peças, com até {1} curingas.",
            "With a whole dictionary, the limit is {0} tiles, with up to {1} blanks."
        ),
        Problem::BadBonus => {
            text!("A posição bônus é um número a partir de 1.", "The bonus position is a number from 1 up.")
        }
        Problem::BadPattern => text!(
            "Na mesa só entram letras, e _ para cada casa vazia.",
            "The board takes only letters, and _ for each empty square."
        ),
    };
    text.with(language, &[&MAX_DICTIONARY_TILES, &MAX_DICTIONARY_BLANKS])
}

impl Label for List {
    fn label(self) -> Text {
        match self {
            List::Classic => text!("Clássica", "Classic"),
            List::Portuguese => Language::Pt.label(),
            List::English => Language::En.label(),
            List::Own => text!("Minha", "My own"),
            List::Examples => text!("Exemplos", "Examples"),
        }
    }
}

impl Label for Anchor {
    fn label(self) -> Text {
        match self {
            Anchor::Anywhere => text!("Tanto faz", "Anywhere"),
            Anchor::Start => text!("No começo", "At the start"),
            Anchor::End => text!("No fim", "At the end"),
        }
    }
}

impl Label for Order {
    fn label(self) -> Text {
        match self {
            Order::Score => text!("Pontos", "Score"),
            Order::Length => text!("Tamanho", "Length"),
        }
    }
}
