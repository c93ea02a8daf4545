//! The Sokoban board, as a function of time.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::map::{self, BoxLook};
use crate::app::sounds::Effect;
use crate::app::{AnyMatch, Match, Transition};
use crate::board::Pos;
use crate::config::Easing;
use crate::games::sokoban::deadlock::Deadlocks;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::{Shift, Sokoban};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::format::grouped;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::looks::Looks;
use crate::ui::play::{BoardView, Counter};
use crate::ui::stage::{BeatSound, Landings, Tempo};
use crate::ui::widgets::Ui;

/// The smallest square, in layout units, at each zoom. A level that does not fit follows the player.
const ZOOMS: [f32; 6] = [0.0, 12.0, 18.0, 26.0, 40.0, 60.0];
const USUAL_ZOOM: usize = 2;
/// How far along its way something takes on the look that it has on arrival.
const ARRIVAL: f32 = 0.6;

pub struct SokobanBoard {
    motion: Option<ShiftMotion>,
    /// A place in [`ZOOMS`].
    zoom: usize,
    /// Worked out when it is first asked for.
    stuck: RefCell<Option<StuckBoxes>>,
    looks: Looks,
}

struct ShiftMotion {
    /// Each ends where its box or the player now is.
    shifts: Vec<Shift>,
    start: Instant,
    /// For one square.
    length: Duration,
}

struct StuckBoxes {
    deadlocks: Deadlocks,
    among: Arc<Vec<Pos>>,
    /// In reading order.
    stuck: Rc<[Pos]>,
}

/// A box or the player, between two squares.
struct Gliding {
    from: Pos,
    to: Pos,
    /// From 0 to 1.
    way: f32,
}

impl Gliding {
    fn rect(&self, cells: &CellLayout) -> Rect {
        cells.rect(self.from).toward(cells.rect(self.to), self.way)
    }

    /// In squares.
    fn point(&self) -> (f32, f32) {
        let along = |from: i32, to: i32| from as f32 + (to - from) as f32 * self.way;
        (along(self.from.x, self.to.x), along(self.from.y, self.to.y))
    }

    fn nearer_square(&self) -> Pos {
        if self.way < ARRIVAL {
            self.from
        } else {
            self.to
        }
    }
}

impl Default for SokobanBoard {
    fn default() -> Self {
        Self {
            motion: None,
            zoom: USUAL_ZOOM,
            stuck: RefCell::new(None),
            looks: Looks::default(),
        }
    }
}

impl SokobanBoard {
    pub fn zoom(&mut self, by: isize) {
        self.zoom = self.zoom.saturating_add_signed(by).min(ZOOMS.len() - 1);
    }

    /// The boxes that can no longer reach a goal, if the player wants to know.
    pub fn stuck_boxes(&self, game: &Match<Sokoban>, cx: &Context) -> Rc<[Pos]> {
        if !cx.config().deadlock_warning || game.engine().has_changed_rules() {
            return Rc::default();
        }
        let level = game.engine().game().level();
        let boxes = &game.state().boxes;
        let mut known = self.stuck.borrow_mut();
        let known = known.get_or_insert_with(|| StuckBoxes {
            deadlocks: Deadlocks::new(level),
            among: Arc::default(),
            stuck: Rc::default(),
        });
        if !Arc::ptr_eq(&known.among, boxes) {
            known.among = boxes.clone();
            known.stuck = known.deadlocks.stuck_boxes(level, boxes).into();
        }
        known.stuck.clone()
    }

