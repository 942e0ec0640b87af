//! How Duelo is played.

use yew::prelude::*;

use super::card::{self, QUICK_DUEL};
use super::characters::character;
use super::face::{Face, Who};
use crate::logic::games::duelo::{Level, modes};
use crate::logic::rack::Rack;
use crate::logic::words::language::Language;
use crate::logic::words::scoring::Scoring;
use crate::logic::words::word::Word;
use crate::web::hooks::use_language;
use crate::web::shared::{LetterValues, RulesSection, Term};
use crate::web::text::{Label, common as t};
use crate::web::widgets::{Kind, LaidWord, Link, ValuedTiles};

texts! {
    BASICS_TITLE: "Quem faz mais pontos?", "Who scores more?";
    BASICS: "São cinco rodadas. Em cada uma, os dois recebem as mesmas oito peças e montam uma palavra, sem ver a do outro. No fim, ganha quem somar mais.",
        "There are five rounds. In each, both get the same eight tiles and make a word, without seeing the other's. The higher total wins.";
    STAKES_TITLE: "Para virar o jogo", "To turn the game around";
    PRIZE: "Usou as oito peças? Ganha mais 10 pontos. Toda partida tem pelo menos uma rodada em que dá.",
        "Use all eight tiles for 10 more points. Every match has at least one round where it can be done.";
    DOUBLE: "A última rodada vale o dobro.", "The last round counts double.";
    FREE_TRIES: "Tentar uma palavra que não existe não custa nada. O curinga (?) vira qualquer letra e vale 0.",
        "Trying a word that doesn't exist costs nothing. A blank (?) is any letter, and scores 0.";
    DAILY: "Todo mundo recebe as mesmas peças e enfrenta as mesmas palavras do Seu Galo. Ganhe dele todo dia para manter a sequência: empate não vale.",
        "Everyone gets the same tiles, and faces the same words from Seu Galo. Beat him every day to keep your streak: a tie won't do.";
    MARKS: "No resultado que você compartilha, ✅ é rodada ganha, ❌ é perdida, 🤝 é empate e ⭐ é quando nenhuma palavra conhecida valia mais que a sua.",
        "In the result that you share, ✅ is a round won, ❌ one lost, 🤝 a tie, and ⭐ means that no everyday word was worth more than yours.";
    MATCH: "Jogue contra o computador, com alguém do seu lado ou por link. Por link, você joga primeiro e manda; a outra pessoa joga e manda o resultado de volta.",
        "Play the computer, someone beside you, or a friend by link. By link, you play first and send it; your friend plays and sends the result back.";
    CLOCK: "Quer emoção? Ligue o relógio. Ele só anda enquanto você vê as peças e, quando o tempo acaba, vale a palavra que estiver na mesa.",
        "For a thrill, turn on the clock. It runs only while you can see the tiles, and when time is up the word on the table counts.";
    COMPUTER: "O computador só joga palavras conhecidas, e nunca espia a sua.",
        "The computer plays only everyday words, and never peeks at yours.";
    QUICK: "Cada um escreve o que quiser, sem dicionário, e ganha a maior soma. Ali você escolhe a tabela de valores.",
        "Each writes anything, with no dictionary, and the higher sum wins. There, you choose the table of values.";
    VALUES: "Os valores das partidas seguem o idioma das palavras. Acento não muda nada.",
        "A match's values follow the language of its words. Accents change nothing.";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Language,
}

#[component]
pub fn RulesPage(&Props { words }: &Props) -> Html {
    let language = use_language();
    let introduce = |level: Level| {
        html! {
            <li>
                <Face who={Who::Computer(level)} />
                <b>{level.label().get(language)}</b>
                <small>{character(level).get(language)}</small>
            </li>
        }
    };
    html! {
        <div class="page rack-rules">
            <RulesSection title={BASICS_TITLE} paragraphs={vec![BASICS]}>
                {example(words, language)}
                <Link kind={Kind::Primary} label={t::LETS_PLAY.get(language)} to={modes::DAILY.address(None)} />
            </RulesSection>
            <RulesSection title={STAKES_TITLE} paragraphs={vec![PRIZE, DOUBLE, FREE_TRIES]} />
            <RulesSection title={t::TODAY} paragraphs={vec![DAILY, MARKS]} />
            <RulesSection title={card::MATCH} paragraphs={vec![MATCH, CLOCK, COMPUTER]}>
                <ul class="levels">{for Level::OFFERED.map(introduce)}</ul>
            </RulesSection>
            <RulesSection title={QUICK_DUEL} paragraphs={vec![QUICK]} />
            <RulesSection title={t::VALUES_TITLE} paragraphs={vec![VALUES]}><LetterValues values={words.values()} /></RulesSection>
        </div>
    }
}

/// A rack, on which a short word beats a long one.
fn example(words: Language, language: Language) -> Option<Html> {
    let rack = Rack::from_faces(text!("ozratvim", "oxratfin").get(words))?;
    let scoring = Scoring::plain(words.values());
    let line = |text: &str| {
        let play = rack.play(&Word::parse(text).ok()?, scoring).ok()?;
        let points = t::POINTS.with(language, &[&play.score()]);
        Some(
            html! { <p><Term word={play.word.clone()} language={words} children={html! { <LaidWord {play} /> }} /><b>{points}</b></p> },
        )
    };
    Some(html! {
        <div class="example">
            <ValuedTiles tiles={rack.tiles().to_vec()} values={scoring.values} />
            {line(text!("ritmo", "train").get(words))?}
            {line(text!("voz", "fox").get(words))?}
        </div>
    })
}
