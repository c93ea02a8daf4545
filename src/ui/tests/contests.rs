//! The daily game, challenges, codes, and the summary at a game's end.

use super::player::{Player, SHUFFLE, TILES, ms};
use crate::app::Start;
use crate::app::contests::{Challenge, Contest};
use crate::games::GameKind;
use crate::platform::time::{self, Date};
use crate::ui::context::Request;

#[test]
fn the_daily_game_is_kept_apart_outlasts_the_window_and_is_the_same_at_each_try() {
    let mut player = Player::with_config("grid_size = 5\nmods = 'combo'");
    player.press(SHUFFLE);
    let own = player.board();
    player.go(&["Daily", "Play"]);
    let opening = player.board();
    assert_eq!(
        player.tiles().rule_set().unwrap().key,
        format!("daily-{}", time::today())
    );
    player.press(SHUFFLE);
    let played = player.board();
    player.edit(
        "config.toml",
        "grid_size = 5\nmods = 'combo'\ntheme = 'dark'",
    );
    let mut player = player.reopen();
    assert_eq!(player.board(), played);

    player.go(&["game 2048"]);
    assert_eq!(player.board(), own);
    player.go(&["Daily", "Play"]);
    assert_eq!(player.board(), played);
    player.press("R");
    assert_eq!(player.board(), opening);
}

#[test]
fn a_finished_daily_game_starts_a_streak_and_its_result_can_be_copied() {
    let mut player = Player::new(TILES, &[]);
    player.go(&["Daily", "Play"]);
    player.lose();
    assert!(player.reads("Day 1 of a streak"), "{}", player.text());
    player.go(&["Daily", "Copy result"]);
    assert!(player.reads("STREAK 1 day"), "{}", player.text());
    let text = player.shell.clipboard.get().unwrap();
    assert!(
        text.starts_with(&format!("Tilewright · Daily {}", time::today())),
        "{text}"
    );
    assert!(
        text.contains(&format!("in {} moves", player.moves())),
        "{text}"
    );
}

#[test]
fn a_past_day_is_played_late_and_makes_no_streak() {
    let contest = Contest::daily(Date::constant(2024, 1, 1));
    let mut player = Player::new(Start::Contest(Box::new(contest)), &[]);
    assert!(player.reads("Monday 1 January"));
    player.lose();
    player.go(&["Daily"]);
    assert!(
        player.reads("STREAK 0 days LONGEST 0 days PLAYED 1 day"),
        "{}",
        player.text()
    );
}

#[test]
fn every_day_of_the_rota_can_be_played_to_its_end() {
    for day in 1..=14 {
        let contest = Contest::daily(Date::constant(2024, 1, day));
        let mut player = Player::new(Start::Contest(Box::new(contest)), &[]);
        player.lose();
        assert!(
            player.reads("Try again") && player.banner().is_empty(),
            "{}",
            player.text()
        );
    }
}

#[test]
fn every_challenge_starts_and_takes_a_step() {
    let mut player = Player::new(TILES, &[]);
    for mut challenge in Challenge::bundled() {
        // On hexagons, some openings have no move for these keys.
        challenge.seed.get_or_insert(1);
        let name = challenge.mix.name.clone();
        player
            .shell
            .cx
            .ask(Request::PlayContest(Box::new(challenge.into())));
        player.paint_after(ms(1));
        player.press("Left Down Right Up Return");
        assert_eq!(player.banner(), "");
        assert_eq!(
            player.tiles().rule_set().unwrap().label,
            format!("Challenge: {name}")
        );
        assert!(player.moves() > 0, "{name}");
    }
}

const WITH_CHALLENGE: &str = "--[[mod
[challenges.tens]
name = 'Tens'
grid_size = 5
seed = 1
bronze = 10
silver = 20
gold = 40
[challenges.bad]
bronze = 3
]]
function mod.score() return 10 end";

#[test]
fn a_mods_challenge_gives_medals_up_to_the_first_help() {
    let mut player = Player::new(TILES, &[("mods/mine.lua", WITH_CHALLENGE)]);
    player.go(&["Challenges", "challenge mine.tens"]);
    assert!(player.reads("Bronze at 10 points"));
    player.press("Left Down");
    assert_eq!(player.toast(), "Silver medal!");
    player.press("Z Down Right Up Left");
    assert!(player.tiles().state().score >= 40);
    player.go(&[]);
    assert!(player.reads("1/25 medals"), "{}", player.text());
    player.choose("Challenges");
    player.focus("challenge mine.tens");
    player.paint_after(ms(1));
    player.paint_after(ms(1));
    assert!(player.reads("Gold 40"));
    assert!(
        player.reads("mine.lua:9: the challenge `bad` lacks `silver`"),
        "{}",
        player.text()
    );
}

#[test]
fn a_code_carries_a_game_to_a_player_with_another_config() {
    let mut sender =
        Player::with_config("grid_size = '5x3'\nmods = 'walls'\n[settings.walls]\ncount = 2");
    sender.press(SHUFFLE);
    sender.go(&["Code", "Copy the code"]);
    let code = sender.shell.clipboard.get().unwrap();

    for start in [TILES, Start::Game(GameKind::Sokoban)] {
        let mut friend = Player::new(start, &[("config.toml", "grid_size = 6\nmods = 'combo'")]);
        friend.paste(&code);
        friend.press(SHUFFLE);
        assert_eq!(friend.reopen().board(), sender.board());
    }
    let mut friend = Player::new(TILES, &[]);
    friend.go(&["Code", "Code to play"]);
    friend.write(&code[1..]);
    friend.press("Return");
    assert!(friend.reads("mistyped"));
}

