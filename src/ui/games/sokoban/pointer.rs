//! Sokoban by mouse and touch: walking to a square, bringing a box to one, and swiping a step.

use super::board::SokobanBoard;
use super::map;
use super::route::Route;
use crate::app::Match;
use crate::app::games::sokoban::rehearsal::Rehearsal;
use crate::board::{Direction, Pos};
use crate::games::sokoban::{Sokoban, route};
use crate::platform::time::Instant;
use crate::ui::context::{AnyView, Context};
use crate::ui::geometry::CellLayout;
use crate::ui::input::Input;
use crate::ui::play::{MatchView, SWIPE, nearest_heading};
use crate::ui::widgets::Ui;

/// A press on one square that has reached another, or the same.
#[derive(Clone, Copy)]
pub struct Drag {
    from: Pos,
    to: Pos,
}

impl Drag {
    /// The press in progress.
    pub fn held(ui: &Ui, cells: &CellLayout) -> Option<Self> {
        let to = cells.at(ui.held(cells.frame)?)?;
        Some(Self {
            from: cells.at(ui.pointer.pressed_at?)?,
            to,
        })
    }

    /// Takes the end of a press.
    pub fn take(ui: &mut Ui, cells: &CellLayout) -> Option<Self> {
        let (from, to) = ui.take_release(cells.frame)?;
        Some(Self {
            from: cells.at(from)?,
            to: cells.at(to)?,
        })
    }
}

/// The box that was clicked, if one was.
#[derive(Default)]
pub struct BoxChoice(Option<ChosenBox>);

struct ChosenBox {
    at: Pos,
    /// Where it can be pushed to.
    targets: Vec<Pos>,
    /// Of the position in which it was chosen.
    serial: u64,
}

impl BoxChoice {
    pub fn is_made(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Drops a choice that was made in an earlier position.
    pub fn update(&mut self, view: &MatchView<SokobanBoard>) {
        self.0.take_if(|chosen| chosen.serial != view.serial());
    }

    /// Takes the end of a swipe, which may begin anywhere but on a box, and gives its one step.
    pub fn take_swipe(&self, view: &MatchView<SokobanBoard>, ui: &mut Ui) -> Option<Direction> {
        let from = ui.pointer.pressed_at.filter(|_| !ui.pointer.is_dragging)?;
        let is_on_box = view
            .cells()
            .at(from)
            .is_some_and(|pos| view.game().state().has_box(pos));
        if is_on_box || self.is_made() {
            return None;
        }
        ui.take(|event| {
            let Input::Release(to) = event.input else {
                return None;
            };
            let way = (to.0 - from.0, to.1 - from.1);
            if way.0.hypot(way.1) <= SWIPE {
                return None;
            }
            nearest_heading(way, &[], &view.cells())?.straight()
        })
    }

    /// The route that `drag` asks for. A click on a box only chooses it, or lets it go.
    pub fn route_for(
        &mut self,
        drag: Drag,
        view: &MatchView<SokobanBoard>,
        ui: &mut Ui,
        cx: &mut Context,
    ) -> Option<Route> {
        let Drag { from, to } = drag;
        let state = view.game().state();
        let chosen = self.0.take().map(|chosen| chosen.at);
        let is_on_box = state.has_box(from);
        if is_on_box && from == to {
            if chosen != Some(from) {
                let targets = targets_of(view.game(), from);
                self.0 = Some(ChosenBox {
                    at: from,
                    targets,
                    serial: view.serial(),
                });
            }
            return None;
        }
        ui.memory.focus = None;
        let pushed = if is_on_box { Some(from) } else { chosen };
        let route = plan(view.game(), pushed, to, ui.now);
        if route.is_none() {
            cx.say(if pushed.is_some() {
                tr!("box-cannot-be-pushed")
            } else {
                tr!("no-way-square")
            });
        }
        route
    }

    /// Marks the chosen box and its targets, and a box that is being dragged.
    pub fn show(&self, ui: &mut Ui, view: &MatchView<SokobanBoard>, drag: Option<Drag>) {
        let cells = view.cells();
        if let Some(chosen) = &self.0 {
            map::outline_square(ui, &cells, chosen.at);
        }
        if let Some(Drag { from, to }) = drag
            && view.game().state().has_box(from)
            && !view.has_sheet()
        {
            map::outline_square(ui, &cells, from);
            map::outline_square(ui, &cells, to);
        }
        for &target in self.0.iter().flat_map(|chosen| &chosen.targets) {
            ui.fill(
                cells.rect(target).scaled(0.26),
                cells.side,
                ui.theme.player.faded(0.7),
            );
        }
    }
}

/// Where the box on `from` can be pushed to.
fn targets_of(game: &Match<Sokoban>, from: Pos) -> Vec<Pos> {
    let state = game.state();
    if let Some(trials) = Rehearsal::of(game).and_then(|it| it.trials(state, Some(from), None)) {
        return trials.targets().filter(|&pos| pos != from).collect();
    }
    let level = state.position(game.engine().game().level());
    route::push_targets(&level, &state.boxes, state.player, from)
}

/// A walk, or else pushes of the box on `pushed`. On a level that was made for a mod, it allows for the mod.
fn plan(game: &Match<Sokoban>, pushed: Option<Pos>, to: Pos, now: Instant) -> Option<Route> {
    let state = game.state();
    if let Some(trials) = Rehearsal::of(game).and_then(|it| it.trials(state, pushed, Some(to))) {
        return Some(Route::literal(trials.moves_to(to)?, state, now));
    }
    let level = state.position(game.engine().game().level());
    let moves = match pushed {
        Some(at) => route::push(&level, &state.boxes, state.player, at, to),
        None => route::walk(&level, &state.boxes, state.player, to),
    };
    Some(Route::planned(moves?, state, pushed, now))
}
