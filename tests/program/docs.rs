//! The examples in the README and the manual.

use crate::common::{Home, project_file, words};

/// The path in a comment on the block's first line.
fn file_named_by(block: &str) -> Option<&str> {
    let line = block.lines().next()?;
    let comment = ["-- ", "# ", "; "]
        .iter()
        .find_map(|mark| line.strip_prefix(mark))?;
    comment.contains('/').then_some(comment)
}

fn try_file(home: &Home, name: &str, block: &str) {
    if name.starts_with("themes/") {
        home.write(name, block);
        home.run(&["run", "--theme", name]).ok();
    } else if name.starts_with("languages/") {
        home.write(name, block);
        assert_eq!(home.run(&words("language list")).stderr, "");
    } else if let Some((id, _)) = name.split_once("/languages/") {
        home.write(&format!("mods/{name}"), block);
        home.run(&["mod", "check", id]).ok();
    } else if let Some(name) = name.strip_suffix(", continued") {
        let path = format!("mods/{name}");
        home.write(&path, home.read(&path) + block);
    } else {
        home.write(&format!("mods/{name}"), block);
    }
}

/// A block that names a file is that file. Any other is a whole mod, a whole config, or commands with their output.
fn try_block(home: &Home, language: &str, block: &str) {
    match (language, file_named_by(block)) {
        ("lua" | "toml" | "text" | "ftl", Some(name)) => try_file(home, name, block),
        ("lua", None) => {
            home.write("example.lua", block);
            home.run(&["mod", "check", "example.lua"]).ok();
        }
        ("toml", None) => {
            home.write("example.toml", block);
            home.run(&words("config check --config example.toml")).ok();
        }
        ("console", _) => {
            for example in block.split("$ tilewright ").skip(1) {
                let (command, output) = example.split_once('\n').unwrap();
                assert_eq!(home.run(&words(command)).ok(), output);
            }
        }
        _ => {}
    }
}

#[test]
fn every_example_works_as_printed() {
    for page in [
        "README.md",
        "docs/modding.md",
        "docs/lua-api.md",
        "docs/config.md",
        "docs/themes.md",
        "docs/languages.md",
        "docs/commands.md",
        "docs/daily.md",
    ] {
        let home = Home::new();
        let text = std::fs::read_to_string(project_file(page))
            .unwrap()
            .replace('\r', "");
        assert!(text.contains("```"), "{page}");
        for fenced in text.split("```").skip(1).step_by(2) {
            let (language, block) = fenced.split_once('\n').unwrap();
            try_block(&home, language, block);
        }
    }
}
