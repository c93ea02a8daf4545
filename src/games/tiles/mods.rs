//! The hooks that only 2048 has. The defaults are the classic rules.

use super::look::Look;
use super::slide::Merger;
use super::tile::Tile;
use super::turn::Turn;
use crate::engine::{Failure, Mods, NoMods};

pub trait TileMods: Mods<Turn> {
    /// Who answers `merge`, if any mod does.
    fn merger(&self) -> Option<&dyn Merger> {
        None
    }

    /// May change the turn's `spawns`. Each must have an empty cell of its own afterwards, as it had before.
    fn spawn(&self, _turn: &mut Turn) -> Result<(), Failure> {
        Ok(())
    }

    fn score(&self, _turn: &mut Turn, points: i64) -> Result<i64, Failure> {
        Ok(points)
    }

    fn look(&self, _tile: &Tile) -> Result<Look, Failure> {
        Ok(Look::default())
    }

    /// How each kind was declared to look.
    fn kind_looks(&self) -> Vec<Look> {
        Vec::new()
    }
}

impl TileMods for NoMods {}
