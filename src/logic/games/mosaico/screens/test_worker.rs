//! A worker that answers the jobs of a screen in a test.

use crate::logic::games::mosaico::worker::{MosaicoWorker, Request};
use crate::logic::worker::{Answer, Job, Line, Order, Worker};

#[derive(Default)]
pub struct TestWorker {
    line: Line<Request>,
    worker: Option<MosaicoWorker>,
}

impl TestWorker {
    pub fn answer(&mut self, job: Option<&Job<Request>>) -> Option<Box<Answer<MosaicoWorker>>> {
        let Order::Send { with_files } = self.line.next(job) else { return None };
        let Job { files, request } = job?.clone();
        if with_files {
            self.worker = MosaicoWorker::open(files.iter().map(|file| file.to_vec()).collect());
        }
        self.line.is_busy = false;
        let reply = self.worker.as_mut().unwrap().answer(request.clone(), &mut drop);
        Some(Box::new(Answer { request, reply, is_final: true }))
    }
}
