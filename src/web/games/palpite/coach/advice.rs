//! What the assistant makes of its rows, put into words.

use yew::prelude::*;

use super::phrasing::{POSSIBLE, Tongues, WIDENED, about_board};
use crate::logic::games::palpite::coach::screens::assistant::{AssistantScreen, Finding};
use crate::logic::games::palpite::coach::{Advice, Contradiction, Listing, Suggestion};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::hooks::on;
use crate::web::text::Tenths;
use crate::web::widgets::{Button, Kind};

/// More possible words than this are shown only when asked for.
const SHOWN_UNASKED: usize = 40;

texts! {
    CONTRADICTION: "As pistas não batem", "The clues disagree";
    SOLVED: "Na mosca!", "Solved!";
    COUNT: "{0} [palavra possível|palavras possíveis]", "{0} possible [word|words]";
    NO_WORD: "Nenhuma palavra serve", "No word fits";
    CHECK_CLUES: "Nem no dicionário inteiro. Confira as cores e o idioma.",
        "Not even in the whole dictionary. Check the colours and the language.";
    BEST_GUESSES: "Melhores palpites", "Best guesses";
    TO_FINISH: "acerta em", "wins in";
    ABOUT_AVERAGE: "O número é a média de palpites até acertar.", "The number is how many guesses a win takes, on average.";
    PROVEN: "Pode confiar: nenhuma palavra comum ganha de {0}.", "Proven: no common word beats {0}.";
    BEST_FOUND: "{0} foi a melhor que o treinador achou.", "{0} is the best that the coach found.";
    LIKELIER: "Mais cotadas:", "Likelier:";
    ALSO: "Também servem:", "These fit too:";
    AND_MORE: " e mais {0}", " and {0} more";
    SHOW_MORE: "Mostrar mais", "Show more";
}

pub fn headline(state: &AssistantScreen, language: Language) -> Html {
    let prefix = |board| about_board(board, state.sheet.boards(), language);
    let (headline, remark) = match &state.finding {
        Finding::Unknown => return Html::default(),
        Finding::Solved => (SOLVED.get(language).into(), String::new()),
        Finding::Contradiction { board, found } => {
            (CONTRADICTION.get(language).into(), prefix(*board) + &disagreement(found, language))
        }
        Finding::Advice(Advice { boards, .. }) => {
            let open = || boards.iter().enumerate().filter_map(|(board, words)| Some((board, words.as_ref()?)));
            let count =
                |words: &Option<Listing>| words.as_ref().map_or("✓".to_owned(), |words| words.count.to_string());
            let counted = match &boards[..] {
                [only] => COUNT.with(language, &[&count(only)]),
                _ => {
                    format!(
                        "{}: {}",
                        POSSIBLE.get(language),
                        boards.iter().map(count).collect::<Vec<_>>().join("\u{a0}·\u{a0}")
                    )
                }
            };
            match (open().find(|(_, words)| words.count == 0), open().find(|(_, words)| words.are_rare)) {
                (Some((board, _)), _) => (prefix(board) + NO_WORD.get(language), CHECK_CLUES.get(language).into()),
                (None, Some((board, _))) => (counted, prefix(board) + WIDENED.get(language)),
                (None, None) => (counted, String::new()),
            }
        }
    };
    html! { <><strong>{headline}</strong><p>{remark}</p></> }
}

pub fn card(state: &AssistantScreen, advice: &Advice, on_play: &Callback<Word>, tongues: Tongues) -> Html {
    let (language, Some(best)) = (tongues.page, advice.suggestions.first()) else { return Html::default() };
    let is_settled = best.only_on.is_some();
    let line = |suggestion: &Suggestion| {
        html! {
            <li>
                <button type="button" onclick={on(on_play, suggestion.word.clone())}>
                    <b>{suggestion.word.upper()}</b>{" "}
                    <small>{pitch(suggestion, advice, language)}</small>{" "}
                    if let Some(tenths) = suggestion.tenths.filter(|_| !is_settled) {
                        <span><span class="unseen">{TO_FINISH.get(language)}{" "}</span>{Tenths(tenths, language).to_string()}</span>
                    }
                </button>
            </li>
        }
    };
    let words = advice.boards.get(state.board).cloned().flatten();
    let words = words.filter(|words| words.count > 0 && state.sheet.word_length().is_some());
    html! {
        <section class="card" aria-label={BEST_GUESSES.get(language)} aria-busy={state.consultation.is_pending.then_some("true")}>
            <h2>{BEST_GUESSES.get(language)}</h2>
            <ol>{for advice.suggestions.iter().map(line)}</ol>
            if best.tenths.is_some() && !is_settled {
                <p class="muted">
                    {ABOUT_AVERAGE.get(language)}{" "}
                    {tongues.naming(if advice.is_proven { PROVEN } else { BEST_FOUND }, [&best.word], &[])}
                </p>
            }
            if let Some(words) = words {
                <PossibleWords prefix={about_board(state.board, advice.boards.len(), language)} {words} {tongues} />
            }
        </section>
    }
}

