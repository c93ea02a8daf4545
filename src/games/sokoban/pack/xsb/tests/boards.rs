//! Every board counts, and either loads or tells what is wrong with it.

use proptest::prelude::*;

use super::read;
use super::{CELL, HALL, NOOK, pack};
use crate::testing::seeded;

/// Each level's outline, which its progress goes by, or why it is broken.
fn outlines(text: &str) -> Vec<String> {
    let entries = pack(text).entries.into_iter();
    entries
        .map(|entry| match entry.level {
            Ok(level) => level.outline().join("\n") + "\n",
            Err(reason) => reason,
        })
        .collect()
}

fn with_each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn what_mail_and_editors_do_to_a_pack_changes_no_level() {
    let clean = format!("; 1\n{HALL}\n; 2\n{CELL}\n{NOOK}");
    let mut texts = Vec::new();
    for floor in [
        "‐", "‑", "–", "−", "－", "\u{a0}", "\u{2007}", "\u{202f}", "\u{3000}",
    ] {
        texts.push(clean.replace(' ', floor));
    }
    for mark in [
        "> ", ">", "> > ", ">> ", "  > ", "\t", "\u{feff}", "\u{200b}",
    ] {
        texts.push(with_each_line(&clean, |line| format!("{mark}{line}")));
    }
    for remark in [
        "  <- look",
        " ; a box",
        ";x",
        " // 3 boxes",
        "\t(7)",
        " 12",
        " ← ここ",
    ] {
        let with_remark = |line: &str| match line {
            "" => String::new(),
            _ => format!("{line}{remark}"),
        };
        texts.push(with_each_line(&clean, with_remark));
        for row in ["  ####\n", "#@ $ .#\n", "#   ###\n", "\n#####\n"] {
            texts.push(clean.replacen(row, &format!("{}{remark}\n", row.trim_end()), 1));
        }
    }
    texts.extend([
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "\n\n\n"),
        clean.replace('\n', "\r\n \r\n"),
        clean.replace("\n\n", "\n").replace('\n', "\n\n"),
        with_each_line(&clean.replace('\n', "\n\n"), |line| format!("> {line}")),
        clean.replace('#', "＃").replace('@', "＠"),
        clean.replace('$', "\u{feff}$"),
        clean.replace("#@ $", "\n#@ $"),
        clean.replace("#   ###", "; the cellar\n#   ###"),
        format!("{}\n{CELL}\n{NOOK}", HALL.replace('\n', "\n\n")),
    ]);
    for text in texts {
        assert_eq!(outlines(&text), [HALL, CELL, NOOK], "{text}");
    }
}

#[test]
fn a_row_that_the_level_could_do_without_stays_despite_its_remark() {
    let roofed = format!(" ##\n{CELL}");
    assert_eq!(
        outlines(&roofed.replacen("##\n", "## <- roof\n", 1)),
        [roofed]
    );
}

#[test]
fn boards_need_no_empty_line_between_them() {
    for between in [
        "",
        "\u{feff}",
        "\u{1a}\n",
        "------\n",
        "#2\n",
        "2.\n",
        "## Next one\n",
        "; 2\n",
    ] {
        let text = [HALL, CELL, NOOK].join(between);
        assert_eq!(outlines(&text), [HALL, CELL, NOOK], "{text}");
    }
    let without_line_end = format!("{}\u{feff}{HALL}", CELL.trim_end());
    assert_eq!(outlines(&without_line_end), [CELL, HALL]);
    assert_eq!(
        outlines("7#|#.$-@-#|7#\n4#|#.-#|#$-#|#@-#|4#"),
        [CELL, NOOK]
    );
}

#[test]
fn decoration_that_touches_a_board_is_no_part_of_it() {
    for above in [
        "#########\n# Attic #\n#########\n\n",
        "##############\n# ann@a.test #\n# Level 1.   #\n##############\n\n",
        "### Level 1\n",
        "#########\n### 1\n",
        "; ####\n; #@$.#\n; ####\n",
        "Comment:\n#####\n#@$.#\n#####\nComment-End:\n",
        "```\n",
    ] {
        assert_eq!(outlines(&format!("{above}{HALL}")), [HALL], "{above}");
    }
}

