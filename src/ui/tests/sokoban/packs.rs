//! Packs that are pasted, or that are folders.

use super::at_level;
use crate::app::packs::PackSource;
use crate::ui::tests::player::{Player, TILES};

const SHORT: &str = "#####\n#.$@#\n#####\n";
const LONG: &str = "######\n#. $@#\n######\n";

/// The level in play: its number, its title, and how many the pack has.
fn place(player: &Player) -> String {
    let place = player.sokoban_screen().place();
    let title = &place.entry().unwrap().title;
    format!("{}/{} {title}", place.number, place.pack.entries.len())
}

#[test]
fn a_pasted_pack_is_played_through_and_kept() {
    let mut player = at_level(1);
    let text = format!("Title: ../Pair\n\n; Short\n{SHORT}\n####\n#@ #\n####\n\n; Long\n{LONG}");
    player.paste(&text);
    assert_eq!(player.toast(), "Added 3 levels (1 broken) as Pair.xsb");
    assert_eq!(place(&player), "1/3 Short");
    player.press("N");
    let mut player = player.reopen();
    assert_eq!(place(&player), "3/3 Long");

    player.paste(&text);
    assert!(player.toast().ends_with(" Pair.xsb"));
    player.paste(&text.replace("Long", "Longer"));
    assert!(player.toast().ends_with(" Pair-2.xsb"));
}

#[test]
fn pasted_xml_is_not_decoded_a_second_time() {
    let mut player = at_level(1);
    player.paste(
        "<?xml version='1.0' encoding='windows-1251'?><a><Level Id='Дом'><L>5#|#.$@#|5#</L></Level></a>",
    );
    assert_eq!(place(&player), "1/1 Дом");
}

#[test]
fn a_dropped_folder_is_installed_as_one_pack() {
    let files = [
        ("pits/10.sok", LONG),
        ("pits/9.sok", SHORT),
        ("pits/9.sol", "l"),
    ];
    let mut player = Player::new(TILES, &files);
    player.drop_file("pits");
    assert_eq!(player.banner(), "");
    player.press("N");
    let mut player =
        player.reopen_after(|home| std::fs::remove_dir_all(home.join("pits")).unwrap());
    assert_eq!(place(&player), "2/2 10");
    player.press("P");
    let entry = player.sokoban_screen().place().entry().unwrap();
    assert_eq!(entry.par().unwrap().moves, 1);
}

#[test]
fn a_folder_among_the_users_levels_is_one_pack_in_the_browser() {
    let mut player = at_level(1);
    player.edit("levels/pits/a.sok", SHORT);
    player.edit("levels/pits/b.sok", LONG);
    player.edit("levels/z.sol", "l");
    player.go(&[
        "Level packs",
        &format!(
            "pack {}",
            PackSource::all(player.shell.cx.workspace()).len()
        ),
    ]);
    player.choose("level 2");
    assert_eq!(place(&player), "2/2 b");
}

#[test]
fn a_dropped_mod_with_a_level_in_it_is_still_a_mod() {
    let files = [
        ("tidy/init.lua", "-- Nothing yet."),
        ("tidy/demo.xsb", SHORT),
    ];
    let mut player = Player::new(TILES, &files);
    player.drop_file("tidy");
    assert!(player.path("mods/tidy/init.lua").exists());
    assert!(!player.path("levels").join("tidy.xsb").exists());
}
