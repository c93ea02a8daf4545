//! Resuming, undoing and saving a game of 100,000 moves on 8x8.

use std::path::Path;
use std::time::Duration;

use super::tools::{home_with, millis, resident, spread};
use crate::app::{AnyMatch, Flags, Library, Match, Start, Workspace};
use crate::board::{Direction, Step};
use crate::config::Paths;
use crate::games::GameKind;
use crate::games::tiles::Tiles;
use crate::lua;
use crate::store::Store;
use crate::ui::driver::Driver;

const CONFIG: &str = "grid_size = 8\nmods = 'combo'\n[rules]\ngoal = 1e15";
const MOST_UNDOS: u64 = 3000;

pub fn run() -> anyhow::Result<()> {
    for moves in [100, 100_000] {
        let home = home_with(&[("config.toml", CONFIG)])?;
        store_game(home.path(), moves)?;
        let (time, driver) =
            millis(|| Driver::open(home.path(), Start::Game(GameKind::Tiles), None, (800, 800)));
        let mut driver = driver?;
        println!("  resume: {time:.1} ms");
        let count = moves.min(MOST_UNDOS);
        for (name, key) in [("undo", "Z"), ("redo", "Y")] {
            println!(
                "  {name} and save, {count} times: {}",
                spread(press_times(&mut driver, key, count))
            );
        }
        driver.paint_after(Duration::ZERO);
        println!("  resident: {}", resident());
    }
    Ok(())
}

fn store_game(home: &Path, moves: u64) -> anyhow::Result<()> {
    let (workspace, problems) =
        Workspace::open_lenient(Flags::default(), Paths::under(home, home, home));
    let mods = workspace.scripts(GameKind::Tiles)?;
    let mut game = Match::<Tiles>::new(
        workspace.config.rules.clone(),
        mods,
        1,
        lua::Options::default(),
    )?;
    for direction in Direction::ALL.into_iter().cycle() {
        anyhow::ensure!(!game.is_over(), "the game ended early");
        game.play(Step::Move(direction))?;
        if game.state().moves == moves {
            break;
        }
    }
    let (time, bytes) = millis(|| game.record_bytes());
    println!(
        "{moves} moves: a record of {} KB, made in {time:.1} ms",
        bytes?.len() / 1000
    );
    let store = Store::open(Some(home.to_owned()), || {});
    Library::new(workspace, &problems, store).adopt(game);
    Ok(())
}

/// The presses are far enough apart for each to be saved.
fn press_times(driver: &mut Driver, key: &str, count: u64) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..count {
        driver.wait(Duration::from_millis(100));
        let (time, ()) = millis(|| driver.press(key));
        times.push(time);
    }
    times
}
