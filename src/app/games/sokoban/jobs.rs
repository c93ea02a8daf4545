//! What the window has Sokoban's solvers and its generator do in the background.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::solving::{Position, solve_imagined, solve_plainly};
use crate::ai::Progress;
use crate::app::solving::{Conclusion, Control, Effort, Limits};
use crate::games::sokoban::generate::{self, Difficulty};
use crate::games::sokoban::level::Level;
use crate::games::sokoban::pack::Entry;
use crate::platform::job::Job;
use crate::random::fresh_seed;

const EFFORT: Effort = Effort {
    time: Duration::from_secs(60),
    memory_bytes: Limits::USUAL_MEMORY_BYTES,
    is_thorough: false,
    takes_chances: true,
};
/// A player who is waiting would rather have some solution than the shortest.
const PROVING: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
pub enum Searching {
    Plainly(Arc<Level>),
    UnderMods(Box<Position>),
}

impl Job for Searching {
    const NAME: &str = "searching";

    type Question = ();
    type Answer = Conclusion;
    type Control = Control;

    fn begin(self) -> impl FnMut((), &Control) -> Conclusion + 'static {
        move |(), control| match &self {
            Self::Plainly(level) => solve_plainly(level, EFFORT, control).conclusion,
            Self::UnderMods(position) => solve_imagined(position, EFFORT, PROVING, control),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Generating(pub Difficulty);

impl Job for Generating {
    const NAME: &str = "generating";

    type Question = ();
    type Answer = Entry;
    type Control = Progress;

    fn begin(self) -> impl FnMut((), &Progress) -> Entry + 'static {
        move |(), _| generate::puzzle(self.0, fresh_seed())
    }
}
