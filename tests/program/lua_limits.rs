//! A mod past a limit is stopped with that limit's name, and a mod within them all never is.

use crate::common::{Home, run_mod, words};
use crate::lua_sandbox::{in_start, value_of};

const INSTRUCTIONS: &str = "20 million instructions";
const WORK: &str = "4 billion units of copying and searching";
const MEMORY: &str = "64 MB";
const UNCOUNTED: &str = "2 seconds of work that Lua cannot count";

/// About 18 million instructions.
const LONG_SUM: &str = "local sum = 0 for i = 1, 9000000 do sum = sum + i end";

#[track_caller]
fn is_stopped_by(limit: &str, code: &str) {
    let ran = run_mod(&in_start(code), &[]);
    let named: Vec<&str> = [INSTRUCTIONS, WORK, MEMORY, UNCOUNTED]
        .into_iter()
        .filter(|limit| ran.stderr.contains(limit))
        .collect();
    assert_eq!(
        (ran.status, named),
        (1, vec![limit]),
        "{code}: {}",
        ran.stderr
    );
}

#[test]
fn endless_loops_meet_the_limit_on_instructions() {
    for code in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "local t = {} for i = 1, 1e4 do t[i] = -i end while true do table.sort(t) end",
        "local text = ('x'):rep(2e7) while text do end",
    ] {
        is_stopped_by(INSTRUCTIONS, code);
    }
    run_mod("while true do end", &[]).fails(1, &["m.lua:1", INSTRUCTIONS]);
}

#[test]
fn loops_inside_the_library_meet_the_limit_on_work() {
    let huge = "setmetatable({}, { __len = function() return 1e15 end, __index = table.concat })";
    for code in [
        "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')",
        "pcall(string.gsub, ('a'):rep(40), ('a-'):rep(40) .. 'b', '')",
        "for _ in ('a'):rep(1e6):gmatch('.-b') do end",
        "table.move({}, 1, 1e15, 2)",
        &format!("table.insert({huge}, 1, 1)"),
        &format!("table.remove({huge}, 1)"),
        &format!("table.concat({huge})"),
    ] {
        is_stopped_by(WORK, code);
    }
    assert_eq!(value_of("string.rep('', 1e10)"), "");
}

#[test]
fn going_over_a_long_text_again_and_again_meets_the_limit_on_work() {
    for deed in [
        "text = text .. ' '",
        "pcall(string.sub, text, 2)",
        "text:upper()",
        "text:find('x', 1, true)",
        "text:byte(1, 1e5)",
        "utf8.len(text)",
        "utf8.offset(text, 1e5)",
        "tonumber(text)",
        "table.unpack({}, 1, 1e5)",
    ] {
        is_stopped_by(
            WORK,
            &format!("local text = (' '):rep(1e6) while true do {deed} end"),
        );
    }
}

#[test]
fn what_a_single_instruction_hides_is_stopped_too() {
    let code = "local a, b = ('x'):rep(1e7), ('x'):rep(1e7) while a == b do end";
    is_stopped_by(UNCOUNTED, code);
}

#[test]
fn recursion_and_slides_have_limits_of_their_own() {
    run_mod(&in_start("local function f() return 1 + f() end f()"), &[])
        .fails(1, &["m.lua:1", "endless recursion"]);
    let through_metamethod =
        "local t = setmetatable({}, { __index = function(t, k) return t[k] end }) print(t.a)";
    run_mod(&in_start(through_metamethod), &[]).fails(1, &["200 calls", "endless recursion"]);
    let endless = "function mod.after_slide(game, move) game:slide(move.direction == 'left' and 'right' or 'left') end";
    run_mod(endless, &["--board", ". 2/. .", "--moves", "l"]).fails(1, &["1000 slides"]);
}

fn holding(megabytes: u32) -> String {
    format!(
        "local held = {{}} for i = 1, {megabytes} do held[i] = string.pack('c1000000', tostring(i)) end"
    )
}

#[test]
fn memory_is_capped_at_64_mb_even_under_pcall() {
    let doubled = "local s = 'x' for _ = 1, 25 do s = s .. s end";
    run_mod(&in_start(doubled), &[]).ok();
    is_stopped_by(MEMORY, &format!("{doubled} s = s .. s"));
    is_stopped_by(MEMORY, "pcall(string.rep, 'x', 1e9)");
    is_stopped_by(MEMORY, &holding(72));
    is_stopped_by(MEMORY, "local t = {} for i = 1, 1e9 do t[i] = { i } end");
    run_mod(&holding(72), &[]).fails(1, &[MEMORY]);
}

#[test]
fn a_full_heap_takes_nothing_from_the_other_limits() {
    let garbage = "for i = 1, 300 do local _ = held[1]:sub(2) .. i end";
    run_mod(
        &in_start(&format!("{} {garbage} {LONG_SUM}", holding(60))),
        &[],
    )
    .ok();
    let one_block = "local text = ('x'):rep(4e7)";
    run_mod(&in_start(&format!("{one_block} {LONG_SUM}")), &[]).ok();
}

#[test]
fn what_the_host_keeps_about_constants_is_not_the_mods_memory() {
    let code = format!(
        "{} local list = {{}} for i = 1, 1 << 20 do list[i] = i end
        function mod.start() for _ = 1, 2e4 do local _ = {{ #list, #held }} end end",
        holding(42)
    );
    run_mod(&code, &[]).ok();
}

#[test]
fn each_answer_of_merge_has_a_budget_of_its_own() {
    let code = "function mod.merge() for _ = 1, 8e6 do end end";
    run_mod(code, &words(r#"--board "2 4/8 16" --moves l"#)).ok();
    let endless = "function mod.merge() while true do end end";
    run_mod(endless, &words(r#"--board "2 4/8 16""#)).fails(1, &["in merge", INSTRUCTIONS]);
}

#[cfg(target_os = "linux")]
#[test]
fn time_in_which_the_program_does_not_run_counts_for_nothing() {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    let home = Home::new();
    home.write("m.lua", in_start(LONG_SUM));
    let mut command = home.command(&words("run --mod m.lua"));
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let id = child.id();
    let signal = |name: &str| {
        let script = format!("kill -{name} {id}");
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .unwrap()
                .success()
        );
    };
    for _ in 0..30 {
        signal("STOP");
        std::thread::sleep(Duration::from_millis(100));
        signal("CONT");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_limit_on_state_says_how_text_counts() {
    run_mod(&in_start("for i = 1, 2e5 do mod.state[i] = i end"), &[])
        .fails(1, &["limit of 100000"]);
    let lines = |count: u32| {
        in_start(&format!(
            "for i = 1, {count} do mod.state[i] = ('word '):rep(64) end"
        ))
    };
    run_mod(&lines(9000), &[]).ok();
    let ran = run_mod(&lines(9200), &[]);
    ran.fails(
        1,
        &[
            "limit of 100000",
            "32 bytes of a string count as one more entry",
        ],
    );
    assert!(!ran.stderr.contains("only booleans"), "{}", ran.stderr);
}
