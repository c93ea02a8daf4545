use proptest::prelude::*;

use super::{Bindings, Command, Key, Keymap, Layout, Meaning, ModKeys, Stroke, samples};
use crate::config::Config;
use crate::engine::Action;
use crate::games::GameKind;

fn bindings(changes: &[(Command, &str)]) -> Bindings {
    let mut bindings = Config::defaults().keys;
    for &(command, keys) in changes {
        let names: Vec<String> = keys.split_whitespace().map(str::to_owned).collect();
        bindings.bind(command, &names).unwrap();
    }
    bindings
}

/// They are labelled by their numbers.
fn actions(keys: &[&str]) -> ModKeys {
    let action = |(index, key): (usize, &&str)| Action {
        icon: None,
        counter: None,
        mod_id: "mine".into(),
        name: crate::text::intern(&format!("a{index}")),
        label: index.to_string(),
        key: Some(key.to_string()),
        cells: 0,
        gesture: None,
        is_move: false,
        is_hidden: false,
    };
    ModKeys {
        actions: keys.iter().enumerate().map(action).collect(),
        directions: Vec::new(),
    }
}

fn on(layout: &str) -> Keymap {
    Keymap::new(&bindings(&[]), &samples::named(layout), &ModKeys::default())
}

fn at(place: &str) -> Stroke {
    Stroke::at(&Key::parse(place).unwrap())
}

/// What a player gets who is told to press `name`.
fn typing(keymap: &Keymap, name: &str) -> Option<Meaning> {
    let strokes = keymap.layout().strokes_for(&Key::parse(name).unwrap());
    keymap.meaning_of(strokes.first()?)
}

fn names(keymap: &Keymap, command: Command) -> String {
    let names = keymap.names(Meaning::Command(command));
    Vec::from_iter(names.iter().map(|key| key.to_string())).join(" ")
}

#[track_caller]
fn assert_has_true_keys(keymap: &Keymap, meaning: Meaning, case: &str) {
    let names = keymap.names(meaning);
    let is_on_a_laptop = names.iter().any(|key| !key.is_on_keypad());
    assert!(is_on_a_laptop, "{meaning:?} has no key: {case}");
    for name in names {
        let got = typing(keymap, &name.to_string());
        assert_eq!(got, Some(meaning), "{name}: {case}");
    }
}

#[test]
fn on_every_layout_every_command_has_a_key_and_wasd_is_a_cross() {
    use Command::{Down, Left, Right, Up};
    for (name, _) in samples::all() {
        let keymap = on(&name);
        for command in Command::ALL {
            assert_has_true_keys(&keymap, Meaning::Command(command), &name);
        }
        for (place, command) in [("W", Up), ("A", Left), ("S", Down), ("D", Right)] {
            let got = keymap.meaning_of(&at(place));
            assert_eq!(got, Some(Meaning::Command(command)), "{name}");
        }
        assert_eq!(keymap.clashes(GameKind::OF_PACKS), [""; 0]);
    }
}

#[test]
fn keys_are_named_as_the_layout_has_them() {
    for (layout, command, wanted) in [
        ("fr", Command::Undo, "U Backspace Ctrl+Z"),
        ("fr", Command::Up, "Up Z K Keypad 8"),
        ("fr", Command::UndoPush, "Shift+Z"),
        ("fr", Command::Slower, "- Keypad -"),
        ("de", Command::Faster, "= + Keypad +"),
        ("de", Command::Console, "F12"),
        ("dvorak", Command::Hint, "T"),
        ("dvorak", Command::NextLevel, "N"),
        ("dvorak", Command::Down, "Down O J Keypad 2"),
        ("dvorak", Command::DownRight, "PageDown Keypad 3"),
        ("fr", Command::UpLeft, "A Home Keypad 7"),
        ("colemak", Command::UpRight, "F PageUp Keypad 9"),
        ("colemak", Command::RightClick, "Shift+Return"),
        ("colemak", Command::Restart, "Ctrl+R"),
        ("colemak", Command::NextLevel, "N"),
        ("ru", Command::Restart, "К"),
    ] {
        assert_eq!(names(&on(layout), command), wanted, "{layout}");
    }
    for (name, _) in samples::all().filter(|(name, _)| !name.contains("unshifted")) {
        let console = on(&name).meaning_of(&at("`"));
        assert_eq!(console, Some(Meaning::Command(Command::Console)), "{name}");
    }
}

