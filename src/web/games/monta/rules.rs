//! How to play.

use yew::prelude::*;

use super::card;
use super::standing::{Standing, next_step};
use crate::logic::games::monta::{Puzzle, Rank, Route};
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::shared::{LetterValues, RulesSection};
use crate::web::text::common as t;
use crate::web::widgets::{Kind, LaidWord, Link, ValuedTiles};

texts! {
    EXAMPLE: "aeijoqrsu 1 38 queijo", "aeioqrtuz 1 34 quartz";
    AIM: "Monte a palavra que vale mais", "Make the word that is worth the most";
    AIM_TILES: "São nove peças. A palavra vale a soma das letras, e a da casa ×2 conta em dobro. Acento não importa.",
        "You get nine tiles. A word is worth the sum of its letters, and the one on the ×2 square counts double.";
    AIM_GOAL: "Bateu a meta, ganhou. Errar não custa nada.", "Reach the goal, and you win. Wrong tries are free.";
    CLIMB: "Suba até a meta", "Climb to the goal";
    CLIMB_STEPS: "A meta é o valor de uma das melhores palavras conhecidas, mas qualquer uma do dicionário serve. Cada degrau pede mais pontos e mais letras.",
        "The goal is the score of one of the best everyday words, but any word of the dictionary will do. Each step takes more points and more letters.";
    CLIMB_HINTS: "Empacou? A primeira dica dá o tamanho da palavra, a segunda diz o que ela significa, e as outras vão soltando as letras.",
        "Stuck? The first hint gives the word's length, the second its meaning, and the others give its letters one by one.";
    COLLECT: "Colecione palavras", "Collect words";
    COLLECT_WORDS: "O jogo não acaba na meta. Toda palavra entra na sua coleção, e cada tijolinho vazio é uma que ainda falta achar. As mais compridas valem medalha 🏅. As raras valem pontos, mas ficam fora da conta.",
        "The game doesn't end at the goal. Every word joins your collection, and each empty brick is one that is left to find. The longest earn a medal 🏅. Rare words score, but are not counted.";
    COLLECT_STOP: "Pare quando quiser para ver as respostas. Toque numa palavra para saber o que ela quer dizer.",
        "Stop whenever you like, to see the answers. Tap a word to learn what it means.";
    WAYS: "Hoje e Livre", "Today and Free";
    WAY_TODAY: "As peças de hoje são as mesmas para todo mundo, e mudam à meia-noite. Bata a meta todo dia para manter a sequência.",
        "Today's tiles are the same for everyone, and change at midnight. Reach the goal every day to keep your streak.";
    WAY_FREE: "No modo livre, sorteie quantas quiser.", "In free play, draw as many racks as you like.";
    HANDLING: "Toque, digite ou arraste as peças. No teclado, as setas movem a peça em foco e Esc limpa a palavra.",
        "Tap, type or drag the tiles. On a keyboard, the arrows move the focused tile and Esc clears the word.";
    FINDER_SEARCH: "Você digita as peças e a gente procura. Ganha a que vale mais; no empate, a mais curta, e depois a primeira em ordem alfabética.",
        "You type the tiles and we search. The highest score wins; in a tie, the shorter word, and then the first in alphabetical order.";
    FINDER_BOARD: "Numa partida de tabuleiro, diga também quais letras já estão na mesa.",
        "In a board game, add the letters that are already on the board.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn Rules(&Props { words }: &Props) -> Html {
    let language = use_language();
    let Some(Puzzle { rack, scoring, best }) = Puzzle::parse(EXAMPLE.get(words), words) else { return Html::default() };
    let Ok(play) = rack.play(&best.word, scoring) else { return Html::default() };
    let used: Vec<usize> = play.tiles.iter().map(|laid| laid.index).collect();
    let remark = next_step(Rank::Great, best.score, language);
    html! {
        <div class="page rack-rules monta-rules">
            <RulesSection title={AIM} paragraphs={vec![AIM_TILES, AIM_GOAL]}>
                <LaidWord {play} />
                <ValuedTiles tiles={rack.tiles().to_vec()} values={scoring.values} {used} />
                <Link kind={Kind::Primary} label={t::LETS_PLAY.get(language)} to={Route::TODAY.address()} />
            </RulesSection>
            <RulesSection title={CLIMB} paragraphs={vec![CLIMB_STEPS, CLIMB_HINTS]}>
                <Standing rank={Rank::Great} score={best.score * 3 / 4} goal={best.score} {remark} />
            </RulesSection>
            <RulesSection title={COLLECT} paragraphs={vec![COLLECT_WORDS, COLLECT_STOP]} />
            <RulesSection title={WAYS} paragraphs={vec![WAY_TODAY, WAY_FREE, HANDLING]} />
            <RulesSection title={card::FINDER} paragraphs={vec![FINDER_SEARCH, FINDER_BOARD]} />
            <RulesSection title={t::VALUES_TITLE} paragraphs={vec![]}><LetterValues values={scoring.values} /></RulesSection>
        </div>
    }
}
