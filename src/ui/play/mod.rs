//! The two games in the window, and what they share.

mod chrome;
mod merge;
mod merge_board;
mod sokoban;
mod sokoban_board;
pub mod sokoban_map;
pub mod sokoban_solver;
mod table;
mod thinker;
mod tile;

use std::sync::Arc;

pub use merge::MergePlay;
pub use sokoban::{Place, SokobanPlay};
pub use table::{Since, Table};

use super::context::{Context, Request};
use super::geometry::{Cells, Rect};
use super::widgets::Ui;
use crate::app::sounds::Effect;
use crate::app::{Game, Session};
use crate::config::Animation;
use crate::platform::time::Instant;

/// One step, to be shown forwards or backwards.
pub struct Change<G: Game> {
    pub before: Arc<G::State>,
    pub events: G::Events,
    pub backwards: bool,
}

/// How a game looks and sounds, in play and in a replay alike.
pub trait Playable: Game {
    type Board: BoardView<Self>;

    fn sound(session: &Session<Self>, events: &Self::Events) -> Option<Effect>;

    /// Each counter's caption and value.
    fn counters(session: &Session<Self>) -> Vec<(&'static str, String)>;

    fn play_on(session: Session<Self>) -> Request;
}

pub trait BoardView<G: Game>: Default {
    /// Whatever was still moving jumps to its end.
    fn animate(&mut self, change: Change<G>, timing: Animation, now: Instant);

    /// Makes mods' images be read again.
    fn forget_assets(&mut self) {}

    /// Ends any animation.
    fn settle(&mut self);

    fn draw(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect, session: &Session<G>) -> Cells;
}

/// Moves the cursor to `target`, and animates the step next to where it lands or where it was.
pub fn seek_animated<G: Playable>(
    session: &mut Session<G>,
    board: &mut G::Board,
    target: usize,
    timing: Animation,
    now: Instant,
) -> Result<Option<Effect>, crate::engine::Failure> {
    let from = session.history.cursor();
    let (backwards, first) = (target < from, from.min(target));
    let between = session
        .history
        .steps()
        .get(first..from.max(target))
        .unwrap_or_default();
    let is_one_step = between
        .iter()
        .skip(1)
        .take(100)
        .all(|step| *step == crate::board::Step::Tick);
    let mut change = None;
    if is_one_step && from != target {
        session.seek(first)?;
        change = session.upcoming_events().map(|events| Change {
            before: session.state().clone(),
            events,
            backwards,
        });
    }
    session.seek(target)?;
    let sound = change
        .as_ref()
        .and_then(|change| G::sound(session, &change.events));
    board.settle();
    change
        .into_iter()
        .for_each(|change| board.animate(change, timing, now));
    Ok(sound)
}
