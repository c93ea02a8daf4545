//! Where each tile is at each moment of a step's animation.

use std::f32::consts::PI;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::app::Transition;
use crate::board::{Grid, Pos};
use crate::config::Animation;
use crate::games::tiles::{Board, Event, Phase, State, Tile, Tiles};

/// How much larger a merged tile swells.
const POP: f32 = 0.2;
/// Undo plays this much faster, because its slide comes last.
const REWIND: f32 = 1.7;
/// A step with very many slides is sped up to end within this many.
const MOST_SLIDES: f32 = 8.0;

/// A tile on its way between two cells.
pub struct MovingTile {
    pub tile: Tile,
    pub from: Pos,
    pub to: Pos,
    /// From 0 to 1.
    pub way: f32,
    pub zoom: f32,
}

impl MovingTile {
    pub fn resting(at: Pos, tile: Tile) -> Self {
        Self {
            tile,
            from: at,
            to: at,
            way: 0.0,
            zoom: 1.0,
        }
    }
}

/// Its moments are in the config's milliseconds, before any speeding up.
pub struct Timeline {
    before: Arc<State>,
    phases: Vec<Phase>,
    /// Each phase's slide. Its pops start at the end.
    slides: Vec<Range<f32>>,
    timing: Animation,
    end: f32,
    is_backwards: bool,
}

impl Timeline {
    /// `None` for a step in which nothing happens.
    pub fn of(change: Transition<Tiles>, timing: Animation) -> Option<Self> {
        let mut slides: Vec<Range<f32>> = Vec::new();
        for phase in &change.events {
            let has_slide = phase
                .events
                .iter()
                .any(|event| matches!(event, Event::Slid { .. }));
            let start = match slides.last() {
                // A later slide lets the pops before it be seen first.
                Some(last) if has_slide => last.end + timing.pop_ms / 2.0,
                Some(last) => last.end,
                None => 0.0,
            };
            let length = if has_slide { timing.slide_ms } else { 0.0 };
            slides.push(start..start + length);
        }
        Some(Self {
            end: slides.last()?.end + timing.pop_ms,
            before: change.before,
            phases: change.events,
            slides,
            timing,
            is_backwards: change.is_backwards,
        })
    }

    /// How long it takes on the screen.
    pub fn duration(&self) -> Duration {
        let longest = MOST_SLIDES * (self.timing.slide_ms + self.timing.pop_ms).max(1.0);
        let mut speed = (self.end / longest).max(1.0);
        if self.is_backwards {
            speed *= REWIND;
        }
        Duration::from_secs_f32(self.end / speed / 1000.0)
    }

    /// The tiles from back to front, when the share `done` of the duration has passed.
    pub fn tiles(&self, done: f32) -> Vec<MovingTile> {
        let moment = self.end * if self.is_backwards { 1.0 - done } else { done };
        let phase = self
            .slides
            .iter()
            .rposition(|slide| slide.start <= moment)
            .unwrap_or(0);
        let slide = &self.slides[phase];
        if moment < slide.end {
            self.sliding(phase, (moment - slide.start) / (slide.end - slide.start))
        } else {
            self.popping(phase, moment)
        }
    }

    fn board_before(&self, phase: usize) -> &Board {
        match phase.checked_sub(1) {
            Some(earlier) => &self.phases[earlier].board,
            None => &self.before.board,
        }
    }

    fn sliding(&self, phase: usize, done: f32) -> Vec<MovingTile> {
        let board = self.board_before(phase);
        let mut targets = Grid::from_fn(board.width(), board.height(), |pos| pos);
        for event in &self.phases[phase].events {
            if let Event::Slid { from, to } = event {
                targets[*from] = *to;
            }
        }
        let way = self.timing.easing.apply(done);
        let place = |(from, tile)| MovingTile {
            tile,
            from,
            to: targets[from],
            way,
            zoom: 1.0,
        };
        let mut tiles: Vec<MovingTile> = board.tiles().map(place).collect();
        tiles.sort_by_key(|placed| placed.from != placed.to);
        tiles
    }

    /// The pops of every phase since the last slide run together.
    fn popping(&self, phase: usize, moment: f32) -> Vec<MovingTile> {
        let board = &self.phases[phase].board;
        let mut zooms = Grid::filled(board.width(), board.height(), 1.0);
        let mut tiles = Vec::new();
        let first = self.slides[..=phase]
            .iter()
            .rposition(|slide| !slide.is_empty())
            .unwrap_or(0);
        for index in first..=phase {
            let done = self.pop_done(moment - self.slides[index].end);
            for event in &self.phases[index].events {
                match event {
                    Event::Merged { at, .. } | Event::Changed { at, .. } => {
                        zooms[*at] = 1.0 + POP * (done * PI).sin().max(0.0);
                    }
                    Event::Appeared { at, .. } => zooms[*at] = 1.0 - (1.0 - done).powi(3),
                    Event::Vanished { at, tile } => {
                        tiles.push(MovingTile {
                            zoom: 1.0 - done * done,
                            ..MovingTile::resting(*at, tile.clone())
                        });
                    }
                    Event::Slid { .. } | Event::Marked { .. } | Event::Reshaped => {}
                }
            }
        }
        for (at, tile) in board.tiles() {
            tiles.push(MovingTile {
                zoom: zooms[at],
                ..MovingTile::resting(at, tile)
            });
        }
        tiles.sort_by_key(|placed| placed.zoom > 1.0);
        tiles
    }

    fn pop_done(&self, elapsed: f32) -> f32 {
        if self.timing.pop_ms > 0.0 {
            (elapsed / self.timing.pop_ms).min(1.0)
        } else {
            1.0
        }
    }
}
