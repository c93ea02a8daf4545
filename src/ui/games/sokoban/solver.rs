//! The solvers in the window: for a hint, a whole solution, or the editor's question.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::app::games::sokoban::solving::{Position, solve_imagined, solve_plainly};
use crate::app::solving::{Conclusion, Control, Effort, Limits, Solution, Verdict};
use crate::games::sokoban::level::Level;
use crate::platform::threads::Waker;
use crate::ui::play::Hint;
use crate::ui::task::{Cancellable, Task};
use crate::ui::widgets::Ui;

const EFFORT: Effort = Effort {
    time: Duration::from_secs(60),
    memory_bytes: Limits::USUAL_MEMORY_BYTES,
    is_thorough: false,
    takes_chances: true,
};
/// A player who is waiting would rather have some solution than the shortest.
const PROVING: Duration = Duration::from_secs(1);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

impl Cancellable for Control {
    fn cancel_flag(&self) -> &AtomicBool {
        &self.cancel
    }
}

/// The default is idle. Dropping it stops the search.
#[derive(Default)]
pub struct SolverTask(Option<Task<Conclusion, Control>>);

impl SolverTask {
    pub fn start(level: Arc<Level>, waker: &Waker) -> Self {
        let solve = move |control: &Control| solve_plainly(&level, EFFORT, control).conclusion;
        Self(Some(Task::start(waker, solve)))
    }

    pub fn start_under_mods(position: Position, waker: &Waker) -> Self {
        let solve = move |control: &Control| solve_imagined(&position, EFFORT, PROVING, control);
        Self(Some(Task::start(waker, solve)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// What to show while it runs.
    pub fn progress(&self, ui: &mut Ui) -> Option<String> {
        let positions = self.0.as_ref()?.control.positions.load(Ordering::Relaxed);
        ui.wake_at(ui.now + PROGRESS_EVERY);
        Some(tr!("solver-searching", count = positions))
    }

    /// How the search ended, once it has.
    pub fn finish(&mut self) -> Option<Solved> {
        let why_not = match Task::finish(&mut self.0)? {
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
