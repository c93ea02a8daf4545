//! Hints and autoplay under mods with other directions, cells to pick and questions.

use std::any::Any;

use super::player::Player;
use crate::app::AnyMatch;
use crate::ui::games::tiles::TilesScreen;

const NO_SLIDES: &str = "function mod.setup(rules) rules.directions = {} end\n";

fn caption(player: &Player) -> Option<String> {
    let screen: &dyn Any = player.shell.screens().game()?;
    Some(screen.downcast_ref::<TilesScreen>()?.hint_caption()?.into())
}

fn hint(code: &str) -> String {
    let mut player = Player::with_mod(code);
    player.settle();
    player.press("T");
    player.until(|player| caption(player).is_some());
    caption(&player).unwrap()
}

#[test]
fn a_hint_names_any_direction() {
    let slanted =
        "function mod.setup(rules) rules.grid, rules.directions = 'hex', { 'down-left' } end
        function mod.start(game) game:set(4, 1, 1024) game:set(3, 2, nil) end";
    assert_eq!(hint(slanted), "Hint: move down-left");
    let own = "function mod.setup(rules) rules.directions = { 'in' } end
        function mod.start(game) game:set(1, 1, nil) game:set(2, 2, 8) end
        mod.direction('in', { label = 'Inwards', key = 'Q', lines = function()
          return { { { x = 1, y = 1 }, { x = 2, y = 2 } } } end })";
    assert_eq!(hint(own), "Hint: move Inwards (Q)");
}

#[test]
fn a_hint_says_how_to_act() {
    for (fields, advice) in [
        ("on = 'right-click'", "right-click the marked cell"),
        ("on = 'drag'", "drag from 1 to 2"),
        (
            "cells = 1, key = '7', label = function() return 'Dig' end",
            "use Dig (7) on the marked cell",
        ),
    ] {
        let code = format!("{NO_SLIDES} mod.action('a', {{ {fields}, run = function() end }})");
        assert_eq!(hint(&code), format!("Hint: {advice}"));
    }
}

#[test]
fn a_hint_names_the_best_card() {
    let code = "function mod.start(game) game:ask('q', { options = { 'Tin', 'Gold', 'Lead' } }) end
        function mod.answer(game, _, index) game:add_score(index == 2 and 9000 or 0) end";
    assert_eq!(hint(code), "Hint: choose Gold");
}

#[test]
fn autoplay_answers_and_goes_on_from_a_board_that_has_grown() {
    let mut player = Player::with_mod(
        "function mod.after_move(game) game:ask('q', { options = { 'Grow' } }) end
         function mod.answer(game) game:set_rules { width = game.width + 1 } end",
    );
    player.press("Left");
    player.settle();
    player.press("1 Space");
    player.until(|player| player.tiles().size().0 >= 7);
}

#[test]
fn a_hint_on_a_level_is_a_step_of_a_whole_solution_or_says_that_there_is_none() {
    // Only eight moves to the right and back, by turns, win. Merging loses the way.
    let code = "mod.levels = { { board = '2 . ./2 . .' } }
        mod.state.turns = 0
        function mod.setup(rules) rules.spawn_count = 0 end
        function mod.after_move(game) mod.state.turns = math.min(mod.state.turns + 1, 8) end
        function mod.win(game) return mod.state.turns == 8 and #game:tiles() == 2 end";
    assert_eq!(hint(code), "Hint: move right");
    let mut player = Player::with_mod(code);
    player.press("Down T");
    player.until(|player| player.toast().contains("no solution from here"));
}

#[test]
fn a_mod_can_withhold_hints() {
    let mut player = Player::with_mod("function mod.imagine() return false end");
    player.press("T");
    player.until(|player| player.toast().contains("no hint here"));
    assert!(!player.tiles().is_assisted());
}
