//! What the game says: of a move that was made, of the tiles that are laid, and of what went wrong.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::desk::Slip;
use crate::logic::games::mosaico::screens::play::{Note, Phase, Play, Preview};
use crate::logic::games::mosaico::screens::reading::{Reading, Standing};
use crate::logic::games::mosaico::{FormedWord, Match, Move, Refusal, Turn};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::mosaico::names::name;
use crate::web::shared::Term;
use crate::web::text::{Label, Text, common as t};
use crate::web::widgets::StatusLine;

texts! {
    FIRST_STEP: "Toque nas peças para formar uma palavra que passe pela estrela.", "Tap tiles to make a word that covers the star.";
    NEXT_STEP: "Toque numa casa e depois nas peças.", "Tap a square, and then tiles.";
    PICKED: "Agora toque na casa onde a peça vai.", "Now tap the square that the tile goes on.";
    THINKING: "O computador está pensando…", "The computer is thinking…";
    SEEKING: "Procurando uma dica…", "Looking for a hint…";
    SEND_LINK: "Agora mande o link e espere a resposta.", "Now send the link, and wait for the reply.";
    PUT_AWAY: "Arquivada, até a resposta chegar.", "Put away, until the reply comes.";
    NO_SUCH_TILE: "Falta a peça {0}.", "There is no {0} tile.";
    BAG_TOO_LOW: "Só dá para trocar com sete peças ou mais no saco.", "An exchange needs seven tiles or more in the bag.";
}

fn note(note: &Note, language: Language) -> String {
    match note {
        Note::Slip(Slip::Lacking(letter)) => NO_SUCH_TILE.with(language, &[letter]),
        Note::Slip(Slip::Unaimed) => text!("Escolha uma casa primeiro.", "Choose a square first.").get(language).into(),
        Note::Slip(Slip::Edge) => text!("O tabuleiro acaba aqui.", "The board ends here.").get(language).into(),
        Note::Refused(why) => refusal(why, language),
        Note::NotHerTurn => text!("Ainda não é a sua vez.", "It is not your turn yet.").get(language).into(),
        Note::NoHint => {
            text!("Não achei palavra conhecida. Que tal trocar ou passar?", "No everyday word fits. Exchange, or pass?")
                .get(language)
                .into()
        }
    }
}

fn refusal(refusal: &Refusal, language: Language) -> String {
    let plain = |text: Text| text.get(language).to_owned();
    match refusal {
        Refusal::GameOver => plain(text!("A partida já acabou.", "The game is over.")),
        Refusal::NoTiles => plain(text!("Ponha peças no tabuleiro primeiro.", "Lay some tiles first.")),
        Refusal::TooManyTiles => plain(text!("São no máximo sete peças.", "A move has seven tiles at most.")),
        Refusal::NotInLine => {
            plain(text!("As peças têm que ficar numa linha ou coluna só.", "The tiles must be in one row or column."))
        }
        Refusal::Taken(square) => {
            text!("Já tem peça em {0}.", "There is a tile on {0} already.").with(language, &[square])
        }
        Refusal::Gap(square) => text!("Ficou um buraco em {0}.", "There is a gap at {0}.").with(language, &[square]),
        Refusal::OffCentre => plain(text!(
            "A primeira palavra passa pela estrela do meio.",
            "The first word covers the star in the middle."
        )),
        Refusal::LoneTile => {
            plain(text!("A palavra precisa de duas letras ou mais.", "A word needs two letters or more."))
        }
        Refusal::Apart => plain(text!(
            "A palavra tem que encostar numa peça do tabuleiro.",
            "The word must touch a tile on the board."
        )),
        Refusal::MissingTile(face) => NO_SUCH_TILE.with(language, &[face]),
        Refusal::NotWords(words) => {
            let sentence = match words.len() {
                1 => text!("{0} não está no dicionário.", "{0} is not in the dictionary."),
                _ => text!("{0} não estão no dicionário.", "{0} are not in the dictionary."),
            };
            sentence.with(language, &[&words.iter().map(Word::upper).collect::<Vec<_>>().join(", ")])
        }
        Refusal::BagTooLow(_) => plain(BAG_TOO_LOW),
    }
}

/// A formed word, without accents.
pub fn spelt(word: &FormedWord) -> String {
    word.letters().iter().map(|letter| letter.upper()).collect()
}

/// What a turn did, without its word. It never tells which tiles were exchanged.
pub fn deed(played: Move, language: Language) -> String {
    match played {
        Move::Lay(_) => text!("jogou", "played").get(language).into(),
        Move::Exchange(tiles) => {
            text!("trocou {0} [peça|peças]", "exchanged {0} [tile|tiles]").with(language, &[&tiles.len()])
        }
        Move::Pass => text!("passou a vez", "passed").get(language).into(),
        Move::Resign => text!("desistiu", "resigned").get(language).into(),
    }
}

