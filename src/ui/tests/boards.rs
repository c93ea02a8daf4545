//! Hexagons, holes and the looks of cells and tiles.

use tiny_skia::{Color as Paint, Pixmap, Rect as Area, Transform};

use super::golden::{AT_REST, check, check_board};
use super::player::{Player, TILES, ms};
use crate::store::write_atomically;

const MARKS: &str = r##"
local LOOKS = {
  T = { color = "#4a90d9", label = "x2" },
  X = { color = "#e8a02040" },
  Y = { label = "Y", text_color = "#c03020" },
  Z = { color = "#70b060", badge = "3" },
}
function mod.cell_look(cell) return LOOKS[cell.symbol] end
function mod.look(tile)
  if tile.value == 8 then return { badge = "12" } end
  if tile.value == 16 then return { label = "Magic wand" } end
  if tile.value == 32 then return { label = "A", caption = "32" } end
end
local TILES = { { 3, 1, 2 }, { 4, 1, 16 }, { 2, 2, 8 }, { 3, 3, 4 }, { 2, 4, 32 }, { 3, 5, 1024 } }
function mod.start(game)
  for _, tile in ipairs(TILES) do game:set(tile[1], tile[2], tile[3]) end
end
"##;

fn marked(grid: &str) -> Player {
    let setup = format!(
        r###"function mod.setup(rules)
          rules.grid, rules.start_tiles = "{grid}", 0
          rules.map = {{ "##T.T", "#...Y", ".#X.X", "Z...#", "..Z##" }}
        end"###
    );
    Player::with_mod(&format!("{setup}{MARKS}"))
}

#[test]
fn hexagons_and_squares_show_their_holes_and_marks() {
    check_board(&mut marked("hex"), AT_REST, "hexagons");
    check_board(&mut marked("square"), AT_REST, "holes");
}

#[test]
fn a_symbol_that_no_mod_draws_shows_as_itself() {
    let config = "theme = 'dark'\n[rules]\nmap = ['#A.#', '.##.', '#.B#']";
    let mut player = Player::with_config(config);
    player.console(
        "for _, c in ipairs(game:cells()) do game:set(c.x, c.y, nil) end game:set(2, 1, 8)",
    );
    check_board(&mut player, AT_REST, "symbols");
}

#[test]
fn a_look_that_most_cells_share_is_a_pattern_and_only_the_others_show_under_tiles() {
    let mut player = Player::with_mod(
        r#"function mod.cell_look(cell)
          if cell.x == 4 then return { label = "v", color = "teal" } end
          return { label = cell.y == 4 and "!" or "v" }
        end"#,
    );
    player.lay_out("2 . . 4/. . . ./. . . ./8 . . .");
    check_board(&mut player, AT_REST, "pattern");
}

#[test]
fn cell_look_is_asked_again_only_for_a_cell_that_has_changed() {
    let mut player = Player::with_mod(
        r#"function mod.cell_look(cell) print("asked", cell.x, cell.y, cell.data.lit) end
        mod.action("light", { key = "1", run = function(game) game:cell(2, 3).data.lit = true end })"#,
    );
    player.press("Left 1");
    player.paint_after(ms(100));
    player.press("Z");
    player.paint_after(AT_REST);
    let lines = player.shell.cx.console_lines();
    assert_eq!(lines.len(), 17, "{lines:?}");
    assert!(lines[16].ends_with("true"), "{lines:?}");
}

/// Red on the left and blue on the right, in two pixels by two.
fn halves_png() -> Vec<u8> {
    let mut image = Pixmap::new(2, 2).unwrap();
    image.fill(Paint::from_rgba8(255, 0, 0, 255));
    let mut blue = tiny_skia::Paint::default();
    blue.set_color_rgba8(0, 0, 255, 255);
    let right = Area::from_xywh(1.0, 0.0, 1.0, 2.0).unwrap();
    image.fill_rect(right, &blue, Transform::identity(), None);
    image.encode_png().unwrap()
}

#[test]
fn an_image_can_fill_a_hexagon_and_keep_its_pixels() {
    let code = r#"function mod.setup(rules) rules.grid, rules.width, rules.height = "hex", 3, 3 end
        function mod.look(tile)
          return { image = "a.png", fill = tile.value >= 8, pixelated = tile.value % 8 == 4 }
        end
        function mod.start(game)
          for index, cell in ipairs(game:cells()) do game:set(cell.x, cell.y, ({ 2, 4, 8, 12 })[index]) end
        end"#;
    let files = [
        ("config.toml", "mods = 'mine'"),
        ("mods/mine/mod.toml", "name = 'Mine'"),
        ("mods/mine/init.lua", code),
    ];
    let mut player = Player::new(TILES, &files);
    write_atomically(&player.path("mods/mine/a.png"), &halves_png()).unwrap();
    player.reload();
    check_board(&mut player, AT_REST, "images");
    assert_eq!(player.banner(), "");
}

#[test]
fn the_heading_and_the_window_take_the_title_from_the_rules() {
    let mut player = Player::with_mod(
        r#"function mod.win() return false end
        function mod.after_move(game) game:set_rules { title = "The long and winding road to the top" } end"#,
    );
    assert_eq!(player.shell.title(), "Tilewright");
    player.lay_out(". . . 2/. . . ./. . . ./. . . .");
    player.press("Left");
    assert_eq!(
        player.shell.title(),
        "The long and winding road to the top · Tilewright"
    );
    check(&mut player, AT_REST, "title");
    player.console(r#"game:set_rules { title = "a\0b" }"#);
    assert!(!player.shell.title().contains('\0'));
}

#[test]
fn a_board_with_holes_is_known_by_its_cells() {
    for (config, label) in [
        ("mods = ['cube']", "27 cells · Cube"),
        ("mods = ['hex']", "19 hexagons · Hex"),
        ("grid_size = 3\nrules.grid = 'hex'", "7 hexagons"),
        ("rules.map = ['#..', '...']", "5 cells"),
        ("rules.map = ['A..', '...']", "3×2"),
    ] {
        let player = Player::with_config(config);
        assert_eq!(player.tiles().rule_set().unwrap().label, label);
    }
}
