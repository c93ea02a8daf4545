//! What mods show beside the board.

use std::time::Duration;

use super::golden::{AT_REST, check};
use super::player::{Player, SIZE};
use crate::ui::geometry::Rect;
use crate::ui::input::Input;

const WIDE: (i32, i32) = (720, 448);
/// It shows nothing at first, and then more with each press of 1.
const RELICS: &str = r#"
mod.state = { count = 0 }
mod.action("more", { key = "1", hidden = true, run = function() mod.state.count = mod.state.count + 1 end })
function mod.hud()
  if mod.state.count == 0 then return end
  local items = { { label = "Round 3 of 8", value = 420, max = 1500 }, { label = "Next", tile = 4 } }
  for relic = 2, mod.state.count do
    local text = "Each merge of two tiles of this kind is worth " .. relic .. " points more."
    items[#items + 1] = { label = "Relic " .. relic, tile = 1 << relic, text = text }
  end
  return items
end
"#;

fn board_of(player: &Player) -> Rect {
    player.shell.screens().game().unwrap().view().cells().frame
}

fn with_relics(count: usize) -> Player {
    let mut player = Player::with_mod(RELICS);
    player.press(&"1 ".repeat(count + 1));
    player
}

#[test]
fn the_board_stays_where_it_is_while_items_come_and_go() {
    for size in [SIZE, WIDE, (400, 900)] {
        let mut player = Player::with_mod(RELICS);
        player.resize(size);
        player.paint_after(Duration::ZERO);
        let board = board_of(&player);
        for key in ["1"; 11].into_iter().chain(["Z"; 11]) {
            player.press(key);
            assert_eq!(board_of(&player), board, "{size:?}");
        }
    }
}

#[test]
fn tiles_and_bars_have_their_places_in_both_layouts() {
    check(&mut with_relics(1), AT_REST, "hud-boxes");
    let mut player = with_relics(8);
    check(&mut player, AT_REST, "hud-shelf");
    player.resize(WIDE);
    player.focus("item 4");
    check(&mut player, AT_REST, "hud-wide");
}

#[test]
fn a_tap_explains_an_item_and_leaves_the_keys_with_the_game() {
    let mut player = with_relics(8);
    player.paint_after(AT_REST);
    let widgets = &player.shell.screens().memory().widgets;
    let relic = widgets.iter().find(|it| it.name == "item 9").unwrap();
    let scale = player.shell.scale();
    let (x, y) = relic.rect.center();
    let at = (x * scale, y * scale);
    let secondary = false;
    player.send(Input::Press { at, secondary });
    player.send(Input::Release(at));
    check(&mut player, AT_REST, "hud-tap");
    player.press("Left Down");
    assert!(player.moves() > 0);
}

#[test]
fn in_a_crowded_hud_a_lone_tile_keeps_its_label() {
    let mut player = Player::with_mod(
        r#"function mod.hud()
          local items = { { label = "Next", tile = 4 }, { label = "Time", value = 1e300, max = 2e300 } }
          for index = 1, 5 do items[#items + 1] = { label = "Count", value = index } end
          for index = 1, 12 do items[#items + 1] = { label = "Relic", tile = 8, text = "It helps." } end
          return items
        end"#,
    );
    check(&mut player, AT_REST, "hud-crowded");
}
