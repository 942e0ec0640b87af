//! How Mosaico is played.

use yew::prelude::*;

use super::board::{BoardView, premium_sample};
use super::example;
use crate::logic::games::mosaico::Premium;
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::shared::{LetterValues, RulesSection};
use crate::web::text::{Label, common as t};

texts! {
    BASICS_TITLE: "Cruze palavras, some pontos", "Cross words, add up points";
    BASICS: "Cada um tem sete peças. Na sua vez, ponha algumas numa linha ou coluna. A primeira palavra passa pela estrela, e as outras encostam no que já está no tabuleiro.",
        "Each player has seven tiles. On your turn, lay some in one row or column. The first word covers the star, and later ones touch what is on the board.";
    ALL_WORDS: "Toda palavra que se formar tem que existir, e todas marcam pontos. Errar não custa nada: você vê se vale antes de jogar.",
        "Every word that is formed must be a real one, and all of them score. A mistake costs nothing: you see whether it counts before you play.";
    SQUARES_TITLE: "Casas que multiplicam", "Squares that multiply";
    SQUARES: "Só valem no lance que as cobre. A estrela dobra a primeira palavra, e usar as sete peças de uma vez dá mais 50 pontos.",
        "They count only in the move that covers them. The star doubles the first word, and laying all seven tiles adds 50 points.";
    LAYING_TITLE: "Como pôr as peças", "Laying tiles";
    TAPS: "Toque numa casa e depois nas peças, na ordem. Outro toque na casa vira a seta. Também dá para arrastar, e deslizar o dedo no tabuleiro abre uma lupa.",
        "Tap a square, and then the tiles in order. Another tap on the square turns the arrow. You can drag them too, and sliding a finger over the board brings up a loupe.";
    TAKE_BACK: "Toque numa peça que você pôs para pegar de volta, ou numa palavra do tabuleiro para saber o que ela quer dizer.",
        "Tap a tile that you laid to take it back, or a word on the board to find out what it means.";
    KEYS: "No teclado: as setas andam, o espaço vira, as letras põem as peças e o Enter joga.",
        "On a keyboard, the arrows move, the space bar turns, letters lay tiles and Enter plays.";
    END_TITLE: "Como acaba", "How it ends";
    STUCK: "Sem ideia? Peça uma dica, passe a vez ou troque peças, enquanto o saco tiver sete ou mais.",
        "Stuck? Ask for a hint, pass, or exchange tiles while the bag has seven or more.";
    END: "Com o saco vazio, quem usar a última peça ganha o dobro do que sobrou com o outro. Seis vezes seguidas sem pontos também encerram a partida. Vence quem somar mais.",
        "Once the bag is empty, whoever lays their last tile gains twice what the other has left. Six turns in a row without a point end the game too. The higher total wins.";
    OPPONENTS_TITLE: "Com quem jogar", "Whom to play";
    OPPONENTS: "Contra o computador, que nunca espia as suas peças; com alguém do seu lado; ou por link, um lance de cada vez. Dá para ter várias partidas ao mesmo tempo, e arquivar a que ficou sem resposta.",
        "The computer, which never peeks at your tiles; someone beside you; or a friend by link, a move at a time. You can have several games going, and put away one that gets no reply.";
    VALUES: "Acento não muda nada. O curinga (?) vira qualquer letra e vale 0.", "Accents change nothing. A blank (?) is any letter, and scores 0.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn RulesPage(&Props { words }: &Props) -> Html {
    let language = use_language();
    let example = example::board(text!("H5 PED.CO", "H5 SQU.RE"), words);
    let legend =
        |premium: Premium| html! { <li><i>{premium_sample(premium, language)}</i>{premium.label().get(language)}</li> };
    html! {
        <div class="page">
            <RulesSection title={BASICS_TITLE} paragraphs={vec![BASICS, ALL_WORDS]}><BoardView ..example /></RulesSection>
            <RulesSection title={SQUARES_TITLE} paragraphs={vec![SQUARES]}>
                <ul class="premiums">{for Premium::MULTIPLYING.map(legend)}</ul>
            </RulesSection>
            <RulesSection title={LAYING_TITLE} paragraphs={vec![TAPS, TAKE_BACK, KEYS]} />
            <RulesSection title={END_TITLE} paragraphs={vec![STUCK, END]} />
            <RulesSection title={OPPONENTS_TITLE} paragraphs={vec![OPPONENTS]} />
            <RulesSection title={t::VALUES_TITLE} paragraphs={vec![VALUES]}><LetterValues values={words.values()} /></RulesSection>
        </div>
    }
}
