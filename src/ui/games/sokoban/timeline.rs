//! Where the player and each box is at each moment of a step's animation.

use std::sync::Arc;
use std::time::Duration;

use crate::app::Transition;
use crate::board::Pos;
use crate::config::{Animation, Easing};
use crate::games::sokoban::{Beat, Journey, Piece, Sokoban, State, Stop};
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::stage::{Landings, Tempo, beat_length, beat_pace};

/// How far along its way something takes on the look that it has on arrival.
const ARRIVAL: f32 = 0.6;
/// Undoing a step of several beats plays this much faster.
const REWIND: f32 = 1.7;
/// A longer step is sped up to end within this many times `slide_ms` and `pop_ms` together.
const MOST_LENGTHS: f32 = 10.0;
/// A piece with more stops in one beat jumps to the last.
const MOST_STOPS: usize = 256;

/// Its moments are in the config's milliseconds, before any speeding up.
pub struct Timeline {
    before: Arc<State>,
    parts: Vec<Part>,
    end: f32,
    /// How much faster than the config says it plays.
    speed: f32,
    is_backwards: bool,
}

/// A beat that has something to show.
struct Part {
    number: usize,
    tracks: Vec<Track>,
    walls: Vec<Pos>,
    after: State,
    /// When its pieces arrive, and its cells and walls change.
    landing: f32,
    end: f32,
}

/// What one piece does in a beat.
struct Track {
    journey: Journey,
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

/// The board at one moment.
pub struct Scene<'a> {
    /// The state whose cells and walls are on show.
    pub ground: &'a State,
    pub player: Pose,
    pub boxes: Vec<ShownBox<'a>>,
    /// Those that are being built or opened, which `ground` has as floor or as wall.
    pub changing_walls: Vec<ChangingWall>,
}

pub struct ShownBox<'a> {
    pub pose: Pose,
    /// Where `state` has it.
    pub at: Pos,
    pub state: &'a State,
}

pub struct ChangingWall {
    pub at: Pos,
    /// From 0, as it is in the scene's ground, to 1.
    pub way: f32,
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
    fn resting(at: Pos) -> Self {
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

impl<'a> Scene<'a> {
    pub fn at_rest(state: &'a State) -> Self {
        Self {
            ground: state,
            player: Pose::resting(state.player),
            boxes: resting_boxes(state).collect(),
            changing_walls: Vec::new(),
        }
    }
}

fn resting_boxes(state: &State) -> impl Iterator<Item = ShownBox<'_>> {
    state.boxes.iter().map(move |&at| ShownBox {
        pose: Pose::resting(at),
        at,
        state,
    })
}

impl Timeline {
    /// `None` for a step in which nothing is seen to happen.
    pub fn of(change: Transition<Sokoban>, tempo: &Tempo) -> Option<Self> {
        let mut parts: Vec<Part> = Vec::new();
        let mut has_motion = false;
        for (number, beat) in change.events.into_iter().enumerate() {
            let (before, start) = match parts.last() {
                Some(part) => (&part.after, part.end),
                None => (&*change.before, 0.0),
            };
            let has_change = !beat.journeys.is_empty() || !beat.after.has_board_of(before);
            has_motion |= has_change;
            if has_change || tempo.cued_beats.contains(&number) {
                parts.push(Part::of(beat, number, start, parts.len(), tempo.timing));
            }
        }
        let end = parts.last().filter(|_| has_motion)?.end;
        let longest = MOST_LENGTHS * (tempo.timing.slide_ms + tempo.timing.pop_ms).max(1.0);
        let mut speed = (end / longest).max(1.0);
        if change.is_backwards && parts.len() > 1 {
            speed *= REWIND;
        }
        Some(Self {
            before: change.before,
            parts,
            end,
            speed,
            is_backwards: change.is_backwards,
        })
    }

    fn on_screen(&self, moment: f32) -> Duration {
        Duration::from_secs_f32(moment / self.speed / 1000.0)
    }

    pub fn duration(&self) -> Duration {
        self.on_screen(self.end)
    }

    pub fn landings(&self) -> Landings {
        let landing_of = |part: &Part| (part.number, self.on_screen(part.landing));
        self.parts.iter().map(landing_of).collect()
    }

    /// `done` is the share of its duration that has passed.
    pub fn scene(&self, done: f32) -> Scene<'_> {
        let moment = self.end * if self.is_backwards { 1.0 - done } else { done };
        let index = self
            .parts
            .partition_point(|part| part.end <= moment)
            .min(self.parts.len() - 1);
        let before = match index.checked_sub(1) {
            Some(earlier) => &self.parts[earlier].after,
            None => &*self.before,
        };
        self.parts[index].scene(before, moment)
    }
}

impl Part {
    /// `shown` parts of its step come before it.
    fn of(beat: Beat, number: usize, start: f32, shown: usize, mut timing: Animation) -> Self {
        let pause = beat_length(shown, timing).as_secs_f32() * 1000.0;
        timing.slide_ms *= beat_pace(shown);
        timing.pop_ms *= beat_pace(shown);
        // No state has a box that came and went within the beat, so it has no look.
        let tracks: Vec<Track> = beat
            .journeys
            .into_iter()
            .filter(|journey| !(journey.is_new && journey.is_gone))
            .map(|journey| Track::of(journey, start, timing))
            .collect();
        let legs = || tracks.iter().flat_map(|track| &track.legs);
        let landing = legs().map(Leg::landing).fold(start, f32::max);
        let mut end = legs().map(|leg| leg.end).fold(start, f32::max);
        if tracks.is_empty() || !beat.walls.is_empty() {
            end = end.max(landing + pause);
        }
        let mut walls = beat.walls;
        walls.sort();
        walls.dedup();
        Self {
            number,
            tracks,
            walls,
            after: beat.after,
            landing,
            end,
        }
    }

