//! The home screen, the gallery and the ways to mix rules.

use super::player::{Player, SHUFFLE, TILES, ms};
use crate::app::Start;
use crate::games::GameKind;
use crate::ui::input::Pad;

fn mods(player: &Player) -> Vec<String> {
    player
        .tiles()
        .mods()
        .iter()
        .map(|it| it.id.clone())
        .collect()
}

#[test]
fn the_first_launch_is_a_game_that_points_home_until_the_player_has_been_there() {
    let mut player = Player::new(Start::Last, &[]);
    player.press("Left");
    assert!(player.moves() == 1 && player.reads("Home has a daily game"));
    player.press("Escape");
    for card in [
        "Continue",
        "Daily",
        "Variants",
        "Challenges",
        "game 2048",
        "game sokoban",
        "game mines",
    ] {
        assert!(player.has(card), "{card}");
    }
    player.press("Return");
    assert!(!player.reopen().reads("Home has"));
}

#[test]
fn a_mod_of_the_players_gets_a_card_with_its_rule_and_their_best_and_a_click_plays_it() {
    let code = "--[[mod\ndescription = 'All is doubled. Enjoy.'\n]]\nfunction mod.score(_, _, n) return 2 * n + 1 end";
    let mut player = Player::new(
        TILES,
        &[
            ("config.toml", "mods = ['walls', 'ice']"),
            ("mods/aa.lua", code),
        ],
    );
    player.press("V");
    player.choose("variant aa");
    assert_eq!(mods(&player), ["aa"]);
    assert_eq!(player.shell.cx.config().mods, ["ice", "aa"]);
    player.press(SHUFFLE);
    let best = format!("Best {}", player.tiles().state().score);
    player.press("V");
    player.until(|player| player.reads(&best));
    assert!(player.reads("All is doubled.") && player.reads("Not rated") && !player.reads("Enjoy"));
}

#[test]
fn a_mod_that_fails_in_its_picture_troubles_nobody_and_the_gallery_comes_to_rest() {
    let files = [
        (
            "mods/aa.lua",
            "function mod.look() print('x') error('no') end",
        ),
        ("mods/ab.lua", "error('boom')"),
    ];
    let mut player = Player::new(TILES, &files);
    player.press("V");
    player.until(|player| player.reads("boom") && player.text().matches("New").count() >= 4);
    assert_eq!(player.banner(), "");
    let is_at_rest = (0..2000).any(|_| {
        std::thread::sleep(ms(2));
        !player.paint_after(ms(200))
    });
    assert!(is_at_rest);
}

#[test]
fn the_pictures_at_home_follow_the_scrolling_the_windows_size_and_the_theme() {
    let at_home = |config: &str, size| {
        let mut player = Player::with_config(config);
        player.resize(size);
        player.press("Escape");
        player.until(|player| player.reads("solved"));
        // The next row of pictures is made below the window's edge.
        for _ in 0..50 {
            std::thread::sleep(ms(10));
            player.settle();
        }
        player.focus("game gems");
        player.settle();
        player
    };
    let mut plain = at_home("", (600, 780));
    let mut resized = at_home("", (600, 780));
    resized.resize((300, 390));
    let mut themed = at_home("theme = 'dark'", (600, 780));
    themed.edit("config.toml", "");
    assert_comes_to_look_like(&mut themed, &mut plain);
    assert_comes_to_look_like(&mut resized, &mut at_home("", (300, 390)));
}

#[track_caller]
fn assert_comes_to_look_like(player: &mut Player, model: &mut Player) {
    let pixels = |player: &mut Player| {
        player.paint_after(ms(500));
        player.compositor.bytes_mut().to_vec()
    };
    let catches_up = (0..3000).any(|_| {
        std::thread::sleep(ms(10));
        pixels(player) == pixels(model)
    });
    assert!(catches_up);
}

#[test]
fn a_gamepad_reaches_a_variant_from_the_game() {
    use crate::board::Direction::{Down, Right};
    let mut player = Player::new(TILES, &[]);
    for button in [
        Pad::Start,
        Pad::Toward(Down),
        Pad::Toward(Down),
        Pad::Toward(Right),
        Pad::A,
        Pad::Toward(Right),
        Pad::A,
    ] {
        player.press_pad(button);
    }
    assert_eq!(mods(&player), ["blitz"]);
}

#[test]
fn presets_surprises_and_the_way_back_to_classic_lose_nothing() {
    let config = "# Mine\nmods = ['combo']\n[rules]\nmap = ['#..', '...']\nspawn_count = 2\n";
    let mut player = Player::with_config(config);
    player.go(&["Variants", "Back to classic"]);
    assert_eq!(player.tiles().rule_set().unwrap().label, "4×4");
    assert_eq!(player.read("config.toml~"), config);
    assert!(player.read("config.toml").starts_with("# Mine"));

    player.go(&["Mix", "Pocket", "Play"]);
    assert_eq!(player.tiles().rule_set().unwrap().label, "3×3 · goal 256");
    for _ in 0..5 {
        player.go(&["Variants", "Surprise me"]);
        assert!(mods(&player).len() >= 2, "{}", player.banner());
        assert_eq!(player.banner(), "");
    }
    player.edit("config.toml", "rules.spawn_count = 3");
    player.go(&["Variants", "Back to classic"]);
    assert_eq!(player.read("config.toml~"), config);
    assert_eq!(player.read("config.toml~~"), "rules.spawn_count = 3");
}

