//! What the board shows at each moment of a step's animation.

mod schedule;

use std::f32::consts::PI;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use schedule::Schedule;

use super::reaction::weight;
use crate::app::Transition;
use crate::board::Pos;
use crate::config::Easing;
use crate::games::tiles::{Board, Event, Phase, State, Tile, Tiles};
use crate::ui::stage::{Landings, Tempo, eased_out};

/// How much larger a merged tile swells: the least one, and the weightiest.
const LEAST_POP: f32 = 0.11;
const MOST_POP: f32 = 0.3;

/// The board at one moment.
pub struct Scene<'a> {
    /// Its tiles are where they come to rest.
    pub board: &'a Board,
    /// From back to front.
    pub tiles: Vec<MovingTile>,
    pub fading: Option<Fading<'a>>,
}

/// A board whose cells are giving way to those of the scene.
#[derive(Clone, Copy)]
pub struct Fading<'a> {
    pub board: &'a Board,
    /// From 0 to 1.
    pub done: f32,
}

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
    fn standing(at: Pos, tile: Tile, zoom: f32) -> Self {
        Self {
            tile,
            from: at,
            to: at,
            way: 0.0,
            zoom,
        }
    }
}

impl<'a> Scene<'a> {
    pub fn at_rest(board: &'a Board) -> Self {
        let resting = |(at, tile)| MovingTile::standing(at, tile, 1.0);
        Self {
            board,
            tiles: board.tiles().map(resting).collect(),
            fading: None,
        }
    }
}

pub struct Timeline {
    before: Arc<State>,
    /// Never empty.
    phases: Vec<Phase>,
    schedule: Schedule,
    easing: Easing,
    is_backwards: bool,
}

impl Timeline {
    /// `None` for a step in which nothing happens.
    pub fn of(change: Transition<Tiles>, tempo: &Tempo) -> Option<Self> {
        if change.events.is_empty() {
            return None;
        }
        let schedule = if change.is_backwards {
            Schedule::for_undo(&change.events, tempo)
        } else {
            Schedule::of(&change.events, tempo)
        };
        Some(Self {
            before: change.before,
            phases: change.events,
            schedule,
            easing: tempo.timing.easing,
            is_backwards: change.is_backwards,
        })
    }

    pub fn duration(&self) -> Duration {
        self.schedule.duration
    }

    pub fn landings(&self) -> Landings {
        self.schedule.landings.clone()
    }

    /// When the share `done` of the duration has passed.
    pub fn scene(&self, done: f32) -> Scene<'_> {
        let moment = self.schedule.end * if self.is_backwards { 1.0 - done } else { done };
        let spans = &self.schedule.spans;
        let Some(phase) = spans.iter().rposition(|span| span.slide.start <= moment) else {
            return Scene::at_rest(&self.before.board);
        };
        let slide = &spans[phase].slide;
        if moment < slide.end {
            self.sliding(phase, (moment - slide.start) / (slide.end - slide.start))
        } else {
            self.popping(phase, spans[phase].popped_by(moment))
        }
    }

    fn board_before(&self, phase: usize) -> &Board {
        match phase.checked_sub(1) {
            Some(earlier) => &self.phases[earlier].board,
            None => &self.before.board,
        }
    }

    fn sliding(&self, phase: usize, done: f32) -> Scene<'_> {
        let mut targets = FxHashMap::default();
        for event in &self.phases[phase].events {
            if let Event::Slid { from, to } = *event {
                targets.insert(from, to);
            }
        }
        let mut scene = Scene::at_rest(self.board_before(phase));
        for moving in &mut scene.tiles {
            moving.to = targets.get(&moving.from).copied().unwrap_or(moving.from);
            moving.way = self.easing.apply(done);
        }
        scene.tiles.sort_by_key(|moving| moving.from != moving.to);
        scene
    }

    /// The pops of all phases that end at one moment run together.
    fn popping(&self, last: usize, done: f32) -> Scene<'_> {
        let spans = &self.schedule.spans;
        let first = spans.partition_point(|span| span.slide.end < spans[last].slide.end);
        let mut zooms = FxHashMap::default();
        let mut tiles = Vec::new();
        let mut have_cells_changed = false;
        for event in self.phases[first..=last].iter().flat_map(|it| &it.events) {
            match event {
                Event::Merged { at, tile } | Event::Changed { at, tile } => {
                    let pop = LEAST_POP + (MOST_POP - LEAST_POP) * weight(tile.value);
                    zooms.insert(*at, 1.0 + pop * (done * PI).sin().max(0.0));
                }
                Event::Appeared { at, .. } => {
                    zooms.insert(*at, eased_out(done));
                }
                Event::Vanished { at, tile } => {
                    tiles.push(MovingTile::standing(*at, tile.clone(), 1.0 - done * done));
                }
                Event::Marked { .. } | Event::Reshaped => have_cells_changed = true,
                Event::Slid { .. } => {}
            }
        }
        let board = &self.phases[last].board;
        for (at, tile) in board.tiles() {
            let zoom = zooms.get(&at).copied().unwrap_or(1.0);
            tiles.push(MovingTile::standing(at, tile, zoom));
        }
        tiles.sort_by_key(|moving| moving.zoom > 1.0);
        let fading = Fading {
            board: self.board_before(first),
            done,
        };
        Scene {
            board,
            tiles,
            fading: (have_cells_changed && done < 1.0).then_some(fading),
        }
    }
}