    fn scene<'a>(&'a self, before: &'a State, moment: f32) -> Scene<'a> {
        let has_landed = moment >= self.landing;
        let mut scene = Scene {
            ground: if has_landed { &self.after } else { before },
            player: Pose::resting(before.player),
            boxes: Vec::new(),
            changing_walls: Vec::new(),
        };
        let mut moving = Vec::new();
        let mut departed = Vec::new();
        for track in &self.tracks {
            let journey = &track.journey;
            let pose = track.pose(moment);
            if journey.piece == Piece::Player {
                scene.player = pose;
                continue;
            }
            if !journey.is_new {
                departed.push(journey.from);
            }
            let has_later_look = journey.is_new || has_landed && !journey.is_gone;
            let (at, state) = if has_later_look {
                (journey.to(), &self.after)
            } else {
                (journey.from, before)
            };
            moving.push(ShownBox { pose, at, state });
        }
        departed.sort();
        let resting = resting_boxes(before).filter(|it| departed.binary_search(&it.at).is_err());
        scene.boxes.extend(resting.map(|it| ShownBox {
            state: scene.ground,
            ..it
        }));
        scene.boxes.append(&mut moving);
        if has_landed {
            let way = 1.0 - share(moment, self.landing, self.end);
            let has_changed = |at: &&Pos| {
                before.changed_walls.contains(at) != self.after.changed_walls.contains(at)
            };
            let changed = self.walls.iter().filter(has_changed);
            scene.changing_walls = changed.map(|&at| ChangingWall { at, way }).collect();
        }
        scene
    }
}

impl Track {
    fn of(journey: Journey, start: f32, timing: Animation) -> Self {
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

    fn pose(&self, moment: f32) -> Pose {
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
fn share(moment: f32, start: f32, end: f32) -> f32 {
    if moment >= end {
        1.0
    } else {
        ((moment - start) / (end - start)).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::app::{Flags, Playable, Workspace};
    use crate::board::{Direction, Step};
    use crate::config::Paths;
    use crate::engine::Outcome;
    use crate::games::sokoban::Setup;
    use crate::games::sokoban::level::Level;
    use crate::games::{GameKind, Symbols};

    /// The box's column and size through one push to the right, at 101 moments.
    fn box_through_push(mod_id: &str, row: &str, is_backwards: bool) -> Vec<(f32, f32)> {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path(), home.path(), home.path());
        let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
        let mods = workspace
            .with_mod(Some(mod_id))
            .scripts(GameKind::Sokoban)
            .unwrap();
        let wall = "#".repeat(row.len());
        let level = Level::with_symbols(&[&wall, row, &wall], &Symbols::within(&[row])).unwrap();
        let setup = Setup::new(Arc::new(level), 1, "");
        let engine = Sokoban::load(&setup, None, &mods, Default::default())
            .unwrap()
            .engine;
        let before = Arc::new(engine.start(1).unwrap().state);
        let Ok(Outcome::Stepped { events, .. }) =
            engine.apply(&before, &Step::Move(Direction::Right))
        else {
            panic!("the push is refused");
        };
        let tempo = Tempo {
            timing: workspace.config.animation,
            cued_beats: BTreeSet::new(),
        };
        let timeline = Timeline::of(
            Transition {
                before,
                events,
                is_backwards,
            },
            &tempo,
        )
        .unwrap();
        let cells = CellLayout::fit(
            Rect::new(0.0, 0.0, row.len() as f32 * 10.0, 30.0),
            (row.len(), 3),
            0.0,
            1.0,
        );
        let seen_at = |percent: u8| {
            let pose = timeline
                .scene(f32::from(percent) / 100.0)
                .boxes
                .first()?
                .pose;
            Some((pose.rect(&cells).x / 10.0, pose.zoom))
        };
        (0..=100).filter_map(seen_at).collect()
    }

    #[test]
    fn a_box_slides_over_ice_and_jumps_between_teleporters() {
        let is_between = |&(column, _): &(f32, f32)| column > 3.01 && column < 6.99;
        let slide = box_through_push("ice", "#@$    .#", false);
        assert!(slide.iter().any(is_between) && slide.iter().all(|&(_, zoom)| zoom == 1.0));

        let jump = box_through_push("dungeon", "#@$T   T .#", false);
        assert!(!jump.iter().any(is_between) && jump.iter().any(|&(_, zoom)| zoom < 0.2));
        assert_eq!(jump.last(), Some(&(8.0, 1.0)));
    }

    #[test]
    fn a_box_reaches_a_pit_before_it_falls_and_undo_plays_that_backwards() {
        let fall = box_through_push("dungeon", "#@$O#", false);
        assert_eq!(fall[0], (2.0, 1.0));
        assert!(
            fall.iter()
                .all(|&(column, zoom)| zoom == 1.0 || column == 3.0)
        );
        assert!(fall[fall.len() - 1].1 < 0.2);

        let rise = box_through_push("dungeon", "#@$O#", true);
        assert!(rise[0].0 == 3.0 && rise[0].1 < 0.2);
        assert_eq!(rise.last(), Some(&(2.0, 1.0)));
    }
}
