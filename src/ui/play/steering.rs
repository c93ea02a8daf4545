//! Turns arrows, sticks and swipes into the directions that a board has.
//!
//! Two arrows make a diagonal. An arrow that is a direction by itself waits a moment for the other, and one that
//! is not, as Up is not on hexagons, waits for as long as it takes.

use std::time::Duration;

use crate::board::{Direction, Heading};
use crate::platform::time::Instant;
use crate::ui::geometry::{CellLayout, Point};
use crate::ui::input::{Input, InputEvent, Pad};
use crate::ui::widgets::Ui;

/// The shortest drag that is a move, in layout units.
pub const SWIPE: f32 = 26.0;
/// Two arrows that go down within this time were pressed together.
const TOGETHER: Duration = Duration::from_millis(60);
/// The cosine of the widest angle by which a swipe can miss its direction: a little over 45 degrees.
const WIDEST_MISS: f32 = 0.7;

#[derive(Default)]
pub struct Steering {
    waiting: Option<Half>,
}

/// An arrow that may be half of a diagonal.
#[derive(Clone, Copy)]
struct Half {
    direction: Direction,
    /// When it becomes a move by itself, if it can.
    alone_at: Option<Instant>,
    is_held: bool,
    /// It has made a diagonal, and makes more only while it is held.
    is_used: bool,
}

impl Steering {
    /// The arrow that is no move without a second one.
    pub fn unfinished(&self) -> Option<Direction> {
        let half = self.waiting.filter(|half| half.alone_at.is_none())?;
        Some(half.direction)
    }

    pub fn forget(&mut self) {
        self.waiting = None;
    }

    /// One event can give two moves, so ask until there is none. A held key gives only one.
    /// The answer is not among `headings` when the player asks for a direction that the board lacks.
    pub fn take(
        &mut self,
        ui: &mut Ui,
        headings: &[Heading],
        cells: &CellLayout,
    ) -> Option<Heading> {
        if let Some(heading) = self.end_wait(ui, headings) {
            return Some(heading);
        }
        let event = ui.event.take_if(|event| event.heading.is_some())?;
        if event.repeat {
            return None;
        }
        if let Some(heading) = stick_heading(&event, headings, cells) {
            return Some(heading);
        }
        let heading = event.heading?;
        let Some(direction) = heading.straight() else {
            // On most boards the diagonals' keys are no keys at all.
            return headings.contains(&heading).then_some(heading);
        };
        let diagonals = diagonals_with(direction, headings);
        let is_whole = headings.contains(&heading);
        match diagonals[..] {
            [] => return Some(heading),
            [only] if !is_whole => return Some(only),
            _ => {}
        }
        let alone_at = is_whole.then_some(ui.now + TOGETHER);
        if let Some(time) = alone_at {
            ui.wake_at(time);
        }
        self.waiting = Some(Half {
            direction,
            alone_at,
            is_held: true,
            is_used: false,
        });
        None
    }

    fn end_wait(&mut self, ui: &mut Ui, headings: &[Heading]) -> Option<Heading> {
        let mut half = self.waiting.take()?;
        let alone = half.alone_at.map(|_| half.direction.into());
        if half.alone_at.is_some_and(|time| ui.now >= time) {
            return alone;
        }
        if let Some(diagonal) = ui.take(|event| half.diagonal_by(event, headings)) {
            half.is_used = true;
            self.waiting = Some(half).filter(|_| half.is_held && alone.is_none());
            return Some(diagonal);
        }
        if let Some(event) = &ui.event {
            half.is_held &= event.released != Some(half.direction);
            let is_interrupted = event.is_fresh_key()
                || matches!(event.input, Input::Press { .. } | Input::Focus(_));
            if is_interrupted || (!half.is_held && (half.is_used || alone.is_some())) {
                return alone;
            }
        }
        if let Some(time) = half.alone_at {
            ui.wake_at(time);
        }
        self.waiting = Some(half);
        None
    }
}

impl Half {
    fn diagonal_by(self, event: &InputEvent, headings: &[Heading]) -> Option<Heading> {
        let is_stick = matches!(event.pad(), Some(Pad::Stick { .. }));
        let other = event
            .heading?
            .straight()
            .filter(|_| !event.repeat && !is_stick)?;
        diagonal_of(self.direction, other).filter(|diagonal| headings.contains(diagonal))
    }
}

fn diagonal_of(first: Direction, second: Direction) -> Option<Heading> {
    use Direction::{Down, Left, Right, Up};
    match (first, second) {
        (Up, Left) | (Left, Up) => Some(Heading::UpLeft),
        (Up, Right) | (Right, Up) => Some(Heading::UpRight),
        (Down, Left) | (Left, Down) => Some(Heading::DownLeft),
        (Down, Right) | (Right, Down) => Some(Heading::DownRight),
        _ => None,
    }
}

/// Those of `headings` that go partly in `direction`.
pub fn diagonals_with(direction: Direction, headings: &[Heading]) -> Vec<Heading> {
    let others = Direction::ALL.into_iter();
    let diagonals = others.filter_map(|other| diagonal_of(direction, other));
    diagonals.filter(|it| headings.contains(it)).collect()
}

/// Where the stick points, if it is the stick that was pushed.
pub fn stick_heading(
    event: &InputEvent,
    headings: &[Heading],
    cells: &CellLayout,
) -> Option<Heading> {
    let Pad::Stick { x, y } = event.pad()? else {
        return None;
    };
    nearest_heading((x.into(), y.into()), headings, cells)
}

/// The one of `headings` that goes `way` on the screen, or else the grid's own that does.
pub fn nearest_heading(way: Point, headings: &[Heading], cells: &CellLayout) -> Option<Heading> {
    let length = way.0.hypot(way.1);
    let agreement = |heading: Heading| match cells.vector(heading) {
        Some((x, y)) => (x * way.0 + y * way.1) / length,
        None => -1.0,
    };
    let nearest = |among: &[Heading]| {
        let near = among
            .iter()
            .copied()
            .filter(|&it| agreement(it) > WIDEST_MISS);
        near.max_by(|&a, &b| agreement(a).total_cmp(&agreement(b)))
    };
    nearest(headings).or_else(|| nearest(cells.tiling.own_headings()))
}

/// Takes the press in progress, once it has gone far enough to be a swipe. Returns the way that it went.
pub fn take_swipe(ui: &mut Ui, cells: &CellLayout) -> Option<Point> {
    let from = ui.pointer.pressed_at.filter(|_| !ui.pointer.is_dragging)?;
    let to = ui.held(cells.frame)?;
    let way = (to.0 - from.0, to.1 - from.1);
    if way.0.hypot(way.1) <= SWIPE {
        return None;
    }
    ui.use_up_press();
    Some(way)
}
