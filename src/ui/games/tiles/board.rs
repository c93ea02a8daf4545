//! The 2048 board, as a function of time.

use super::tile::{RADIUS, TileFaces};
use super::timeline::{MovingTile, Timeline};
use crate::app::sounds::Effect;
use crate::app::{Match, Transition};
use crate::config::Animation;
use crate::games::tiles::{Board, Event, Phase, Tiles};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::format::grouped;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::play::{BoardView, Counter};
use crate::ui::widgets::Ui;

/// The original's gap of 15 to its tile of 106.
const GAP_SHARE: f32 = 15.0 / 106.0;
/// A tile that has shrunk below this is not drawn.
const LEAST_ZOOM: f32 = 0.02;

#[derive(Default)]
pub struct TileBoard {
    motion: Option<TileMotion>,
    faces: TileFaces,
}

struct TileMotion {
    timeline: Timeline,
    start: Instant,
}

impl TileBoard {
    /// From back to front. `board` is where they come to rest.
    fn tiles_now(&mut self, ui: &mut Ui, board: &Board) -> Vec<MovingTile> {
        if let Some(TileMotion { timeline, start }) = &self.motion {
            let done = ui.progress(*start, timeline.duration());
            if done < 1.0 {
                return timeline.tiles(done);
            }
        }
        self.settle();
        board
            .tiles()
            .map(|(at, tile)| MovingTile::resting(at, tile))
            .collect()
    }
}

impl BoardView for TileBoard {
    type Game = Tiles;

    /// The largest merge sets the pitch.
    fn sound(_game: &Match<Tiles>, phases: &Vec<Phase>) -> Option<Effect> {
        let pitch = |event: &Event| match event {
            Event::Merged { tile, .. } => Some(tile.value.unsigned_abs().max(1).ilog2()),
            _ => None,
        };
        match phases
            .iter()
            .flat_map(|phase| &phase.events)
            .filter_map(pitch)
            .max()
        {
            Some(highest) => Some(Effect::Merge(highest)),
            None if phases.is_empty() => None,
            None => Some(Effect::Move),
        }
    }

    fn counters(game: &Match<Tiles>) -> Vec<Counter> {
        let state = game.state();
        vec![
            Counter::new("Score", grouped(state.score)),
            Counter::new("Moves", grouped(state.moves)),
        ]
    }

    fn animate(&mut self, change: Transition<Tiles>, timing: Animation, now: Instant) {
        if let Some(timeline) = Timeline::of(change, timing) {
            self.motion = Some(TileMotion {
                timeline,
                start: now,
            });
        }
    }

    fn settle(&mut self) {
        self.motion = None;
    }

    fn forget_assets(&mut self) {
        self.faces = TileFaces::default();
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        game: &Match<Tiles>,
    ) -> CellLayout {
        let board = &game.state().board;
        let cells = CellLayout::fit(area, (board.width(), board.height()), GAP_SHARE, ui.pixel());
        ui.fill(cells.frame, (cells.side * 0.1).max(3.0), ui.theme.board);
        for index in board.indices() {
            ui.fill(
                cells.rect(board.pos_of(index)),
                cells.side * RADIUS,
                ui.theme.empty_cell,
            );
        }
        for placed in self.tiles_now(ui, board) {
            if placed.zoom > LEAST_ZOOM {
                let mut cell = cells
                    .rect(placed.from)
                    .toward(cells.rect(placed.to), placed.way);
                // On whole pixels, a tile keeps its size and its text stays sharp while it slides.
                cell.x = (cell.x * ui.scale).round() / ui.scale;
                cell.y = (cell.y * ui.scale).round() / ui.scale;
                self.faces
                    .of(&placed.tile, game.engine(), cx)
                    .draw(ui, cell, placed.zoom);
            }
        }
        cx.hear(game.take_log());
        cells
    }
}
