//! Questions' cards.

use super::player::{Player, ms};
use crate::board::Direction;
use crate::ui::input::{Input, Pad};

/// Each move asks, and the answer's number is added to the score.
const DRAFT: &str = r#"
function mod.setup(rules) rules.tick_ms = 60000 end
mod.action("wait", { key = "3", move = true, run = function() end })
function mod.after_move(game)
  game:ask("draft", { title = "Choose", options = {
    { label = "Anvil", text = "Merges of 8 score double.", tile = 8 },
    { label = "Bell", text = "Every tenth move is free.", tile = 16 },
    { label = "Comet", text = "New tiles are 4s.", tile = 32 },
  } })
end
function mod.answer() end
"#;

/// With the cards on show, and the player at rest.
fn asked() -> Player {
    let mut player = Player::with_mod(DRAFT);
    player.press("Left");
    player.settle();
    player
}

#[test]
fn a_digit_the_arrows_a_gamepad_and_a_click_all_answer() {
    let mut player = asked();
    player.press("4 Right Up 2");
    assert_eq!(player.steps(), "l answer:2");

    let mut player = asked();
    player.press("Right Right Right Right Space");
    assert_eq!(player.steps(), "l answer:3");

    let mut player = asked();
    player.press_pad(Pad::A);
    assert_eq!(player.steps(), "l", "no card had been chosen");
    player.press_pad(Pad::Toward(Direction::Right));
    player.press_pad(Pad::A);
    assert_eq!(player.steps(), "l answer:2");

    let mut player = asked();
    player.drag_cells((1, 2), (4, 2));
    player.click_cell((4, 2));
    assert_eq!(player.steps(), "l answer:3");
}

#[test]
fn held_and_mashed_keys_and_clicks_answer_nothing() {
    let mut player = Player::with_mod(DRAFT);
    for _ in 0..8 {
        for key in ["3", "Return", "Left"] {
            player.press(key);
            player.paint_after(ms(150));
        }
        player.click_cell((1, 2));
    }
    player.settle();
    player.hold("3");
    player.hold("Return");
    assert_eq!(player.steps(), "wait");
    player.settle();
    player.press("3");
    assert_eq!(player.steps(), "wait answer:3");
}

#[test]
fn the_first_input_during_the_animation_only_opens_it() {
    let mut player = Player::with_mod(DRAFT);
    player.press("Left 1");
    assert_eq!(player.steps(), "l");
    player.press("1");
    assert_eq!(player.steps(), "l answer:1");
}

#[test]
fn it_stops_the_clock_and_outlasts_the_menu_a_resume_and_undo() {
    let mut player = asked();
    player.paint_after(ms(200_000));
    player.press("Escape");
    assert!(player.has("New game"));
    player.press("Escape");
    let mut player = player.reopen();
    player.press("2 Z");
    player.settle();
    player.press("1");
    assert_eq!(player.steps(), "l answer:1");
    player.paint_after(ms(60_001));
    assert_eq!(player.steps(), "l answer:1 tick");

    player.press("Z Z");
    player.choose("Undo");
    assert_eq!(player.steps(), "");
}

#[test]
fn the_cards_can_be_put_aside_and_then_the_board_is_only_for_looking_at() {
    let mut player = asked();
    let picture = |player: &mut Player| {
        player.send(Input::Move((0.0, 0.0)));
        player.settle();
        player.compositor.to_pixmap().unwrap()
    };
    let with_cards = picture(&mut player);
    player.press("Down Down Return");
    assert!(picture(&mut player) != with_cards);
    player.click_cell((1, 2));
    assert_eq!(player.steps(), "l");
    player.click_cell((1, 2));
    assert_eq!(player.steps(), "l answer:1");
}

#[test]
fn all_twelve_cards_can_be_reached_in_a_small_window_and_a_large_one() {
    let code = r#"function mod.answer() end
    function mod.start(game)
      local options = {}
      for i = 1, 12 do options[i] = { label = "Card " .. i, text = ("word "):rep(15 * i), tile = i } end
      for _ = 1, 2 do game:ask("many", { options = options }) end
    end"#;
    for size in [(320, 400), (1600, 900)] {
        let mut player = Player::with_mod(code);
        player.resize(size);
        player.settle();
        player.press("0");
        player.settle();
        player.press(&format!("{}Return", "Right ".repeat(12)));
        assert_eq!(player.steps(), "answer:10 answer:12");
    }
}
