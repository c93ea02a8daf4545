//! Cells, their data and their looks.

use crate::common::{assert_refused, assert_replays, play_mod, printed_by, run_mod, words};

const FOOTPRINTS: &str = "function mod.after_move(game)
  for _, tile in ipairs(game:tiles()) do
    local data = game:cell(tile.x, tile.y).data
    data.visits = (data.visits or 0) + 1
  end
end
function mod.hud(game)
  local visits = {}
  for _, cell in ipairs(game:cells()) do visits[#visits + 1] = cell.data.visits or 0 end
  return { { label = 'visits', value = table.concat(visits, ' ') } }
end";

#[test]
fn data_stays_on_its_cell_and_follows_undo_and_records() {
    let played = play_mod(FOOTPRINTS, "2 ./. .", "r d u l undo");
    assert_eq!(played["hud"][0]["value"], "0 2 0 1");
    assert_replays(FOOTPRINTS, &[], "l u r d l");
}

#[test]
fn neighbours_come_in_reading_order() {
    let show = "function mod.start(game)
      for _, cell in ipairs(game:neighbours(2, 2)) do print(cell.x .. ',' .. cell.y) end
    end";
    let board = "2 . ./. . ./. . .";
    assert_eq!(printed_by(show, board, ""), ["2,1", "1,2", "3,2", "2,3"]);
    let hex = format!("{show} function mod.setup(rules) rules.grid = 'hex' end");
    assert_eq!(
        printed_by(&hex, board, ""),
        ["2,1", "3,1", "1,2", "3,2", "1,3", "2,3"]
    );
}

#[test]
fn a_cell_can_be_a_key_be_stored_and_be_printed() {
    let code = "function mod.start(game)
      local seen = { [game:cell(2, 1)] = 'b', [game:cells()[1]] = 'a' }
      for cell, name in pairs(seen) do print(cell.x, name, seen[game:cell(cell.x, cell.y)]) end
      game:cell(1, 1).data = { lit = true }
      print(game:cell(1, 1))
      mod.state.last = game:cell(2, 2)
    end";
    let printed = printed_by(code, "2 ./. .", "");
    assert_eq!(
        printed,
        ["1 a a", "2 b b", "{ data = { lit = true }, x = 1, y = 1 }"]
    );
    let state = &play_mod(code, "2 ./. .", "r")["state"]["m"];
    assert_eq!(state["last"], serde_json::json!({ "x": 2, "y": 2 }));
}

#[test]
fn sokoban_has_cells_too() {
    let code = "--[[mod\ngame = 'sokoban'\n]]function mod.after_step(game)
      local here = game:cell(game.player.x, game.player.y)
      here.data.count = (here.data.count or 0) + 1
      print(here.data.count, game:cell(1, 1))
    end";
    let home = crate::common::Home::new();
    home.write("m.lua", code);
    home.write("one.xsb", "#######\n#@  $.#\n#######");
    let ran = home.run(&words("run --levels one.xsb --mod m.lua --moves rlr"));
    assert_eq!(ran.stderr, "1 nil\n1 nil\n2 nil\n");
}

#[test]
fn cell_look_sees_the_symbol_and_the_data() {
    let code = "function mod.setup(rules) rules.map = { 'T#', '#.' } end
      function mod.start(game) game:cell(2, 2).data.n = 5 end
      function mod.cell_look(cell) print(cell.x, cell.y, cell.symbol, cell.data.n) end";
    assert_eq!(run_mod(code, &[]).stderr, "1 1 T nil\n2 2 nil 5\n");
}

#[test]
fn misuse_is_named() {
    assert_refused(&[
        (
            "function mod.start(game) game:cell(1, 1).lit = true end",
            "keep your own values in cell.data",
        ),
        (
            "function mod.start(game) game:cell(1, 1).symbol = 'T' end",
            "cell.symbol cannot be assigned",
        ),
        (
            "function mod.start(game) game:cell(1, 1).data = 5 end",
            "cell.data must be a table",
        ),
        (
            "function mod.start(game) game:cell(1, 1).data.f = print end",
            "cell.data.f is a function",
        ),
        (
            "function mod.win(game) game:cell(1, 1).data.n = 1 end",
            "writing to cell.data changes the game",
        ),
        (
            "function mod.start(game) for n = 1, 1001 do game:cell(1, 1).data[n] = n end end",
            "limit of 1000 entries",
        ),
        (
            "function mod.cell_look(cell) cell.data.n = 1 end",
            "the cell in cell_look is read-only",
        ),
        (
            "function mod.cell_look() return { label = mod.state.x } end",
            "put what it needs in cell.data",
        ),
        (
            "function mod.cell_look() return { fill = 1 } end",
            "fill must be true or false",
        ),
    ]);
}