#[test]
fn a_goal_that_fits_is_offered_and_follows_the_size() {
    let mut player = Player::with_config("grid_size = 2");
    assert!(player.reads("too small to ever make 2048"));
    player.choose("Take the goal");
    assert!(player.reads("Reach the 16 tile"));
    player.go(&["Mix"]);
    player.focus("Width");
    player.press("Right");
    assert_eq!(player.shell.cx.config().rules.goal, 64);
    player.press("Right Right Right Right Right Left Left Left Left Left Left");
    assert_eq!(player.shell.cx.config().rules.goal, 16);
    assert!(!Player::with_config("grid_size = '4x3'").has("Take the goal"));

    let mut player = Player::with_config("grid_size = 2");
    player.choose("No, thanks");
    assert!(!player.reopen().has("Take the goal"));
}

#[test]
fn cancelling_a_rating_takes_its_words_away() {
    let mut player = Player::new(TILES, &[]);
    player.go(&["Mix", "Rate the difficulty"]);
    assert!(player.reads("The AI is playing"));
    player.choose("Cancel");
    assert!(!player.reads("The AI is playing"));
}

#[test]
fn packs_have_a_list_and_levels_have_medals_that_a_pasted_solution_does_not_earn() {
    let mut player = Player::new(Start::Game(GameKind::Sokoban), &[]);
    player.paste("rrr");
    player.until(|player| player.reads("Solve it without help"));
    assert!(player.sokoban().is_assisted());
    player.press("R Right Left Right Right Right");
    player.until(|player| player.reads("Silver. Gold takes 3 moves."));
    player.go(&["Level packs", "pack 1"]);
    assert!(player.reads("1/10 solved · 1 silver"), "{}", player.text());
    player.press("Escape");
    player.choose("pack 2");
    assert!(!player.reads("generate"));
    player.choose("level 2");
    assert!(player.reads("Easy 2/20"));
}

#[test]
fn the_ais_games_are_in_no_statistic_and_never_the_players_best() {
    let mut player =
        Player::with_config("grid_size = 3\n[rules]\ngoal = 64\n[ai]\nautoplay_speed = 0");
    player.press("Left Right Left Right Down Up");
    let own = player.tiles().state().score;
    player.press("R Space");
    player.until(|player| player.game().unwrap().is_over());
    assert!(player.tiles().state().standing.won && player.tiles().state().score > own);
    player.press("Space");
    assert!(
        player.game().unwrap().is_over(),
        "a late Space starts nothing"
    );

    player.press("R Left Down Z");
    assert!(player.reads(&format!("BEST {own} ")), "{}", player.text());
    player.go(&["Top ten"]);
    assert!(player.reads("GAMES 2 WIN RATE 0%"), "{}", player.text());
    player.press("Escape");
    player.choose("All scores");
    assert!(player.reads("GAMES 2 WINS 0"), "{}", player.text());
    player.choose("rule set 0");
    assert!(player.has("Top ten 2") && !player.has("Top ten 3"));
}

#[test]
fn a_result_from_before_help_was_told_apart_keeps_its_place_but_is_nobodys_best() {
    let mut player = Player::new(TILES, &[]);
    player.press("Left");
    let key = player.tiles().rule_set().unwrap().key.clone();
    let scores = r#"{"format": "tilewright-scores", "version": 1, "game": "2048", "label": "", "results": [
        {"id": "1-a", "score": 40}, {"id": "1-a", "score": 7000, "assisted": true, "won": true}]}"#;
    let mut player = player.reopen_after(|home| {
        std::fs::write(home.join(format!("saves/{key}/scores.json")), scores).unwrap()
    });
    player.press("Z");
    assert!(player.reads("BEST 40 "), "{}", player.text());
    player.go(&["Top ten"]);
    assert!(
        player.reads("7,000*") && player.reads("WIN RATE 50%"),
        "{}",
        player.text()
    );
}

#[test]
fn an_old_assisted_game_does_not_become_the_players_by_one_more_undo() {
    let mut player = Player::new(TILES, &[]);
    player.press("Left Z Left Down Right Up Left Down Right Up");
    let stored = player.tiles().stored().unwrap();
    let mut player = player.reopen_after(|home| {
        let folder = home.join("saves").join(&stored.set);
        std::fs::remove_file(folder.join("scores.json")).unwrap();
        let file = folder.join(format!("{}.json", stored.id));
        let mut record: serde_json::Value =
            serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        record["about"]
            .as_object_mut()
            .unwrap()
            .remove("autoplayed")
            .unwrap();
        std::fs::write(file, record.to_string()).unwrap();
    });
    player.press("Z");
    assert!(
        player.tiles().state().score > 0 && player.reads("BEST 0 "),
        "{}",
        player.text()
    );
}
