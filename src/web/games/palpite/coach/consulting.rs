//! Keeping the worker on a screen's question, and showing what holds the answer up.

use yew::prelude::*;

use crate::logic::games::palpite::coach::Coach;
use crate::logic::games::palpite::coach::screens::Consultation;
use crate::logic::worker::Answer;
use crate::web::hooks::{use_page, use_worker};
use crate::web::widgets::{Busy, Downloading, Failure};

texts! {
    THINKING: "O treinador está pensando…", "The coach is thinking…";
    FAILED: "Não deu para chamar o treinador. Confira a internet.", "The coach could not start. Check your connection.";
}

/// Gives what to draw meanwhile, which is nothing once the answer is in.
#[hook]
pub fn use_coach(consultation: &Consultation, on_answer: Callback<Answer<Coach>>) -> Html {
    let (page, worker) = (use_page(), use_worker::<Coach>(consultation.job.clone(), on_answer));
    let language = page.language();
    match (worker.retry, consultation.waiting) {
        _ if !consultation.is_pending => Html::default(),
        (Some(restart), _) => {
            // Whatever stopped the worker may have stopped a download too, and one tap mends both.
            let on_retry = restart.reform(move |()| page.device.retry());
            html! { <Failure message={FAILED.get(language)} {on_retry} /> }
        }
        (None, Some(waiting)) => html! { <Downloading {waiting} /> },
        (None, None) => html! { <Busy label={THINKING.get(language)} /> },
    }
}
