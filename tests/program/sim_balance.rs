//! `sim --compare`, and what `sim` says about questions.

use serde_json::{Value, json};

use crate::common::{Home, assert_has, items, words};
use crate::sim::report;

const QUICK: &str = "--player random --games 40 --seed 3 --size 3";

fn cases(home: &Home, flags: &str) -> Vec<Value> {
    items(&home.json(&words(&format!("sim {QUICK} {flags}")))["cases"]).to_vec()
}

fn names(cases: &[Value]) -> Vec<&str> {
    cases
        .iter()
        .map(|it| it["name"].as_str().unwrap())
        .collect()
}

#[test]
fn each_case_is_what_sim_gives_for_its_rules_alone() {
    let home = Home::new();
    home.write("low.toml", "rules.goal = 16");
    for (compare, all_flags) in [
        (
            "none,combo,combo+walls",
            &["", "--mod combo", "--mod combo --mod walls"][..],
        ),
        (
            "walls --mod combo",
            &["--mod combo", "--mod combo --mod walls"],
        ),
        (
            "level=2,3 --mod puzzles --max-moves 9",
            &[
                "--mod puzzles --max-moves 9 --level 2",
                "--mod puzzles --max-moves 9 --level 3",
            ],
        ),
        ("none low.toml", &["", "--config low.toml"]),
        (
            "rules.spawn=[2,4],[8]",
            &["--set rules.spawn=[2,4]", "--set rules.spawn=[8]"],
        ),
        (
            "settings.combo.percent=0,50 --mod combo --set settings.combo.percent=7",
            &[
                "--mod combo --set settings.combo.percent=0",
                "--mod combo --set settings.combo.percent=50",
            ],
        ),
    ] {
        let compared = cases(&home, &format!("--compare {compare}"));
        assert_eq!(compared.len(), all_flags.len(), "{compare}");
        for (case, flags) in compared.iter().zip(all_flags) {
            let mut alone = report(&home, &format!("{QUICK} {flags}"));
            alone.as_object_mut().unwrap().remove("moves_per_second");
            assert_has(case, &alone, compare);
        }
    }
    let sizes = cases(&home, "--compare grid_size=2,4");
    assert_eq!(names(&sizes), ["grid_size=2", "grid_size=4"]);
    assert!(sizes[1]["difference"]["mean_score_interval"][0].as_f64() > Some(0.0));
}

#[test]
fn the_same_seeds_show_a_difference_that_luck_would_hide() {
    let home = Home::new();
    home.write("tip.lua", "function mod.start(game) game:add_score(1) end");
    let compared = cases(&home, "--mod threes --compare tip.lua");
    assert_eq!(names(&compared), ["none", "tip.lua"]);
    assert_eq!(compared[0]["difference"], Value::Null);
    assert!(compared[0]["mean_score_margin"].as_f64() > Some(5.0));
    assert_eq!(
        compared[1]["difference"]["mean_score_interval"],
        json!([1.0, 1.0])
    );
    let text = home
        .run(&words(&format!(
            "sim {QUICK} --mod threes --compare tip.lua"
        )))
        .ok();
    assert!(
        text.contains("+1 ± 0*") && !text.contains("every game ended"),
        "{text}"
    );
    let forgotten = home
        .run(&words(&format!(
            "sim {QUICK} --compare settings.bombs.percent=1,9"
        )))
        .ok();
    assert!(
        forgotten.contains("percent=9: every game ended as in the first"),
        "{forgotten}"
    );
}

#[test]
fn a_mistake_in_any_case_is_refused_before_any_game() {
    let home = Home::new();
    for (compare, advice) in [
        ("none,bmbs", "bombs"),
        ("rules.gaol=1,2", "goal"),
        ("settings.bombs.percent=1,200 --mod bombs", "100"),
        ("rules.goal=8,,16", "KEY=VALUE,VALUE"),
        ("bombs+", "bombs+combo"),
        ("none --games 1000001", "at most"),
    ] {
        let ran = home.run(&words(&format!("sim --think 60000 --compare {compare}")));
        ran.fails(2, &[advice]);
    }
}

#[test]
fn each_option_of_a_question_is_reported_with_its_wins() {
    let home = Home::new();
    let code = "function mod.start(game) game:ask('door', { options = { 'Red', 'Blue' } }) end
        function mod.answer(_, _, index) mod.state.door = index end
        function mod.win() return mod.state.door == 2 end
        function mod.lose() return mod.state.door == 1 end";
    home.write("m.lua", code);
    let options = |more: &str| {
        let json = report(
            &home,
            &format!("--mod m.lua --games 20 --seed 1 --stop-at-win {more}"),
        );
        assert_eq!(json["questions"][0]["name"], "door");
        items(&json["questions"][0]["options"]).to_vec()
    };
    let chosen = options("");
    let blue = json!({ "label": "Blue", "offered": 20, "taken": 20, "win_rate": 1.0, "win_rate_without": null });
    let red = json!({ "label": "Red", "offered": 20, "taken": 0, "win_rate": null, "win_rate_without": 1.0 });
    assert_has(&chosen[0], &blue, "the first option");
    assert_has(&chosen[1], &red, "the second option");

    for option in options("--random-answers") {
        assert!(
            (4..=16).contains(&option["taken"].as_u64().unwrap()),
            "{option}"
        );
        assert_eq!(option["win_rate"] == 1.0, option["label"] == "Blue");
        assert_eq!(option["win_rate_without"] == 1.0, option["label"] == "Red");
    }
    let text = home
        .run(&words("sim --mod m.lua --games 20 --stop-at-win"))
        .ok();
    assert!(
        text.contains("Question `door`") && text.contains("100.0% (84 to 100)"),
        "{text}"
    );
}
