//! What was made of a player's own list, or why nothing was.

use yew::prelude::*;

use crate::logic::games::monta::finder::ListRead;
use crate::logic::words::language::Language;
use crate::logic::words::word_list::{Doubt, ListError, Reason, Skipped};
use crate::web::text::{Label, Text};

texts! {
    LIST_READ: "Sua lista tem {0} [palavra|palavras].", "Your list has {0} [word|words].";
    LIST_NOT_KEPT: "Ela é grande demais para ficar guardada: vale até você fechar ou recarregar a página.",
        "It is too large to be kept: it lasts until you close or reload the page.";
}

pub fn view(ListRead { count, report, words }: &ListRead, language: Language) -> Html {
    let skipped = report.skipped.iter().map(|skipped| skipped_line(skipped, language));
    let doubt = report.doubt.map(|doubt| doubt_line(doubt, language));
    let not_stored = words.is_none().then(|| LIST_NOT_KEPT.get(language).to_owned());
    html! {
        <div class="list-report" role="alert">
            <b>{LIST_READ.with(language, &[count])}</b>
            {for skipped.chain(doubt).chain(not_stored).map(|line| html! { <p class="muted">{line}</p> })}
        </div>
    }
}

fn skipped_line(Skipped { reason, count, examples }: &Skipped, language: Language) -> String {
    let more = if *count > examples.len() { "…" } else { "" };
    let column = if let Reason::OtherColumn { read } = reason { *read } else { 0 };
    reason.label().with(language, &[count, &format!("“{}”{more}", examples.join("”, “")), &column])
}

fn doubt_line(doubt: Doubt, language: Language) -> String {
    match doubt {
        Doubt::Columns(count) => text!(
            "Li as {0} colunas. Para usar uma só, escreva “palavra” no alto dela.",
            "All {0} columns were read. To use only one, write “word” at its top."
        )
        .with(language, &[&count]),
        Doubt::Sentences => text!(
            "Li todas as palavras de cada linha. Para deixar uma definição de fora, ponha dois-pontos antes dela.",
            "Every word of every line was read. To leave a definition out, put a colon before it."
        )
        .with(language, &[]),
    }
}

/// `{0}` is how many were skipped, `{1}` the first few, and `{2}` the column that was read.
impl Label for Reason {
    fn label(self) -> Text {
        match self {
            Reason::Title => text!("Pulei o que parecia título ({0}): {1}", "Skipped as a title ({0}): {1}"),
            Reason::Phrase => {
                text!("Pulei o que tinha mais de uma palavra ({0}): {1}", "Skipped as a phrase ({0}): {1}")
            }
            Reason::NotAWord => text!("Pulei o que não era palavra ({0}): {1}", "Skipped as no word ({0}): {1}"),
            Reason::Definition => {
                text!("Pulei o que parecia definição ({0}): {1}", "Skipped as a definition ({0}): {1}")
            }
            Reason::OtherColumn { .. } => {
                text!("Li só a coluna {2} e pulei o resto ({0}): {1}", "Only column {2} was read. Skipped ({0}): {1}")
            }
            Reason::Inflections => text!(
                "É um dicionário Hunspell: li as palavras sem gerar plurais nem conjugações ({0}): {1}",
                "This is a Hunspell dictionary: its inflections are not expanded ({0}): {1}"
            ),
            Reason::Code => text!("Pulei o que parecia código ({0}): {1}", "Skipped as code ({0}): {1}"),
        }
    }
}

impl Label for ListError {
    fn label(self) -> Text {
        match self {
            ListError::TooBig => text!("A lista passa do limite de 64 MB.", "The list is over the limit of 64 MB."),
            ListError::TooManyWords => {
                text!(
                    "A lista passa do limite de 3 milhões de palavras.",
                    "The list is over the limit of 3 million words."
                )
            }
            ListError::NotText => text!(
                "Esse arquivo não é de texto. Salve a lista como .txt ou .csv.",
                "That is not a text file. Save the list as .txt or .csv."
            ),
            ListError::Records => text!(
                "Esse JSON mistura as palavras com outros campos. Salve só as palavras, uma por linha.",
                "That JSON mixes the words with other fields. Save the words alone, one a line."
            ),
            ListError::NoWords => text!("Não há nenhuma palavra nessa lista.", "That list has no words."),
        }
    }
}
