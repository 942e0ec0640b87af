//! Texts of Monta Palavras.

texts! {
    INVITATION: "Monte uma palavra que valha {0} pontos. A {1}ª letra conta em dobro.",
        "Make a word worth {0} points. Letter {1} counts double.";
    RANKS: "Mãos à obra|Bom começo|Esquentando|Muito bom|Quase lá|Na mosca|Além da meta",
        "Off you go|Good start|Warming up|Very good|Almost there|Spot on|Beyond the goal";
    GOAL: "Meta: {0}", "Goal: {0}";
    METER: "Sua melhor palavra, comparada à meta", "Your best word against the goal";
    SCORED: "{0}: {1} [ponto|pontos].", "{0}: {1} [point|points].";
    NEW_BEST: "{0}: {1} [ponto|pontos]. Sua melhor até agora!", "{0}: {1} [point|points]. Your best so far!";
    REPEATED: "Você já montou {0}.", "You have already made {0}.";
    YOUR_WORDS: "Suas palavras", "Your words";
    NO_WORDS_YET: "Toque nas peças ou digite. Tente quantas palavras quiser.", "Tap the tiles or type. Try as many words as you like.";
    HINT: "Dica", "Hint";
    HINT_LENGTH: "A melhor palavra tem {0} letras.", "The best word has {0} letters.";
    HINT_START: "A melhor palavra tem {0} letras e começa com {1}.", "The best word has {0} letters and starts with {1}.";
    NO_MORE_HINTS: "As dicas acabaram: só falta uma letra!", "No more hints: only one letter is missing!";
    GIVE_UP_TITLE: "Desistir destas peças?", "Give up on these tiles?";
    GIVE_UP_NOTE: "Você vê as melhores palavras, mas o jogo conta como derrota.",
        "You will see the best words, but the game counts as lost.";
    KEEP_TRYING: "Continuar tentando", "Keep trying";
    SHOW_ANSWER: "Desistir e ver a resposta", "Give up and see the answer";
    WON: "Meta alcançada!", "Goal reached!";
    WON_BEYOND: "★ Você superou a meta com uma palavra rara!", "★ You beat the goal with a rare word!";
    LOST: "A melhor era {0}", "The best was {0}";
    SUMMARY: "{0} de {1} pontos · {2} [palavra|palavras] · {3} [dica|dicas]", "{0} of {1} points · {2} [word|words] · {3} [hint|hints]";
    BEST_WORDS: "As melhores palavras", "The best words";
    FOUND: "você achou", "you found it";
    MISSED: "Ficaram de fora: {0} [palavra conhecida|palavras conhecidas]", "Missed: {0} familiar [word|words]";
    NEW_RACK: "Novas peças", "New tiles";

    LETTERS: "Letras disponíveis", "Available letters";
    SOLVER_INTRO: "Digite suas letras e veja a palavra que vale mais.", "Type your letters to see the word that is worth the most.";
    READING_LIST: "Lendo a lista…", "Reading the list…";
    SEARCHING: "Procurando…", "Searching…";
    FIND: "Montar", "Find";
    BEST_LINE: "{0}, palavra de {1} [ponto|pontos]", "{0}, a word worth {1} [point|points]";
    NO_WORD: "Nenhuma palavra encontrada", "No word found";
    LEFTOVERS: "Sobraram: {0}", "Left over: {0}";
    EMPTY_RACK: "Digite ao menos uma letra: ainda não há peças.", "Type at least one letter: there are no tiles yet.";
    DICTIONARY_LIMIT: "Com o dicionário inteiro, o limite é de {0} peças, com até {1} curingas.",
        "With a whole dictionary, the limit is {0} tiles, with up to {1} blanks.";
    BAD_BONUS: "A posição bônus é um número a partir de 1.", "The bonus position is a number from 1 up.";
    WORKER_FAILED: "A busca não conseguiu começar neste navegador.", "The search could not start in this browser.";
    TIE_SHORTER: "Empatou em pontos com {0}, e ganhou por ser mais curta.", "It tied with {0} on points, and won by being shorter.";
    TIE_ALPHABETICAL: "Empatou em pontos e tamanho com {0}, e ganhou pela ordem alfabética.",
        "It tied with {0} on points and length, and won by alphabetical order.";
    BEST_FAMILIAR: "É uma palavra rara. A melhor entre as conhecidas é {0}, de {1} [ponto|pontos].",
        "That is a rare word. The best familiar one is {0}, worth {1} [point|points].";
    SMALL_BANK: "O banco clássico tem só 70 palavras.", "The classic bank has only 70 words.";
    TRY_DICTIONARY: "Buscar no dicionário inteiro", "Search the whole dictionary";
    TRY_EXAMPLE_BANK: "Usar a lista dos exemplos", "Use the examples' list";
    EXAMPLES: "Exemplos", "Examples";
    WITH_BONUS: "{0}, bônus {1}", "{0}, bonus {1}";
    SOURCE: "Lista de palavras", "Word list";
    SOURCES: "Clássica|Português|English|Minha|Exemplos", "Classic|Português|English|My own|Examples";
    BONUS: "Posição bônus", "Bonus position";
    BLANKS: "? é curinga", "? is a blank";
    SEE_BANK: "Ver as {0} palavras da lista", "See the list's {0} words";
    PASTE_LIST: "Cole sua lista de palavras", "Paste your word list";
    USE_LIST: "Usar esta lista", "Use this list";
    CHOOSE_FILE: "Escolher arquivo", "Choose a file";
    NEEDS_LIST: "Cole sua lista ou escolha um arquivo.", "Paste your list or choose a file.";
    LIST_READ: "Sua lista tem {0} [palavra|palavras].", "Your list has {0} [word|words].";
    LIST_SKIPPED: " Ficou de fora o que não era palavra ({0}): {1}.", " What was not a word was skipped ({0}): {1}.";
    LIST_NOT_KEPT: " Ela é grande demais para ficar guardada: escolha-a de novo na próxima visita.",
        " It is too large to be kept: choose it again on your next visit.";
    LIST_ERRORS: "A lista passa do limite de 64 MB.|A lista passa do limite de 3 milhões de palavras.|Esse arquivo não é de texto. Salve a lista como .txt ou .csv.|Não há nenhuma palavra nessa lista.",
        "The list is over the limit of 64 MB.|The list is over the limit of 3 million words.|That is not a text file. Save the list as .txt or .csv.|That list has no words.";
    PLAYABLE: "{0} [palavra possível|palavras possíveis]", "{0} playable [word|words]";
    FILTERS: "Filtrar", "Filter";
    MATCHING: "{0} com esse filtro", "{0} with this filter";
    ORDER: "Ordem", "Order";
    ORDERS: "Pontos|Tamanho", "Score|Length";
    FILTER_FIELDS: "Começa com|Contém|Termina com|Nº de letras", "Starts with|Contains|Ends with|Letters";
    RARE: "rara", "rare";
    UNMASK: "Mostrar palavra ofensiva", "Show offensive word";
}
