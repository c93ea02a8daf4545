//! Moves a second through the engine, with and without Lua hooks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::board::{Direction, Step};
use crate::engine::record::Script;
use crate::engine::{Attempt, Engine};
use crate::games::tiles::{Setup, Tiles};
use crate::lua::{self, Guard};
use crate::random::Random;

const MOVES: u32 = 100_000;
const ROUNDS: usize = 9;

/// Each hook does a little real work: it edits a tile, keeps state, or reads the game.
const HOOKS: &str = include_str!("../../benches/mods/hooks.lua");
const CONSTANTS: &str = include_str!("../../benches/mods/constants.lua");

struct Case {
    name: &'static str,
    engine: Engine<Tiles>,
    times: Vec<Duration>,
}

impl Case {
    fn new(
        name: &'static str,
        side: usize,
        source: Option<&str>,
        guard: Guard,
    ) -> anyhow::Result<Self> {
        let script = |source: &str| Script {
            id: "bench".into(),
            main: "bench.lua".into(),
            files: Arc::new([("bench.lua".into(), source.into())].into()),
            ..Script::default()
        };
        let setup = Setup {
            width: side,
            height: side,
            ..Setup::default()
        };
        let options = lua::Options {
            guard,
            trace: false,
        };
        let loaded = lua::load_tiles(setup, None, source.map(script).as_slice(), options)?;
        Ok(Self {
            name,
            engine: loaded.engine,
            times: Vec::new(),
        })
    }

    /// Plays random games. Only moves that change the board count, but the time of the others does too.
    fn play(&mut self) -> anyhow::Result<()> {
        let began = Instant::now();
        let mut random = Random::new(1);
        let mut state = self.engine.start(0)?.state;
        let mut played = 0;
        while played < MOVES {
            let step = Step::Move(Direction::ALL[random.index(4)]);
            if self.engine.advance(&mut state, &step)? == Attempt::Made {
                played += 1;
            }
            if state.standing.over {
                state = self.engine.start(random.next_u64())?.state;
            }
        }
        self.times.push(began.elapsed());
        Ok(())
    }
}

pub fn run() -> anyhow::Result<()> {
    let with_merges = HOOKS.replace("points > 0", "#move.merges > 0");
    let with_constants = format!("{HOOKS}\n{CONSTANTS}");
    let mut cases = [
        Case::new("no mods", 4, None, Guard::Full)?,
        Case::new("no mods, 5x5", 5, None, Guard::Full)?,
        Case::new(
            "three hooks, every guard after every hook",
            4,
            Some(HOOKS),
            Guard::Full,
        )?,
        Case::new(
            "three hooks, hidden state sampled as in sim",
            4,
            Some(HOOKS),
            Guard::Sampled,
        )?,
        Case::new(
            "three hooks that read move.merges, every guard",
            4,
            Some(&with_merges),
            Guard::Full,
        )?,
        Case::new(
            "three hooks and 100,000 constants, every guard",
            4,
            Some(&with_constants),
            Guard::Full,
        )?,
    ];
    // The cases take turns, so that a busy moment slows them all alike.
    for _ in 0..ROUNDS {
        cases.iter_mut().try_for_each(Case::play)?;
    }
    for Case { name, times, .. } in &mut cases {
        times.sort();
        let rate = f64::from(MOVES) / times[ROUNDS / 2].as_secs_f64();
        println!("{name}: {rate:.0} moves/s");
    }
    Ok(())
}
