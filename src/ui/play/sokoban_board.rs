//! The Sokoban board, as a function of time.

use std::sync::Arc;
use std::time::Duration;

use super::sokoban_map::{self as map, BoxLook};
use super::{BoardView, Change, Playable};
use crate::app::sounds::Effect;
use crate::app::{Session, Sokoban};
use crate::board::Pos;
use crate::config::{Animation, Easing};
use crate::games::sokoban::Shift;
use crate::games::sokoban::deadlock::Deadlocks;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Request};
use crate::ui::format::grouped;
use crate::ui::geometry::{Cells, Rect};
use crate::ui::widgets::Ui;

/// The smallest square, in layout units, at each zoom. A level that does not fit follows the player.
const ZOOMS: [f32; 6] = [0.0, 12.0, 18.0, 26.0, 40.0, 60.0];
const USUAL_ZOOM: usize = 2;

impl Playable for Sokoban {
    type Board = SokobanBoard;

    fn sound(session: &Session<Self>, shifts: &Vec<Shift>) -> Option<Effect> {
        Some(match shifts.iter().find(|shift| shift.is_box) {
            Some(pushed) if session.engine().game().level().is_goal(pushed.to) => Effect::Goal,
            Some(_) => Effect::Push,
            None => shifts.first().map(|_| Effect::Step)?,
        })
    }

    fn counters(session: &Session<Self>) -> Vec<(&'static str, String)> {
        let (state, level) = (session.state(), session.engine().game().level());
        let placed = format!("{}/{}", state.boxes_on_goals(level), state.boxes.len());
        vec![
            ("Moves", grouped(state.moves)),
            ("Pushes", grouped(state.pushes)),
            ("Boxes", placed),
        ]
    }

    fn play_on(session: Session<Self>) -> Request {
        Request::PlayOnSokoban(Box::new(session))
    }
}

#[derive(Default)]
pub struct SokobanBoard {
    /// Each ends where its box or the player now is.
    shifts: Vec<Shift>,
    start: Option<Instant>,
    length: Duration,
    zoom: isize,
    deadlocks: Option<Deadlocks>,
    /// The boxes that were last checked, and those among them that are stuck.
    stuck: (Arc<Vec<Pos>>, Vec<Pos>),
}

impl SokobanBoard {
    pub fn zoom(&mut self, by: isize) {
        self.zoom = (self.zoom + by).clamp(
            -(USUAL_ZOOM as isize),
            (ZOOMS.len() - 1 - USUAL_ZOOM) as isize,
        );
    }

    /// The boxes that can no longer reach a goal, if the player wants to know.
    pub fn stuck_boxes(&mut self, cx: &Context, session: &Session<Sokoban>) -> &[Pos] {
        let (level, boxes) = (session.engine().game().level(), &session.state().boxes);
        if !cx.workspace.config.deadlock_warning || session.loaded.engine.has_changed_rules() {
            return &[];
        }
        if !Arc::ptr_eq(&self.stuck.0, boxes) {
            self.stuck = (
                boxes.clone(),
                self.deadlocks
                    .get_or_insert_with(|| Deadlocks::new(level))
                    .stuck_boxes(level, boxes),
            );
        }
        &self.stuck.1
    }
}

fn distance(shift: &Shift) -> f32 {
    ((shift.to.x - shift.from.x).abs() + (shift.to.y - shift.from.y).abs()).max(1) as f32
}

impl BoardView<Sokoban> for SokobanBoard {
    fn animate(&mut self, change: Change<Sokoban>, timing: Animation, now: Instant) {
        let turned = |shift: Shift| {
            if change.backwards {
                Shift {
                    from: shift.to,
                    to: shift.from,
                    ..shift
                }
            } else {
                shift
            }
        };
        self.shifts = change.events.iter().copied().map(turned).collect();
        self.start = Some(now);
        self.length = Duration::from_secs_f32(timing.slide_ms / 1000.0);
    }

    fn settle(&mut self) {
        self.shifts.clear();
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        session: &Session<Sokoban>,
    ) -> Cells {
        let (level, state) = (session.engine().game().level(), session.state());
        // Where something is between two squares. A long slide, as on ice, takes longer than one step.
        let place = |ui: &mut Ui, is_box: bool, at: Pos| {
            let shift = self
                .shifts
                .iter()
                .find(|shift| (shift.is_box, shift.to) == (is_box, at));
            shift.zip(self.start).map_or((at, 1.0), |(shift, start)| {
                let done = ui.progress(start, self.length.mul_f32(distance(shift).sqrt()));
                (
                    shift.from,
                    if distance(shift) > 1.0 {
                        Easing::Out.apply(done)
                    } else {
                        done
                    },
                )
            })
        };
        let ((from, walked), player) = (place(ui, false, state.player), state.player);
        let boxes: Vec<(Pos, (Pos, f32))> = state
            .boxes
            .iter()
            .map(|&at| (at, place(ui, true, at)))
            .collect();
        let along = |from: i32, to: i32| from as f32 + (to - from) as f32 * walked;
        // A level that nearly fits is better seen whole.
        let nearly_fits =
            (area.w / level.width() as f32).min(area.h / level.height() as f32) >= ZOOMS[1];
        let smallest = ZOOMS[if nearly_fits && self.zoom == 0 {
            0
        } else {
            USUAL_ZOOM.saturating_add_signed(self.zoom)
        }];
        let focus = (along(from.x, player.x), along(from.y, player.y));
        let cells = map::camera(area, session.engine().size(), smallest, focus, ui.pixel());
        let stuck = self.stuck_boxes(cx, session);
        ui.clipped(cells.frame, |ui| {
            map::ground(ui, &cells, level.map(), |pos| level.is_inside(pos));
            for (at, (from, way)) in boxes {
                let rect = cells.rect(from).toward(cells.rect(at), way);
                let look = match if way < 0.6 { from } else { at } {
                    near if level.is_goal(near) => BoxLook::OnGoal,
                    near if stuck.binary_search(&near).is_ok() => BoxLook::Stuck,
                    _ => BoxLook::Loose,
                };
                if ui.is_visible(rect) {
                    map::draw_box(ui, rect, look);
                }
            }
            let is_on_goal = level.is_goal(player) && walked > 0.6;
            map::draw_player(
                ui,
                cells.rect(from).toward(cells.rect(player), walked),
                state.facing,
                is_on_goal,
            );
        });
        cells
    }
}
