//! The player's own word list: pasted or chosen as a file, and remembered if it is small.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::worker::ListRead;
use crate::logic::words::word_list::{ListError, MAX_LIST_BYTES};
use crate::web::platform::files::{self, FileError};
use crate::web::platform::storage::history;
use crate::web::text::{common, monta as t};
use crate::web::widgets::{busy, button, file_field, notice};

const SETTING: &str = "own-list";

#[derive(Default)]
pub struct OwnList {
    accepted: Option<Rc<Vec<u8>>>,
    /// A list that the worker is reading. If it is refused, the accepted one stays.
    offered: Option<Rc<Vec<u8>>>,
    report: Option<String>,
    pasted: NodeRef,
}

impl OwnList {
    pub fn bytes(&self) -> Option<Rc<Vec<u8>>> {
        let remembered =
            || history().setting(SETTING).filter(|list| !list.is_empty()).map(|list| Rc::new(list.into_bytes()));
        self.offered.clone().or_else(|| self.accepted.clone()).or_else(remembered)
    }

    pub fn offer(&mut self, file: Result<Vec<u8>, FileError>) {
        self.report = match file {
            Ok(bytes) => return self.offered = Some(Rc::new(bytes)),
            Err(FileError::TooBig) => Some(t::LIST_ERRORS.item(ListError::TooBig as usize).to_owned()),
            Err(FileError::Unreadable) => Some(common::FILE_UNREADABLE.to_string()),
        };
    }

    /// Takes the worker's verdict. Says whether the search must go back to the earlier list.
    pub fn settle(&mut self, outcome: &Result<ListRead, ListError>) -> bool {
        let Some(offered) = self.offered.take() else { return false };
        self.report = Some(match outcome {
            Ok(ListRead { count, skipped, words }) => {
                self.accepted = Some(offered);
                history().set_setting(SETTING, words.as_deref().unwrap_or(""));
                let mut report = t::LIST_READ.with(&[count]);
                report.extend(
                    (skipped.count > 0).then(|| t::LIST_SKIPPED.with(&[&skipped.count, &skipped.examples.join(", ")])),
                );
                report.extend(words.is_none().then(|| t::LIST_NOT_KEPT.get()));
                report
            }
            Err(error) => t::LIST_ERRORS.item(*error as usize).to_owned(),
        });
        outcome.is_err()
    }

    pub fn view(&self, on_offer: Callback<Result<Vec<u8>, FileError>>) -> Html {
        let pasted = self.pasted.clone();
        let paste = on_offer
            .reform(move |_| Ok(pasted.cast::<HtmlTextAreaElement>().map_or(Vec::new(), |text| text.value().into())));
        let choose = Callback::from(move |event| files::read_chosen(&event, MAX_LIST_BYTES, on_offer.clone()));
        html! {
            <div class="card">
                <label class="field">
                    <span>{t::PASTE_LIST}</span>
                    <textarea ref={&self.pasted} rows="3" spellcheck="false" />
                </label>
                <div class="row fill">
                    {button("plain", None, t::USE_LIST, paste)}
                    {file_field(t::CHOOSE_FILE, choose)}
                </div>
                if self.offered.is_some() {
                    {busy(t::READING_LIST)}
                } else if let Some(report) = &self.report {
                    {notice(report, Html::default())}
                }
            </div>
        }
    }
}
