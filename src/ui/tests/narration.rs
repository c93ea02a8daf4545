//! What a screen reader is told, and how large things are on a phone.

use super::player::{Player, ms};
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
fn the_cells_that_a_mod_explains_are_told_while_they_are_there() {
    let mut player = Player::with_mod(
        "function mod.after_move(game) game:cell(1, 2).data.is_dry = true end
        function mod.cell_look(cell)
          local is_wet = cell.y == 2 and cell.x < 3 and not cell.data.is_dry
          return { color = '#0000ff', about = is_wet and 'A puddle.' or nil }
        end",
    );
    let last_line = |player: &mut Player| {
        player.paint_after(ms(1000));
        player.shell.narration().lines().last().unwrap().to_owned()
    };
    let both = "column 1, row 2; column 2, row 2: A puddle.";
    assert_eq!(last_line(&mut player), both);
    player.press("Left");
    assert_eq!(last_line(&mut player), "column 2, row 2: A puddle.");
    player.press("Z");
    assert_eq!(last_line(&mut player), both);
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
