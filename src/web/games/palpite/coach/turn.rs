//! One guess of a review.

use yew::prelude::*;

use super::figures::skill_and_luck;
use super::phrasing::{Tongues, WIDENED, about_board};
use crate::logic::games::palpite::coach::{Change, Figures, Grade, Listing, Narrowing, Reason, Turn, Verdict};
use crate::logic::games::palpite::{Board, Breach};
use crate::logic::words::language::Language;
use crate::logic::words::word::Word;
use crate::web::games::palpite::text::{ROW, board_prefix, breach};
use crate::web::text::{Label, Text};

texts! {
    AT_A_LOSS: "Aqui o treinador não conhecia nenhuma palavra que servisse.", "Here the coach knew no word that fitted.";
    SAME_MOVE: "O treinador jogaria o mesmo.", "The coach would have played the same.";
    AS_GOOD: "O treinador jogaria {0}, mas o seu palpite não fica atrás.",
        "The coach would have played {0}, but yours is as good.";
    RARE_FIT: "{0} não é das palavras comuns, mas combinava com todas as pistas.",
        "{0} is not a common word, but it fitted every clue.";
    SET_ASIDE: "Uma pista ficou de lado: {0}.", "A clue was set aside: {0}.";
    SET_ASIDE_WELL: "Uma pista ficou de lado ({0}), mas valeu para testar outras letras.",
        "A clue was set aside ({0}), but testing other letters was worth it.";
    ONE_NAMED: "Sobrou {0}.", "That left {0}.";
    SOME_NAMED: "Sobraram {0}.", "That left {0}.";
    COULD_HAVE_BEEN: "Podia ser: {0}.", "It could have been: {0}.";
    NARROWED: "palavras possíveis: de {0} para {1}", "possible words: from {0} to {1}";
    HIT: "acertou", "solved";
}

impl Label for Grade {
    fn label(self) -> Text {
        match self {
            Grade::Weak => text!("Dava para render mais", "This could have done more"),
            Grade::Fair => text!("Deu para o gasto", "A fair guess"),
            Grade::Good => text!("Bom palpite", "A good guess"),
            Grade::Great => text!("Ótimo palpite", "A great guess"),
            Grade::Best => text!("Palpite de craque", "A masterly guess"),
        }
    }
}

/// The rows are drawn at once, and the rest when the coach gets to the `turn`.
pub fn card(boards: &[Board], row: usize, turn: Option<&Turn>, ignored: Option<Breach>, tongues: Tongues) -> Html {
    let (language, title) = (tongues.page, ROW.with(tongues.page, &[&(row + 1)]));
    let open = || boards.iter().enumerate().filter(|(_, board)| row < board.clues.len());
    let Some(guess) = open().next().map(|(_, board)| &board.guesses[row]) else { return Html::default() };
    let line = |(index, board): (usize, &Board)| {
        let narrowing = turn.and_then(|turn| turn.boards.iter().find(|narrowing| narrowing.board == index));
        html! {
            <li data-board={(boards.len() > 1).then(|| (index + 1).to_string())}>
                <span class="unseen">{board_prefix(index, boards.len(), language)}</span>
                {tongues.played_row(board, row)}
                if let Some(narrowing) = narrowing { {counts(narrowing, language)} }
            </li>
        }
    };
    let notes = |turn: &Turn| {
        let about_guess = turn.verdict.iter().flat_map(|verdict| remarks(verdict, guess, ignored, tongues));
        let about_words = turn.boards.iter().filter_map(|narrowing| {
            Some(html! { <>{about_board(narrowing.board, boards.len(), language)}{named(narrowing, tongues)?}</> })
        });
        about_guess.chain(about_words).map(|note| html! { <li>{note}</li> }).collect::<Html>()
    };
    html! {
        <section class="card turn" aria-label={title.clone()}>
            <h3 class="unseen">{title}</h3>
            <ul class="clued">{for open().map(line)}</ul>
            if let Some(turn) = turn {
                <div class="stack">
                    <p>{headline(turn, language)}</p>
                    <ul class="muted">{notes(turn)}</ul>
                    {skill_and_luck(Some(Figures::of(std::slice::from_ref(turn))), language)}
                </div>
            }
        </section>
    }
}

fn counts(Narrowing { before, after, .. }: &Narrowing, language: Language) -> Html {
    let (shown, spoken) = match after {
        Some(after) => (after.count.to_string(), NARROWED.with(language, &[&before.count, &after.count])),
        None => ("✓".to_owned(), HIT.get(language).to_owned()),
    };
    html! { <span class="narrowed" role="img" aria-label={spoken}>{before.count}{" → "}<b>{shown}</b></span> }
}

fn headline(turn: &Turn, language: Language) -> String {
    let Some(Verdict { skill, .. }) = turn.verdict else { return AT_A_LOSS.get(language).to_owned() };
    let luck = match (turn.luck, skill.grade() >= Grade::Good) {
        (Some(luck), true) if luck.is_good() => text!(", e com sorte", ", and a lucky one"),
        (Some(luck), false) if luck.is_good() => text!(", mas a sorte ajudou", ", but luck helped"),
        (Some(luck), true) if luck.is_bad() => text!(", mas faltou sorte", ", but an unlucky one"),
        (Some(luck), false) if luck.is_bad() => text!(", e ainda faltou sorte", ", and luck didn't help"),
        _ => text!("", ""),
    };
    let judged = [skill.grade().label(), luck].map(|text| text.get(language)).concat();
    let [Narrowing { before, after, change, .. }] = &turn.boards[..] else { return judged + "." };
    let left = after.as_ref().map_or(0, |after| after.count);
    let outcome = outcome(*change, before.are_rare).with(language, &[&before.count, &left]);
    if after.is_some() { format!("{judged}: {outcome}.") } else { outcome }
}

