//! The hooks that only 2048 has. The defaults are the classic rules.

use super::rules::OwnLines;
use super::setup::Setup;
use super::slide::Merger;
use super::turn::Turn;
use crate::board::Heading;
use crate::engine::{self, Failure, Hook, Look, Mods, NoMods};

pub(super) type ActiveMods = engine::ActiveMods<dyn TileMods>;

pub trait TileMods: Mods<Turn> {
    /// Who answers `merge`, if any mod does.
    fn merger(&self) -> Option<&dyn Merger> {
        None
    }

    /// Whether a `merge` reads `mod.state`, so that no table can hold its answers.
    fn merge_uses_state(&self) -> bool {
        false
    }

    /// Shows `merge` the state that it reads, as it is now.
    fn brief_merger(&self, _turn: &Turn) -> Result<(), Failure> {
        Ok(())
    }

    /// Whether a mod has made the move, or found it impossible. `None` leaves it to the built-in slide.
    fn slide(&self, _turn: &mut Turn, _heading: Heading) -> Result<Option<bool>, Failure> {
        Ok(None)
    }

    /// Asks each declared direction for its lines.
    fn lines(&self, _setup: &Setup) -> Result<Vec<OwnLines>, Failure> {
        Ok(Vec::new())
    }

    /// May change the turn's `spawns`. Each must have an empty cell of its own afterwards, as it had before.
    fn spawn(&self, _turn: &mut Turn) -> Result<(), Failure> {
        Ok(())
    }

    fn score(&self, _turn: &mut Turn, points: i64) -> Result<i64, Failure> {
        Ok(points)
    }

    /// How each kind was declared to look.
    fn kind_looks(&self) -> Vec<Look> {
        Vec::new()
    }
}

impl TileMods for NoMods {}

#[inline]
pub(super) fn merger_of(mods: &ActiveMods) -> Option<&dyn Merger> {
    mods.having(Hook::Merge)?.merger()
}

/// Like [`merger_of`], for a slide of the turn's board.
#[inline]
pub(super) fn merger_for<'a>(
    mods: &'a ActiveMods,
    turn: &Turn,
) -> Result<Option<&'a dyn Merger>, Failure> {
    let Some(mods) = mods.having(Hook::Merge) else {
        return Ok(None);
    };
    mods.brief_merger(turn)?;
    Ok(mods.merger())
}
