//! The solvers in the window: for a hint, a whole solution, or the editor's question.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::app::games::sokoban::jobs::Searching;
use crate::app::games::sokoban::solving::Position;
use crate::app::solving::{Conclusion, Solution, Solving, Verdict};
use crate::games::sokoban::level::Level;
use crate::platform::job::{Waker, Work};
use crate::ui::play::Hint;
use crate::ui::task::Task;
use crate::ui::widgets::Ui;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// The default is idle. Dropping it stops the search.
#[derive(Default)]
pub struct SolverTask(Option<Task<Searching>>);

impl SolverTask {
    pub fn start(level: Arc<Level>, waker: &Waker) -> Self {
        Self(Some(Task::start(Searching::Plainly(level), waker)))
    }

    pub fn start_under_mods(position: Position, waker: &Waker) -> Self {
        Self(Some(Task::start(
            Searching::UnderMods(Box::new(position)),
            waker,
        )))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// What to show while it runs.
    pub fn progress(&self, ui: &mut Ui) -> Option<String> {
        let positions = self.0.as_ref()?.control().positions.load(Ordering::Relaxed);
        ui.wake_at(ui.now + PROGRESS_EVERY);
        Some(tr!("solver-searching", count = positions))
    }

    /// How the search ended, once it has.
    pub fn finish(&mut self) -> Option<Solved> {
        let conclusion = match Task::finish(&mut self.0) {
            Work::Pending => return None,
            Work::Done(conclusion) => conclusion,
            Work::Failed(lost) => Solving::failed(lost).conclusion,
        };
        let why_not = match conclusion {
            Conclusion::Reached(Verdict::Solved(solution)) => return Some(Solved::Yes(solution)),
            Conclusion::Reached(Verdict::Unsolvable) => tr!("no-solution-from-position").into(),
            Conclusion::Reached(Verdict::Undecided) => tr!("solver-found-no-solution").into(),
            Conclusion::Reached(Verdict::Timeout) => tr!("solver-found-no-solution-within").into(),
            Conclusion::Reached(Verdict::Memory) => tr!("solver-ran-out-memory").into(),
            Conclusion::Hidden => Hint::withheld().into(),
            Conclusion::Failed { why, .. } => tr!("solver-failed", why = why.to_string()),
        };
        Some(Solved::No(why_not))
    }
}

pub enum Solved {
    Yes(Solution),
    /// What to tell the player.
    No(String),
}
