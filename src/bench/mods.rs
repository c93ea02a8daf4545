//! Moves a second through the engine, with and without Lua hooks.

use std::sync::Arc;

use super::millis;
use crate::board::{Direction, Step};
use crate::engine::Rules;
use crate::engine::record::Script;
use crate::games::tiles::{Engine, Setup};
use crate::lua::{self, Guard};
use crate::random::Random;

const MOVES: u32 = 100_000;
const ROUNDS: usize = 9;

/// Each hook does a little real work: it edits a tile, keeps state, or reads the game.
const HOOKS: &str = "
mod.state.streak = 0
function mod.spawn(game, move, tiles)
  if tiles[1] and math.random(20) == 1 then tiles[1].value = 8 end
  return tiles
end
function mod.score(game, move, points)
  mod.state.streak = points > 0 and mod.state.streak + 1 or 0
  return points * (10 + mod.state.streak) // 10
end
function mod.win(game, won) return won or game.score >= 100000 end";

/// Plays random games. Only moves that change the board count, but the time of the others does too.
fn play(engine: &Engine) -> anyhow::Result<()> {
    let (mut random, mut state, mut played) = (Random::new(1), engine.start(0, None)?.0, 0);
    while played < MOVES {
        if let Some(next) = engine
            .apply(&state, &Step::Move(Direction::ALL[random.index(4)]), false)?
            .into_state()
        {
            played += 1;
            state = if next.standing.over {
                engine.start(random.next_u64(), None)?.0
            } else {
                next
            };
        }
    }
    Ok(())
}

pub fn run() -> anyhow::Result<()> {
    let with_merges = HOOKS.replace("points > 0", "#move.merges > 0");
    let cases = [
        ("no mods", None, Guard::Full),
        (
            "three hooks, every guard after every hook",
            Some(HOOKS),
            Guard::Full,
        ),
        (
            "three hooks, hidden state sampled as in sim",
            Some(HOOKS),
            Guard::Sampled,
        ),
        (
            "three hooks that read move.merges, every guard",
            Some(&with_merges),
            Guard::Full,
        ),
    ];
    let mut engines = Vec::new();
    for (_, source, guard) in cases {
        let script = |source: &str| Script {
            id: "bench".into(),
            main: "bench.lua".into(),
            files: Arc::new([("bench.lua".into(), source.into())].into()),
            ..Script::default()
        };
        let mods = Vec::from_iter(source.map(script));
        engines.push((
            lua::load_merge(
                Setup::default(),
                None,
                &mods,
                lua::Options {
                    guard,
                    trace: false,
                },
            )?
            .engine,
            Vec::new(),
        ));
    }
    // The cases take turns, so that a busy moment slows them all alike.
    for _ in 0..ROUNDS {
        for (engine, times) in &mut engines {
            let (time, outcome) = millis(|| play(engine));
            times.push(outcome.map(|()| time)?);
        }
    }
    for ((name, ..), (_, times)) in cases.iter().zip(&mut engines) {
        times.sort_by(f64::total_cmp);
        println!(
            "{name}: {:.0} moves/s",
            f64::from(MOVES) * 1000.0 / times[ROUNDS / 2]
        );
    }
    Ok(())
}
