//! What a short spell of random play tells about a set of rules. It is the same on every machine.

use super::chance::reseed;
use super::position::Position;
use super::price::HookCosts;
use super::twins::{Trial, Twins};
use crate::board::Step;
use crate::engine::{Engine, Failure, Role};
use crate::games::tiles::{Cell, State, Tiles};
use crate::random::Random;

const MOST_POSITIONS: usize = 300;
const MOVES_IN_A_GAME: usize = 150;
/// Of the mods' code, after which it stops if it has seen enough positions, and then at any rate.
const USUAL_NANOS: u64 = 20_000_000;
const MOST_NANOS: u64 = 300_000_000;
const ENOUGH_POSITIONS: usize = 8;
const MOST_TILES: usize = 256;

#[derive(Default)]
pub struct Survey {
    pub costs: HookCosts,
    pub twins: Twins,
    /// Whether a step, made twice under different chance, usually ends the same.
    pub is_predictable: bool,
    /// Each tile that was seen, without its data.
    pub tiles: Vec<Cell>,
}

impl Survey {
    pub fn of(engine: &Engine<Tiles>) -> Self {
        let mut surveyor = Surveyor {
            engine,
            began_at: engine.usage().nanos,
            random: Random::new(0),
            positions: 0,
            surprises: 0,
            meters: Meters::default(),
            survey: Self::default(),
        };
        // A mod's failure is left for a game to meet, where it can be shown and repeated.
        let _ = surveyor.play();
        let Meters {
            step,
            refusal,
            estimate,
            picking,
        } = surveyor.meters;
        let costs = HookCosts {
            step: step.mean(),
            refusal: refusal.mean(),
            estimate: estimate.mean(),
            picking: picking.mean(),
        };
        Self {
            costs,
            is_predictable: 3 * surveyor.surprises < surveyor.positions,
            ..surveyor.survey
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Meter {
    nanos: u64,
    count: u64,
}

impl Meter {
    fn add(&mut self, nanos: u64) {
        self.nanos += nanos;
        self.count += 1;
    }

    fn mean(self) -> u64 {
        self.nanos / self.count.max(1)
    }
}

#[derive(Default)]
struct Meters {
    step: Meter,
    refusal: Meter,
    estimate: Meter,
    picking: Meter,
}

struct Surveyor<'a> {
    engine: &'a Engine<Tiles>,
    began_at: u64,
    random: Random,
    positions: usize,
    /// The positions in which a step, made twice, had two results.
    surprises: usize,
    meters: Meters,
    survey: Survey,
}

impl Surveyor<'_> {
    fn spent(&self) -> u64 {
        self.engine.usage().nanos - self.began_at
    }

    fn is_done(&self) -> bool {
        let allowed = if self.positions < ENOUGH_POSITIONS {
            MOST_NANOS
        } else {
            USUAL_NANOS
        };
        self.positions >= MOST_POSITIONS || self.spent() >= allowed
    }

    fn play(&mut self) -> Result<(), Failure> {
        while !self.is_done() {
            let mut state = self.engine.start(self.random.next_u64())?.state;
            for _ in 0..MOVES_IN_A_GAME {
                match self.visit(&mut state)? {
                    Some(next) if !self.is_done() => state = next,
                    _ => break,
                }
            }
        }
        Ok(())
    }

    /// Tries every move, and returns where one of them leads.
    fn visit(&mut self, state: &mut State) -> Result<Option<State>, Failure> {
        let engine = self.engine;
        self.positions += 1;
        self.note_tiles(state);
        if state.standing.over {
            return Ok(None);
        }
        reseed(state, self.random.next_u64());

        let before = self.spent();
        engine.estimate(state)?;
        self.meters.estimate.add(self.spent() - before);

        let before = self.spent();
        let picked = engine.action_steps(state, Role::Move, &mut self.random)?;
        self.meters.picking.add(self.spent() - before);

        let mut steps = engine.plain_steps(state);
        self.random.shuffle(&mut steps);
        let plain_count = steps.len();
        steps.extend(picked);
        let mut first = None;
        let mut trials = Vec::new();
        for (place, step) in steps.into_iter().enumerate() {
            let before = self.spent();
            if before >= MOST_NANOS {
                return Ok(None);
            }
            let Some(next) = engine.after(state, &step)? else {
                self.meters.refusal.add(self.spent() - before);
                continue;
            };
            self.meters.step.add(self.spent() - before);
            if place >= plain_count {
                trials.push(Trial {
                    step: step.clone(),
                    result: next.outcome(),
                });
            }
            if first.is_none() {
                self.repeat(state, &step, &next)?;
                first = Some(next);
            }
        }
        self.survey.twins.observe(&trials);
        Ok(first)
    }

    fn repeat(&mut self, state: &State, step: &Step, result: &State) -> Result<(), Failure> {
        let mut other = state.clone();
        reseed(&mut other, self.random.next_u64());
        let again = self.engine.after(&other, step)?;
        self.surprises += usize::from(again.map(|it| it.outcome()) != Some(result.outcome()));
        Ok(())
    }

    fn note_tiles(&mut self, state: &State) {
        let seen = &mut self.survey.tiles;
        for tile in state.board.cells().iter().map(|cell| cell.without_data()) {
            if !tile.is_empty() && seen.len() < MOST_TILES && !seen.contains(&tile) {
                seen.push(tile);
            }
        }
    }
}
