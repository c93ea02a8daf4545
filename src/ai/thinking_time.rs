//! How long a search may go on.

use std::time::Duration;

use crate::platform::time::Instant;

/// Thinking time, counted as work at a nominal price so that the same position always gets the same answer.
#[derive(Clone, Copy, Debug)]
pub struct ThinkingTime {
    allowed_nanos: u64,
    spent_nanos: u64,
    deadline: Option<Instant>,
    patience: Option<Duration>,
}

impl ThinkingTime {
    pub fn of_work(time: Duration) -> Self {
        Self {
            allowed_nanos: time.as_nanos().try_into().unwrap_or(u64::MAX),
            spent_nanos: 0,
            deadline: None,
            patience: None,
        }
    }

    /// Also stops by the clock, for mods that are far slower than the nominal price.
    pub fn until(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    /// Like [`Self::until`], counted from when the search is [`Self::begun`].
    pub fn within(self, patience: Duration) -> Self {
        Self {
            patience: Some(patience),
            ..self
        }
    }

    pub(super) fn begun(self) -> Self {
        match self.patience {
            Some(patience) => self.until(Instant::now().checked_add(patience)),
            None => self,
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, nanos: u64) {
        self.spent_nanos += nanos;
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent_nanos
    }

    #[inline]
    pub(super) fn affords(&self, nanos: u64) -> bool {
        self.spent_nanos.saturating_add(nanos) < self.allowed_nanos
    }

    pub(super) fn is_late(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
