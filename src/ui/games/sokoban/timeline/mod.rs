//! Where the player and each box is at each moment of a step's animation.

#[cfg(test)]
mod tests;
mod track;

use std::sync::Arc;
use std::time::Duration;

pub use track::Pose;
use track::{Track, share};

use crate::app::Transition;
use crate::board::Pos;
use crate::config::Animation;
use crate::games::sokoban::{Beat, Piece, Sokoban, State};
use crate::ui::stage::{Landings, Tempo, beat_length, beat_pace};

/// Undoing a step of several beats plays this much faster.
const REWIND: f32 = 1.7;
/// A longer step is sped up to end within this many times `slide_ms` and `pop_ms` together.
const MOST_LENGTHS: f32 = 10.0;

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
            let has_change = beat.has_journeys() || !beat.after.has_board_of(before);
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
            .journeys()
            .into_iter()
            .filter(|journey| !(journey.is_new && journey.is_gone))
            .map(|journey| Track::of(journey, start, timing))
            .collect();
        let landing = tracks
            .iter()
            .filter_map(Track::landing)
            .fold(start, f32::max);
        let mut end = tracks.iter().filter_map(Track::end).fold(start, f32::max);
        let mut walls = beat.walls();
        if tracks.is_empty() || !walls.is_empty() {
            end = end.max(landing + pause);
        }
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
