//! What the kinds of search have in common, so that they can take turns and meet.

use super::board::{Board, Track};
use super::budget::Stop;
use super::deadlocks::Deadlocks;
use super::positions::{Id, Positions};

/// How a search ends when it is not stopped.
pub enum Outcome {
    Solved(Vec<Track>),
    Unsolvable,
}

pub trait Search {
    fn board(&self) -> &Board;

    fn positions(&self) -> &Positions;

    /// Does a small piece of work. Only a search that pushes reports a solution by itself.
    fn advance(&mut self, deadlocks: &mut Deadlocks) -> Result<Option<Outcome>, Stop>;

    /// The moves from where the search began to one of its positions.
    fn tracks(&mut self, id: Id) -> Result<Vec<Track>, Stop>;

    fn bytes(&self) -> usize;

    /// Frees what can be worked out again.
    fn shrink(&mut self) {}
}
