//! Texts of the frame, the widgets, and what the games share.

texts! {
    PALPITE: "Palpite", "Palpite";
    MONTA: "Monta Palavras", "Monta Palavras";
    DUELO: "Duelo", "Duelo";
    HOME: "Pecinhas: início", "Pecinhas: home";
    RULES: "Como jogar", "How to play";
    SETTINGS: "Ajustes", "Settings";
    CREDITS: "Créditos", "Credits";
    ARCHIVE: "Dias anteriores", "Past days";
    STATS: "Estatísticas", "Statistics";
    WAYS_TO_PLAY: "Modos de jogo", "Ways to play";
    TODAY: "Hoje", "Today";
    DAILY: "Do dia", "Daily";
    BOARDS: "Simples|Dupla|Quadra", "Single|Double|Quad";
    FREE: "Livre", "Free";
    FRIEND: "Amigo", "Friend";
    ASSISTANT: "Ajuda", "Helper";
    SOLVER: "Melhor palavra", "Best word";
    QUICK: "Rápido", "Quick";
    MATCH: "Partida", "Match";
    MATCHES: "Histórico", "History";

    NOT_SAVING: "Seus jogos não estão sendo salvos: o armazenamento do navegador está bloqueado ou cheio.",
        "Your games are not being saved: the browser's storage is blocked or full.";
    DAMAGED_SAVE: "Um jogo salvo estava danificado e foi posto de lado. Os outros estão bem.",
        "A saved game was damaged and has been set aside. The others are fine.";
    NEWER_SAVE: "Há um jogo salvo por uma versão mais nova. Ele fica intacto, e o que você jogar no lugar dele não será salvo.",
        "A game was saved by a newer version. It stays untouched, and what you play in its place will not be saved.";
    UPDATE_READY: "Tem versão nova do Pecinhas.", "A new version of Pecinhas is ready.";
    UPDATE: "Atualizar", "Update";
    SAFARI_CLEARS: "O Safari apaga os dados de sites que ficam sete dias sem uso. Para guardar sua sequência, exporte seus jogos nos Ajustes, toque em Compartilhar › Adicionar à Tela de Início e importe-os lá.",
        "Safari clears the data of sites left unused for seven days. To keep your streak, export your games in Settings, tap Share › Add to Home Screen, and import them there.";

    CLOSE: "Fechar", "Close";
    CANCEL: "Cancelar", "Cancel";
    RETRY: "Tentar de novo", "Try again";
    LOADING: "Carregando…", "Loading…";
    PART_FAILED: "Esta tela ainda não foi baixada, e não deu para baixá-la agora. Confira a internet.",
        "This screen has not been downloaded yet, and could not be just now. Check your connection.";
    LOADING_WORDS: "Baixando as palavras…", "Downloading the words…";
    DOWNLOAD_FAILED: "Não deu para baixar as palavras.", "The words could not be downloaded.";
    DOWNLOAD_OFFLINE: "Você está sem internet, e estas palavras ainda não foram baixadas.",
        "You are offline, and these words have not been downloaded yet.";
    FILE_UNREADABLE: "Não deu para ler esse arquivo.", "That file could not be read.";
    TOO_LONG: "O limite é de 1.000 caracteres.", "The limit is 1,000 characters.";
    DAMAGED_LINK: "Esse link chegou com defeito: peça de novo. Enquanto isso, jogue aqui.",
        "That link arrived damaged: ask for it again. Meanwhile, play here.";
    NEWER_LINK: "Esse link é de uma versão mais nova: atualize a página. Enquanto isso, jogue aqui.",
        "That link is from a newer version: update the page. Meanwhile, play here.";

    KEYBOARD: "Teclado", "Keyboard";
    SEND: "Enviar", "Enter";
    ERASE: "Apagar", "Backspace";
    MARKS: "não tem|em outro lugar|no lugar", "absent|elsewhere|in place";
    BOARD: "Palavra {0}", "Word {0}";
    RACK: "Suas peças", "Your tiles";
    SHUFFLE: "Embaralhar", "Shuffle";
    CLEAR: "Limpar", "Clear";
    BLANK: "Curinga", "Blank";
    WHICH_LETTER: "O curinga vira qual letra?", "Which letter is the blank?";
    IN_THE_WORD: ", {0}ª letra da palavra", ", letter {0} of the word";
    POINTS: "{0} [ponto|pontos]", "{0} [point|points]";
    VALUES: "Valores", "Values";
    VALUE_TABLES: "Monta|Inglês|Português", "Monta|English|Portuguese";
    GIVE_UP: "Desistir", "Give up";

    TOO_SHORT: "Monte uma palavra de duas letras ou mais.", "Make a word of two letters or more.";
    NO_SUCH_TILE: "Falta a peça {0}.", "There is no {0} tile.";
    NO_MORE_TILE: "Falta outra peça {0}.", "There is no other {0} tile.";
    NOT_A_WORD: "{0} não está no dicionário.", "{0} is not in the dictionary.";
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
    MEANING: "{0} no Wikcionário", "{0} on Wiktionary";

    NUMBER: "nº {0}", "no. {0}";
    DAY_OF_MONTH: "{0} de {1}", "{1} {0}";
    MONTH_OF_YEAR: "{0} de {1}", "{0} {1}";
    MONTHS: "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro",
        "January|February|March|April|May|June|July|August|September|October|November|December";
    WEEKDAYS: "dom|seg|ter|qua|qui|sex|sáb", "Sun|Mon|Tue|Wed|Thu|Fri|Sat";
    PREVIOUS_MONTH: "Mês anterior", "Previous month";
    NEXT_MONTH: "Próximo mês", "Next month";
    ARCHIVE_NOTE: "Jogue qualquer dia que já passou. Só o de hoje conta para a sequência.",
        "Play any day gone by. Only today's counts toward your streak.";
    CLOCK_EARLY: "Os jogos do dia começam em 1º de dezembro de 2026, e seu relógio marca uma data anterior. Jogue no modo livre.",
        "The daily games begin on 1 December 2026, and your clock shows an earlier date. Here is free play.";
    NOT_YET: "Esse dia ainda não chegou. Aqui está o de hoje.", "That day has not come yet. Here is today's.";
    YESTERDAY_OPEN: "Terminar o de ontem", "Finish yesterday's";
    PLAY_TODAY: "Jogar o de hoje", "Play today's";
    GO_TO_TODAY: "Ir para hoje", "Go to today";
    PLAY_NEXT: "Jogar {0}", "Play {0}";
    PLAY_FREE: "Jogar no modo livre", "Free play";
    NEXT_IN: "Próximo em {0}", "Next in {0}";
    STREAK_OF: "{0} [dia seguido|dias seguidos]", "{0}-day streak";
    PROGRESS: "não jogado|em andamento|vitória|derrota", "not played|in progress|won|lost";

    MODE: "Modo", "Mode";
    WORDS_LANGUAGE: "Idioma das palavras", "Language of the words";
    WORDS_IN: "em português|em inglês", "in Portuguese|in English";
    GAMES: "Jogos", "Games";
    WINS: "Vitórias", "Wins";
    STREAK: "Sequência", "Streak";
    BEST_STREAK: "Melhor sequência", "Best streak";
    BY_GUESSES: "Vitórias por número de palpites", "Wins by number of guesses";
    BY_HINTS: "Vitórias por número de dicas", "Wins by number of hints";
}