#[test]
fn a_levels_code_opens_it_under_its_mods() {
    let mut sender = Player::new(
        Start::Game(GameKind::Sokoban),
        &[("config.toml", "mods = 'push-limit'")],
    );
    sender.press("N N");
    sender.go(&["Code", "Copy the code"]);
    let mut friend = Player::new(TILES, &[]);
    friend.paste(&sender.shell.clipboard.get().unwrap());
    let mut friend = friend.reopen();
    assert!(friend.reads("First Steps 3/10") && friend.sokoban().mods().len() == 1);
    friend.press("B");
    friend.choose("level 3");
    assert!(friend.sokoban().mods().is_empty());
}

#[test]
fn game_over_tells_the_rank_and_a_new_best_and_offers_the_replay() {
    let mut player = Player::with_config("grid_size = 3");
    player.press("Left Right Down");
    player.press("R");
    player.lose();
    assert!(
        player.reads("New best!") && player.reads("RANK 1st of 2"),
        "{}",
        player.text()
    );
    player.choose("sheet 3");
    assert!(
        player
            .shell
            .clipboard
            .get()
            .unwrap()
            .contains("Play the same game: ")
    );
    player.choose("sheet 2");
    assert!(
        player.reads(&format!("0 / {}", player.moves())),
        "{}",
        player.text()
    );
}

#[test]
fn a_win_is_celebrated_before_its_sheet_and_a_key_skips_that_without_pressing_anything() {
    let mut player = Player::new(TILES, &[]);
    player.lay_out("1024 1024 . ./. . . ./. . . ./. . . .");
    player.press("Left");
    player.paint_after(ms(800));
    assert!(!player.reads("You win!"));
    player.press("Return");
    assert!(player.has("sheet 0"));
    player.press("Return");
    assert!(!player.has("sheet 0") && player.reads("You made 2048"));
}

#[test]
fn a_challenge_follows_edits_of_its_mod_and_says_when_the_config_takes_over() {
    let mut player = Player::new(TILES, &[("mods/mine.lua", WITH_CHALLENGE)]);
    player.go(&["Challenges", "challenge mine.tens"]);
    player.edit(
        "mods/mine.lua",
        &WITH_CHALLENGE
            .replace("size = 5", "size = 6")
            .replace("return 10", "return 3"),
    );
    player.press("Left");
    assert_eq!(
        (player.game().unwrap().size(), player.tiles().state().score),
        ((6, 6), 3)
    );
    let mut player = player.reopen();
    assert_eq!(player.tiles().rule_set().unwrap().label, "Challenge: Tens");
    player.edit("config.toml", "grid_size = 3");
    assert!(player.reads("Now playing your own rules"));
}

#[test]
fn a_medal_for_moves_outlasts_playing_on() {
    let code = "--[[mod\n[challenges.q]\nrules.goal = 8\nby = 'moves'\nseed = 1\nbronze = 30\nsilver = 29\ngold = 28\n]]\nfunction mod.score() end";
    let mut player = Player::new(TILES, &[("mods/mine.lua", code)]);
    player.go(&["Challenges", "challenge mine.q"]);
    player.lose();
    assert!(player.moves() > 30);
    player.go(&[]);
    assert!(player.reads("1/25 medals"), "{}", player.text());
}

#[test]
fn a_day_counts_although_undo_had_reached_more_but_a_future_day_does_not() {
    let mut player = Player::new(TILES, &[]);
    player.go(&["Daily", "Play"]);
    player.press("Left Right Z Z");
    player.console("game:add_score(1000000)");
    player.press("Left Right");
    player.go(&["Continue"]);
    player.console("game:add_score(-1000000)");
    player.lose();
    player.go(&["Daily"]);
    assert!(player.reads("STREAK 1 day"), "{}", player.text());

    let tomorrow = Contest::daily(time::today().tomorrow().unwrap());
    let mut player = Player::new(Start::Contest(Box::new(tomorrow)), &[]);
    player.lose();
    player.go(&["Daily"]);
    assert!(player.reads("LONGEST 0 days"), "{}", player.text());
}

#[test]
fn a_run_of_moves_that_overshoots_a_win_leaves_the_first_button_chosen() {
    let mut player = Player::new(TILES, &[]);
    player.lay_out("1024 1024 . ./. . . ./. . . ./. . . .");
    player.press("Left");
    for _ in 0..15 {
        player.paint_after(ms(200));
        player.press("Right");
    }
    player.press("Return");
    assert!(player.reads("You made 2048"), "{}", player.text());
}

#[test]
fn home_offers_another_game_after_a_loss() {
    let mut player = Player::with_config("grid_size = 3");
    player.lose();
    player.press("Escape");
    assert!(player.reads("Play again"));
    player.press("Return");
    assert!(player.moves() == 0 && !player.game().unwrap().is_over());
}
