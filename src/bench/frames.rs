//! The time to lay out and paint a frame at 800x800.

use std::time::Duration;

use super::tools::{home_with, millis, spread};
use crate::app::Start;
use crate::app::packs::PackSource;
use crate::games::GameKind;
use crate::games::sokoban::level::Level;
use crate::ui::driver::Driver;

const SIZE: (i32, i32) = (800, 800);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const KEY_PRESSES: usize = 40;

pub fn run() -> anyhow::Result<()> {
    tiles(4, 8, 3)?;
    tiles(16, 200, 10)?;
    sokoban()
}

/// The board starts with `count` tiles, of `values` different values.
fn tiles(side: usize, count: usize, values: u32) -> anyhow::Result<()> {
    let spawn: Vec<u32> = (1..=values).map(|power| 1 << power).collect();
    let config = format!(
        "grid_size = {side}\n[rules]\nstart_tiles = {count}\ngoal = 1e9\nspawn = {spawn:?}"
    );
    let home = home_with(&[("config.toml", &config)])?;
    let mut driver = Driver::open(home.path(), Start::Game(GameKind::Tiles), Some(1), SIZE)?;
    measure(
        &format!("{side}x{side}"),
        &mut driver,
        "Left Down Right Z Z Up Z Z",
    );
    Ok(())
}

fn sokoban() -> anyhow::Result<()> {
    let rows = huge_level();
    Level::from_rows(&rows)?;
    let home = home_with(&[("huge.xsb", &rows.join("\n"))])?;
    let pack = PackSource::File(home.path().join("huge.xsb"));
    let mut driver = Driver::open(home.path(), Start::Level(pack, Some(1)), None, SIZE)?;
    let keys = "Left Left Up Z Right Right";
    measure("Sokoban 80x80, following the player", &mut driver, keys);
    driver.press("- -");
    measure("Sokoban 80x80, all on show", &mut driver, keys);
    Ok(())
}

/// 80x80, with 1,600 boxes in pairs of rows.
fn huge_level() -> Vec<String> {
    let square = |x: usize, y: usize| match (x, y) {
        (0 | 79, _) | (_, 0 | 79) => '#',
        (40, 40) => '@',
        (8..72, 2..77) if y % 3 == 2 => '$',
        (8..72, 2..77) if y.is_multiple_of(3) => '.',
        _ => ' ',
    };
    let row = |y| (0..80).map(|x| square(x, y)).collect();
    (0..80).map(row).collect()
}

fn measure(name: &str, driver: &mut Driver, keys: &str) {
    let as_played = frame_times(driver, keys, 18, |_| {});
    println!("{name}, as played: {}", spread(as_played));
    let whole = frame_times(driver, keys, 7, Driver::expose);
    println!("{name}, painted whole: {}", spread(whole));
}

/// Each key is followed by `frames` of its animation.
fn frame_times(
    driver: &mut Driver,
    keys: &str,
    frames: usize,
    prepare: fn(&mut Driver),
) -> Vec<f64> {
    let mut times = Vec::new();
    for key in keys.split(' ').cycle().take(KEY_PRESSES) {
        driver.press(key);
        for _ in 0..frames {
            prepare(driver);
            let (time, _) = millis(|| driver.paint_after(FRAME));
            times.push(time);
        }
    }
    times
}
