//! Resuming, undoing and saving a game of 100,000 moves on 8x8.

use std::time::Duration;

use super::{home_with, millis, resident_mb, spread};
use crate::app::saved::{RuleSet, Saved};
use crate::app::{Flags, Merge, Session, Start, Workspace};
use crate::board::{Direction, Step};
use crate::catalog::GameKind;
use crate::config::Paths;
use crate::store::Store;
use crate::ui::driver::Driver;

const CONFIG: &str = "grid_size = 8\nmods = 'combo'\n[rules]\ngoal = 1e15";

fn store_game(home: &std::path::Path, moves: u64) -> anyhow::Result<()> {
    let (workspace, _) = Workspace::open_lenient(Flags::default(), Paths::under(home, home, home));
    let (setup, mods) = (
        workspace.config.rules.clone(),
        workspace.scripts(GameKind::Merge)?,
    );
    let set = RuleSet::of::<Merge>(&workspace, &setup, &mods);
    let mut session = Session::<Merge>::new(setup, mods, 1, Default::default())?;
    for direction in Direction::ALL.into_iter().cycle() {
        anyhow::ensure!(!session.state().standing.over, "the game ended early");
        if session.play(Step::Move(direction))?.is_ok() && session.state().moves == moves {
            break;
        }
    }
    let (time, bytes) = millis(|| session.record().to_bytes());
    println!(
        "{moves} moves: a record of {} KB, made in {time:.1} ms",
        bytes?.len() / 1000
    );
    Saved::adopt(
        &Store::open(Some(home.to_owned()), || {}),
        set,
        session,
        &mut Vec::new(),
    );
    Ok(())
}

pub fn run() -> anyhow::Result<()> {
    for moves in [100, 100_000] {
        let home = home_with(&[("config.toml", CONFIG)])?;
        store_game(home.path(), moves)?;
        let (time, driver) = millis(|| Driver::open(home.path(), Start::Merge, None, (800, 800)));
        let mut driver = driver?;
        println!("  resume: {time:.1} ms");
        for (name, key, count) in [
            ("undo", "Z", moves.min(3000)),
            ("redo", "Y", moves.min(3000)),
        ] {
            let mut step = || {
                driver.now += Duration::from_millis(100);
                millis(|| driver.press(key)).0
            };
            println!(
                "  {name} and save, {count} times: {}",
                spread((0..count).map(|_| step()).collect())
            );
        }
        driver.paint_after(Duration::ZERO);
        println!("  resident: {:.1} MB", resident_mb());
    }
    Ok(())
}
