//! Frames held to images that were looked at. `TILEWRIGHT_BLESS=1` rewrites them.

use std::time::Duration;

use tiny_skia::{IntRect, Pixmap};

use super::player::{Player, TILES, ms};
use crate::app::packs::PackSource;
use crate::ui::context::Request;
use crate::ui::geometry::Rect;

/// Room for rounding that differs between processors.
const TOLERANCE: u8 = 6;
/// Longer than any animation.
pub const AT_REST: Duration = Duration::from_secs(5);

#[track_caller]
pub fn check(player: &mut Player, after: Duration, name: &str) {
    player.paint_after(after);
    compare(&player.compositor.to_pixmap().unwrap(), name);
}

/// Only the board, with what spills over its edge.
#[track_caller]
pub fn check_board(player: &mut Player, after: Duration, name: &str) {
    compare(&picture_of_board(player, after), name);
}

pub fn picture_of_board(player: &mut Player, after: Duration) -> Pixmap {
    player.paint_after(after);
    let board = player.shell.screens().game().unwrap().view().cells().frame;
    let Rect { x, y, w, h } = board.inset(-4.0, -4.0);
    let [x, y, w, h] = [x, y, w, h].map(|length| length * player.shell.scale());
    let part = IntRect::from_xywh(x as i32, y as i32, w as u32, h as u32).unwrap();
    let frame = player.compositor.to_pixmap().unwrap();
    frame.clone_rect(part).unwrap()
}

#[track_caller]
fn compare(frame: &Pixmap, name: &str) {
    let path = format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("TILEWRIGHT_BLESS").is_some() {
        frame.save_png(&path).unwrap();
    }
    let golden = Pixmap::load_png(&path).unwrap();
    assert_eq!(
        (frame.width(), frame.height()),
        (golden.width(), golden.height()),
        "{name}"
    );
    let channels = frame.data().iter().zip(golden.data());
    let differing = channels
        .filter(|(a, b)| a.abs_diff(**b) > TOLERANCE)
        .count();
    assert_eq!(differing, 0, "{name} differs from its golden image");
}

#[test]
fn a_move_slides_pops_rests_and_rewinds() {
    let mut player = Player::new(TILES, &[]);
    player.lay_out("2 . . 2/. 8 16 ./128 . . 128/131072 . 4 512");
    player.press("Left");
    check(&mut player, ms(55), "slide");
    check(&mut player, ms(155), "pop");
    check(&mut player, AT_REST, "still");
    assert!(
        !player.paint_after(Duration::ZERO),
        "a still picture asks for no more frames"
    );
    player.press("Z");
    check(&mut player, ms(150), "undo");
}

#[test]
fn sheets_fade_in_over_a_win_and_a_loss() {
    let mut player = Player::with_config("grid_size = '3x2'\ntheme = 'dark'");
    player.lay_out("1024 1024 8/16 32 64");
    player.press("Left");
    check(&mut player, AT_REST, "win");

    // A game that a changed config begins has a random seed, and so a random last tile.
    let mut player = Player::with_config("grid_size = 2");
    player.lay_out("8 16/32 .");
    player.press("Right");
    check(&mut player, AT_REST, "loss");
}

#[test]
fn a_push_glides_and_a_stuck_box_is_marked() {
    let file = "levels/a.xsb";
    let level = "#######\n#  .  #\n# $@$ #\n#  *. #\n#######\nTitle: Room";
    let mut player = Player::new(TILES, &[(file, level)]);
    let pack = PackSource::File(player.path(file));
    player.shell.cx.ask(Request::PlayLevel(pack, None));
    player.paint_after(Duration::ZERO);
    player.press("Left");
    check(&mut player, ms(40), "push");
    check(&mut player, AT_REST, "stuck");
}
