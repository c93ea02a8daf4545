//! How one box, or the player, travels in a beat.

use crate::board::Pos;
use crate::config::{Animation, Easing};
use crate::games::sokoban::{Journey, Stop};
use crate::ui::geometry::{CellLayout, Rect};

/// How far along its way something takes on the look that it has on arrival.
const ARRIVAL: f32 = 0.6;
/// A piece with more stops in one beat jumps to the last.
const MOST_STOPS: usize = 256;

/// What one piece does in a beat.
pub(super) struct Track {
    pub journey: Journey,
    /// One after another.
    legs: Vec<Leg>,
}

#[derive(Clone, Copy)]
struct Leg {
    gait: Gait,
    from: Pos,
    to: Pos,
    start: f32,
    end: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gait {
    Appear,
    Glide,
    /// It shrinks away on one square, and grows on the other.
    Jump,
    Vanish,
}

/// A box or the player, between two squares.
#[derive(Clone, Copy)]
pub struct Pose {
    from: Pos,
    to: Pos,
    /// From 0 to 1.
    way: f32,
    is_jump: bool,
    pub zoom: f32,
}

impl Pose {
    pub(super) fn resting(at: Pos) -> Self {
        Self {
            from: at,
            to: at,
            way: 1.0,
            is_jump: false,
            zoom: 1.0,
        }
    }

    /// At its full size.
    pub fn rect(&self, cells: &CellLayout) -> Rect {
        let way = if self.is_jump {
            self.way.round()
        } else {
            self.way
        };
        cells.rect(self.from).toward(cells.rect(self.to), way)
    }

    /// In squares. It does not jump, so that a view can follow it.
    pub fn point(&self) -> (f32, f32) {
        let along = |from: i32, to: i32| from as f32 + (to - from) as f32 * self.way;
        (along(self.from.x, self.to.x), along(self.from.y, self.to.y))
    }

    pub fn nearer_square(&self) -> Pos {
        let arrival = if self.is_jump { 0.5 } else { ARRIVAL };
        if self.way < arrival {
            self.from
        } else {
            self.to
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.way >= 1.0 && self.zoom >= 1.0
    }
}

impl Track {
    pub fn of(journey: Journey, start: f32, timing: Animation) -> Self {
        let mut legs: Vec<Leg> = Vec::new();
        let mut add = |gait: Gait, to: Pos| {
            let (from, start) = legs
                .last()
                .map_or((journey.from, start), |leg| (leg.to, leg.end));
            let length = match gait {
                // A long slide, as on ice, takes longer than one step.
                Gait::Glide => timing.slide_ms * (distance(from, to) as f32).sqrt(),
                Gait::Appear | Gait::Jump | Gait::Vanish => timing.pop_ms,
            };
            let end = start + length;
            legs.push(Leg {
                gait,
                from,
                to,
                start,
                end,
            });
        };
        if journey.is_new {
            add(Gait::Appear, journey.from);
        }
        for stop in corners(&journey) {
            add(
                if stop.is_jump {
                    Gait::Jump
                } else {
                    Gait::Glide
                },
                stop.at,
            );
        }
        if journey.is_gone {
            add(Gait::Vanish, journey.to());
        }
        Self { journey, legs }
    }

    /// When it arrives, or `None` if it does nothing.
    pub fn landing(&self) -> Option<f32> {
        self.legs.iter().map(Leg::landing).reduce(f32::max)
    }

    pub fn end(&self) -> Option<f32> {
        self.legs.last().map(|leg| leg.end)
    }

    pub fn pose(&self, moment: f32) -> Pose {
        let current = self.legs.iter().find(|leg| moment < leg.end);
        match current.or(self.legs.last()) {
            Some(leg) => leg.pose(share(moment, leg.start, leg.end)),
            None => Pose::resting(self.journey.from),
        }
    }
}

impl Leg {
    fn landing(&self) -> f32 {
        match self.gait {
            Gait::Appear | Gait::Vanish => self.start,
            Gait::Jump => self.start.midpoint(self.end),
            Gait::Glide => self.end,
        }
    }

    fn pose(&self, done: f32) -> Pose {
        let is_slide = self.gait == Gait::Glide && distance(self.from, self.to) > 1;
        Pose {
            from: self.from,
            to: self.to,
            way: if is_slide {
                Easing::Out.apply(done)
            } else {
                done
            },
            is_jump: self.gait == Gait::Jump,
            zoom: match self.gait {
                Gait::Appear => Easing::Out.apply(done),
                Gait::Glide => 1.0,
                Gait::Jump => Easing::Out.apply((2.0 * done - 1.0).abs()),
                Gait::Vanish => 1.0 - Easing::In.apply(done),
            },
        }
    }
}

/// A journey's stops, without those that it slides straight through.
fn corners(journey: &Journey) -> Vec<Stop> {
    let heading = |from: Pos, to: Pos| ((to.x - from.x).signum(), (to.y - from.y).signum());
    let mut corners: Vec<Stop> = Vec::new();
    let mut from = journey.from;
    let mut last_heading = None;
    for &stop in &journey.stops {
        let heading = (!stop.is_jump).then(|| heading(from, stop.at));
        if heading.is_some() && heading == last_heading {
            corners.pop();
        }
        corners.push(stop);
        from = stop.at;
        last_heading = heading;
    }
    if corners.len() > MOST_STOPS {
        return vec![Stop {
            at: from,
            is_jump: true,
        }];
    }
    corners
}

fn distance(from: Pos, to: Pos) -> i32 {
    (to.x - from.x).abs() + (to.y - from.y).abs()
}

/// How much of the time from `start` to `end` has passed.
pub(super) fn share(moment: f32, start: f32, end: f32) -> f32 {
    if moment >= end {
        1.0
    } else {
        ((moment - start) / (end - start)).max(0.0)
    }
}
