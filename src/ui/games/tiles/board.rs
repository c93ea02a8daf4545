//! The 2048 board, as a function of time.

use super::painter::{Painter, plan_of};
use super::results;
use super::timeline::{Scene, Timeline};
use crate::app::sounds::Effect;
use crate::app::{Match, Transition};
use crate::games::tiles::{Event, Phase, Tiles};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::looks::Looks;
use crate::ui::stage::{BeatSound, BoardView, Counter, Landings, Tempo};
use crate::ui::widgets::Ui;

#[derive(Default)]
pub struct TileBoard {
    motion: Option<TileMotion>,
    looks: Looks,
}

struct TileMotion {
    timeline: Timeline,
    start: Instant,
}

impl TileMotion {
    /// `None` when it is over.
    fn scene(&self, ui: &mut Ui) -> Option<Scene<'_>> {
        let done = ui.progress(self.start, self.timeline.duration());
        (done < 1.0).then(|| self.timeline.scene(done))
    }
}

/// The largest merge sets the pitch.
fn sound_of_beat(phases: &[Phase]) -> Effect {
    let pitch = |event: &Event| match event {
        Event::Merged { tile, .. } => Some(tile.value.unsigned_abs().max(1).ilog2()),
        _ => None,
    };
    let events = phases.iter().flat_map(|phase| &phase.events);
    let highest = events.filter_map(pitch).max();
    highest.map_or(Effect::Move, Effect::Merge)
}

impl BoardView for TileBoard {
    type Game = Tiles;

    fn sounds(_game: &Match<Tiles>, phases: &Vec<Phase>) -> Vec<BeatSound> {
        let sound = |phases: &[Phase]| BeatSound {
            beat: phases[0].beat,
            sound: sound_of_beat(phases),
        };
        phases
            .chunk_by(|a, b| a.beat == b.beat)
            .map(sound)
            .collect()
    }

    fn title(game: &Match<Tiles>) -> Option<String> {
        game.engine().game().setup_in(game.state()).title.clone()
    }

    fn aspect(game: &Match<Tiles>) -> f32 {
        plan_of(&game.state().board, game.engine()).aspect()
    }

    fn counters(game: &Match<Tiles>) -> Vec<Counter> {
        results::counters(game)
    }

    fn animate(&mut self, change: Transition<Tiles>, tempo: &Tempo, now: Instant) -> Landings {
        let Some(timeline) = Timeline::of(change, tempo) else {
            return Landings::new();
        };
        let landings = timeline.landings();
        self.motion = Some(TileMotion {
            timeline,
            start: now,
        });
        landings
    }

    fn settle(&mut self) {
        self.motion = None;
    }

    fn looks(&mut self) -> &mut Looks {
        &mut self.looks
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        area: Rect,
        game: &Match<Tiles>,
    ) -> CellLayout {
        let board = &game.state().board;
        let mut painter = Painter {
            looks: &mut self.looks,
            engine: game.engine(),
            cx,
        };
        match self.motion.as_ref().and_then(|motion| motion.scene(ui)) {
            Some(scene) => painter.draw(ui, area, &scene),
            None => {
                self.motion = None;
                painter.draw(ui, area, &Scene::at_rest(board));
            }
        }
        // Input is for the position itself, whatever is still on its way there.
        let cells = painter.layout(ui, area, board);
        cx.hear(game.take_log());
        cells
    }
}