    /// Where the box or the player that belongs at `to` is now.
    fn gliding(&self, ui: &mut Ui, is_box: bool, to: Pos) -> Gliding {
        if let Some(motion) = &self.motion
            && let Some(shift) = motion
                .shifts
                .iter()
                .find(|shift| shift.is_box == is_box && shift.to == to)
        {
            // A long slide, as on ice, takes longer than one step, and slows to its end.
            let squares = ((to.x - shift.from.x).abs() + (to.y - shift.from.y).abs()).max(1);
            let done = ui.progress(motion.start, motion.length.mul_f32((squares as f32).sqrt()));
            let way = if squares > 1 {
                Easing::Out.apply(done)
            } else {
                done
            };
            return Gliding {
                from: shift.from,
                to,
                way,
            };
        }
        Gliding {
            from: to,
            to,
            way: 1.0,
        }
    }

    fn smallest_square(&self, area: Rect, level: &Level) -> f32 {
        let fitting = (area.w / level.width() as f32).min(area.h / level.height() as f32);
        // A level that nearly fits is better seen whole.
        let nearly_fits = fitting >= ZOOMS[USUAL_ZOOM - 1];
        if nearly_fits && self.zoom == USUAL_ZOOM {
            0.0
        } else {
            ZOOMS[self.zoom]
        }
    }
}

impl BoardView for SokobanBoard {
    type Game = Sokoban;

    fn sounds(game: &Match<Sokoban>, shifts: &Vec<Shift>) -> Vec<BeatSound> {
        let sound = match shifts.iter().find(|shift| shift.is_box) {
            Some(pushed) if game.engine().game().level().is_goal(pushed.to) => Effect::Goal,
            Some(_) => Effect::Push,
            None if shifts.is_empty() => return Vec::new(),
            None => Effect::Step,
        };
        vec![BeatSound { beat: 0, sound }]
    }

    fn counters(game: &Match<Sokoban>) -> Vec<Counter> {
        let state = game.state();
        let placed = state.boxes_on_goals(game.engine().game().level());
        vec![
            Counter::new("Moves", grouped(state.moves)),
            Counter::new("Pushes", grouped(state.pushes)),
            Counter::new("Boxes", format!("{placed}/{}", state.boxes.len())),
        ]
    }

    fn animate(&mut self, change: Transition<Sokoban>, tempo: &Tempo, now: Instant) -> Landings {
        let mut shifts = change.events;
        if shifts.is_empty() {
            return Landings::new();
        }
        if change.is_backwards {
            for shift in &mut shifts {
                std::mem::swap(&mut shift.from, &mut shift.to);
            }
        }
        let length = Duration::from_secs_f32(tempo.timing.slide_ms / 1000.0);
        self.motion = Some(ShiftMotion {
            shifts,
            start: now,
            length,
        });
        Landings::from([(0, length)])
    }

    fn looks(&mut self) -> &mut Looks {
        &mut self.looks
    }

    fn settle(&mut self) {
        self.motion = None;
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        game: &Match<Sokoban>,
    ) -> CellLayout {
        let level = game.engine().game().level();
        let state = game.state();
        let player = self.gliding(ui, false, state.player);
        let smallest = self.smallest_square(area, level);
        let cells = map::camera(area, game.size(), smallest, player.point(), ui.pixel());
        let stuck = self.stuck_boxes(game, cx);
        ui.clipped(cells.frame, |ui| {
            map::ground(ui, &cells, level.map(), |pos| level.is_inside(pos));
            for &at in state.boxes.iter() {
                let gliding = self.gliding(ui, true, at);
                let rect = gliding.rect(&cells);
                if ui.is_visible(rect) {
                    map::draw_box(ui, rect, box_look(level, &stuck, gliding.nearer_square()));
                }
            }
            let is_on_goal = level.is_goal(state.player) && player.way > ARRIVAL;
            map::draw_player(ui, player.rect(&cells), state.facing, is_on_goal);
        });
        cells
    }
}

fn box_look(level: &Level, stuck: &[Pos], at: Pos) -> BoxLook {
    if level.is_goal(at) {
        BoxLook::OnGoal
    } else if stuck.binary_search(&at).is_ok() {
        BoxLook::Stuck
    } else {
        BoxLook::Loose
    }
}
