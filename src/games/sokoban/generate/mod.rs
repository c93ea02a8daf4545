//! Makes new levels: a small room is changed at random, and kept whenever its hardest start gets harder.

mod room;
mod survey;
#[cfg(test)]
mod tests;
mod titles;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::room::{Room, Squares, each, grow, pick, rectangle};
use self::survey::{Position, Survey, TURN_MERIT};
use super::level::Level;
use super::pack::Entry;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe {
                boxes: 2..=3,
                turns: 4..=6,
                sides: (5..=7, 4..=5),
                effort: 40_000,
            },
            Self::Medium => Recipe {
                boxes: 3..=4,
                turns: 8..=12,
                sides: (6..=8, 5..=6),
                effort: 200_000,
            },
            Self::Hard => Recipe {
                boxes: 4..=5,
                turns: 15..=26,
                sides: (6..=8, 5..=7),
                effort: 900_000,
            },
        }
    }
}

struct Recipe {
    boxes: RangeInclusive<u32>,
    /// As [`survey`] counts them. There are more turns than boxes, so some box must wait or make way.
    turns: RangeInclusive<u32>,
    /// The width and the height that the floor stays within.
    sides: (RangeInclusive<u32>, RangeInclusive<u32>),
    /// How many positions to survey. Counting them, not time, gives a seed the same level on any machine.
    effort: usize,
}

/// How many rooms are drawn afresh before the best of them is evolved.
const FRESH_ROOMS: usize = 30;
/// What a survey costs however few positions it finds.
const EFFORT_PER_SURVEY: usize = 20;
/// After this much the best level so far has to do, so that nobody waits long.
const MOST_EFFORT: usize = 1_800_000;

/// A level with a title and a shortest solution. The same seed always gives the same one.
pub fn puzzle(difficulty: Difficulty, seed: u64) -> Entry {
    let mut random = Random::stream(seed, difficulty.name());
    let recipe = difficulty.recipe();
    let title = titles::title(&mut random);
    let (mut effort, mut best) = (0, None::<(u64, Entry)>);
    loop {
        let draft = evolve(&recipe, &mut random);
        effort += recipe.effort;
        if let Some(entry) = draft.and_then(|draft| draft.tidied().finish(&mut random)) {
            let pushes = entry.par().map_or(0, |(_, pushes)| pushes);
            let is_up_to_grade = draft.is_some_and(|it| recipe.turns.contains(&it.turns));
            let grade = if is_up_to_grade { pushes } else { pushes / 2 };
            best = best
                .filter(|&(other, _)| other >= grade)
                .or(Some((grade, entry)));
        }
        let wanted = u64::from(recipe.turns.start() * 7 / 4);
        if let Some((_, entry)) =
            best.take_if(|(grade, _)| *grade >= wanted || effort >= MOST_EFFORT)
        {
            return Entry {
                title,
                difficulty: difficulty.name().into(),
                ..entry
            };
        }
    }
}

#[derive(Clone, Copy)]
struct Draft {
    room: Room,
    start: Position,
    turns: u32,
    score: i32,
}

fn evolve(recipe: &Recipe, random: &mut Random) -> Option<Draft> {
    let mut within = |range: &RangeInclusive<u32>| {
        range.start() + random.below(u64::from(range.end() - range.start() + 1)) as u32
    };
    let (boxes, turns) = (within(&recipe.boxes), within(&recipe.turns));
    let bounds: Squares = rectangle(
        within(&recipe.sides.0) as usize,
        within(&recipe.sides.1) as usize,
    );
    let area = (bounds.count_ones() * 3 / 4).min(16 + 3 * boxes);
    let (mut best, mut current): (Option<Draft>, Option<Draft>) = (None, None);
    let (mut effort, mut rooms) = (0, 0);
    while effort < recipe.effort {
        let room = match current {
            Some(draft) if rooms >= FRESH_ROOMS => draft.room.varied(bounds, random),
            _ => Room::random(bounds, area, boxes, random),
        };
        let survey = Survey::new(room, turns);
        effort += survey.position_count() + EFFORT_PER_SURVEY;
        rooms += 1;
        let Some((start, merit)) = survey.start else {
            continue;
        };
        // Spare floor costs a little, but a room cut to the bone would leave no wrong moves to make.
        let score = merit - room.floor.count_ones().abs_diff(area) as i32;
        let draft = Draft {
            room,
            start,
            turns: survey.turns(start)?,
            score,
        };
        // A step back now and then gets the room out of a rut.
        let slack = if random.index(8) == 0 { TURN_MERIT } else { 1 };
        if current.is_none_or(|it| score + slack >= it.score) {
            current = Some(draft);
        }
        if best.is_none_or(|it| score > it.score) {
            best = Some(draft);
        }
    }
    best
}

impl Draft {
    /// Walls up the dead ends that make no difference.
    fn tidied(self) -> Self {
        let Self {
            room, start, turns, ..
        } = self;
        let is_dead_end = |&square: &Squares| (grow(square) & room.floor).count_ones() == 2;
        let without = |square: Squares| {
            let room = Room {
                floor: room.floor ^ square,
                ..room
            };
            let start = Position {
                reach: start.reach & !square,
                ..start
            };
            (Survey::new(room, turns).turns(start) == Some(turns)).then_some(Self {
                room,
                start,
                ..self
            })
        };
        let mut dead_ends = each(room.floor & !room.goals & !start.boxes).filter(is_dead_end);
        dead_ends.find_map(without).map_or(self, Self::tidied)
    }

    fn finish(self, random: &mut Random) -> Option<Entry> {
        let Position { boxes, reach } = self.start;
        let plain = reach & !self.room.goals;
        let player = pick(if plain == 0 { reach } else { plain }, random);
        let solution =
            Survey::new(self.room, u32::from(u8::MAX)).shortest_solution(boxes, player)?;
        let level = Level::new(self.room.map(boxes, player)).ok()?;
        Some(Entry {
            solutions: vec![solution],
            ..Entry::new(Arc::new(level))
        })
    }
}
