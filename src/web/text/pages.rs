//! Texts of the home page, the rules, the settings and the credits.

texts! {
    TAGLINE: "Três jogos de palavras, todo dia.", "Three word games, every day.";
    PALPITE_PITCH: "Descubra a palavra secreta em seis tentativas.", "Guess the secret word in six tries.";
    MONTA_PITCH: "Ache a palavra que vale mais com suas peças.", "Find the best word in a rack of tiles.";
    DUELO_PITCH: "As mesmas peças. Quem faz mais pontos?", "The same tiles. Who scores more?";
    PALPITE_ART: "PISTA", "GUESS";
    MONTA_ART: "QUEIJO", "QUARTZ";
    DUELO_ART: "VOZ|PAZ", "FOX|JAM";
    QUICK_DUEL: "Duelo rápido", "Quick duel";
    NOT_FOUND: "Página não encontrada", "Page not found";
    NOT_FOUND_NOTE: "Faltou uma pecinha: esse endereço não existe.", "A tile is missing: there is nothing at this address.";
    GO_HOME: "Voltar ao início", "Back to the start";

    RULES_LETTERS: "Em todos os jogos, acentos e maiúsculas não fazem diferença: Ç é C, e Á é A.",
        "In every game, case and accents make no difference: Ç is C, and Á is A.";
    RULES_PALPITE: "Você tem seis palpites para descobrir a palavra secreta: sete na Dupla, nove na Quadra. Cada peça dá uma pista.",
        "You have six guesses to find the secret word: seven in Double, nine in Quad. Each tile gives a clue.";
    RULES_MARKS: "Apagada: a palavra não tem essa letra.|Redonda e amarela: a letra está em outro lugar.|Azulejo azul: a letra está no lugar certo.",
        "Pale: the word doesn't have this letter.|Round and yellow: the letter is elsewhere.|Blue tile: the letter is in its place.";
    RULES_PALPITE_MORE: "Uma letra repetida só acende tantas vezes quantas aparece na palavra. No modo Amigo há também a regra simples, em que toda cópia acende.|No modo Difícil, letras no lugar ficam no lugar, e as descobertas têm de ser usadas. No Rigoroso, cada palpite tem de combinar com todas as pistas.|Toque numa casa, ou use as setas, para escrever fora de ordem. A seta para cima explica as pistas.|O dia vira à meia-noite. A sequência conta os dias seguidos em que você começou o jogo do dia e venceu.",
        "A repeated letter lights up only as often as the word has it. Friend mode also has the simple rule, under which every copy lights up.|In Hard mode, placed letters stay in place and known letters must be used. In Strict mode, each guess must fit every clue.|Tap a cell, or use the arrow keys, to type out of order. The up arrow explains the clues.|The day changes at midnight. A streak counts the days in a row on which you began the day's game and won it.";
    RULES_MONTA: "Monte palavras com as peças, usando cada uma no máximo uma vez. A palavra vale a soma das letras, e a letra na casa ×2 conta em dobro.|A meta é o valor da melhor palavra conhecida. Qualquer palavra do dicionário que chegue lá vence.|Toque, digite ou arraste as peças. No teclado, as setas movem a peça em foco e Esc limpa a palavra.|Em Melhor palavra, você digita as peças e o jogo procura: ganha a que vale mais, depois a mais curta, depois a primeira em ordem alfabética.",
        "Make words from the tiles, using each at most once. A word is worth the sum of its letters, and the letter on the ×2 square counts double.|The goal is the score of the best familiar word. Any word in the dictionary that gets there wins.|Tap, type or drag the tiles. On a keyboard, the arrows move the focused tile and Esc clears the word.|In Best word, you type the tiles and the game searches: the highest score wins, then the shorter word, then the first in alphabetical order.";
    RULES_DUELO: "Uma partida tem cinco rodadas. Em cada uma, os dois recebem as mesmas oito peças e montam uma palavra, ou passam. O curinga (?) vira qualquer letra e vale 0. Ganha quem somar mais.|No duelo rápido, cada um escreve o que quiser, e ganha a maior soma.",
        "A match has five rounds. In each, both get the same eight tiles and make one word, or pass. A blank (?) is any letter and scores 0. The higher total wins.|In a quick duel, each writes anything, and the higher sum wins.";
    TABLE_OF: "Valores: {0}", "Values: {0}";
    RULES_EXERCISES: "De onde vêm as regras", "Where the rules come from";
    RULES_ERRATA: "Cada jogo nasceu de um exercício de programação. Três exemplos impressos no do Palpite contradizem a própria regra, e aqui vale a regra:|rosa / erna dá _r_A (o _rrA impresso é do palpite erra);|pisar / podia dá P__ia (foi impresso P_ia_);|o jogo de roer tem três linhas ROE_ (foram impressas duas).",
        "Each game began as a programming exercise. Three examples printed in Palpite's contradict its own rule, and here the rule wins:|rosa / erna gives _r_A (the printed _rrA belongs to the guess erra);|pisar / podia gives P__ia (printed as P_ia_);|the roer game has three ROE_ lines (two were printed).";

    PAGE_LANGUAGE: "Idioma da página", "Language of the page";
    THEME: "Tema", "Theme";
    THEMES: "Automático|Claro|Escuro", "Automatic|Light|Dark";
    OFFLINE: "Sem internet", "Offline";
    OFFLINE_NOTE: "Os três jogos já funcionam sem internet depois da primeira visita. Baixe o resto para ter os dicionários inteiros e o treinador.",
        "All three games work offline after a first visit. Download the rest to have the whole dictionaries and the coach.";
    OFFLINE_UNAVAILABLE: "Neste endereço ou navegador não dá para jogar sem internet.", "Offline play is not available at this address or in this browser.";
    DOWNLOAD_ALL: "Baixar tudo ({0},{1} MB)", "Download everything ({0}.{1} MB)";
    ALL_DOWNLOADED: "Está tudo baixado: pode jogar sem internet.", "Everything is downloaded: you can play offline.";
    YOUR_GAMES: "Seus jogos", "Your games";
    GAMES_NOTE: "Seus jogos ficam só neste aparelho. Exporte-os para ter uma cópia ou levar para outro. Importar soma ao que você já tem.",
        "Your games live on this device alone. Export them to keep a copy or move to another. Importing adds to what you have.";
    EXPORT: "Exportar", "Export";
    IMPORT: "Importar", "Import";
    IMPORTED: "Importado: {0} [jogo novo|jogos novos], {1} [atualizado|atualizados], {2} que você já tinha.",
        "Imported: {0} new [game|games], {1} updated, {2} that you already had.";
    IMPORT_ERRORS: "O arquivo passa do limite de 20 MB.|Esse arquivo não é uma exportação do Pecinhas.|O arquivo é de uma versão mais nova: atualize a página.|O arquivo está incompleto: falta o final.|O arquivo foi alterado ou está danificado.",
        "The file is over the limit of 20 MB.|That file is not a Pecinhas export.|The file is from a newer version: update the page.|The file is incomplete: its end is missing.|The file has been altered or damaged.";
    NOTHING_CHANGED: "{0} Nada mudou.", "{0} Nothing was changed.";
    ERASE_ALL: "Apagar tudo", "Erase everything";
    ERASE_TITLE: "Apagar tudo?", "Erase everything?";
    ERASE_NOTE: "Jogos, sequências e ajustes somem deste aparelho, e não dá para desfazer.",
        "Games, streaks and settings will be gone from this device, and it cannot be undone.";
    EXPORT_FIRST: "Exportar antes", "Export first";
    ERASE_CONFIRM: "Apagar de vez", "Erase for good";
    ERASED: "Tudo foi apagado.", "Everything has been erased.";

    CREDITS_INTRO: "O Pecinhas é software livre, sob a licença MIT ou Apache-2.0. Não tem anúncios, contas nem rastreadores. As listas de palavras são versões modificadas destas obras:",
        "Pecinhas is free software, under the MIT or Apache-2.0 licence. It has no adverts, accounts or trackers. Its word lists are modified versions of these works:";
    CREDIT_ROLES: "palavras do português|frequência das palavras do português|classes gramaticais do português|palavras do inglês|classes gramaticais do inglês",
        "Portuguese words|Portuguese word frequency|Portuguese parts of speech|English words|English parts of speech";
    NOTICES: "Origem e licenças das palavras", "Word sources and licences";
    CODE_NOTICES: "Licenças das bibliotecas", "Licences of the libraries";
}
