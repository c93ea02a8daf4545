//! The rules, as they are told in play.

use super::player::{Player, TILES, ms};

#[test]
fn a_variant_is_explained_once_without_holding_up_play_and_again_when_asked() {
    let mut player = Player::with_config("mods = 'walls'\n[settings.walls]\ncount = 2");
    assert!(player.reads("Fixed obstacles split") && player.has("Got it"));
    player.press("Left Down");
    assert!(player.moves() > 0 && !player.has("Got it"));
    player.paint_after(ms(1));
    assert!(player.reads("A wall never moves"), "{}", player.text());

    let mut player = player.reopen();
    player.paint_after(ms(1));
    assert!(!player.has("Got it") && !player.reads("A wall never moves"));
    player.press("F2");
    for words in ["Fixed obstacles split", "Walls: 2", "A wall never moves"] {
        assert!(player.reads(words), "{words}");
    }
}

#[test]
fn a_kind_that_its_mod_does_not_explain_is_at_least_named() {
    let mut player = Player::with_mod(
        "mod.kind('gold_coin', {}) function mod.after_move(game) game:set(4, 4, { kind = 'gold_coin' }) end",
    );
    player.press("Left");
    player.paint_after(ms(400));
    player.paint_after(ms(1));
    assert!(
        player.reads("A new kind of tile: gold coin."),
        "{}",
        player.text()
    );
    player.paint_after(ms(9000));
    assert!(!player.reads("gold coin."));
}

#[test]
fn the_heading_states_what_really_wins() {
    let cases = [
        ("mods = 'threes'", "Reach the 768 tile · Threes"),
        (
            "mods = 'score-race'\n[settings.score-race]\nmoves = 99",
            "Score 4000 in 99 moves",
        ),
        ("mods = 'mine'", "mine Survive ten moves"),
    ];
    let own_win = "--[[mod\ndescription = 'Survive ten moves.'\n]]\nfunction mod.win(game) return game.moves > 9 end";
    for (config, aim) in cases {
        let player = Player::new(
            TILES,
            &[("config.toml", config), ("mods/mine.lua", own_win)],
        );
        assert!(
            player.reads(aim) && !player.reads("2048"),
            "{}",
            player.text()
        );
    }
}

#[test]
fn settings_are_told_by_their_labels() {
    let mut player =
        Player::with_config("mods = ['evil', 'powerups']\n[settings.powerups]\nhammer_at = 8");
    assert_eq!(
        player.tiles().rule_set().unwrap().label,
        "4×4 · Evil · Power-ups (hammer from: 8)"
    );
    player.go(&["Mix", "setting evil goal"]);
    player.press("Left");
    player.paint_after(ms(1));
    assert!(player.reads("Goal as usual"), "{}", player.text());
}

#[test]
fn a_mods_words_follow_its_settings_and_its_rules_list_its_keys_and_items() {
    let code = "--[[mod\ndescription = 'Ice every {n} moves, e.g. on move 5. Brr.'\n[settings.n]\ndefault = 5\n]]
        mod.action('torch', { label = 'Torch', key = '1', run = function() end })
        function mod.hud() return { { label = 'Cold', value = 1, text = 'It bites.' } } end";
    let mut player = Player::new(
        TILES,
        &[
            ("config.toml", "mods = 'mine'\nsettings.mine.n = 7"),
            ("mods/mine.lua", code),
        ],
    );
    player.press("Left");
    player.paint_after(ms(1));
    assert!(
        player.reads("Ice every 7 moves, e.g. on move 5.") && !player.reads("Brr"),
        "{}",
        player.text()
    );
    player.press("F2");
    assert!(
        player.reads("Torch: 1") && player.reads("Cold: It bites."),
        "{}",
        player.text()
    );
}
