//! No way through the editor loses a saved level or a draft.

use std::collections::BTreeSet;

use super::at_level;
use crate::app::Start;
use crate::app::games::sokoban::paste;
use crate::app::games::sokoban::saving::{self, SaveAs};
use crate::app::{Flags, Workspace};
use crate::config::Paths;
use crate::games::GameKind;
use crate::games::Symbols;
use crate::games::sokoban::pack;
use crate::ui::tests::player::{Player, TILES};

const OWN_PACK: &str = "levels/my-levels.xsb";

/// A different level for each length.
fn corridor(length: usize) -> String {
    let wall = "#".repeat(length + 5);
    format!("{wall}\n#@${}.#\n{wall}\n", " ".repeat(length))
}

fn open(player: &mut Player, menu_row: &str) {
    player.press("Escape");
    player.choose(menu_row);
}

fn in_editor(mut player: Player) -> Player {
    open(&mut player, "Level editor");
    player
}

fn levels_in(player: &Player, file: &str) -> Vec<String> {
    let entries = pack::read(player.read(file).as_bytes(), &Symbols::NONE)
        .unwrap()
        .entries;
    entries
        .iter()
        .map(|entry| entry.rows().join("\n") + "\n")
        .collect()
}

/// Every map that Undo leads through.
fn reachable(player: &mut Player, undos: usize) -> BTreeSet<String> {
    let mut maps = BTreeSet::from([player.copy()]);
    for _ in 0..undos {
        player.press("Ctrl+Z");
        maps.insert(player.copy());
    }
    maps
}

fn widen(player: &mut Player) {
    player.focus("Width");
    player.press("Right");
}

#[test]
fn a_pasted_level_is_saved_beside_the_last_one() {
    let mut player = in_editor(at_level(1));
    for length in [1, 2] {
        player.paste(&corridor(length));
        player.choose("Save");
    }
    player.paste(&corridor(3));
    let mut player = in_editor(player.reopen());
    player.choose("Save");
    player.choose("Save");
    assert_eq!(levels_in(&player, OWN_PACK), [1, 2, 3].map(corridor));
}

#[test]
fn saving_again_replaces_the_level_and_keeps_what_it_was() {
    let mut player = in_editor(at_level(1));
    player.paste(&corridor(1));
    player.choose("Save");
    widen(&mut player);
    let wider = player.copy();
    player.choose("Save");
    assert_eq!(levels_in(&player, OWN_PACK), [wider.as_str()]);
    assert_eq!(levels_in(&player, "replaced-levels.xsb"), [corridor(1)]);

    widen(&mut player);
    player.choose("Save as new");
    let widest = player.copy();
    assert_eq!(levels_in(&player, OWN_PACK), [wider, widest]);
}

#[test]
fn editing_replaces_only_a_level_that_was_opened_from_the_same_pack() {
    let own = corridor(1) + "Difficulty: easy\nA note.\n";
    let mut player = Player::new(TILES, &[(OWN_PACK, &own), ("other.xsb", &corridor(1))]);
    player.drop_file("other.xsb");
    open(&mut player, "Edit this level");
    widen(&mut player);
    player.choose("Save");
    assert_eq!(levels_in(&player, OWN_PACK).len(), 2);

    let mut player = player.reopen();
    player.drop_file(OWN_PACK);
    open(&mut player, "Edit this level");
    widen(&mut player);
    widen(&mut player);
    player.choose("Save");
    let edited = player.copy();
    assert_eq!(levels_in(&player, OWN_PACK)[0], edited);
    assert!(player.read(OWN_PACK).contains("easy\nDescription: A note."));
}

#[test]
fn no_number_of_new_drafts_pushes_an_old_one_out() {
    let mut player = in_editor(at_level(1));
    let drafts: BTreeSet<String> = (1..=25).map(corridor).collect();
    for draft in &drafts {
        player.paste(draft);
    }
    let mut player = in_editor(player.reopen());
    assert_eq!(reachable(&mut player, 25), drafts);
}

#[test]
fn going_back_to_an_old_draft_keeps_the_newer_one() {
    let mut player = in_editor(at_level(1));
    player.paste(&corridor(1));
    player.paste(&corridor(5));
    widen(&mut player);
    let newer = player.copy();
    player.press("Ctrl+Z Ctrl+Z");
    assert_eq!(player.copy(), corridor(1));
    widen(&mut player);
    let older = player.copy();

    let mut player = in_editor(player.reopen());
    assert_eq!(reachable(&mut player, 3), BTreeSet::from([older, newer]));
}

#[test]
fn two_windows_keep_their_own_drafts_and_the_next_has_both() {
    let mut first = in_editor(at_level(1));
    first.paste(&corridor(1));
    let mut second = in_editor(first.second_window(Start::Game(GameKind::Sokoban)));
    second.paste(&corridor(2));
    first.paste(&corridor(3));
    second.paste(&corridor(4));
    second.choose("Save");
    first.choose("Save");
    assert_eq!(levels_in(&first, OWN_PACK), [4, 3].map(corridor));

    first.choose("Back");
    first.choose("Level editor");
    assert_eq!(first.copy(), corridor(3));
    drop(second);
    let mut next = in_editor(first.reopen());
    assert_eq!(reachable(&mut next, 5), [1, 2, 3, 4].map(corridor).into());
    assert!(!next.path("draft-2.json").exists());
}

#[test]
fn windows_that_save_at_the_same_moment_lose_no_level() {
    let owner = at_level(1);
    let home = owner.path("");
    let save_some = |lengths: std::ops::Range<usize>| {
        let paths = Paths::under(&home, &home, &home);
        let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
        for length in lengths {
            let mut draft = paste::loose_rows(&corridor(length), &Symbols::NONE).unwrap();
            saving::save(&mut draft, None, SaveAs::SameLevel, &workspace).unwrap();
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| save_some(0..15));
        save_some(15..30);
    });
    assert_eq!(levels_in(&owner, OWN_PACK).len(), 30);
}

#[test]
fn the_earlier_drafts_of_release_1_are_reached() {
    let stored = r#####"{"format":"tilewright-draft","version":1,"rows":["####","#@ #","####"],
        "pack":"my-levels","saved_as":[],"replaced":[{"rows":["###","#$#","###"],"replaced":[]}]}"#####;
    let mut player = at_level(1).reopen_after(|home| {
        std::fs::write(home.join("draft.json"), stored).unwrap();
    });
    open(&mut player, "Level editor");
    let maps = ["####\n#@ #\n####\n", "###\n#$#\n###\n"].map(String::from);
    assert_eq!(reachable(&mut player, 2), maps.into());
}

#[test]
fn a_pasted_pack_is_added_whole_and_its_first_level_opens() {
    let mut player = in_editor(at_level(1));
    player.paste(&[1, 2, 3].map(corridor).join("\n"));
    assert_eq!(player.toast(), "Added 3 levels as pasted.xsb");
    assert_eq!(
        levels_in(&player, "levels/pasted.xsb"),
        [1, 2, 3].map(corridor)
    );
    assert_eq!(player.copy(), corridor(1));

    player.paste("#####\n#@?.#\n#####");
    assert!(player.toast().contains("line 2, column 3"));
    assert_eq!(player.copy(), corridor(1));
}
