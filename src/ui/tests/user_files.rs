//! Dropping mods, and clearing settings that no mod takes.

use std::io::Write;

use super::player::{Player, TILES};
use crate::app::{AnyMatch, Start};
use crate::catalog::files::Files;
use crate::games::GameKind;

const FIVE: &str = "function mod.score() return 5 end";

fn files_in(player: &Player, folder: &str) -> Vec<String> {
    Files::Folder(player.path(folder)).list()
}

/// Hidden ones too.
fn entries_of_mods(player: &Player) -> usize {
    std::fs::read_dir(player.path("mods")).map_or(0, Iterator::count)
}

#[track_caller]
fn assert_scores_five(player: &mut Player) {
    player.lay_out(". 2 . ./. . . ./. . . ./. . . .");
    player.press("Left");
    assert_eq!(player.tiles().state().score, 5);
}

#[test]
fn a_dropped_init_brings_only_what_it_needs_and_a_folder_brings_all() {
    let code = "require('modes.' .. mod.settings.mode)
        -- 'passport.png'
        mod.kind('gem', { image = 'gem.png' })
        local function art(n) return 'art/' .. n .. '.png', ('big-%02d.png'):format(n) end
        function mod.after_move(game) game:sound('ding') end";
    let needed = [
        ("art/16.png", ""),
        ("big-04.png", ""),
        ("ding.wav", ""),
        ("gem.png", ""),
        ("init.lua", code),
        (
            "mod.toml",
            "settings.mode = { default = 'a', choices = ['a', 'b'] }",
        ),
        ("modes/a.lua", FIVE),
        ("modes/b.lua", ""),
    ];
    let others = [
        "art/me.png",
        "diary.lua",
        "modes/c.lua",
        "passport.png",
        "1.wav",
        "tax.pdf",
    ];
    let mut player = Player::with_config("");
    for (name, text) in needed.into_iter().chain(others.map(|name| (name, ""))) {
        player.edit(&format!("Downloads/{name}"), text);
    }
    player.drop_file("Downloads/init.lua");
    assert_eq!(
        files_in(&player, "mods/Downloads"),
        needed.map(|(name, _)| name)
    );
    assert_scores_five(&mut player);

    player.drop_file("Downloads");
    assert_eq!(
        files_in(&player, "mods/Downloads"),
        files_in(&player, "Downloads")
    );
    assert_eq!(files_in(&player, "mods/Downloads~").len(), needed.len());
    player.drop_file("mods/Downloads/init.lua");
    assert_eq!(entries_of_mods(&player), 2);
}

fn write_zip(player: &Player, name: &str, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(player.path(name)).unwrap());
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(name, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_dropped_zip_is_unpacked_and_takes_the_place_of_the_old_mod() {
    let old = "function mod.score() return 1 end";
    let mut player = Player::new(TILES, &[("mods/five.lua", old)]);
    let files = [
        ("five-main/init.lua", FIVE),
        ("five-main/themes/ink.toml", "accent = 'blue'"),
        ("five-main/.gitignore", ""),
        ("__MACOSX/five-main/._init.lua", ""),
    ];
    write_zip(&player, "five-main.zip", &files);
    player.drop_file("five-main.zip");
    assert_eq!(player.banner(), "");
    assert_eq!(
        files_in(&player, "mods"),
        ["five/init.lua", "five/themes/ink.toml"]
    );
    assert_eq!(player.read("mods/five.lua~"), old);
    assert_scores_five(&mut player);
}

#[test]
fn an_install_that_fails_halfway_changes_nothing() {
    let mut player = Player::new(TILES, &[("mods/five/init.lua", "-- old")]);
    write_zip(
        &player,
        "five.zip",
        &[("init.lua", FIVE), ("z.txt", "intact")],
    );
    let mut zip = std::fs::read(player.path("five.zip")).unwrap();
    let content = zip.windows(6).position(|it| it == b"intact").unwrap();
    zip[content] = b'X';
    std::fs::write(player.path("five.zip"), zip).unwrap();

    player.drop_file("five.zip");
    assert!(player.banner().contains("cannot read z.txt in five.zip"));
    assert_eq!(entries_of_mods(&player), 1);
    assert_eq!(player.read("mods/five/init.lua"), "-- old");
}

#[cfg(unix)]
#[test]
fn a_dropped_mod_leaves_behind_what_its_links_lead_out_to() {
    let files = [
        ("in/five/init.lua", FIVE),
        ("tokens.lua", "return 'hunter2'"),
    ];
    let mut player = Player::new(TILES, &files);
    std::os::unix::fs::symlink("../../tokens.lua", player.path("in/five/tokens.lua")).unwrap();
    player.drop_file("in");
    assert_eq!(files_in(&player, "mods"), ["five/init.lua"]);
    assert!(player.banner().contains("tokens.lua was not installed"));
}

#[test]
fn stale_settings_stop_nothing_and_one_button_clears_them() {
    let config = "# mine\r\ngrid_size = 5\r\n[settings.combo]\r\n# was nice\r\nglow = true\r\npercent = 30\r\n\
                  [settings.gone]\r\nsize = 2\r\n";
    let mut player = Player::with_config(config);
    assert_eq!(player.tiles().size(), (5, 5));
    assert!(
        player
            .banner()
            .contains("config.toml:5: `settings.combo.glow`")
    );
    player.choose("Clear the unused settings");
    assert_eq!(
        player.read("config.toml"),
        "# mine\r\ngrid_size = 5\r\n[settings.combo]\r\n# was nice\r\npercent = 30\r\n"
    );
    assert_eq!(player.banner(), "");

    player.edit(
        "mods/combo.lua",
        "--[[mod\nsettings.percent = { default = 1, max = 5 }\n]]",
    );
    assert!(player.banner().contains("must be at most 5"));
    player.choose("Dismiss");
    player.press("M");
    assert_eq!(player.banner(), "");
    assert!(player.read("config.toml").contains("percent = 30"));
}

#[test]
fn a_saved_level_opens_under_its_own_code_while_a_required_file_is_missing() {
    let files = [
        ("config.toml", "mods = 'm'"),
        ("mods/m/mod.toml", "game = 'sokoban'"),
        ("mods/m/init.lua", "require 'hooks'"),
        ("mods/m/hooks.lua", "function mod.after_move() end"),
    ];
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &files);
    player.press("Right");
    let player =
        player.reopen_after(|home| std::fs::remove_file(home.join("mods/m/hooks.lua")).unwrap());
    assert_eq!((player.moves(), player.sokoban().mods().len()), (1, 1));
    assert!(player.banner().contains("has no hooks.lua"));
}

#[cfg(unix)]
#[test]
fn a_dropped_theme_is_written_through_a_link_of_its_name() {
    let files = [
        ("in/ink.toml", "accent = 'blue'"),
        ("dotfiles/ink.toml", "# old"),
        ("themes/other.toml", ""),
    ];
    let mut player = Player::new(TILES, &files);
    let link = player.path("themes/ink.toml");
    std::os::unix::fs::symlink("../dotfiles/ink.toml", &link).unwrap();
    player.drop_file("in/ink.toml");
    assert!(link.is_symlink());
    assert_eq!(player.read("dotfiles/ink.toml"), "accent = 'blue'");
    assert_eq!(player.read("dotfiles/ink.toml~"), "# old");
}
