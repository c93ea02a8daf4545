//! Hexagons, actions on the board and questions, with a real mouse and real keys.

use super::screen::{Screen, eventually, saved_game};
use crate::common::Home;

/// Each way to act adds its own power of ten to the score. The board fills the middle of the window.
const CLICKER: &str = r#"
function mod.setup(rules) rules.directions = {} end
local function adding(points) return function(game) game:add_score(points) end end
mod.action("tap", { on = "click", move = true, run = adding(1) })
mod.action("mark", { on = "right-click", run = adding(10) })
mod.action("carry", { on = "drag", run = function(game) game:ask("which", { options = { "One", "Two" } }) end })
function mod.answer(game, _, index) game:add_score(100 * index) end"#;

#[test]
fn clicks_a_long_press_a_drag_and_an_answer_reach_the_game() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "mods = 'm'");
    home.write("mods/m.lua", CLICKER);
    let _window = screen.open(&home, &[]);
    let state = || saved_game(&home)["state"].take();
    assert!(screen.xdotool("mousemove 210 320 click 3 mousedown 1"));
    eventually("both right clicks", || state()["score"] == 20);
    assert!(screen.xdotool("mouseup 1"));
    screen.press("Right Return");
    eventually("a click at the cursor", || state()["score"] == 21);
    assert_eq!(state()["moves"], 1);

    screen.drag((210, 320), (330, 320));
    eventually("the answer", || {
        screen.press("2");
        state()["score"] == 221
    });
}

#[test]
fn hexagons_slide_by_letters_arrows_and_swipes() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "mods = 'm'\n[rules]\ngrid = 'hex'");
    let code = "function mod.slide(_, direction) print('<' .. direction .. '>') return true end";
    home.write("mods/m.lua", code);
    let window = screen.open(&home, &[]);
    for (keys, direction) in [("e", "<up-right>"), ("Down Left", "<down-left>")] {
        assert!(!window.has_said(direction));
        screen.press(keys);
        eventually(direction, || window.has_said(direction));
    }
    screen.drag((270, 350), (300, 400));
    eventually("the swipe", || window.has_said("<down-right>"));
}
