//! Resident memory over an hour's worth of autoplay, resizing and mod reloads.

use std::time::{Duration, Instant};

use super::{home_with, resident_mb};
use crate::app::Start;
use crate::random::Random;
use crate::store::write_atomically;
use crate::ui::driver::Driver;

pub fn run() -> anyhow::Result<()> {
    let code = |n: u32| {
        format!(
            "function mod.hud(game) return {{ {{ label = 'Edit {n}', value = game.moves }} }} end"
        )
    };
    let config = "grid_size = 6\nmods = 'edited'\n[ai]\nautoplay_speed = 0";
    let home = home_with(&[("config.toml", config), ("mods/edited.lua", &code(0))])?;
    let (mut driver, mut random) = (
        Driver::open(home.path(), Start::Merge, Some(1), (800, 800))?,
        Random::new(1),
    );
    driver.press("Space");
    for minute in 1..=60 {
        // The usual speed of 6 moves a second, without the waiting.
        for _ in 0..6 {
            let (goal, start) = (driver.moves() + 60, Instant::now());
            while driver.moves() < goal {
                anyhow::ensure!(start.elapsed().as_secs() < 60, "autoplay stopped");
                std::thread::sleep(Duration::from_micros(500));
                driver.paint_after(Duration::from_millis(100));
            }
            driver.resize((
                400 + random.index(600) as i32,
                400 + random.index(600) as i32,
            ));
        }
        write_atomically(
            &home.path().join("mods/edited.lua"),
            code(minute).as_bytes(),
        )?;
        driver.reload();
        if minute % 10 == 0 {
            driver.resize((800, 800));
            driver.paint_after(Duration::ZERO);
            println!(
                "after {minute} minutes' worth ({} moves): {:.1} MB",
                driver.moves(),
                resident_mb()
            );
        }
    }
    Ok(())
}
