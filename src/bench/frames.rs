//! The time to lay out and paint a frame at 800x800.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::tools::{home_with, millis, spread};
use crate::app::Start;
use crate::app::packs::PackSource;
use crate::games::GameKind;
use crate::games::sokoban::level::Level;
use crate::ui::driver::Driver;

const SIZE: (i32, i32) = (800, 800);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const STEPS: usize = 40;

/// What is played, round and round.
struct Script<'a> {
    /// The keys of each step.
    steps: &'a [&'a str],
    /// How many frames of each step's animation are timed.
    frames: usize,
}

const SLIDES: Script = Script {
    steps: &["Left", "Down", "Right", "Z", "Z", "Up", "Z", "Z"],
    frames: 18,
};
const PUSHES: Script = Script {
    steps: &["Left", "Left", "Up", "Z", "Right", "Right"],
    frames: 7,
};
/// Long enough for the sparks, the confetti and the card.
const WINS: Script = Script {
    steps: &["Z Left"],
    frames: 110,
};

pub fn run() -> anyhow::Result<()> {
    tiles("4x4", &board(4, 8, 1..=3), &SLIDES)?;
    tiles("16x16", &board(16, 200, 1..=10), &SLIDES)?;
    tiles(
        "4x4, a win",
        "rules = { start_tiles = 12, spawn = [1024] }",
        &WINS,
    )?;
    sokoban()
}

/// The config of a board that starts with `count` tiles, which are those powers of 2.
fn board(side: usize, count: usize, powers: RangeInclusive<u32>) -> String {
    let spawn: Vec<u32> = powers.map(|power| 1 << power).collect();
    format!("grid_size = {side}\n[rules]\nstart_tiles = {count}\ngoal = 1e9\nspawn = {spawn:?}")
}

fn tiles(name: &str, config: &str, script: &Script) -> anyhow::Result<()> {
    let home = home_with(&[("config.toml", config)])?;
    let mut driver = Driver::open(home.path(), Start::Game(GameKind::Tiles), Some(1), SIZE)?;
    measure(name, &mut driver, script);
    Ok(())
}

fn sokoban() -> anyhow::Result<()> {
    let rows = huge_level();
    Level::from_rows(&rows)?;
    let home = home_with(&[("huge.xsb", &rows.join("\n"))])?;
    let pack = PackSource::File(home.path().join("huge.xsb"));
    let mut driver = Driver::open(home.path(), Start::Level(pack, Some(1)), None, SIZE)?;

    measure("Sokoban 80x80, following the player", &mut driver, &PUSHES);
    driver.press("- -");
    measure("Sokoban 80x80, all on show", &mut driver, &PUSHES);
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

fn measure(name: &str, driver: &mut Driver, script: &Script) {
    let as_played = frame_times(driver, script, |_| {});
    println!("{name}, as played: {}", spread(as_played));
    let whole = frame_times(driver, script, Driver::expose);
    println!("{name}, painted whole: {}", spread(whole));
}

fn frame_times(driver: &mut Driver, script: &Script, prepare: fn(&mut Driver)) -> Vec<f64> {
    let mut times = Vec::new();
    for keys in script.steps.iter().cycle().take(STEPS) {
        driver.press(keys);
        for _ in 0..script.frames {
            prepare(driver);
            let (time, _) = millis(|| driver.paint_after(FRAME));
            times.push(time);
        }
    }
    times
}
