//! The solver in the window: for a hint, a whole solution, or the editor's question.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::board::Direction;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::solver::{Answer, Control, Options, solve};
use crate::platform::threads::Waker;
use crate::ui::format::grouped;
use crate::ui::task::Task;
use crate::ui::widgets::Ui;

const TIME: Duration = Duration::from_secs(60);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// Dropping it stops the search.
#[derive(Default)]
pub struct Search(Option<Task<Answer, Control>>);

impl Search {
    pub fn start(level: Arc<Level>, waker: &Waker) -> Self {
        Self(Some(Task::start(waker, move |control| {
            solve(
                &level,
                &Options {
                    time: TIME,
                    ..Options::default()
                },
                control,
            )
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

    /// The solution, or why there is none, once the search has ended.
    pub fn finish(&mut self) -> Option<Result<Vec<Direction>, String>> {
        Some(match Task::finish(&mut self.0)? {
            Answer::Solved(moves) => Ok(moves),
            Answer::Unsolvable => Err("There is no solution from this position".into()),
            Answer::Timeout | Answer::Cancelled => {
                Err("The solver found no solution within a minute".into())
            }
            Answer::Memory => Err("The solver ran out of memory".into()),
            Answer::Error(why) => Err(format!("The solver failed: {why}")),
        })
    }
}