#[test]
fn a_broken_board_names_its_own_fault() {
    for (board, fault) in [
        (
            "#oo##\n#@$.#\n#####",
            "`o` is not a Sokoban symbol (line 5, column 2)",
        ),
        (
            "#####\n#@$.#\nwall#",
            "`w` is not a Sokoban symbol (line 7, column 1)",
        ),
        (
            "######\n#@$. #\n#oops#\n######",
            "`o` is not a Sokoban symbol (line 7, column 2)",
        ),
        (
            "#####\n#@$.#\nxxxxx\n#####",
            "`x` is not a Sokoban symbol (line 7, column 1)",
        ),
        (
            "> #####\n> #@S.#\n> #####",
            "`S` is not a Sokoban symbol (line 6, column 5)",
        ),
        (
            "··###\n###·#\n#@$.#\n#···#\n#####",
            "`·` is not a Sokoban symbol (line 5, column 1, U+00B7)",
        ),
        (
            "#######\n#@$—.#\n#######",
            "`—` is not a Sokoban symbol (line 6, column 4, U+2014)",
        ),
        (
            "######\n#@$. #\n#    H\n######",
            "`H` is not a Sokoban symbol (line 7, column 6)",
        ),
        (
            "[code]#####\n#@$.#\n#####[/code]",
            "`[` is not a Sokoban symbol (line 5, column 1)",
        ),
        (
            "<pre>#####\n#@$.#\n#   #\n#####</pre>",
            "`<` is not a Sokoban symbol (line 5, column 1)",
        ),
        ("#####\n#@$.#\n####3", "come before a square (line 7)"),
        (
            "#####\n#@4.#\n#####",
            "the digit in line 6 is a run-length count",
        ),
        (
            "5#|#@x.#|5#",
            "`x` is not a Sokoban symbol (line 5, column 6)",
        ),
        (
            "#####\n\n#@$ #  <- no goal\n\n#####",
            "it has 1 box but 0 goals",
        ),
        ("#######\n#@$.$.#\n#@    #\n#######", "it has 2 players"),
    ] {
        let read = outlines(&format!("{CELL}\n{board}\n\n{NOOK}"));
        assert_eq!(read.len(), 3, "{board}: {read:?}");
        assert!(read[1].ends_with(fault), "{board}: {}", read[1]);
        assert_eq!(read[2], NOOK);
    }
}

#[test]
fn prose_and_code_hold_no_levels() {
    for text in [
        "Wall  #  0x23\nPlayer  @  0x40\nBox  $  0x24\n",
        "### Usage\n# run $HOME/bin/x\n# mail @ann\n",
        "###\n# Copies $HOME\n# to $SPARE\n# each night\n#\n",
        "\0#\u{3}$###\n#@\u{1}#\n##.\u{2}#\n",
        "if #a > #b then\n  n = #a + #b\nend\n",
    ] {
        assert!(read(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_file_of_too_many_lines_is_refused() {
    let refusal = read("a\n".repeat(5_000_001).as_bytes()).unwrap_err();
    assert!(refusal.contains("5 million lines"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn typos_anywhere_cost_no_level_its_number(
        board in prop::sample::select(vec![HALL, CELL, NOOK]),
        typos in prop::collection::vec((any::<prop::sample::Index>(), "[xoZ?!=~%é·]"), 1..4),
        line_end in prop::sample::select(vec!["\n", "\n\n"]),
    ) {
        let mut squares: Vec<String> = board.chars().map(String::from).collect();
        for (place, typo) in typos {
            let square = place.get_mut(&mut squares);
            if square != "\n" {
                *square = typo;
            }
        }
        let damaged = squares.concat();
        prop_assume!(damaged.contains(['@', '$', '.']));
        let text = format!("{NOOK}\n{damaged}\n{CELL}").replace('\n', line_end);
        let read = outlines(&text);
        prop_assert_eq!(read.len(), 3, "{}{:?}", text, read);
        prop_assert_eq!([&read[0], &read[2]], [NOOK, CELL]);
        let is_whole = read[1].matches(['@', '$', '.']).count() == 3 && read[1].ends_with('\n');
        prop_assert!(is_whole || read[1].contains("not a Sokoban symbol"), "{}{}", text, read[1]);
    }
}
