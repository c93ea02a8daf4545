//! Games and scores outlast damaged files, updates and changes that are only of looks.

use std::fs;
use std::path::{Path, PathBuf};

use super::player::{Player, SHUFFLE, TILES};
use crate::app::packs::PackSource;
use crate::app::{AnyMatch, Start};
use crate::games::GameKind;
use crate::games::sokoban::Sokoban;
use crate::games::tiles::Tiles;
use crate::ui::context::{Page, Request};

const FIVE_BY_FIVE: &str = "function mod.setup(rules) rules.width, rules.height = 5, 5 end";

fn scoring(points: u32) -> String {
    format!("function mod.score() return {points} end")
}

fn shuffle(player: &mut Player, times: usize) {
    for _ in 0..times {
        player.press(SHUFFLE);
    }
}

fn folder(player: &Player) -> PathBuf {
    player.path(&format!("saves/{}", player.tiles().rule_set().unwrap().key))
}

fn label(player: &Player) -> &str {
    &player.tiles().rule_set().unwrap().label
}

fn best(player: &Player) -> i64 {
    player.tiles().scores().unwrap().own_best()
}

fn past_games(player: &Player) -> usize {
    let library = player.shell.cx.library();
    let sets = library.all_scores::<Tiles>(GameKind::Tiles);
    sets.iter().map(|set| set.scores.games().len()).sum()
}

fn cut_short(path: &Path, length: impl FnOnce(&str) -> usize) {
    let text = fs::read_to_string(path).unwrap();
    fs::write(path, &text[..length(&text)]).unwrap();
}

/// The first of them is the best.
fn with_three_games() -> Player {
    let mut player = Player::with_config("");
    shuffle(&mut player, 10);
    for _ in 0..2 {
        player.press("R");
        shuffle(&mut player, 1);
    }
    player.reopen()
}

#[test]
fn damaged_scores_are_rebuilt_and_reported_once_and_the_file_can_be_deleted() {
    let damages: [fn(&Path); 4] = [
        |path| cut_short(path, |_| 0),
        |path| cut_short(path, |text| text.len() / 2),
        |path| fs::write(path, [0; 700]).unwrap(),
        |path| fs::write(path, "[]").unwrap(),
    ];
    for damage in damages {
        let player = with_three_games();
        let record = best(&player);
        let scores = folder(&player).join("scores.json");
        let player = player.reopen_after(|_| damage(&scores));
        assert!(player.banner().contains("You can delete it"));
        assert_eq!((best(&player), past_games(&player)), (record, 3));

        let mut player = player.reopen();
        assert_eq!(player.banner(), "");
        player.press("R");
        shuffle(&mut player, 1);
        let mut player = player.reopen_after(|_| fs::remove_file(&scores).unwrap());
        player.press("R");
        shuffle(&mut player, 1);
        let player = player.reopen();
        assert_eq!(player.banner(), "");
        assert_eq!((best(&player), past_games(&player)), (record, 5));
    }
}

#[test]
fn a_damaged_draft_or_window_file_is_reported_once() {
    for name in ["draft.json", "window.json"] {
        let mut player = Player::new(TILES, &[(name, "{ cut")]);
        for is_first_start in [true, false] {
            player.shell.cx.ask(Request::Switch(GameKind::Sokoban));
            player.shell.cx.ask(Request::Open(Page::Editor));
            player.press("Tab");
            assert_eq!(player.banner().contains(name), is_first_start, "{name}");
            player = player.reopen();
        }
        assert_eq!(player.read(name), "{ cut");
    }
}

#[test]
fn results_that_only_the_scores_have_outlast_a_cut_and_a_second_file() {
    let mut player = Player::with_config("");
    shuffle(&mut player, 5);
    let own = player.tiles().state().score;
    // The record of an assisted game does not say how far it got without help.
    player.press("Z");
    let scores = folder(&player).join("scores.json");
    let player = player.reopen_after(|_| cut_short(&scores, |text| text.len() - 30));
    assert_eq!(best(&player), own);

    let player = player.reopen_after(|_| {
        let empty =
            r#"{"format":"tilewright-scores","version":1,"game":"2048","label":"","results":[]}"#;
        fs::write(&scores, empty).unwrap();
    });
    assert_eq!((best(&player), past_games(&player)), (own, 1));
}

