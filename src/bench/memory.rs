//! Resident memory over an hour's worth of autoplay, resizing and mod reloads.

use std::time::{Duration, Instant};

use super::tools::{home_with, resident};
use crate::app::Start;
use crate::games::GameKind;
use crate::random::Random;
use crate::store::write_atomically;
use crate::ui::driver::Driver;

const SIZE: (i32, i32) = (800, 800);
const CONFIG: &str = "grid_size = 6\nmods = 'edited'\n[ai]\nautoplay_speed = 0";
const MOD_FILE: &str = "mods/edited.lua";

pub fn run() -> anyhow::Result<()> {
    let home = home_with(&[("config.toml", CONFIG), (MOD_FILE, &mod_code(0))])?;
    let mut driver = Driver::open(home.path(), Start::Game(GameKind::Tiles), Some(1), SIZE)?;
    let mut random = Random::new(1);
    let mut random_side = || 400 + random.index(600) as i32;
    driver.press("Space");
    for minute in 1..=60 {
        // The usual speed of 6 moves a second, without the waiting.
        for _ in 0..6 {
            watch_moves(&mut driver, 60)?;
            driver.resize((random_side(), random_side()));
        }
        write_atomically(&home.path().join(MOD_FILE), mod_code(minute).as_bytes())?;
        driver.reload();
        if minute % 10 == 0 {
            driver.resize(SIZE);
            driver.paint_after(Duration::ZERO);
            println!(
                "after {minute} minutes' worth ({} moves): {}",
                driver.moves(),
                resident()
            );
        }
    }
    Ok(())
}

fn mod_code(edit: u32) -> String {
    format!(
        "function mod.hud(game) return {{ {{ label = 'Edit {edit}', value = game.moves }} }} end"
    )
}

fn watch_moves(driver: &mut Driver, count: u64) -> anyhow::Result<()> {
    let goal = driver.moves() + count;
    let start = Instant::now();
    while driver.moves() < goal {
        anyhow::ensure!(
            start.elapsed() < Duration::from_secs(60),
            "autoplay stopped"
        );
        std::thread::sleep(Duration::from_micros(500));
        driver.paint_after(Duration::from_millis(100));
    }
    Ok(())
}
