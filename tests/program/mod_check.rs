//! What `mod check` finds besides errors and failed tests.

use crate::common::{Home, Ran, items, words};

const SOKOBAN: &str = "--[[mod\ngame = 'sokoban'\n]]";
const SETTING: &str = "--[[mod\nsettings.bonus = { default = 2 }\n]]";

fn check(code: &str, files: &[(&str, &[u8])]) -> Ran {
    let home = Home::new();
    home.write("m/init.lua", code);
    for (name, content) in files {
        home.write(&format!("m/{name}"), content);
    }
    home.run(&words("mod check ./m --games 2"))
}

fn png(side: u32) -> Vec<u8> {
    let side = side.to_be_bytes();
    [&b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..], &side, &side].concat()
}

#[test]
fn a_game_that_cannot_be_played_fails() {
    let cases = [
        (
            "function mod.lose() return true, 'Gone' end",
            "over before its first move",
        ),
        (
            "function mod.before_move() return false end",
            "over before its first move",
        ),
        (
            "function mod.setup(rules) rules.start_tiles = 0 end",
            "over before its first move",
        ),
        (
            "function mod.setup(rules) rules.goal = 2 end",
            "won before its first move",
        ),
        (
            &format!("{SOKOBAN} function mod.lose() return true end"),
            "over before its first move",
        ),
        (
            &format!("{SOKOBAN} function mod.before_move() return false end"),
            "no first move",
        ),
    ];
    for (code, words) in cases {
        check(code, &[]).fails(1, &[words, "reproduce it with"]);
    }
}

#[test]
fn more_than_the_window_shows_fails() {
    let actions = |count| {
        format!("for n = 1, {count} do mod.action('act' .. n, {{ run = function() end }}) end")
    };
    check(&actions(12), &[]).ok();
    check(&actions(13), &[]).fails(1, &["13 actions and the window shows 12", "`act13`"]);
    let hud = |count| {
        format!(
            "function mod.hud() local items = {{}} for n = 1, {count} do items[n] = {{ value = n }} end return items end"
        )
    };
    check(&hud(12), &[]).ok();
    check(&hud(13), &[]).fails(1, &["13 items and the window shows 12"]);
}

#[test]
fn an_image_is_missed_even_if_no_game_shows_it() {
    let cases = [
        "mod.kind('gem', { image = 'art/' .. 1024 .. '.png' })",
        "function mod.look(tile) if tile.value == 1024 then return { image = 'art/' .. tile.value .. '.png' } end end",
        "function mod.look(tile) if tile.data.rare then return { image = 'art/1024.png' } end end",
    ];
    for code in cases {
        check(code, &[]).fails(1, &["art/1024.png is not in"]);
        check(code, &[("art/1024.png", b"GIF89a")]).fails(1, &["not a PNG"]);
        check(code, &[("art/1024.png", &png(4097))]).fails(1, &["4096 pixels"]);
        check(code, &[("art/1024.png", &png(4096))]).ok();
    }
}

#[test]
fn so_is_a_sound() {
    for code in [
        "function mod.after_move(game) if game.score < 0 then game:sound 'bell' end end",
        "function mod.hud(game) game:sound('be' .. 'll') end",
    ] {
        check(code, &[]).fails(1, &["bell.wav is not in"]);
        check(code, &[("bell.wav", b"ID3")]).fails(1, &["not a WAV"]);
        check(code, &[("bell.wav", b"RIFF")]).ok();
    }
}

#[test]
fn an_undeclared_setting_fails_wherever_it_is_read() {
    for code in [
        "local _ = mod.settings['bon' .. 'su']",
        "function mod.setup() local _ = mod.settings['bon' .. 'su'] end",
        "function mod.merge() local _ = mod.settings['bon' .. 'su'] end",
        "function mod.look() local _ = mod.settings['bon' .. 'su'] end",
        "function mod.score() return mod.settings['bon' .. 'su'] end",
        "function mod.score(game) if game.score < 0 then return mod.settings.bonsu end end",
        "local own = mod.settings function mod.score(game) if game.score < 0 then return own['bonsu'] end end",
    ] {
        check(&format!("{SETTING}\n{code}"), &[])
            .fails(1, &["m/init.lua:4", "did you mean `bonus`?"]);
    }
    check("local _ = mod.settings.speed", &[]).fails(1, &["add [settings.speed]"]);
}

#[test]
fn what_only_looks_like_a_mistake_passes() {
    let code = "
-- mod.settings.old, image = 'old.png', game:sound('old')
local text = 'mod.settings.quoted'
mod.settings.derived = mod.settings.bonus * 2
local own = mod.settings
local function length(own) return own.length end
function mod.score(game)
  if game.score < 0 then game:sound('me' .. 'rge') end
  return mod.settings.derived + length({ length = #text })
end";
    let ran = check(&[SETTING, code].concat(), &[]);
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
}

#[test]
fn warnings_are_listed_and_fail_nothing() {
    let home = Home::new();
    home.write("m.lua", "pcall(load, '') function mod.tick() end");
    let report = home.json(&words("mod check m.lua --games 2"));
    assert_eq!(
        (&report["ok"], items(&report["warnings"]).len()),
        (&true.into(), 2)
    );
    home.run(&words("mod check m.lua --games 2"))
        .fails(0, &["pcall hid", "rules.tick_ms is 0"]);
    let twins = "for _, name in ipairs { 'one', 'two' } do mod.action(name, { key = '5', run = function() end }) end";
    check(twins, &[]).fails(0, &["warning: \"two\" has the key", "5 is for \"one\""]);
}

const LEVELS: &[u8] =
    b"#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n\n#########\n#@  $  .#\n#########\n";

#[test]
fn a_mod_is_played_on_each_of_its_own_levels() {
    let code = format!(
        "{SOKOBAN} function mod.after_move(game) assert(game.width ~= 9 or game.height ~= 3, 'long') end"
    );
    check(&code, &[]).ok();
    check(&code, &[("levels/own.xsb", LEVELS)]).fails(
        1,
        &["level 3 of levels/own.xsb", "long", "own.xsb --level 3"],
    );

    let broken = [LEVELS, b"\n#####\n#@$ #\n#####\n"].concat();
    check(SOKOBAN, &[("levels/own.xsb", &broken)]).fails(1, &["level 4 is broken"]);
    check(SOKOBAN, &[("levels/own.xsb", b"no level")]).fails(1, &["own.xsb"]);
}

#[test]
fn a_mod_that_needs_its_own_levels_passes_with_a_warning() {
    let code =
        format!("{SOKOBAN} function mod.start(game) assert(game.level.title == '', 'foreign') end");
    check(&code, &[]).fails(1, &["foreign"]);
    check(&code, &[("levels/own.xsb", LEVELS)]).fails(0, &["not its own", "foreign"]);
}

#[test]
fn the_hud_and_cards_are_held_to_their_images_and_limits() {
    let look =
        "function mod.look(tile) if tile.value == 7 then return { image = 7 .. '.png' } end end";
    let hud_of = |count: usize| {
        format!(
            "function mod.hud() local items = {{}}
            for index = 1, {count} do items[index] = {{ tile = 7 }} end return items end"
        )
    };
    let card =
        "function mod.start(game) game:ask('a', { options = { { label = 'A', tile = 7 } } }) end
        function mod.answer() end";
    for shown in [&hud_of(1), card] {
        check(&format!("{look} {shown}"), &[]).fails(1, &["7.png is not in the mod's folder"]);
    }
    check(&hud_of(16), &[]).ok();
    check(&hud_of(17), &[]).fails(1, &["17 items that are a tile and the window shows 16"]);
}
