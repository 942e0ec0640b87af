//! The page's end of a web worker.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::Callback;

use super::shell;
use crate::logic::worker::{Answer, Job, Line, Message, Order, Worker};
use crate::worker::{pack, unpack};

/// Dropping it stops the worker, whatever it is doing.
struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Keeps a worker busy with what its screen wants. The worker is started for the first job.
pub struct Client<W: Worker> {
    pub wanted: Option<Job<W::Request>>,
    pub on_answer: Callback<Answer<W>>,
    on_failure: Callback<()>,
    /// It could not start, it died, or it fell silent. Nothing is sent until this is cleared.
    pub has_failed: bool,
    line: Line<W::Request>,
    running: Option<Running>,
    patience: Option<Timeout>,
    this: Weak<RefCell<Client<W>>>,
}

impl<W: Worker> Client<W> {
    pub fn new(on_failure: Callback<()>) -> Rc<RefCell<Client<W>>> {
        Rc::new_cyclic(|this| {
            RefCell::new(Client {
                wanted: None,
                on_answer: Callback::noop(),
                on_failure,
                has_failed: false,
                line: Line::default(),
                running: None,
                patience: None,
                this: this.clone(),
            })
        })
    }

    pub fn advance(&mut self) {
        while !self.has_failed {
            match self.line.next(self.wanted.as_ref()) {
                Order::Wait => return,
                Order::Cancel => (self.running, self.patience) = (None, None),
                Order::Send { with_files } => self.send(with_files).unwrap_or_else(|| self.fail()),
            }
        }
    }

    fn send(&mut self, with_files: bool) -> Option<()> {
        if self.running.is_none() {
            self.running = self.start();
        }
        self.be_patient();
        let Job { files, request } = self.wanted.as_ref()?;
        let files: Vec<&[u8]> = files.iter().filter(|_| with_files).map(Rc::as_ref).collect();
        self.running.as_ref()?.worker.post_message(&pack(&(request, with_files), &files)).ok()
    }

    fn start(&self) -> Option<Running> {
        let worker = shell::start_worker(W::NAME).ok()?;
        let (hearing, failing) = (self.this.clone(), self.this.clone());
        let _listeners = [
            EventListener::new(&worker, "message", move |event| Self::hear(&hearing, unpack(event).map(|sent| sent.0))),
            EventListener::new(&worker, "error", move |_| Self::hear(&failing, None)),
        ];
        Some(Running { worker, _listeners })
    }

    fn be_patient(&mut self) {
        let this = self.this.clone();
        self.patience = Some(Timeout::new(W::PATIENCE_SECONDS * 1000, move || Self::hear(&this, None)));
    }

    /// `None` is an error, or too long a silence.
    fn hear(this: &Weak<RefCell<Self>>, message: Option<Message<W::Reply>>) {
        let Some(this) = this.upgrade() else { return };
        let mut client = this.borrow_mut();
        let (reply, is_final) = match message {
            Some(Message::Progress(reply)) => (reply, false),
            Some(Message::Done(reply)) => (reply, true),
            Some(Message::Damaged) | None => return client.fail(),
        };
        let (request, on_answer) = (client.line.request.clone(), client.on_answer.clone());
        if is_final {
            (client.line.is_busy, client.patience) = (false, None);
            client.advance();
        } else {
            client.be_patient();
        }
        drop(client);
        if let Some(request) = request {
            on_answer.emit(Answer { request, reply, is_final });
        }
    }

    fn fail(&mut self) {
        (self.has_failed, self.line, self.running, self.patience) = (true, Line::default(), None, None);
        self.on_failure.emit(());
    }
}
