//! Makes new levels: a small room is changed at random, and kept whenever its hardest start gets harder.

mod room;
mod survey;
#[cfg(test)]
mod tests;
mod titles;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::room::{Room, Squares, each, grow, pick, rectangle};
use self::survey::{RoomPosition, Survey, TURN_MERIT};
use super::level::Level;
use super::pack::Entry;
use crate::random::Random;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    fn recipe(self) -> LevelRecipe {
        match self {
            Self::Easy => LevelRecipe {
                boxes: 2..=3,
                turns: 4..=6,
                width: 5..=7,
                height: 4..=5,
                effort: 40_000,
            },
            Self::Medium => LevelRecipe {
                boxes: 3..=4,
                turns: 8..=12,
                width: 6..=8,
                height: 5..=6,
                effort: 200_000,
            },
            Self::Hard => LevelRecipe {
                boxes: 4..=5,
                turns: 15..=26,
                width: 6..=8,
                height: 5..=7,
                effort: 900_000,
            },
        }
    }
}

struct LevelRecipe {
    boxes: RangeInclusive<u32>,
    /// As [`survey`] counts them. There are more turns than boxes, so some box must wait or make way.
    turns: RangeInclusive<u32>,
    /// What the floor stays within.
    width: RangeInclusive<u32>,
    height: RangeInclusive<u32>,
    /// How many positions to survey. Counting them, not time, gives a seed the same level on any machine.
    effort: usize,
}

/// How many rooms are drawn afresh before the best of them is evolved.
const FRESH_ROOMS: usize = 30;
/// What a survey costs however few positions it finds.
const EFFORT_PER_SURVEY: usize = 20;
/// After this much the best level so far has to do, so that nobody waits long.
const MOST_EFFORT: usize = 1_800_000;

/// More than any room needs, so that a survey is complete.
const ALL_TURNS: u32 = 255;

/// A level with a title and a shortest solution. The same seed always gives the same one.
pub fn puzzle(difficulty: Difficulty, seed: u64) -> Entry {
    let mut random = Random::stream(seed, difficulty.name());
    let recipe = difficulty.recipe();
    let title = titles::title(&mut random);
    let wanted_grade = u64::from(recipe.turns.start() * 7 / 4);
    let mut effort = 0;
    let mut best: Option<Graded> = None;
    loop {
        effort += recipe.effort;
        if let Some(new) = graded_level(&recipe, &mut random)
            && best.as_ref().is_none_or(|best| new.grade > best.grade)
        {
            best = Some(new);
        }
        let will_do = |best: &mut Graded| best.grade >= wanted_grade || effort >= MOST_EFFORT;
        if let Some(Graded { entry, .. }) = best.take_if(will_do) {
            return Entry {
                title,
                difficulty: difficulty.name().into(),
                ..entry
            };
        }
    }
}

struct Graded {
    entry: Entry,
    /// The pushes that it takes, or half of them if it has too few turns.
    grade: u64,
}

fn graded_level(recipe: &LevelRecipe, random: &mut Random) -> Option<Graded> {
    let sketch = evolve(recipe, random)?;
    let entry = sketch.tidied().finish(random)?;
    let pushes = entry.par().map_or(0, |par| par.pushes);
    let grade = if recipe.turns.contains(&sketch.turns) {
        pushes
    } else {
        pushes / 2
    };
    Some(Graded { entry, grade })
}

/// A room with the position to start from.
#[derive(Clone, Copy)]
struct Sketch {
    room: Room,
    start: RoomPosition,
    turns: u32,
    score: i32,
}

fn pick_within(range: &RangeInclusive<u32>, random: &mut Random) -> u32 {
    let count = range.end() - range.start() + 1;
    range.start() + random.below(count.into()) as u32
}

fn evolve(recipe: &LevelRecipe, random: &mut Random) -> Option<Sketch> {
    let boxes = pick_within(&recipe.boxes, random);
    let turns = pick_within(&recipe.turns, random);
    let width = pick_within(&recipe.width, random);
    let height = pick_within(&recipe.height, random);
    let bounds = rectangle(width as usize, height as usize);
    let area = (bounds.count_ones() * 3 / 4).min(16 + 3 * boxes);

    let mut best: Option<Sketch> = None;
    let mut current: Option<Sketch> = None;
    let mut effort = 0;
    let mut rooms = 0;
    while effort < recipe.effort {
        let room = match current {
            Some(sketch) if rooms >= FRESH_ROOMS => sketch.room.varied(bounds, random),
            _ => Room::random(bounds, area, boxes, random),
        };
        let survey = Survey::new(room, turns);
        effort += survey.position_count() + EFFORT_PER_SURVEY;
        rooms += 1;
        let Some(opening) = survey.opening else {
            continue;
        };
        // Spare floor costs a little, but a room cut to the bone would leave no wrong moves to make.
        let score = opening.merit - room.floor.count_ones().abs_diff(area) as i32;
        let sketch = Sketch {
            room,
            start: opening.position,
            turns: survey.turns(opening.position)?,
            score,
        };
        // A step back now and then gets the room out of a rut.
        let slack = if random.index(8) == 0 { TURN_MERIT } else { 1 };
        if current.is_none_or(|current| score + slack >= current.score) {
            current = Some(sketch);
        }
        if best.is_none_or(|best| score > best.score) {
            best = Some(sketch);
        }
    }
    best
}

impl Sketch {
    /// Walls up the dead ends that make no difference.
    fn tidied(mut self) -> Self {
        while let Some(smaller) = self.dead_ends().find_map(|square| self.without(square)) {
            self = smaller;
        }
        self
    }

    fn dead_ends(self) -> impl Iterator<Item = Squares> {
        let floor = self.room.floor;
        let bare = floor & !self.room.goals & !self.start.boxes;
        // The square itself and one neighbour.
        each(bare).filter(move |&square| (grow(square) & floor).count_ones() == 2)
    }

    /// With a wall on `square`, unless that changes the number of turns.
    fn without(mut self, square: Squares) -> Option<Self> {
        self.room.floor &= !square;
        self.start.reach &= !square;
        let turns = Survey::new(self.room, self.turns).turns(self.start)?;
        (turns == self.turns).then_some(self)
    }

    fn finish(self, random: &mut Random) -> Option<Entry> {
        let RoomPosition { boxes, reach } = self.start;
        let off_goals = reach & !self.room.goals;
        let player = pick(if off_goals == 0 { reach } else { off_goals }, random);
        let survey = Survey::new(self.room, ALL_TURNS);
        let solution = survey.shortest_solution(boxes, player)?;
        let level = Level::new(self.room.map(boxes, player)).ok()?;
        Some(Entry {
            solutions: vec![solution],
            ..Entry::new(Arc::new(level))
        })
    }
}

/// Whether a description is the command that made a pack, which means nothing to a player.
pub fn is_recipe(description: &str) -> bool {
    description.starts_with("Generated by `")
}
