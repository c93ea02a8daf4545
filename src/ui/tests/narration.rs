//! What a screen reader is told, and how large things are on a phone.

use super::player::Player;
use crate::ui::paint::Bounds;

#[test]
fn the_score_the_board_and_the_focus_are_told_in_words() {
    let mut player = Player::with_config("[rules]\nspawn_count = 0");
    player.lay_out("2 2 . ./. . . 8/. . . ./. . . .");
    player.press("Left");
    let told = player.shell.narration();
    assert!(told.contains("Score: 4\n"), "{told}");
    assert!(
        told.contains("Row 1: 4, empty, empty, empty\nRow 2: 8, empty"),
        "{told}"
    );
    player.go(&["Settings"]);
    player.focus("Back");
    assert_eq!(player.shell.narration(), "Back");
}

#[test]
fn a_phone_gets_larger_text_and_buttons_and_a_tablet_does_not() {
    let mut player = Player::with_config("");
    player.shell.keep_scale_above(2.85);
    player.shell.resize(Bounds::sized(1170, 2400));
    assert!((player.shell.scale() - 2.85).abs() < 0.01);
    player.shell.resize(Bounds::sized(2160, 3000));
    assert_eq!(player.shell.scale(), 4.0);
}
