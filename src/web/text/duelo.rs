//! Texts of Duelo.

texts! {
    PLAYER: "Jogador {0}", "Player {0}";
    WINS: "{0} venceu!", "{0} wins!";
    YOU_WIN: "Você venceu!", "You win!";
    TIE: "Empate!", "Tie!";
    QUICK_INTRO: "Cada um escreve uma palavra. Ganha a que somar mais pontos.", "Each writes a word. The one worth more points wins.";
    COMPARE: "Duelar", "Duel";

    MATCH_INTRO: "Cinco rodadas, com as mesmas oito peças para os dois. Ganha quem somar mais pontos.",
        "Five rounds, with the same eight tiles for both. The higher total wins.";
    OPPONENT: "Contra quem?", "Against whom?";
    OPPONENTS: "Computador|A dois|Por link", "Computer|Two players|By link";
    LEVEL: "Nível", "Level";
    LEVELS: "Fácil|Médio|Difícil", "Easy|Medium|Hard";
    LINK_NOTE: "Você joga as cinco rodadas e manda o link. A outra pessoa joga quando puder.",
        "You play all five rounds and send the link. Your friend plays when they can.";
    LOCAL_NOTE: "Duas pessoas neste aparelho, uma de cada vez.", "Two people on this device, one at a time.";
    YOUR_NAME: "Seu nome", "Your name";
    NAME_OF: "Nome do jogador {0}", "Player {0}'s name";
    NAME_TOO_LONG: "Um nome pode ter até {0} caracteres.", "A name can have up to {0} characters.";
    CLOCK: "Tempo por rodada", "Time for each round";
    NO_CLOCK: "Livre", "Off";
    SECONDS: "{0} s", "{0} s";
    START: "Começar", "Start";
    YOU: "Você", "You";
    COMPUTER: "Computador", "Computer";
    INVITED: "{0} desafiou você!", "{0} has challenged you!";
    WORDS_ARE: "As palavras são {0}.", "The words are {0}.";
    TIMED: "Cada rodada tem {0} segundos.", "Each round lasts {0} seconds.";

    ROUND: "Rodada {0} de {1}", "Round {0} of {1}";
    SCORES: "Placar", "Scores";
    TURN_OF: "Vez de {0}.", "{0}'s turn.";
    MAKE_A_WORD: "Monte a palavra que vale mais.", "Make the word that is worth the most.";
    PASS: "Passar", "Pass";
    PASSED: "passou", "passed";
    TIME_UP: "O tempo acabou. ", "Time is up. ";
    TIME_SHORT: "Faltam {0} segundos.", "{0} seconds left.";
    HAND_OVER: "Passe o aparelho para {0}.", "Hand the device to {0}.";
    KEPT_HIDDEN: "A palavra de {0} fica escondida até você jogar.", "{0}'s word stays hidden until you have played.";
    READY: "Ver minhas peças", "Show my tiles";
    PLAYED: "{0}: {1}, {2} [ponto|pontos]. ", "{0}: {1}, {2} [point|points]. ";
    BEST_WORD: "Melhor palavra", "Best word";
    NEXT_ROUND: "Próxima rodada", "Next round";
    NEXT_ROUND_FOR: "Próxima rodada: vez de {0}", "Next round: {0}'s turn";
    SEE_RESULT: "Ver o resultado", "See the result";
    NOW_SEND: "Agora é mandar o link!", "Now send the link!";
    AWAIT_REPLY: "Quando a resposta chegar, abra o link dela para ver quem venceu.",
        "When the reply comes, open its link to see who won.";
    INVITE_MESSAGE: "Topa um Duelo de palavras? Já joguei as minhas cinco.", "Up for a word duel? I have played my five.";
    RESULT_MESSAGE: "Duelo: {0} {1} × {2} {3}", "Duelo: {0} {1} × {2} {3}";
    REMATCH: "Revanche", "Rematch";
    NEW_MATCH: "Nova partida", "New match";
    NO_SUCH_MATCH: "Essa partida não está neste aparelho.", "That match is not on this device.";
    NO_MATCHES: "Suas partidas vão aparecer aqui.", "Your matches will appear here.";
    AWAITING: "esperando resposta", "awaiting a reply";
}