/// A hit is a whole sentence, and the rest follow a grade. `{0}` and `{1}` are the words before and after.
fn outcome(change: Change, are_rare: bool) -> Text {
    match change {
        Change::HitTheOnly if are_rare => {
            text!("Só restava essa, e você achou!", "Only this one was left, and you found it!")
        }
        Change::HitTheOnly => {
            text!("Só restava uma palavra comum, e você achou!", "Only one common word was left, and you found it!")
        }
        Change::HitAmongOthers => {
            text!("Eram {0} palavras possíveis, e você foi na mosca!", "There were {0} possible words, and you got it!")
        }
        Change::HitUnexpected => {
            text!(
                "Você acertou uma palavra que o treinador nem esperava!",
                "You found a word that the coach didn't expect!"
            )
        }
        Change::NoneOfThem => {
            text!("não era nenhuma das que o treinador esperava", "it was none that the coach expected")
        }
        Change::AlreadyKnown if are_rare => {
            text!("só restava uma palavra, e era outra", "only one word was left, and it was another")
        }
        Change::AlreadyKnown => {
            text!("só restava uma palavra comum, e era outra", "only one common word was left, and it was another")
        }
        Change::NoneRuledOut => text!("as {0} palavras continuaram no páreo", "all {0} words stayed possible"),
        Change::OneLeft => text!("de {0} palavras, sobrou só uma", "of {0} words, only one was left"),
        Change::SomeLeft => text!("de {0} palavras, sobraram {1}", "of {0} words, {1} were left"),
    }
}

fn remarks(verdict: &Verdict, guess: &Word, ignored: Option<Breach>, tongues: Tongues) -> Vec<Html> {
    let coach_move = match verdict.reason {
        None if verdict.coach_move.same_letters(guess) => SAME_MOVE.get(tongues.page).into(),
        None => tongues.naming(AS_GOOD, [&verdict.coach_move], &[]),
        Some(reason) => {
            let (text, numbers) = because(reason);
            tongues.naming(text, [&verdict.coach_move], &numbers)
        }
    };
    let rare_fit = verdict.is_rare_fit.then(|| tongues.naming(RARE_FIT, [guess], &[]));
    let set_aside = if verdict.skill.grade() >= Grade::Good { SET_ASIDE_WELL } else { SET_ASIDE };
    let set_aside = ignored.map(|rule| set_aside.with(tongues.page, &[&breach(rule, tongues.page)]).into());
    [Some(coach_move), rare_fit, set_aside].into_iter().flatten().collect()
}

fn because(reason: Reason) -> (Text, Vec<usize>) {
    let text = match reason {
        Reason::TheOnlyOne => {
            text!(
                "O treinador jogaria {0}, que era a única que servia.",
                "The coach would have played {0}, which was there for the taking."
            )
        }
        Reason::MayWin => text!(
            "O treinador jogaria {0}, que podia ser a resposta. O seu palpite não podia.",
            "The coach would have played {0}, which could be the answer. Yours could not."
        ),
        Reason::TellsAllApart => {
            text!(
                "O treinador jogaria {0}, que tirava a dúvida de vez.",
                "The coach would have played {0}, which was sure to settle it."
            )
        }
        Reason::LeavesFewer { .. } => text!(
            "O treinador jogaria {0}, que em média deixa menos palavras: {1} contra {2}.",
            "The coach would have played {0}, which leaves fewer words on average: {1} against {2}."
        ),
        Reason::SaferAtWorst { .. } => text!(
            "O treinador jogaria {0}, que arrisca menos: no pior caso, {1} [palavra|palavras] contra {2}.",
            "The coach would have played {0}, which risks less: at worst, {1} [word|words] against {2}."
        ),
        Reason::Sooner => text!(
            "O treinador jogaria {0}, que costuma fechar o jogo mais cedo.",
            "The coach would have played {0}, which tends to finish sooner."
        ),
    };
    match reason {
        Reason::LeavesFewer { coach, hers } | Reason::SaferAtWorst { coach, hers } => (text, vec![coach, hers]),
        _ => (text, Vec::new()),
    }
}

/// The words that were left, or that a hit was one of, if they are few enough to be named.
fn named(Narrowing { before, after, change, .. }: &Narrowing, tongues: Tongues) -> Option<Html> {
    let list = |text, words: &Listing| words.named().next().map(|_| tongues.naming(text, words.named(), &[]));
    match (change, after) {
        (Change::HitAmongOthers, _) => list(COULD_HAVE_BEEN, before),
        (Change::NoneOfThem, Some(after)) => {
            Some(html! { <>{WIDENED.get(tongues.page)}{" "}{list(COULD_HAVE_BEEN, after).unwrap_or_default()}</> })
        }
        (Change::OneLeft, Some(after)) => list(ONE_NAMED, after),
        (Change::SomeLeft, Some(after)) => list(SOME_NAMED, after),
        _ => None,
    }
}