fn pitch(&Suggestion { only_on, may_win, worst_case, .. }: &Suggestion, advice: &Advice, language: Language) -> String {
    if let Some(board) = only_on {
        let text = if advice.boards[board].as_ref().is_some_and(|words| words.are_rare) {
            text!("É a única que o treinador conhece que serve.", "It is the only word the coach knows that fits.")
        } else {
            text!("É a única palavra comum que serve.", "It is the only common word that fits.")
        };
        return about_board(board, advice.boards.len(), language) + text.get(language);
    }
    let text = match (advice.boards.iter().flatten().count() > 1, may_win, worst_case > 1) {
        (false, true, true) => {
            text!("Pode ser ela. Senão, sobram até {0}.", "It may be this. If not, up to {0} remain.")
        }
        (false, true, false) => {
            text!("Pode ser ela. Senão, você descobre qual é.", "It may be this. If not, you'll know which.")
        }
        (false, false, true) => {
            text!("Só testa letras. Sobram até {0}.", "It only tests letters. Up to {0} remain.")
        }
        (false, false, false) => {
            text!("Só testa letras, mas entrega a resposta.", "It only tests letters, but gives the answer away.")
        }
        (true, true, true) => {
            text!("Pode ser uma delas. Sobram até {0} para cada.", "It may be one of them. Up to {0} remain for each.")
        }
        (true, true, false) => {
            text!("Pode ser uma delas, e entrega o resto.", "It may be one of them, and gives the rest away.")
        }
        (true, false, true) => {
            text!("Só testa letras. Sobram até {0} para cada.", "It only tests letters. Up to {0} remain for each.")
        }
        (true, false, false) => {
            text!("Só testa letras, mas entrega todas.", "It only tests letters, but gives them all away.")
        }
    };
    text.with(language, &[&worst_case])
}

#[derive(PartialEq, Properties)]
struct PossibleWordsProps {
    prefix: String,
    words: Listing,
    tongues: Tongues,
}

#[component]
fn PossibleWords(PossibleWordsProps { prefix, words, tongues }: &PossibleWordsProps) -> Html {
    // Other words are folded again, so that hundreds are not redrawn at every tap.
    let unfolded = use_state(|| None::<Listing>);
    let most = if unfolded.as_ref() == Some(words) { usize::MAX } else { SHOWN_UNASKED };
    let likely = &words.likely[..words.likely.len().min(most)];
    let others = &words.others[..words.others.len().min(most - likely.len())];
    let (language, hidden) = (tongues.page, words.count - likely.len() - others.len());
    let is_divided = !likely.is_empty() && words.count > words.likely.len();
    let all = words.clone();
    html! {
        <section class="possible" aria-label={POSSIBLE.get(language)}>
            <h3>{prefix}{POSSIBLE.get(language)}</h3>
            <p>
                if is_divided { <small>{LIKELIER.get(language)}{" "}</small> }
                {tongues.terms(likely)}
                if is_divided && !others.is_empty() { <br /><small>{ALSO.get(language)}{" "}</small> }
                {tongues.terms(others)}
                if hidden > 0 { {AND_MORE.with(language, &[&hidden])} }
            </p>
            if hidden > words.unnamed() {
                <Button kind={Kind::Quiet} label={SHOW_MORE.get(language)} on_press={Callback::from(move |()| unfolded.set(Some(all.clone())))} />
            }
        </section>
    }
}

fn disagreement(found: &Contradiction, language: Language) -> String {
    let rows: Vec<String> = found.rows().iter().map(|row| (row + 1).to_string()).collect();
    let Some((last, earlier)) = rows.split_last() else { return String::new() };
    let first = &earlier.join(", ");
    match *found {
        Contradiction::TwoLetters { letters: [one, other], position, .. } => text!(
            "A {0}ª letra é {1} no palpite {2}, mas é {3} no palpite {4}.",
            "Letter {0} is {1} in guess {2}, but {3} in guess {4}."
        )
        .with(language, &[&(position + 1), &one, first, &other, last]),
        Contradiction::HereAndNot { letter, position, .. } => text!(
            "A {0}ª letra é {1} no palpite {2}, mas o palpite {3} diz que não.",
            "Letter {0} is {1} in guess {2}, but guess {3} says that it is not."
        )
        .with(language, &[&(position + 1), &letter, first, last]),
        Contradiction::Copies { letter, allowed: 0, .. } => text!(
            "O palpite {0} diz que a palavra tem {1}, e o palpite {2} diz que não tem.",
            "Guess {0} says that the word has {1}, and guess {2} says that it has none."
        )
        .with(language, &[first, &letter, last]),
        Contradiction::Copies { letter, shown, allowed, .. } => text!(
            "O palpite {0} mostra {1} letras {2}, mas o palpite {3} diz que é só {4}.",
            "Guess {0} shows {1} of the letter {2}, but guess {3} allows only {4}."
        )
        .with(language, &[first, &shown, &letter, last, &allowed]),
        Contradiction::NoRoom { .. } if earlier.is_empty() => text!(
            "No palpite {0}, as letras que estão em outro lugar não têm para onde ir.",
            "In guess {0}, the letters that belong elsewhere have nowhere to go."
        )
        .with(language, &[last]),
        Contradiction::NoRoom { .. } => text!(
            "Juntando os palpites {0} e {1}, não sobra lugar para todas as letras.",
            "With guesses {0} and {1} together, there is no room for all the letters."
        )
        .with(language, &[first, last]),
    }
}