#[test]
fn past_games_of_a_rule_set_that_is_not_open_outlast_its_scores() {
    let mut player = with_three_games();
    let scores = folder(&player).join("scores.json");
    player.edit("config.toml", "grid_size = 5");
    let player = player.reopen_after(|_| fs::remove_file(&scores).unwrap());
    let library = player.shell.cx.library();
    let sets = library.all_scores::<Tiles>(GameKind::Tiles);
    assert_eq!(sets[0].scores.label, "4×4");
    assert_eq!(past_games(&player), 3);
}

#[test]
fn a_solved_level_outlasts_its_scores_and_a_mod_that_only_counts() {
    let start = Start::Level(PackSource::bundled().next().unwrap(), Some(1));
    let hud = "--[[mod\ngame = 'sokoban'\n]]\nfunction mod.hud() return {} end";
    let mut player = Player::new(start, &[("mods/counter.lua", hud)]);
    player.press("Right Right Right");
    let set = player.sokoban().rule_set().unwrap().key.clone();
    let mut player = player.reopen_after(|home| {
        fs::write(home.join("saves").join(set).join("scores.json"), "{").unwrap();
    });
    player.edit("config.toml", "mods = 'counter'");
    let game = player.sokoban();
    assert_eq!(game.mods().len(), 1);
    assert_eq!(game.scores().unwrap().wins_by_moves()[0].moves, 3);
    let mut scores_of = player.shell.cx.library().level_reader::<Sokoban>();
    assert!(scores_of(game.setup()).scores.results[0].won);
}

/// Undoes the whole game, which must have had `moves` and no help.
#[track_caller]
fn assert_unharmed(player: &mut Player, moves: u64) {
    assert_eq!(player.moves(), moves);
    assert!(!player.tiles().is_assisted());
    assert_eq!(player.banner(), "");
    for _ in 0..moves {
        player.press("Z");
    }
    assert_eq!(player.moves(), 0);
}

#[test]
fn an_edit_that_would_have_played_the_same_costs_nothing() {
    let before = "mod.state.n = 0 mod.state.first = true
        function mod.score(_, _, points)
          mod.state.n, mod.state.first = mod.state.n + 1, nil
          return points + math.random(9)
        end";
    let edits = [
        format!("-- A comment.\n{before}"),
        before.replace("points", "sum"),
        format!("{before} function mod.hud() return {{}} end"),
    ];
    for after in &edits {
        for is_open in [true, false] {
            let mut player = Player::with_mod(before);
            shuffle(&mut player, 5);
            let moves = player.moves();
            let file = player.path("mods/mine.lua");
            if is_open {
                player.edit("mods/mine.lua", after);
            }
            let mut player = player.reopen_after(|_| fs::write(&file, after).unwrap());
            assert_eq!(&player.tiles().mods()[0].files["mine.lua"], after);
            assert_unharmed(&mut player, moves);
        }
    }
}

#[test]
fn an_update_that_changes_the_rules_waits_for_the_next_game() {
    let mut player = Player::with_mod(&scoring(1));
    player.press("Left Down");
    let file = player.path("mods/mine.lua");
    let update = format!("{} {FIVE_BY_FIVE}", scoring(10));
    let mut player = player.reopen_after(|_| fs::write(&file, update).unwrap());
    assert!(player.toast().contains("keeps its old rules"));
    player.edit("config.toml", "mods = ['mine', 'emoji']");
    assert_eq!(player.tiles().mods().len(), 2);
    player.press("Right");
    assert_eq!(player.tiles().state().score, 3);
    assert_eq!(label(&player), "4×4 · mine");

    player.press("R");
    assert_eq!(label(&player), "5×5 · mine");
    shuffle(&mut player, 1);
    let moves = player.moves();
    assert_eq!(player.tiles().state().score, 10 * moves as i64);
    assert_unharmed(&mut player, moves);
    player.press("Z");
    assert_eq!(player.tiles().state().score, 3);
    assert_unharmed(&mut player, 3);
}

