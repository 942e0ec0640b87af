//! How to play Palpite.

use yew::prelude::*;

use super::card::{COACH, ONE_BOARD, WITH_FRIEND};
use super::clue_row::{ClueRow, REPEATED_LETTERS, example, repeated_letters};
use super::text as t;
use crate::logic::games::palpite::modes::SINGLE;
use crate::logic::games::palpite::{Clue, ClueRule, Difficulty, Explanation, Mark};
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::platform::parts::Part;
use crate::web::shared::RulesSection;
use crate::web::text::{Label, Text, common};
use crate::web::widgets::{Kind, Link, Look, TileView};

texts! {
    GOAL: "Descubra a palavra secreta em até seis palpites. A cada palpite, as peças mostram se você está perto.",
        "Find the secret word in six guesses or fewer. After each guess, the tiles show how close you are.";
    ACCENTS: "Nem pense nos acentos: eles aparecem sozinhos, e Ç é C.", "Never mind accents: they appear by themselves.";
    TIPS_TITLE: "Bom saber", "Good to know";
    TAPPING: "Toque numa peça para entender a pista, ou numa casa vazia para escrever fora de ordem. No teclado, use as setas.",
        "Tap a tile to have its clue explained, or an empty square to write out of order. On a keyboard, use the arrows.";
    FREE_MISTAKES: "Palavra repetida ou fora do dicionário não gasta palpite.",
        "A repeated word, or one that is not in the dictionary, costs no guess.";
    COLOURS: "Prefere verde e amarelo? Troque as cores nos ajustes.", "Prefer green and yellow? Change the colours in the settings.";
    MODES_TITLE: "Jeitos de jogar", "Ways to play";
    DIFFICULTY_TITLE: "Quer mais emoção?", "Want it harder?";
    DIFFICULTY_CHOICE: "Com uma palavra só, dá para mudar a dificuldade antes do primeiro palpite.",
        "With a single word, you can change the difficulty before your first guess.";
}

const MODES: [(Text, Text); 5] = [
    (
        ONE_BOARD,
        text!(
            "Uma palavra por dia, a mesma para todo mundo. Acerte todo dia para manter a sequência.",
            "One word a day, the same for everybody. Win each day to keep your streak."
        ),
    ),
    (
        text!("Dupla e Quadra", "Double and Quad"),
        text!(
            "Duas palavras em sete palpites, ou quatro em nove. Cada palpite vale para todas, e cada tecla se divide como os tabuleiros.",
            "Two words in seven guesses, or four in nine. Each guess goes to all of them, and each key is split as the boards are."
        ),
    ),
    (
        common::FREE,
        text!("Quantos jogos você quiser, com 4 a 8 letras.", "As many games as you like, with 4 to 8 letters."),
    ),
    (
        WITH_FRIEND,
        text!(
            "Você escolhe a palavra e alguém adivinha, do seu lado ou por link. Aqui o palpite não precisa estar no dicionário, e na regra simples toda letra repetida acende.",
            "You choose the word and someone guesses it, beside you or by link. Here a guess need not be in the dictionary, and under the simple rule every repeated letter lights up."
        ),
    ),
    (
        COACH,
        text!(
            "Sugere o próximo palpite e, no fim do jogo, conta o que foi talento e o que foi sorte.",
            "Suggests your next guess and, after a game, tells skill from luck."
        ),
    ),
];

pub const RULES: Part = Part::Screens(|_, _| Some(html! { <Rules /> }));

#[component]
fn Rules() -> Html {
    let language = use_language();
    let difficulties = [Difficulty::Hard, Difficulty::Strict].map(|mode| (mode.label(), t::demands(mode)));
    html! {
        <div class="page how-to">
            <RulesSection title={common::RULES} paragraphs={vec![GOAL, ACCENTS]}>
                if let Some(clue) = example(text!("pedal", "plant"), text!("pista", "pizza"), ClueRule::Counted, language) {
                    <ClueRow clue={clue.clone()} shows_letters=true />
                    {legend(&clue, language)}
                }
                <Link kind={Kind::Primary} label={common::LETS_PLAY.get(language)} to={SINGLE.address(None)} />
            </RulesSection>
            <RulesSection title={MODES_TITLE} paragraphs={Vec::new()}>{terms(&MODES, language)}</RulesSection>
            <RulesSection title={REPEATED_LETTERS} paragraphs={Vec::new()}>
                {repeated_letters(ClueRule::Counted, language)}
            </RulesSection>
            <RulesSection title={DIFFICULTY_TITLE} paragraphs={vec![DIFFICULTY_CHOICE]}>
                {terms(&difficulties, language)}
            </RulesSection>
            <RulesSection title={TIPS_TITLE} paragraphs={vec![TAPPING, FREE_MISTAKES, COLOURS]} />
        </div>
    }
}

/// The clue's first tile of each kind, with what it means.
fn legend(clue: &Clue, language: Language) -> Html {
    let kinds = [
        (Mark::Placed, Explanation::Placed),
        (Mark::Elsewhere, Explanation::Elsewhere),
        (Mark::Absent, Explanation::Absent),
    ];
    let line = |(wanted, why)| {
        let &(letter, mark) = clue.0.iter().find(|&&(_, mark)| mark == wanted)?;
        Some(html! {
            <li>
                <span aria-hidden="true"><TileView face={letter.to_string()} look={Look::from(mark)} /></span>
                {t::explanation(letter, why, language)}
            </li>
        })
    };
    html! { <ul class="legend">{for kinds.into_iter().filter_map(line)}</ul> }
}

fn terms(terms: &[(Text, Text)], language: Language) -> Html {
    let term =
        |(name, meaning): &(Text, Text)| html! { <><dt>{name.get(language)}</dt><dd>{meaning.get(language)}</dd></> };
    html! { <dl>{for terms.iter().map(term)}</dl> }
}
