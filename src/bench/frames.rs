//! The time to lay out and paint a frame at 800x800.

use std::time::Duration;

use super::{home_with, millis, spread};
use crate::app::Start;
use crate::app::packs::PackSource;
use crate::games::sokoban::level::Level;
use crate::ui::driver::Driver;

const SIZE: (i32, i32) = (800, 800);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Each key is followed by the frames of its animation.
fn measure(name: &str, driver: &mut Driver, keys: &[&str]) {
    for is_whole in [false, true] {
        let mut times = Vec::new();
        for key in keys.iter().cycle().take(40) {
            driver.press(key);
            for _ in 0..if is_whole { 7 } else { 18 } {
                if is_whole {
                    driver.expose();
                }
                times.push(millis(|| driver.paint_after(FRAME)).0);
            }
        }
        println!(
            "{name}, {}: {}",
            if is_whole {
                "painted whole"
            } else {
                "as played"
            },
            spread(times)
        );
    }
}

/// 80x80, with 1,600 boxes in pairs of rows.
fn huge_level() -> String {
    let square = |x: usize, y: usize| match (x, y) {
        (0 | 79, _) | (_, 0 | 79) => '#',
        (40, 40) => '@',
        (8..72, 2..77) if y % 3 == 2 => '$',
        (8..72, 2..77) if y.is_multiple_of(3) => '.',
        _ => ' ',
    };
    (0..80)
        .map(|y| {
            (0..80)
                .map(|x| square(x, y))
                .chain(['\n'])
                .collect::<String>()
        })
        .collect()
}

pub fn run() -> anyhow::Result<()> {
    for (side, tiles) in [(4, 8), (16, 200)] {
        let spawn = (1..=if side == 4 { 3 } else { 10 })
            .map(|power| 1 << power)
            .collect::<Vec<_>>();
        let home = home_with(&[(
            "config.toml",
            &format!(
                "grid_size = {side}\n[rules]\nstart_tiles = {tiles}\ngoal = 1e9\nspawn = {spawn:?}"
            ),
        )])?;
        let mut driver = Driver::open(home.path(), Start::Merge, Some(1), SIZE)?;
        measure(
            &format!("{side}x{side}"),
            &mut driver,
            &["Left", "Down", "Right", "Z", "Z", "Up", "Z", "Z"],
        );
    }
    Level::from_rows(&Vec::from_iter(huge_level().lines()))?;
    let home = home_with(&[("huge.xsb", &huge_level())])?;
    let start = Start::Sokoban(
        Some(PackSource::File(home.path().join("huge.xsb"))),
        Some(1),
    );
    let (mut driver, keys) = (
        Driver::open(home.path(), start, None, SIZE)?,
        ["Left", "Left", "Up", "Z", "Right", "Right"],
    );
    measure("Sokoban 80x80, following the player", &mut driver, &keys);
    driver.press("- -");
    measure("Sokoban 80x80, all on show", &mut driver, &keys);
    Ok(())
}
