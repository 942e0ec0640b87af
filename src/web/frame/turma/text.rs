//! What several of the table's pieces say.

use crate::logic::contest::Contest;
use crate::logic::turma::{MAX_PEOPLE, Note, Person, Taken, Who};
use crate::logic::words::language::Language;
use crate::logic::words::name::Name;
use crate::web::hooks::Page;

texts! {
    YOU: "Você", "You";
    NAME_TOO_LONG: "O nome pode ter até 20 caracteres.", "A name can have up to 20 characters.";
    TOO_BIG: "A conversa passa do limite de 20 MB. Exporte sem mídia, ou cole só um trecho.",
        "The chat is over the limit of 20 MB. Export it without media, or paste a part of it.";
}

pub fn name(name: &Name, language: Language) -> String {
    Some(name.as_str()).filter(|name| !name.is_empty()).unwrap_or(text!("Alguém", "Someone").get(language)).to_owned()
}

/// People who share a name are numbered.
pub fn person(Person { name: called, namesake, .. }: &Person, language: Language) -> String {
    name(called, language) + &namesake.map(|number| format!(" ({number})")).unwrap_or_default()
}

pub fn who(who: &Who, language: Language) -> String {
    match who {
        Who::Herself => YOU.get(language).to_owned(),
        Who::Other(other) => person(other, language),
    }
}

pub fn title(contest: &Contest, page: &Page) -> &'static str {
    page.way(contest.daily.mode).map_or("", |way| way.title.get(page.language()))
}

pub fn note(note: &Note, language: Language) -> String {
    match note {
        Note::Opened(sender) => {
            text!("Chegou o resultado de {0}!", "{0}'s results are in!").with(language, &[&who(sender, language)])
        }
        Note::Taken(taken) => account(taken, language),
        Note::NoLinks => {
            text!("Não achei nenhum link da turma aí.", "There is no link for the table in that.").get(language).into()
        }
        Note::TooBig => TOO_BIG.get(language).into(),
    }
}

/// A sentence for each thing that became of the links.
fn account(taken: &Taken, language: Language) -> String {
    let parts = [
        (taken.links, text!("Li {0} [link|links].", "{0} [link|links] read.")),
        (
            taken.new_people,
            text!("{0} [pessoa entrou|pessoas entraram] na turma.", "{0} [person|people] joined the table."),
        ),
        (taken.own, text!("{0} [link é seu|links são seus].", "{0} [link is|links are] your own.")),
        (
            taken.damaged,
            text!(
                "{0} [link chegou|links chegaram] com defeito: peça de novo.",
                "{0} [link|links] arrived damaged: ask again."
            ),
        ),
        (
            taken.newer,
            text!(
                "{0} [link é|links são] de uma versão mais nova: atualize a página.",
                "{0} [link is|links are] from a newer version: update the page."
            ),
        ),
        (
            taken.out_of_time,
            text!(
                "{0} [link é|links são] de um dia que não chegou, ou de mais de um ano atrás.",
                "{0} [link is|links are] from a day that has not come, or from over a year ago."
            ),
        ),
        (
            taken.removed,
            text!(
                "{0} [link é|links são] de quem você tirou da turma.",
                "{0} [link is|links are] from people you removed."
            ),
        ),
    ];
    let mut sentences: Vec<String> =
        parts.iter().filter(|part| part.0 > 0).map(|(count, text)| text.with(language, &[count])).collect();
    let full = text!(
        "{0} [link ficou|links ficaram] de fora: a turma já tem {1} pessoas.",
        "{0} [link was|links were] left out: the table already has {1} people."
    );
    sentences.extend((taken.left_out > 0).then(|| full.with(language, &[&taken.left_out, &MAX_PEOPLE])));
    sentences.join(" ")
}
