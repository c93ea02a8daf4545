//! The Sokoban board, as a function of time.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::map;
use super::narration;
use super::painter::Painter;
use super::timeline::{Scene, Timeline};
use crate::app::sounds::Effect;
use crate::app::{AnyMatch, Match, Transition};
use crate::board::Pos;
use crate::games::sokoban::deadlock::Deadlocks;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::{Beat, Journey, Piece, Sokoban, State};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::format::grouped;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::looks::Looks;
use crate::ui::stage::{BeatSound, BoardView, Counter, Landings, Reaction, Tempo};
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

/// The smallest square, in layout units, at each zoom. A level that does not fit follows the player.
const ZOOMS: [f32; 6] = [0.0, 12.0, 18.0, 26.0, 40.0, 60.0];
const USUAL_ZOOM: usize = 2;

pub struct SokobanBoard {
    motion: Option<Motion>,
    /// A place in [`ZOOMS`].
    zoom: usize,
    /// These two are worked out when they are first asked for.
    rooms: RefCell<Option<Rooms>>,
    stuck: RefCell<Option<StuckBoxes>>,
    looks: Looks,
}

struct Motion {
    timeline: Timeline,
    start: Instant,
}

/// The level with the walls that mods have changed.
struct Rooms {
    changed_walls: BTreeSet<Pos>,
    level: Arc<Level>,
}

struct StuckBoxes {
    level: Arc<Level>,
    deadlocks: Deadlocks,
    among: Arc<Vec<Pos>>,
    /// In reading order.
    stuck: Rc<[Pos]>,
}

impl Default for SokobanBoard {
    fn default() -> Self {
        Self {
            motion: None,
            zoom: USUAL_ZOOM,
            rooms: RefCell::new(None),
            stuck: RefCell::new(None),
            looks: Looks::default(),
        }
    }
}

impl SokobanBoard {
    pub fn zoom(&mut self, by: isize) {
        self.zoom = self.zoom.saturating_add_signed(by).min(ZOOMS.len() - 1);
    }

    /// A level with the walls and rooms that `state` has.
    fn rooms(&self, level: &Arc<Level>, state: &State) -> Arc<Level> {
        if state.changed_walls.is_empty() && level.is_inside(state.player) {
            return level.clone();
        }
        let mut known = self.rooms.borrow_mut();
        known.take_if(|it| {
            it.changed_walls != state.changed_walls || !it.level.is_inside(state.player)
        });
        let rooms = known.get_or_insert_with(|| Rooms {
            changed_walls: state.changed_walls.clone(),
            level: Arc::new(state.position(level)),
        });
        rooms.level.clone()
    }

    /// The boxes that can no longer reach a goal, if the player wants to know.
    pub fn stuck_boxes(&self, game: &Match<Sokoban>, cx: &Context) -> Rc<[Pos]> {
        if !cx.config().deadlock_warning || game.engine().has_changed_rules() {
            return Rc::default();
        }
        let level = self.rooms(game.engine().game().level(), game.state());
        let boxes = &game.state().boxes;
        let mut known = self.stuck.borrow_mut();
        known.take_if(|it| !Arc::ptr_eq(&it.level, &level));
        let known = known.get_or_insert_with(|| StuckBoxes {
            deadlocks: Deadlocks::new(&level),
            level: level.clone(),
            among: Arc::default(),
            stuck: Rc::default(),
        });
        if !Arc::ptr_eq(&known.among, boxes) {
            known.among = boxes.clone();
            known.stuck = known.deadlocks.stuck_boxes(&level, boxes).into();
        }
        known.stuck.clone()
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

    /// The first beat that moves anything is heard, and any that brings a box to a goal.
    fn react(&mut self, game: &Match<Sokoban>, change: &Transition<Sokoban>) -> Reaction {
        let level = game.engine().game().level();
        let is_box = |journey: &Journey| journey.piece == Piece::Box;
        let scores = |it: &Journey| is_box(it) && !it.is_gone && level.is_goal(it.to());
        let mut sounds = Vec::new();
        for (beat, journeys) in change.events.iter().map(Beat::journeys).enumerate() {
            let sound = if journeys.iter().any(scores) {
                Effect::Goal
            } else if journeys.is_empty() || !sounds.is_empty() {
                continue;
            } else if journeys.iter().any(is_box) {
                Effect::Push
            } else {
                Effect::Step
            };
            sounds.push(BeatSound { beat, sound });
        }
        Reaction {
            sounds,
            sparks: Vec::new(),
        }
    }

    fn in_words(&self, game: &Match<Sokoban>, _phrases: &Phrases) -> Vec<String> {
        let mut lines = narration::of(game.state(), game.engine().game().level());
        lines.extend(self.looks.cells_in_words(game.engine(), game.state()));
        lines
    }

    fn counters(game: &Match<Sokoban>) -> Vec<Counter> {
        let state = game.state();
        let level = game.engine().game().level();
        let placed = state.boxes_on_goals(level);
        let goals = level.goals().len();
        let mut counters = vec![
            Counter::new(tr!("moves"), grouped(state.moves)),
            Counter::new(tr!("pushes"), grouped(state.pushes)),
        ];
        if !level.has_symbols() {
            counters.push(Counter::new(
                tr!("boxes"),
                format!("{placed}/{}", state.boxes.len()),
            ));
        } else if goals > 0 {
            counters.push(Counter::new(tr!("goals"), format!("{placed}/{goals}")));
        }
        counters
    }

    fn animate(&mut self, change: Transition<Sokoban>, tempo: &Tempo, now: Instant) -> Landings {
        let Some(timeline) = Timeline::of(change, tempo) else {
            return Landings::new();
        };
        let landings = timeline.landings();
        self.motion = Some(Motion {
            timeline,
            start: now,
        });
        landings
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
        let moving = self.motion.as_ref().and_then(|Motion { timeline, start }| {
            let done = ui.progress(*start, timeline.duration());
            (done < 1.0).then(|| timeline.scene(done))
        });
        let scene = moving.unwrap_or_else(|| Scene::at_rest(game.state()));
        let smallest = self.smallest_square(area, level);
        let cells = map::camera(
            area,
            game.size(),
            smallest,
            scene.player.point(),
            ui.pixel(),
        );
        let mut painter = Painter {
            engine: game.engine(),
            rooms: &self.rooms(level, scene.ground),
            stuck: &self.stuck_boxes(game, cx),
            facing: game.state().facing,
            cells: &cells,
            looks: &mut self.looks,
            cx,
        };
        ui.clipped(cells.frame, |ui| painter.paint(ui, &scene));
        cells
    }
}