#[test]
fn an_edit_while_the_game_is_open_takes_over_even_from_an_update_that_waits() {
    let mut player = Player::with_mod(&scoring(1));
    player.press("Left Down");
    let file = player.path("mods/mine.lua");
    let mut player = player.reopen_after(|_| fs::write(&file, scoring(10)).unwrap());
    player.edit("mods/mine.lua", &scoring(100));
    player.press("Right");
    assert_eq!(player.tiles().state().score, 102);
    assert!(player.tiles().is_assisted());
}

#[test]
fn mending_a_mod_that_was_broken_at_the_start_is_an_edit_in_play() {
    let mut player = Player::with_mod(&scoring(1));
    player.press("Left Down");
    let file = player.path("mods/mine.lua");
    let mut player = player.reopen_after(|_| fs::write(&file, "function").unwrap());
    player.edit("mods/mine.lua", &scoring(100));
    player.press("Right");
    assert_eq!(player.tiles().state().score, 102);
}

#[test]
fn looks_come_and_go_in_one_game() {
    let mut player = Player::with_config("mods = 'combo'");
    shuffle(&mut player, 5);
    let before = player.tiles().summary();
    let moves = player.moves();
    for (config, count) in [
        ("mods = ['emoji', 'combo']", 2),
        ("mods = ['combo', 'emoji']\nsettings.emoji.set = 'food'", 2),
        ("mods = 'combo'", 1),
        ("mods = ['emoji', 'combo']", 2),
    ] {
        player.edit("config.toml", config);
        player = player.reopen();
        let now = player.tiles().summary();
        assert_eq!(player.tiles().mods().len(), count);
        assert_eq!(now["board"], before["board"]);
        assert_eq!(now["state"]["combo"], before["state"]["combo"]);
        assert_eq!(best(&player), before["score"]);
    }
    assert_eq!(past_games(&player), 1);
    assert_unharmed(&mut player, moves);
}

#[test]
fn a_rule_that_a_mod_overrides_makes_no_other_game_but_one_that_it_builds_on_does() {
    let code = format!(
        "{FIVE_BY_FIVE} local sized = mod.setup
        function mod.setup(rules)
          sized(rules)
          rules.goal = math.min(rules.goal, 64)
          rules.start_tiles = rules.start_tiles + 1
        end"
    );
    let mut player = Player::with_mod(&code);
    shuffle(&mut player, 2);
    let board = player.board();
    for rule in ["grid_size = 5", "grid_size = '3x7'", "rules.goal = 128"] {
        player.edit("config.toml", &format!("mods = 'mine'\n{rule}"));
        assert_eq!(player.board(), board, "{rule}");
        assert_eq!(label(&player), "5×5 · mine");
        assert!(!player.tiles().is_assisted());
    }
    for (rule, shown) in [("goal = 32", "goal 32"), ("start_tiles = 3", "4 to start")] {
        player.edit("config.toml", &format!("mods = 'mine'\nrules.{rule}"));
        assert_eq!(player.moves(), 0, "{rule}");
        assert_eq!(label(&player), format!("5×5 · {shown} · mine"));
    }
}

#[test]
fn a_mod_that_gains_its_first_rule_keeps_the_position_and_spares_the_plain_game() {
    let mut player = Player::new(
        TILES,
        &[("config.toml", "mods = 'mine'"), ("mods/mine.lua", "")],
    );
    player.press("Left Down");
    let board = player.board();
    let score = player.tiles().state().score;
    player.edit("mods/mine.lua", "function mod.score() return end end");
    assert!(player.banner().contains("mine.lua:1"));
    player.edit("mods/mine.lua", &scoring(100));
    assert_eq!(player.board(), board);
    player.press("Right");
    assert_eq!(player.tiles().state().score, score + 100);

    player.edit("config.toml", "");
    assert_eq!(player.board(), board);
    assert_unharmed(&mut player, 2);
}
