//! Questions, and the HUD's tiles and bars.

use serde_json::json;

use crate::common::{Home, assert_refused, assert_replays, play_mod, printed_by, run_mod, words};

const DRAFT: &str = "mod.state.taken = {}
function mod.setup(rules) rules.tick_ms = 100 end
function mod.tick(game) game:add_score(1000) end
function mod.after_move(game)
  game:ask('first', { title = 'Take one', options = { { label = 'A', text = 'a' }, { tile = 4 } } })
  game:ask('second', { options = { 'Yes' } })
end
function mod.answer(_, name, index) table.insert(mod.state.taken, name .. index) end";

#[test]
fn questions_open_in_turn_and_allow_only_answers() {
    let play = |moves| play_mod(DRAFT, "2 ./. .", moves);
    let open = play("answer:1 r l tick answer:3");
    assert_eq!(
        open["question"],
        json!({ "name": "first", "title": "Take one", "options": ["A", "4"] })
    );
    assert_eq!((&open["moves"], &open["score"]), (&json!(1), &json!(0)));
    assert_eq!(play("r answer:2")["question"]["name"], "second");
    let answered = play("r answer:2 answer:1");
    assert_eq!(answered["question"], json!(null));
    assert_eq!(
        answered["state"]["m"]["taken"],
        json!(["first2", "second1"])
    );
    assert_eq!(play("r answer:2 undo"), play("r"));
    assert_replays(DRAFT, &[], "l answer:2 answer:1 r 2(answer:1) d");
}

#[test]
fn a_game_without_moves_waits_for_its_answer() {
    let code = "function mod.start(game) game:ask('last', { options = { 'Go on', 'Stop' } }) end
      function mod.answer(game, _, index) if index == 1 then game:set(1, 1, nil) end end";
    for (moves, is_over) in [("", false), ("answer:1", false), ("answer:2", true)] {
        assert_eq!(play_mod(code, "2 4/4 2", moves)["over"], is_over, "{moves}");
    }
    let lost = play_mod(
        &format!("{code} function mod.lose() return true end"),
        "2 4/4 2",
        "",
    );
    assert_eq!(lost["question"], json!(null));
}

#[test]
fn only_the_mod_that_asked_hears_the_answer() {
    let home = Home::new();
    home.write("a.lua", "function mod.answer() print('a') end");
    let asker =
        "function mod.start(game) game:ask('q', { title = 'Well?', options = { 'x' } }) end";
    home.write(
        "b.lua",
        format!("{asker} function mod.answer() print('b') end"),
    );
    assert_eq!(
        home.run(&words("run --mod a.lua --mod b.lua --moves answer:1"))
            .stderr,
        "b\n"
    );
    let shown = home.run(&words("run --mod b.lua")).ok();
    assert!(
        shown.ends_with("question: Well?\n  answer:1  x\n"),
        "{shown}"
    );
}

#[test]
fn tiles_and_bars_in_the_hud_are_printed_as_their_values() {
    let code = "mod.kind('gem')
    function mod.hud(game)
      return { { label = 'Next', tile = game:get(1, 1) }, { tile = { kind = 'gem' }, value = 'x2' },
               { label = 'Time', value = 3, max = 8 } }
    end";
    let wanted = json!([
        { "label": "Next", "value": "2" },
        { "label": "", "value": "x2" },
        { "label": "Time", "value": "3" },
    ]);
    assert_eq!(play_mod(code, "2 ./. .", "")["hud"], wanted);
}

#[test]
fn misuse_is_named() {
    let ask = |rest: &str| format!("function mod.start(game) game:ask({rest}) end");
    assert_refused(&[
        (
            &ask("{ options = { 'a' } }"),
            "needs a name for the question first",
        ),
        (&ask("'q', {}"), "options must be a list"),
        (&ask("'q', { options = {} }"), "1 to 12 options, not 0"),
        (
            &ask("'q', { options = { ('x'):rep(13):match(('(.)'):rep(13)) } }"),
            "1 to 12 options, not 13",
        ),
        (
            &ask("'q', { options = { { text = 'a' } } }"),
            "needs a label or a tile",
        ),
        (
            &ask("'q', { options = { { tile = { kind = 'gem' } } } }"),
            "no mod declares the kind",
        ),
        (
            "function mod.start(game) while true do game:ask('q', { options = { 'a' } }) end end",
            "limit of 64 questions",
        ),
        (
            "function mod.win(game) game:ask('q', { options = { 'a' } }) end",
            "game:ask changes the game",
        ),
    ]);
    for steps in ["answer:0", "answer:", "answer:x"] {
        let ran = run_mod("", &["--moves", steps]);
        assert!(ran.stderr.contains("as in answer:2"), "{}", ran.stderr);
    }
}

#[test]
fn an_option_may_have_keys_of_its_own_and_a_question_needs_an_answer_hook() {
    let code =
        "function mod.start(game) game:ask('q', { options = { { label = 'A', id = 3 } } }) end";
    assert_eq!(
        play_mod(code, "2 ./. .", "")["question"]["options"],
        json!(["A"])
    );
    assert!(printed_by(code, "2 ./. .", "")[0].contains("add function mod.answer"));
}
