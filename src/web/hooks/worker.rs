//! Giving work to a worker.

use yew::prelude::*;

use crate::logic::worker::{Answer, Job, Worker};
use crate::web::platform::worker::Client;

pub struct WorkerState {
    /// There is one while the worker has failed. It starts another.
    pub retry: Option<Callback<()>>,
}

/// Has the job answered. Work that is no longer wanted is cancelled, and so is all work when the component goes.
#[hook]
pub fn use_worker<W>(job: Option<Job<W::Request>>, on_answer: Callback<Answer<W>>) -> WorkerState
where
    W: Worker,
{
    let redraw = use_force_update();
    let redraw = Callback::from(move |()| redraw.force_update());
    let client = use_memo((), |()| Client::<W>::new(redraw.clone()));
    let (working, retrying) = (client.clone(), client.clone());
    use_effect(move || {
        let mut client = working.borrow_mut();
        (client.wanted, client.on_answer) = (job, on_answer);
        client.advance();
    });
    let has_failed = client.borrow().has_failed;
    WorkerState { retry: has_failed.then(|| redraw.reform(move |()| retrying.borrow_mut().has_failed = false)) }
}
