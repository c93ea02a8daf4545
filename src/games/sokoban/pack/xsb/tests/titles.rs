//! Titles and authors go to their own levels, wherever a pack puts them.

use super::{CELL, HALL, NOOK, pack};

/// The pack's title and then each level as `title/author`. In `layout`, `/` ends a line, and `<1>`, `<2>` and
/// `<3>` are boards.
fn credits(layout: &str) -> Vec<String> {
    let text = layout
        .replace('/', "\n")
        .replace("<1>", HALL.trim_end())
        .replace("<2>", CELL.trim_end())
        .replace("<3>", NOOK.trim_end());
    let pack = pack(&text);
    let levels = pack
        .entries
        .iter()
        .map(|entry| format!("{}/{}", entry.title, pack.author_of(entry)));
    [pack.title.clone()].into_iter().chain(levels).collect()
}

#[test]
fn properties_may_stand_above_or_below() {
    for layout in [
        "<1>/Title: Up/Author: Kim//<2>/Title: Down/Author: Lee",
        "<1>//Title: Up/Author: Kim//<2>//Title: Down/Author: Lee",
        "<1>/Title: Up/Author: Kim/<2>/Title: Down/Author: Lee",
        "Title: Up/Author: Kim//<1>//Title: Down/Author: Lee//<2>",
        "Title: Up/Author: Kim/<1>//Title: Down/Author: Lee/<2>",
        "Title: Up/Author: Kim/<1>/Title: Down/Author: Lee/<2>",
        "Author: Kim/Title: Up/<1>//Author: Lee/Title: Down/<2>",
        "; Title: Up/; Author: Kim//<1>//; Title: Down/; Author: Lee//<2>",
        "Level 1/Title: Up/Author: Kim/<1>//Level 2/Title: Down/Author: Lee/<2>",
        "Title: Up/Author: Kim/<1>/Solution/rRR/Author: Sol//Title: Down/Author: Lee//<2>",
        "Title: Up/<1>/Author: Kim//Title: Down/<2>/Author: Lee",
        "Up/Author: Kim/<1>//Down/Author: Lee/<2>",
        "Up/Author: Kim//<1>//Down/Author: Lee//<2>",
        "Up//<1>/Author: Kim//Down//<2>/Author: Lee",
        "<1>/; Up/; Copyright: Kim//<2>/; Down/; Copyright: Lee",
        "> Title: Up/> Author: Kim/>/> #####/> #@$.#/> #####//Title: Down/Author: Lee//<2>",
    ] {
        assert_eq!(credits(layout), ["", "Up/Kim", "Down/Lee"], "{layout}");
    }
}

#[test]
fn title_lines_may_stand_above_or_below() {
    for layout in [
        "Set//In/<1>//On/<2>//Out/<3>",
        "Set//In//<1>/On//<2>/Out//<3>",
        "Set//; In//<1>/; a note//; On//<2>/; a note//; Out//<3>/; a note",
        "; Set/; In/<1>/; On/<2>/; Out/<3>",
        "; Set//; Three rooms.//<1>/; In//<2>/; On//<3>/; Out",
        "Title: Set//<1>/In//<2>/On//<3>/Out",
        "Title: Set//<1>//; In//<2>//; On//<3>//; Out",
        "Title: Set//<1>/; In/<2>/; On/<3>/; Out",
        "Set//Level 1/'In'/<1>//Level 2/'On'/<2>//Level 3/'Out'/<3>",
        "Set//; 1/; In//<1>//; 2/; On//<2>//; 3/; Out//<3>",
        "Set//Level 1//In//<1>//Level 2//On//<2>//Level 3//Out//<3>",
        "Set//Level 51/In/<1>//Level 52/On/<2>//Level 53/Out/<3>",
        "Title: Set//Title: In//<1>//Title: On//<2>//Title: Out//<3>",
    ] {
        assert_eq!(credits(layout), ["Set", "In/", "On/", "Out/"], "{layout}");
    }
}

#[test]
fn an_untitled_level_takes_nothing_from_its_neighbours() {
    for (layout, wanted) in [
        (
            "Title: Set/Author: Kim//<1>//<2>/Title: On",
            ["Set", "/Kim", "On/Kim"],
        ),
        ("Title: Set//<1>/Title: In//<2>", ["Set", "In/", "/"]),
        ("<1>/Title: In/a last remark//<2>", ["", "In/", "/"]),
        (
            "<1>/Title: In/Title: Set/Author: Kim//<2>/Title: On",
            ["", "In/", "On/"],
        ),
        ("<1>//Title: On/<2>", ["", "/", "On/"]),
        (
            "In/<1>//Best/rRR/Author: Sol/Date: 2001-02-03//<2>",
            ["", "In/", "/"],
        ),
        (
            "In/<1>//Solution/rRR//Time: 00:00:07//<2>",
            ["", "In/", "/"],
        ),
        ("Set/made in spring//<1>//<2>", ["Set", "/", "/"]),
        ("Set//<1>/; 1//<2>/; 2", ["Set", "1/", "2/"]),
    ] {
        assert_eq!(credits(layout), wanted, "{layout}");
    }
}
