//! Texts of the games for two: choosing an opponent, taking turns, and who won.

texts! {
    OPPONENT: "Contra quem?", "Against whom?";
    COMPUTER: "Computador", "Computer";
    TWO_PLAYERS: "A dois", "Two players";
    BY_LINK: "Por link", "By link";
    LEVEL: "Nível", "Level";
    YOUR_NAME: "Seu nome", "Your name";
    NAME_TOO_LONG: "Um nome pode ter até {0} caracteres.", "A name can have up to {0} characters.";
    WORDS_ARE: "As palavras são {0}.", "The words are {0}.";
    START: "Começar", "Start";

    YOU: "Você", "You";
    PLAYER: "Jogador {0}", "Player {0}";
    HAND_OVER: "Passe o aparelho para {0}.", "Hand the device to {0}.";

    YOU_WIN: "Você venceu!", "You win!";
    WINS: "{0} venceu!", "{0} wins!";
    TIE: "Empate!", "Tie!";
    REMATCH: "Revanche", "Rematch";
    HISTORY: "Histórico", "History";
}
