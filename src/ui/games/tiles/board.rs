//! The 2048 board, as a function of time.

use super::painter::{Painter, plan_of};
use super::reaction::{has_merge, reaction_to};
use super::results;
use super::timeline::{Scene, Timeline};
use crate::app::{Match, Transition};
use crate::engine::Look;
use crate::games::tiles::{Spot, Tiles};
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::looks::Looks;
use crate::ui::stage::{BoardView, Counter, Landings, Reaction, Tempo};
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

#[derive(Default)]
pub struct TileBoard {
    motion: Option<TileMotion>,
    looks: Looks,
    /// How many steps in a row have merged something.
    streak: u32,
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

impl BoardView for TileBoard {
    type Game = Tiles;

    fn react(&mut self, _game: &Match<Tiles>, change: &Transition<Tiles>) -> Reaction {
        // A tick in which nothing happens is no break.
        if !change.events.is_empty() {
            self.streak = if has_merge(&change.events) {
                self.streak + 1
            } else {
                0
            };
        }
        reaction_to(change, self.streak)
    }

    fn declared_looks(game: &Match<Tiles>) -> Vec<Look> {
        game.engine().mods().kind_looks()
    }

    fn title(game: &Match<Tiles>) -> Option<String> {
        game.engine().game().setup_in(game.state()).title.clone()
    }

    fn in_words(&self, game: &Match<Tiles>, phrases: &Phrases) -> Vec<String> {
        let name_of = |spot: Spot| match spot {
            Spot::Hole => None,
            Spot::Empty => Some(tr!("spoken-empty").to_owned()),
            Spot::Tile(tile) => {
                // A look that fails is reported when it is drawn.
                let mut look = game.engine().look(&tile).unwrap_or_default();
                // A picture has no label, and so goes by its kind.
                look.label.take_if(|label| label.is_empty());
                Some(phrases.say(&look.label_of(&tile)))
            }
        };
        let row_in_words = |(row, number): (Vec<Option<String>>, usize)| {
            let cells: Vec<String> = row.into_iter().flatten().collect();
            tr!("spoken-row", number = number, cells = cells.join(", "))
        };
        let rows = game.state().board.rows_of(name_of);
        let mut lines: Vec<String> = rows.into_iter().zip(1..).map(row_in_words).collect();
        lines.extend(self.looks.cells_in_words(game.engine(), game.state()));
        lines
    }

    fn aspect(game: &Match<Tiles>) -> f32 {
        plan_of(&game.state().board, game.engine()).aspect()
    }

    fn counters(game: &Match<Tiles>) -> Vec<Counter> {
        results::counters(game)
    }

    fn animate(&mut self, change: Transition<Tiles>, tempo: &Tempo, now: Instant) -> Landings {
        if change.is_backwards {
            self.streak = 0;
        }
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
