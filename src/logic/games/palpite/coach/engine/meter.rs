//! How a search reports its progress and learns that its time is up. The engine has no clock.

/// The watcher is asked after about this much work: well under a millisecond's.
const WORK_BETWEEN_CHECKS: u64 = 200_000;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The work so far, roughly in clues looked at. It is the same on every machine.
    pub work: u64,
    /// The total of the best strategy so far, once there is one for every secret.
    pub total: Option<u32>,
    /// How many of the secrets are in branches that are already proven.
    pub proven_secrets: usize,
}

/// Asked now and then whether the search should stop.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> bool;

pub struct Meter<'a> {
    pub progress: Progress,
    should_stop: Watcher<'a>,
    next_check: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(should_stop: Watcher<'a>) -> Self {
        Self { progress: Progress::default(), should_stop, next_check: 0, stopped: false }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) {
        self.progress.work += work as u64;
        if self.progress.work >= self.next_check && !self.stopped {
            self.next_check = self.progress.work + WORK_BETWEEN_CHECKS;
            self.stopped = (self.should_stop)(self.progress);
        }
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }
}
