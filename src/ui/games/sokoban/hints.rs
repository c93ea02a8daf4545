//! Hints and whole solutions for the position in play.

use std::sync::Arc;

use super::board::SokobanBoard;
use super::map;
use super::solver::{Solved, SolverTask};
use crate::app::games::sokoban::Place;
use crate::app::{AnyMatch, Match, Replay};
use crate::board::{Direction, Pos, Step};
use crate::games::sokoban::level::Level;
use crate::games::sokoban::route::Push;
use crate::games::sokoban::{Sokoban, follow};
use crate::ui::context::{Context, Request};
use crate::ui::format::sentence;
use crate::ui::geometry::CellLayout;
use crate::ui::paint::sprites::Symbol;
use crate::ui::play::MatchView;
use crate::ui::screens::ReplayScreen;
use crate::ui::widgets::Ui;

/// What the player wants from the solver.
#[derive(Clone, Copy, Default)]
pub enum Help {
    #[default]
    NextPush,
    Solution {
        may_play_on: bool,
    },
}

#[derive(Default)]
pub struct Hints {
    solver: SolverTask,
    wanted: Help,
    /// Of the position that the solver and the push are about.
    serial: u64,
    /// The last solution that was used.
    plan: Option<KnownSolution>,
    push: Option<Push>,
    /// Where the boxes were when `push` was given.
    boxes: Arc<Vec<Pos>>,
}

struct KnownSolution {
    start: Arc<Level>,
    moves: Vec<Direction>,
}

impl Hints {
    pub fn solver(&self) -> &SolverTask {
        &self.solver
    }

    pub fn stop(&mut self) {
        self.solver = SolverTask::default();
    }

    pub fn ask(
        &mut self,
        wanted: Help,
        view: &mut MatchView<SokobanBoard>,
        place: &Place,
        cx: &mut Context,
    ) {
        let Some(position) = position_of(view.game()) else {
            return;
        };
        if view.game().engine().has_changed_rules() {
            cx.say("The solver is off under mods that change the rules");
            return;
        }
        if view.game().is_over() {
            return;
        }
        self.wanted = wanted;
        self.serial = view.serial();
        match self.known_solution(&position, view.game(), place) {
            Some(moves) => self.follow(
                KnownSolution {
                    start: position,
                    moves,
                },
                view,
                cx,
            ),
            None => self.solver = SolverTask::start(position, cx.waker()),
        }
    }

    /// A player who follows hints is kept on one solution, instead of being sent back and forth.
    fn known_solution(
        &self,
        position: &Arc<Level>,
        game: &Match<Sokoban>,
        place: &Place,
    ) -> Option<Vec<Direction>> {
        if let Some(plan) = &self.plan
            && let Some(rest) = follow::rest_of_solution(&plan.start, &plan.moves, position)
        {
            return Some(rest);
        }
        let level = game.engine().game().level();
        let mut stored = place.entry()?.solutions.iter();
        stored.find_map(|moves| follow::rest_of_solution(level, moves, position))
    }

    /// Drops what is about an earlier position, and takes up what the solver has found.
    pub fn update(&mut self, view: &mut MatchView<SokobanBoard>, cx: &mut Context) {
        if self.serial != view.serial() {
            self.serial = view.serial();
            self.stop();
            // The hint stays up while the player walks to its box.
            if view.game().state().boxes != self.boxes {
                self.push = None;
            }
        }
        match self.solver.finish() {
            Some(Solved::Yes(moves)) => {
                if let Some(start) = position_of(view.game()) {
                    self.follow(KnownSolution { start, moves }, view, cx);
                }
            }
            Some(Solved::No(why)) => cx.say(why),
            None => {}
        }
    }

    fn follow(
        &mut self,
        plan: KnownSolution,
        view: &mut MatchView<SokobanBoard>,
        cx: &mut Context,
    ) {
        view.mark_assisted();
        self.push = follow::pushes_of(&plan.start, &plan.moves).first().copied();
        self.boxes = plan.start.boxes().clone();
        if let Help::Solution { may_play_on } = self.wanted {
            let steps: Vec<Step> = plan.moves.iter().copied().map(Step::Move).collect();
            match Replay::of_continuation(view.game(), &steps) {
                Ok(replay) => {
                    let screen =
                        ReplayScreen::<SokobanBoard>::new(replay, "Solution".into(), may_play_on);
                    cx.ask(Request::Push(Box::new(screen)));
                }
                Err(why) => cx.say(sentence(why)),
            }
        }
        self.plan = Some(plan);
    }

    pub fn show(&self, ui: &mut Ui, cells: &CellLayout) {
        let Some(Push { from, direction }) = self.push else {
            return;
        };
        let color = ui.theme.player;
        let disc = cells
            .rect(from)
            .toward(cells.rect(from.toward(direction)), 0.5)
            .scaled(0.62);
        map::outline_square(ui, cells, from);
        ui.fill(disc, cells.side, color);
        ui.symbol(
            Symbol::Arrow(direction),
            disc.scaled(0.66),
            ui.theme.text_on(color),
        );
    }
}

/// The level as it stands now.
fn position_of(game: &Match<Sokoban>) -> Option<Arc<Level>> {
    let state = game.state();
    let map = game
        .engine()
        .game()
        .level()
        .map_with(state.player, &state.boxes);
    Level::new(map).ok().map(Arc::new)
}
