//! The solver in the window: for a hint, a whole solution, or the editor's question.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::board::Direction;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::solver::{Answer, Control, Options, solve};
use crate::platform::threads::Waker;
use crate::ui::format::grouped;
use crate::ui::task::{Cancellable, Task};
use crate::ui::widgets::Ui;

const TIME: Duration = Duration::from_secs(60);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

impl Cancellable for Control {
    fn cancel_flag(&self) -> &AtomicBool {
        &self.cancel
    }
}

/// The default is idle. Dropping it stops the search.
#[derive(Default)]
pub struct SolverTask(Option<Task<Answer, Control>>);

impl SolverTask {
    pub fn start(level: Arc<Level>, waker: &Waker) -> Self {
        let options = Options {
            time: TIME,
            ..Options::default()
        };
        Self(Some(Task::start(waker, move |control| {
            solve(&level, &options, control)
        })))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// What to show while it runs.
    pub fn progress(&self, ui: &mut Ui) -> Option<String> {
        let positions = self.0.as_ref()?.control.positions.load(Ordering::Relaxed);
        ui.wake_at(ui.now + PROGRESS_EVERY);
        Some(format!("Searching… {} positions", grouped(positions)))
    }

    /// How the search ended, once it has.
    pub fn finish(&mut self) -> Option<Solved> {
        let why_not = match Task::finish(&mut self.0)? {
            Answer::Solved(moves) => return Some(Solved::Yes(moves)),
            Answer::Unsolvable => "There is no solution from this position".into(),
            Answer::Timeout | Answer::Cancelled => {
                "The solver found no solution within a minute".into()
            }
            Answer::Memory => "The solver ran out of memory".into(),
            Answer::Error(why) => format!("The solver failed: {why}"),
        };
        Some(Solved::No(why_not))
    }
}

pub enum Solved {
    Yes(Vec<Direction>),
    /// What to tell the player.
    No(String),
}