/// The whole of a move, for someone who doesn't see the board.
fn announcement(played: &Match, turn: &Turn, language: Language) -> String {
    let mut sentence = format!("{} {}", name(played, turn.player, language), deed(turn.played, language));
    if let Some(word) = turn.formed.as_ref().and_then(|formed| formed.words.first()) {
        let (way, points) = (word.direction.label().get(language), t::POINTS.with(language, &[&turn.score()]));
        sentence += &text!(" {0} em {1}, {2}: {3}", " {0} at {1}, {2}: {3}")
            .with(language, &[&spelt(word), &word.start, &way, &points]);
    }
    sentence + "."
}

fn term(word: &Word, words: Language) -> Html {
    html! { <Term key={word.as_str()} word={word.clone()} language={words} /> }
}

fn last_move(state: &Play, played: &Match, turn: &Turn, language: Language) -> Html {
    html! {
        <p>
            <bdi>{name(played, turn.player, language)}</bdi>{" "}{deed(turn.played, language)}
            if let Some(Some(word)) = state.words.last() {
                {" "}<b>{vec![term(word, played.language())]}</b>{": "}{t::POINTS.with(language, &[&turn.score()])}
            }
            {"."}
        </p>
    }
}

fn preview(Preview { formed, readings, .. }: &Preview, words: Language, language: Language) -> Html {
    let chip = |(word, reading): (&FormedWord, &Reading)| {
        let (name, sign, meaning) = match reading.standing {
            Standing::Known => ("known", "✓", text!("vale", "is a word")),
            Standing::Unknown => ("unknown", "✕", text!("não vale", "is not a word")),
            Standing::NotYet(_) => ("unsure", "…", text!("falta conferir", "is not checked yet")),
        };
        html! {
            <li data-standing={name}>
                <span aria-hidden="true">{sign}</span>
                if reading.standing == Standing::Known { {term(&reading.word, words)} } else { {reading.word.upper()} }
                <span class="unseen">{format!(" {}, ", meaning.get(language))}</span>
                <small>{word.score}</small>
            </li>
        }
    };
    html! {
        <ul class="formed">
            {for formed.words.iter().zip(readings).map(chip)}
            if formed.bonus > 0 {
                <li data-standing="bonus">{text!("Sete peças! +{0}", "All seven! +{0}").with(language, &[&formed.bonus])}</li>
            }
        </ul>
    }
}

fn next_step(state: &Play, played: &Match) -> Option<Text> {
    match state.phase {
        Phase::TheirTurn if state.is_put_away => Some(PUT_AWAY),
        Phase::TheirTurn if played.awaits_friend() => Some(SEND_LINK),
        Phase::TheirTurn => Some(THINKING),
        Phase::HerTurn if state.wants_hint => Some(SEEKING),
        Phase::HerTurn if state.desk.picked.is_some() => Some(PICKED),
        Phase::HerTurn if played.game.board().is_empty() => Some(FIRST_STEP),
        Phase::HerTurn if played.game.turns().len() < 5 => Some(NEXT_STEP),
        Phase::HerTurn => Some(text!("Sua vez.", "Your turn.")),
        Phase::Missing | Phase::Loading(_) | Phase::HandOver | Phase::Over => None,
    }
}

/// The lines between the board and the rack. They show one thing at a time, the most pressing.
pub fn lines(state: &Play, played: &Match, language: Language) -> Html {
    let (words, last) = (played.language(), played.game.turns().last());
    let unchecked = state.preview.as_ref().ok().and_then(Preview::unchecked);
    let pressing = match (&state.preview, unchecked.filter(|_| state.is_sent)) {
        // The next player's unsent tiles are as secret as her rack.
        _ if state.phase == Phase::HandOver => None,
        _ if state.status.note.is_some() => Some(Html::default()),
        (_, Some((word, _))) => Some(t::NEEDS_DICTIONARY.with(language, &[&word.upper()]).into()),
        _ if state.wants_hint || state.desk.picked.is_some() => None,
        _ if !state.cursor_words.is_empty() => Some(html! {
            <ul class="formed">
                <li class="muted">{text!("O que quer dizer?", "What does it mean?").get(language)}</li>
                {for state.cursor_words.iter().map(|reading| html! { <li data-standing="old">{term(&reading.word, words)}</li> })}
            </ul>
        }),
        (Ok(laid), _) => Some(preview(laid, words, language)),
        (Err(Refusal::NoTiles | Refusal::LoneTile), _) => None,
        (Err(why), _) => Some(html! { <span class="muted">{refusal(why, language)}</span> }),
    };
    let is_calm = pressing.is_none();
    html! {
        <div class="lines">
            <StatusLine status={state.status.map(|said| note(said, language))}>{pressing.unwrap_or_default()}</StatusLine>
            <p class="unseen" aria-live="polite">{last.map(|turn| announcement(played, turn, language)).unwrap_or_default()}</p>
            if let Some(turn) = last.filter(|turn| is_calm && turn.played != Move::Resign) { {last_move(state, played, turn, language)} }
            if let Some(step) = next_step(state, played).filter(|_| is_calm) { <p class="muted">{step.get(language)}</p> }
        </div>
    }
}
