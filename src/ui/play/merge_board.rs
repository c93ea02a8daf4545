//! The 2048 board, as a function of time.

use std::f32::consts::PI;
use std::sync::Arc;
use std::time::Duration;

use super::tile::{RADIUS, Tailor};
use super::{BoardView, Change, Playable};
use crate::app::sounds::Effect;
use crate::app::{Merge, Session};
use crate::board::{Grid, Pos};
use crate::config::Animation;
use crate::games::tiles::{Board, Event, Phase, State, Tile};
use crate::platform::time::Instant;
use crate::ui::context::{Context, Request};
use crate::ui::format::grouped;
use crate::ui::geometry::{Cells, Rect};
use crate::ui::widgets::Ui;

/// The original's gap of 15 to its tile of 106.
const GAP_SHARE: f32 = 15.0 / 106.0;
const POP: f32 = 0.2;
/// Undo plays this much faster, because its slide comes last.
const REWIND: f32 = 1.7;
/// A step with very many slides is sped up to end within this many.
const MOST_SLIDES: f32 = 8.0;

impl Playable for Merge {
    type Board = MergeBoard;

    fn sound(_: &Session<Self>, phases: &Vec<Phase>) -> Option<Effect> {
        let merged =
            phases
                .iter()
                .flat_map(|phase| &phase.events)
                .filter_map(|event| match event {
                    Event::Merged { tile, .. } => Some(tile.value.unsigned_abs().max(1).ilog2()),
                    _ => None,
                });
        merged
            .max()
            .map(Effect::Merge)
            .or((!phases.is_empty()).then_some(Effect::Move))
    }

    fn counters(session: &Session<Self>) -> Vec<(&'static str, String)> {
        vec![
            ("Score", grouped(session.state().score)),
            ("Moves", grouped(session.state().moves)),
        ]
    }

    fn play_on(session: Session<Self>) -> Request {
        Request::PlayOnMerge(Box::new(session))
    }
}

#[derive(Default)]
pub struct MergeBoard {
    timeline: Option<Timeline>,
    tailor: Tailor,
}

struct Timeline {
    before: Arc<State>,
    phases: Vec<Phase>,
    /// For each phase, when its slide starts and ends. Its pops start at the end.
    spans: Vec<(f32, f32)>,
    timing: Animation,
    length: f32,
    start: Instant,
    speed: f32,
    backwards: bool,
}

/// A tile on its way between two cells.
struct Placed {
    tile: Tile,
    from: Pos,
    to: Pos,
    way: f32,
    zoom: f32,
}

fn resting((at, tile): (Pos, Tile)) -> Placed {
    Placed {
        tile,
        from: at,
        to: at,
        way: 0.0,
        zoom: 1.0,
    }
}

impl Timeline {
    /// The tiles `time` into the step, from back to front.
    fn tiles_at(&self, time: f32) -> Vec<Placed> {
        let current = self
            .spans
            .iter()
            .rposition(|span| span.0 <= time)
            .unwrap_or(0);
        let (phase, (start, end)) = (&self.phases[current], self.spans[current]);
        if time < end {
            let before = current
                .checked_sub(1)
                .map_or(&self.before.board, |earlier| &self.phases[earlier].board);
            return sliding(
                before,
                phase,
                self.timing.easing.apply((time - start) / (end - start)),
            );
        }
        let (mut zooms, mut tiles) = (
            Grid::filled(phase.board.width(), phase.board.height(), 1.0),
            Vec::new(),
        );
        let since_slide = self.spans[..=current]
            .iter()
            .rposition(|span| span.0 < span.1)
            .unwrap_or(0);
        for (phase, span) in self
            .phases
            .iter()
            .zip(&self.spans)
            .take(current + 1)
            .skip(since_slide)
        {
            let done = if self.timing.pop_ms > 0.0 {
                ((time - span.1) / self.timing.pop_ms).min(1.0)
            } else {
                1.0
            };
            let grown = 1.0 - (1.0 - done).powi(3);
            for event in &phase.events {
                match event {
                    Event::Merged { at, .. } | Event::Changed { at, .. } => {
                        zooms[*at] = 1.0 + POP * (done * PI).sin().max(0.0)
                    }
                    Event::Appeared { at, .. } => zooms[*at] = grown,
                    Event::Vanished { at, tile } => tiles.push(Placed {
                        zoom: 1.0 - done * done,
                        ..resting((*at, tile.clone()))
                    }),
                    Event::Slid { .. } => {}
                }
            }
        }
        tiles.extend(phase.board.tiles().map(|(at, tile)| Placed {
            zoom: zooms[at],
            ..resting((at, tile))
        }));
        tiles.sort_by_key(|placed| placed.zoom > 1.0);
        tiles
    }
}