#[test]
fn what_the_player_chose_comes_first_and_letters_for_moves_are_places() {
    let ijkl = [
        (Command::Up, "I"),
        (Command::Left, "J"),
        (Command::Down, "K"),
        (Command::Right, "L"),
        (Command::Redo, "Q"),
        (Command::Mute, ""),
    ];
    let dvorak = Keymap::new(
        &bindings(&ijkl),
        &samples::named("dvorak"),
        &ModKeys::default(),
    );
    let shown = ijkl.map(|(command, _)| names(&dvorak, command));
    assert_eq!(shown, ["C", "H", "T", "N", "Q", ""]);
    assert_eq!(names(&dvorak, Command::Hint), "Y");

    // The letter W is not the key that moves up there.
    let changes = [(Command::Hint, "W"), (Command::Redo, "R")];
    let azerty = Keymap::new(
        &bindings(&changes),
        &samples::named("fr"),
        &ModKeys::default(),
    );
    assert_eq!(names(&azerty, Command::Up), "Up Z K Keypad 8");
    assert_eq!(names(&azerty, Command::Hint), "W");
    assert_eq!(names(&azerty, Command::Restart), "");
}

#[test]
fn an_actions_key_is_found_with_shift_with_alt_gr_and_in_another_alphabet() {
    let keymap = |layout| {
        let actions = actions(&["1", "@", "f"]);
        Keymap::new(&bindings(&[]), &samples::named(layout), &actions)
    };
    let alt_gr = |place| Stroke {
        alt_gr: true,
        ..at(place)
    };
    for (layout, stroke, action) in [
        ("fr", at("1"), Some(0)),
        ("fr", at("Shift+1"), Some(0)),
        ("fr", alt_gr("1"), None),
        ("fr", alt_gr("0"), Some(1)),
        ("us", at("Shift+1"), None),
        ("us", at("Alt+1"), None),
        ("us", at("Ctrl+1"), None),
        ("us", at("Shift+2"), Some(1)),
        ("de", alt_gr("Q"), Some(1)),
        ("ru", at("F"), Some(2)),
    ] {
        let got = keymap(layout).meaning_of(&stroke);
        assert_eq!(got, action.map(Meaning::Action), "{layout} {stroke:?}");
    }
}

#[test]
fn whoever_loses_a_key_gets_another_and_the_clash_is_described() {
    let actions = actions(&["x", "X", "1", "m", "t", "n", "é"]);
    let keymap = Keymap::new(&bindings(&[]), Layout::us(), &actions);
    assert_eq!(
        keymap.clashes(GameKind::default()),
        [
            r#""Hint" has the key Ctrl+T, because T is for "4""#,
            r#""1" has the key 2, because X is for "0""#,
            r#""3" has the key 3, because M is for "Mute""#,
            r#""6" has the key 4, because this keyboard has no É"#,
        ]
    );
    assert_eq!(keymap.clashes(GameKind::OF_PACKS).len(), 5);
}

fn any_key() -> impl Strategy<Value = String> {
    "(Ctrl\\+|Shift\\+|Alt\\+)?([!-~éßя]|Space|Left|F1|Escape)"
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn no_mod_leaves_a_command_or_an_action_without_a_true_key(
        keys in prop::collection::vec(any_key(), 1..6),
    ) {
        let actions = actions(&Vec::from_iter(keys.iter().map(String::as_str)));
        for (name, layout) in samples::all() {
            let keymap = Keymap::new(&bindings(&[]), &layout, &actions);
            let commands = Command::ALL.map(Meaning::Command);
            for meaning in (0..keys.len()).map(Meaning::Action).chain(commands) {
                assert_has_true_keys(&keymap, meaning, &format!("{name} {keys:?}"));
            }
        }
    }
}
