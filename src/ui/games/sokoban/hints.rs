//! Hints and whole solutions for the position in play.

use std::sync::Arc;

use super::board::SokobanBoard;
use super::map;
use super::solver::{Solved, SolverTask};
use crate::app::games::sokoban::Place;
use crate::app::games::sokoban::rehearsal::{Rehearsal, Win};
use crate::app::games::sokoban::solving::{Position, only_moves, steps_of};
use crate::app::{AnyMatch, Match, Replay};
use crate::board::{Direction, Step};
use crate::games::sokoban::level::{Level, LevelError};
use crate::games::sokoban::route::Push;
use crate::games::sokoban::{Sokoban, State, follow};
use crate::ui::context::{Context, Request};
use crate::ui::format::sentence;
use crate::ui::geometry::CellLayout;
use crate::ui::paint::Symbol;
use crate::ui::play::{Hint, MatchView};
use crate::ui::screens::ReplayScreen;
use crate::ui::widgets::Ui;
use crate::ui::words::said;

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
    /// The same, under mods that change the rules.
    win: Option<Win>,
    push: Option<PushHint>,
    /// For a step that is no move.
    action: Option<Hint>,
}

struct PushHint {
    push: Push,
    seen_in: State,
}

impl PushHint {
    /// It stays up while the player walks to it. One for a step ends when the player leaves its square.
    fn is_outdated_by(&mut self, state: &State) -> bool {
        let has_stepped = self.seen_in.player == self.push.from && state.player != self.push.from;
        self.seen_in.player = state.player;
        has_stepped || !state.has_board_of(&self.seen_in)
    }
}

struct KnownSolution {
    start: Arc<Level>,
    moves: Vec<Direction>,
}

impl Hints {
    pub fn solver(&self) -> &SolverTask {
        &self.solver
    }

    pub fn of_action(&self) -> Option<&Hint> {
        self.action.as_ref()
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
        if view.game().is_over() {
            return;
        }
        self.wanted = wanted;
        self.serial = view.serial();
        if view.game().engine().has_changed_rules() {
            return self.ask_under_mods(view, place, cx);
        }
        let position = match position_of(view.game()) {
            Ok(position) => position,
            Err(why) => return cx.say(tr!("solver-cannot", why = said(&why.to_string()))),
        };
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

    fn ask_under_mods(
        &mut self,
        view: &mut MatchView<SokobanBoard>,
        place: &Place,
        cx: &mut Context,
    ) {
        let game = view.game();
        match self.known_win(game, place) {
            Some(win) => self.follow_win(win, view, cx),
            None => {
                let position = Position {
                    setup: game.setup().clone(),
                    mods: game.mods().to_vec(),
                    state: Some(State::clone(game.state())),
                };
                self.solver = SolverTask::start_under_mods(position, cx.waker());
            }
        }
    }

    /// Like [`Self::known_solution`], under mods.
    fn known_win(&self, game: &Match<Sokoban>, place: &Place) -> Option<Win> {
        let rehearsal = Rehearsal::new(game.setup(), game.mods())?;
        let state = rehearsal.imagine(game.state())?;
        let rejoin = |win: &Win| rehearsal.rejoin(win, &state);
        let last = self.win.as_ref().and_then(rejoin);
        last.or_else(|| rejoin(&rehearsal.stored_win(place.entry()?)?))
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
            let state = view.game().state();
            self.push.take_if(|hint| hint.is_outdated_by(state));
            self.action = None;
        }
        match self.solver.finish() {
            Some(Solved::Yes(solution)) => self.take_up(&solution.steps, view, cx),
            Some(Solved::No(why)) => cx.say(why),
            None => {}
        }
    }

    fn take_up(&mut self, steps: &[Step], view: &mut MatchView<SokobanBoard>, cx: &mut Context) {
        let game = view.game();
        if game.engine().has_changed_rules() {
            let rehearsal = Rehearsal::new(game.setup(), game.mods());
            if let Some(win) = rehearsal.and_then(|it| it.play(it.imagine(game.state())?, steps)) {
                self.follow_win(win, view, cx);
            }
        } else if let (Ok(start), Some(moves)) = (position_of(game), only_moves(steps)) {
            self.follow(KnownSolution { start, moves }, view, cx);
        }
    }

    fn follow_win(&mut self, win: Win, view: &mut MatchView<SokobanBoard>, cx: &mut Context) {
        let game = view.game();
        if matches!(self.wanted, Help::Solution { .. }) && win.is_guess(game.engine()) {
            // Playing it out would show the real future, and what is hidden.
            self.wanted = Help::NextPush;
            cx.say(tr!("under-rules-only-next"));
        }
        self.action = match win.steps.first() {
            Some(Step::Move(_)) | None => None,
            Some(Step::Tick) => {
                cx.say(tr!("hint-wait-clock"));
                None
            }
            Some(step) => Hint::of(step, game, cx),
        };
        self.give(first_deed(&win), &win.steps, view, cx);
        self.win = Some(win);
    }

    fn follow(
        &mut self,
        plan: KnownSolution,
        view: &mut MatchView<SokobanBoard>,
        cx: &mut Context,
    ) {
        let push = follow::pushes_of(&plan.start, &plan.moves).first().copied();
        self.give(push, &steps_of(&plan.moves), view, cx);
        self.plan = Some(plan);
    }

    /// `steps` win from here, and `push` is the first of them that matters.
    fn give(
        &mut self,
        push: Option<Push>,
        steps: &[Step],
        view: &mut MatchView<SokobanBoard>,
        cx: &mut Context,
    ) {
        view.mark_assisted();
        let seen_in = State::clone(view.game().state());
        self.push = push.map(|push| PushHint { push, seen_in });
        if let Help::Solution { may_play_on } = self.wanted {
            match Replay::of_continuation(view.game(), steps) {
                Ok(replay) => {
                    let screen = ReplayScreen::<SokobanBoard>::new(
                        replay,
                        tr!("solution").into(),
                        may_play_on,
                    );
                    cx.ask(Request::Push(Box::new(screen)));
                }
                Err(why) => cx.say(sentence(why)),
            }
        }
    }

    pub fn show_push(&self, ui: &mut Ui, cells: &CellLayout) {
        let Some(Push { from, direction }) = self.push.as_ref().map(|hint| hint.push) else {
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
fn position_of(game: &Match<Sokoban>) -> Result<Arc<Level>, LevelError> {
    let position = game.state().position(game.engine().game().level());
    position.to_plain().map(Arc::new)
}

/// The first move that is more than a step: a push, the player's own move onto something, or the last one
/// before an action. `None` when an action comes first.
fn first_deed(win: &Win) -> Option<Push> {
    let walk: Vec<Direction> = win.steps.iter().map_while(Step::direction).collect();
    let mut moves = win.states.windows(2).zip(&walk);
    let last = moves.clone().next_back();
    let deed = moves.find(|(states, direction)| {
        let (before, after) = (&states[0], &states[1]);
        !after.has_board_of(before) || after.player != before.player.toward(**direction)
    });
    let (states, &direction) = deed.or(last)?;
    let ahead = states[0].player.toward(direction);
    let from = if states[0].has_box(ahead) {
        ahead
    } else {
        states[0].player
    };
    Some(Push { from, direction })
}
