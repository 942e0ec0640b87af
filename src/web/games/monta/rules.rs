//! How to play.

use yew::prelude::*;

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
    AIM_TILES: "Você recebe nove peças e usa cada uma no máximo uma vez por palavra. A palavra vale a soma das letras, e a que cai na casa ×2 conta em dobro. Acento não importa.",
        "You get nine tiles, and use each at most once in a word. A word is worth the sum of its letters, and the one on the ×2 square counts double.";
    AIM_GOAL: "A meta é o valor de uma palavra conhecida, das melhores que essas peças dão. Chegou lá, com qualquer palavra do dicionário, ganhou. Errar não custa nada.",
        "The goal is the score of a familiar word, one of the best that the tiles make. Reach it with any word of the dictionary, and you win. A wrong try costs nothing.";
    CLIMB: "Suba até a meta", "Climb to the goal";
    CLIMB_STEPS: "Cada degrau pede mais pontos e uma palavra mais comprida. Empacou? A primeira dica dá o tamanho da palavra, a segunda diz o que ela significa, e as outras vão soltando as letras.",
        "Each step takes more points and a longer word. Stuck? The first hint gives the word's length, the second its meaning, and the others give its letters one by one.";
    COLLECT: "Colecione palavras", "Collect words";
    COLLECT_WORDS: "O jogo não acaba na meta. Toda palavra entra na sua coleção, e cada tijolinho vazio é uma que ainda falta achar. As mais compridas valem medalha 🏅. As raras valem pontos, mas ficam fora da conta.",
        "The game doesn't end at the goal. Every word joins your collection, and each empty brick is one that is left to find. The longest earn a medal 🏅. Rare words score, but are not counted.";
    COLLECT_STOP: "Pare quando quiser para ver as respostas. Toque numa palavra para saber o que ela quer dizer.",
        "Stop whenever you like, to see the answers. Tap a word to learn what it means.";
    WAYS: "Jeitos de jogar", "Ways to play";
    WAY_TODAY: "Hoje: as mesmas peças para todo mundo, novas à meia-noite. Bater a meta todo dia faz a sequência crescer.",
        "Today: the same tiles for everybody, new at midnight. Reach the goal each day to grow your streak.";
    WAY_FREE: "Livre: peças sorteadas, quantas vezes você quiser.", "Free: random tiles, as often as you like.";
    WAY_FINDER: "Melhor palavra: você digita as peças e a gente procura. Ganha a que vale mais; no empate, a mais curta, e depois a primeira em ordem alfabética. Numa partida de tabuleiro, diga também quais letras já estão na mesa.",
        "Best word: you type the tiles and we search. The highest score wins; in a tie, the shorter word, and then the first in alphabetical order. In a board game, add the letters that are already on the board.";
    HANDLING: "Toque, digite ou arraste as peças. No teclado, as setas movem a peça em foco e Esc limpa a palavra.",
        "Tap, type or drag the tiles. On a keyboard, the arrows move the focused tile and Esc clears the word.";
    PLAY: "Bora jogar", "Let's play";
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
        <div class="page monta-rules">
            <RulesSection title={AIM} paragraphs={vec![AIM_TILES, AIM_GOAL]}>
                <LaidWord {play} />
                <ValuedTiles tiles={rack.tiles().to_vec()} values={scoring.values} {used} />
                <p class="muted">{HANDLING.get(language)}</p>
            </RulesSection>
            <RulesSection title={CLIMB} paragraphs={vec![CLIMB_STEPS]}>
                <Standing rank={Rank::Great} score={best.score * 3 / 4} goal={best.score} {remark} />
            </RulesSection>
            <RulesSection title={COLLECT} paragraphs={vec![COLLECT_WORDS, COLLECT_STOP]} />
            <RulesSection title={WAYS} paragraphs={vec![WAY_TODAY, WAY_FREE, WAY_FINDER]} />
            <RulesSection title={t::VALUES_TITLE} paragraphs={vec![]}><LetterValues values={scoring.values} /></RulesSection>
            <Link kind={Kind::Primary} label={PLAY.get(language)} to={Route::TODAY.address()} />
        </div>
    }
}
