//! Frames held to images that were looked at. `TILEWRIGHT_BLESS=1` rewrites them.

use std::time::Duration;

use tiny_skia::Pixmap;

use super::Player;
use crate::app::Start;
use crate::app::packs::PackSource;

/// Room for rounding that differs between processors.
const TOLERANCE: u8 = 6;

#[track_caller]
fn check(player: &mut Player, after_ms: u64, name: &str) {
    player.paint_after(Duration::from_millis(after_ms));
    let path = format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let frame = player.compositor.to_pixmap().unwrap();
    if std::env::var_os("TILEWRIGHT_BLESS").is_some() {
        frame.save_png(&path).unwrap();
    }
    let golden = Pixmap::load_png(&path).unwrap();
    assert_eq!(
        (frame.width(), frame.height()),
        (golden.width(), golden.height()),
        "{name}"
    );
    let differing = frame
        .data()
        .iter()
        .zip(golden.data())
        .filter(|(a, b)| a.abs_diff(**b) > TOLERANCE)
        .count();
    assert_eq!(differing, 0, "{name} differs from its golden image");
}

#[test]
fn a_move_slides_pops_rests_and_rewinds() {
    let mut player = Player::new(Start::Merge, &[]);
    player.lay_out("2 . . 2/. 8 16 ./128 . . 128/131072 . 4 512");
    player.press("Left");
    check(&mut player, 55, "slide");
    check(&mut player, 155, "pop");
    check(&mut player, 5000, "still");
    assert!(
        !player.paint_after(Duration::ZERO),
        "a still picture asks for no more frames"
    );
    player.press("Z");
    check(&mut player, 150, "undo");
}

#[test]
fn sheets_fade_in_over_a_win_and_a_loss() {
    let mut player = Player::new(
        Start::Merge,
        &[("config.toml", "grid_size = '3x2'\ntheme = 'dark'")],
    );
    player.lay_out("1024 1024 8/16 32 64");
    player.press("Left");
    check(&mut player, 5000, "win");
    player.edit("config.toml", "grid_size = 2");
    player.lay_out("8 16/32 .");
    player.press("Right");
    check(&mut player, 5000, "loss");
}

#[test]
fn a_push_glides_and_a_stuck_box_is_marked() {
    let pack = (
        "levels/a.xsb",
        "#######\n#  .  #\n# $@$ #\n#  *. #\n#######\nTitle: Room",
    );
    let mut player = Player::new(Start::Merge, &[pack]);
    let source = PackSource::File(player.path(pack.0));
    player
        .shell
        .cx
        .ask(crate::ui::context::Request::PlayLevel(source, None));
    player.paint_after(Duration::ZERO);
    player.press("Left");
    check(&mut player, 40, "push");
    check(&mut player, 5000, "stuck");
}