fn sliding(before: &Board, phase: &Phase, way: f32) -> Vec<Placed> {
    let mut targets = Grid::from_fn(before.width(), before.height(), |pos| pos);
    for event in &phase.events {
        if let Event::Slid { from, to } = event {
            targets[*from] = *to;
        }
    }
    let mut tiles: Vec<_> = before
        .tiles()
        .map(|it| Placed {
            to: targets[it.0],
            way,
            ..resting(it)
        })
        .collect();
    tiles.sort_by_key(|placed| placed.from != placed.to);
    tiles
}

impl BoardView<Merge> for MergeBoard {
    fn animate(&mut self, change: Change<Merge>, timing: Animation, now: Instant) {
        let Change {
            before,
            events: phases,
            backwards,
        } = change;
        let mut spans: Vec<(f32, f32)> = Vec::new();
        for phase in &phases {
            let slides = phase
                .events
                .iter()
                .any(|event| matches!(event, Event::Slid { .. }));
            // A later slide lets the pops before it be seen first.
            let start = spans.last().map_or(0.0, |last| {
                last.1 + if slides { timing.pop_ms / 2.0 } else { 0.0 }
            });
            spans.push((start, start + if slides { timing.slide_ms } else { 0.0 }));
        }
        self.timeline = spans
            .last()
            .map(|last| last.1 + timing.pop_ms)
            .map(|length| {
                let hurry =
                    (length / (MOST_SLIDES * (timing.slide_ms + timing.pop_ms).max(1.0))).max(1.0);
                let speed = hurry * if backwards { REWIND } else { 1.0 };
                Timeline {
                    before,
                    phases,
                    spans,
                    timing,
                    length,
                    start: now,
                    speed,
                    backwards,
                }
            });
    }

    fn forget_assets(&mut self) {
        self.tailor = Tailor::default();
    }

    fn settle(&mut self) {
        self.timeline = None;
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        session: &Session<Merge>,
    ) -> Cells {
        let board = &session.state().board;
        let cells = Cells::fit(area, (board.width(), board.height()), GAP_SHARE, ui.pixel());
        ui.fill(cells.frame, (cells.side * 0.1).max(3.0), ui.theme.board);
        board
            .indices()
            .map(|index| board.pos_of(index))
            .for_each(|pos| ui.fill(cells.rect(pos), cells.side * RADIUS, ui.theme.empty_cell));
        let done = self.timeline.as_ref().map_or(1.0, |it| {
            ui.progress(
                it.start,
                Duration::from_secs_f32(it.length / it.speed / 1000.0),
            )
        });
        self.timeline.take_if(|_| done >= 1.0);
        let tiles = match &self.timeline {
            Some(it) => it.tiles_at(it.length * if it.backwards { 1.0 - done } else { done }),
            None => board.tiles().map(resting).collect(),
        };
        for placed in tiles.iter().filter(|placed| placed.zoom > 0.02) {
            let mut cell = cells
                .rect(placed.from)
                .toward(cells.rect(placed.to), placed.way);
            (cell.x, cell.y) = (
                (cell.x * ui.scale).round() / ui.scale,
                (cell.y * ui.scale).round() / ui.scale,
            );
            self.tailor
                .draw(ui, cx, session.engine(), &placed.tile, cell, placed.zoom);
        }
        cx.hear(session.loaded.log.take());
        cells
    }
}
