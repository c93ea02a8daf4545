//! The examples in the README and the manual.

use crate::common::{Home, project_file};

/// Words split at spaces, except within double quotes.
fn words(line: &str) -> Vec<&str> {
    line.split('"')
        .enumerate()
        .flat_map(|(at, part)| {
            if at % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

/// A block whose first line is a comment with a path is that file. Any other is a whole mod or config.
fn try_block(home: &Home, language: &str, block: &str) {
    let named = block
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("-- ").or(line.strip_prefix("# ")))
        .filter(|it| it.contains('/'));
    match (language, named) {
        ("lua" | "toml", Some(theme)) if theme.starts_with("themes/") => {
            home.write(theme, block);
            home.run(&["run", "--theme", theme]).ok();
        }
        ("lua" | "toml", Some(name)) => {
            match name
                .strip_suffix(", continued")
                .map(|name| format!("mods/{name}"))
            {
                Some(path) => drop(home.write(&path, home.read(&path) + block)),
                None => drop(home.write(&format!("mods/{name}"), block)),
            }
        }
        ("lua", None) => {
            home.write("example.lua", block);
            home.run(&["mod", "check", "example.lua"]).ok();
        }
        ("toml", None) => {
            home.write("example.toml", block);
            home.run(&["config", "check", "--config", "example.toml"])
                .ok();
        }
        ("console", _) => {
            for (command, output) in block
                .split("$ tilewright ")
                .skip(1)
                .map(|it| it.split_once('\n').unwrap())
            {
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
        "docs/commands.md",
    ] {
        let (home, text) = (
            Home::new(),
            std::fs::read_to_string(project_file(page))
                .unwrap()
                .replace('\r', ""),
        );
        let blocks: Vec<_> = text
            .split("```")
            .skip(1)
            .step_by(2)
            .map(|block| block.split_once('\n').unwrap())
            .collect();
        assert!(!blocks.is_empty(), "{page}");
        blocks
            .into_iter()
            .for_each(|(language, block)| try_block(&home, language, block));
    }
}
