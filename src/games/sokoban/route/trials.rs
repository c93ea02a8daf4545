//! Routes under any rules, found by trying moves in the engine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use crate::board::{Direction, Pos, Step};
use crate::engine::Engine;
use crate::games::sokoban::{Sokoban, State};

/// Mods run for each, and the player is waiting.
const MOST_TRIES: usize = 8_000;

/// The best way to each square for the player, or for one box, that leaves the other boxes alone.
pub struct Trials {
    attempts: Vec<Attempt>,
    /// The place in `attempts` where it comes to rest on a square, or vanishes there.
    rests: BTreeMap<Pos, usize>,
    /// The same for a square that it only enters, such as a teleporter.
    entries: BTreeMap<Pos, usize>,
}

struct Attempt {
    state: State,
    pushed: Pushed,
    /// `None` at the start.
    origin: Option<Origin>,
}

#[derive(Clone, Copy)]
struct Origin {
    earlier: usize,
    direction: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pushed {
    Nothing,
    BoxAt(Pos),
    BoxGone,
}

/// A way that spends no key and springs no trap is worth any detour.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    changes: usize,
    moves: usize,
}

impl Trials {
    /// Tries walks, or else pushes of the box on `pushed`, until `target` is reached. `None` when there are too
    /// many to try.
    pub fn run(
        engine: &Engine<Sokoban>,
        start: &State,
        pushed: Option<Pos>,
        target: Option<Pos>,
    ) -> Option<Self> {
        let first = Attempt {
            state: start.clone(),
            pushed: pushed.map_or(Pushed::Nothing, Pushed::BoxAt),
            origin: None,
        };
        let mut trials = Self {
            attempts: vec![first],
            rests: BTreeMap::new(),
            entries: BTreeMap::new(),
        };
        let mut queue = BinaryHeap::from([Reverse((Cost::default(), 0))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, index))) = queue.pop() {
            trials.note_arrival(index);
            if target.is_some_and(|target| trials.rests.contains_key(&target)) {
                break;
            }
            let Attempt { state, pushed, .. } = &trials.attempts[index];
            if state.standing.over
                || *pushed == Pushed::BoxGone
                || !seen.insert((state.player, *pushed))
            {
                continue;
            }
            if seen.len() * Direction::ALL.len() > MOST_TRIES {
                return None;
            }
            for direction in Direction::ALL {
                let Some(next) = trials.try_move(engine, index, direction) else {
                    continue;
                };
                let has_changed = !next.state.has_ground_of(&trials.attempts[index].state);
                let cost = Cost {
                    changes: cost.changes + usize::from(has_changed),
                    moves: cost.moves + 1,
                };
                queue.push(Reverse((cost, trials.attempts.len())));
                trials.attempts.push(next);
            }
        }
        Some(trials)
    }

    /// `None` for a move that is refused, fails, or disturbs another box.
    fn try_move(
        &self,
        engine: &Engine<Sokoban>,
        earlier: usize,
        direction: Direction,
    ) -> Option<Attempt> {
        let Attempt {
            state: before,
            pushed,
            ..
        } = &self.attempts[earlier];
        let ahead = before.player.toward(direction);
        if before.has_box(ahead) && *pushed != Pushed::BoxAt(ahead) {
            return None;
        }
        let state = engine.after(before, &Step::Move(direction)).ok()??;
        let left: Vec<Pos> = boxes_only_in(before, &state).collect();
        let come: Vec<Pos> = boxes_only_in(&state, before).collect();
        let pushed = match (*pushed, &left[..], &come[..]) {
            (_, [], []) => *pushed,
            (Pushed::BoxAt(at), &[from], &[to]) if from == at => Pushed::BoxAt(to),
            (Pushed::BoxAt(at), &[from], []) if from == at => Pushed::BoxGone,
            _ => return None,
        };
        let origin = Some(Origin { earlier, direction });
        Some(Attempt {
            state,
            pushed,
            origin,
        })
    }

    fn note_arrival(&mut self, index: usize) {
        let Attempt {
            state,
            pushed,
            origin,
        } = &self.attempts[index];
        let entered = origin.and_then(|Origin { earlier, direction }| {
            let before = &self.attempts[earlier];
            let ahead = before.state.player.toward(direction);
            match before.pushed {
                Pushed::BoxAt(at) => (at == ahead).then(|| at.toward(direction)),
                _ => Some(ahead),
            }
        });
        let rest = match *pushed {
            Pushed::Nothing => Some(state.player),
            Pushed::BoxAt(at) => Some(at),
            Pushed::BoxGone => entered,
        };
        if let Some(pos) = rest {
            self.rests.entry(pos).or_insert(index);
        }
        if let Some(pos) = entered {
            self.entries.entry(pos).or_insert(index);
        }
    }

    /// Where it can come to rest, in reading order.
    pub fn targets(&self) -> impl Iterator<Item = Pos> {
        self.rests.keys().copied()
    }

    /// To rest on `target`, or else to enter it.
    pub fn moves_to(&self, target: Pos) -> Option<Vec<Direction>> {
        let mut index = *self.rests.get(&target).or(self.entries.get(&target))?;
        let mut moves = Vec::new();
        while let Some(Origin { earlier, direction }) = self.attempts[index].origin {
            moves.push(direction);
            index = earlier;
        }
        moves.reverse();
        Some(moves)
    }
}

fn boxes_only_in(state: &State, other: &State) -> impl Iterator<Item = Pos> {
    state
        .boxes
        .iter()
        .copied()
        .filter(|&pos| !other.has_box(pos))
}
