//! The `--[[mod … ]]` comment in a mod's main file, and the comments that were meant to be it.

use super::lua_text::{Kind, Piece, pieces};
use super::manifest::KEYS;
use crate::schema::Key;

const MAX_WARNINGS: usize = 3;

const TOO_LATE: &str =
    "a manifest counts only before any code; move this one to the top of the file";
const SECOND: &str = "only the first manifest counts; move these keys into it";
const BESIDE_FILE: &str =
    "this manifest does not count, because the mod has a mod.toml; move its keys there";
const MISSPELT: &str = "this comment is not read as a manifest; begin it with `--[[mod` on a line of its own, \
                        and put a `key = value` on each line below";

#[derive(Default)]
pub(super) struct ManifestComment<'a> {
    /// The one that counts. Its content is its TOML.
    found: Option<Piece<'a>>,
    ignored: Vec<Ignored>,
}

struct Ignored {
    line: usize,
    why: &'static str,
}

impl<'a> ManifestComment<'a> {
    pub fn find(source: &'a str) -> Self {
        let mut comment = Self::default();
        let mut is_before_code = true;
        for piece in pieces(source) {
            is_before_code &= matches!(piece.kind, Kind::LineComment | Kind::LongComment);
            match toml_in(piece) {
                Some(content) if is_before_code && comment.found.is_none() => {
                    comment.found = Some(Piece { content, ..piece });
                }
                Some(content) if !content.lines().any(is_manifest_line) => {}
                Some(_) if comment.found.is_some() => comment.ignore(piece, SECOND),
                Some(_) => comment.ignore(piece, TOO_LATE),
                None if is_near_miss(piece, is_before_code) => comment.ignore(piece, MISSPELT),
                None => {}
            }
        }
        if comment.found.is_some() {
            // Its author knows the form, so the others are switched off on purpose.
            comment.ignored.retain(|it| it.why != MISSPELT);
        }
        comment
    }

    fn ignore(&mut self, piece: Piece, why: &'static str) {
        let line = piece.line;
        self.ignored.push(Ignored { line, why });
    }

    /// For a mod that has a `mod.toml`.
    pub fn give_way_to_file(&mut self) {
        self.ignored.retain(|it| it.why != MISSPELT);
        if let Some(found) = self.found.take() {
            self.ignore(found, BESIDE_FILE);
        }
        for ignored in &mut self.ignored {
            ignored.why = BESIDE_FILE;
        }
    }

    /// With blank lines before it, so that line numbers hold.
    pub fn toml(&self) -> String {
        match self.found {
            Some(found) => "\n".repeat(found.line - 1) + found.content,
            None => String::new(),
        }
    }

    /// `file` is what messages call the source.
    pub fn warnings(&self, file: &str) -> Vec<String> {
        let describe = |it: &Ignored| format!("{file}:{}: {}", it.line, it.why);
        self.ignored
            .iter()
            .take(MAX_WARNINGS)
            .map(describe)
            .collect()
    }
}

/// What follows the word `mod` in a long comment that begins with it.
fn toml_in(piece: Piece<'_>) -> Option<&str> {
    let (word, body) = piece.content.trim_start_matches(' ').split_at_checked(3)?;
    // A comment that opens with "mod for…" or "modified…" is prose.
    let first_line = body.lines().next().unwrap_or_default();
    let is_toml =
        first_line.trim().is_empty() || first_line.starts_with(' ') && first_line.contains('=');
    let is_manifest =
        piece.kind == Kind::LongComment && word.eq_ignore_ascii_case("mod") && is_toml;
    is_manifest.then(|| body.trim_end().trim_end_matches("--"))
}

fn is_near_miss(piece: Piece, is_before_code: bool) -> bool {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '-' | '[' | '=');
    let text = piece.content.trim_start_matches(is_padding);
    let word_length = text
        .find(|c: char| !c.is_alphabetic())
        .unwrap_or(text.len());
    let (word, body) = text.split_at(word_length);
    let has_heading = ["mod", "mods", "manifest"].contains(&&*word.to_lowercase());
    match piece.kind {
        Kind::LineComment => has_heading && piece.content.contains('[') && body.trim().is_empty(),
        Kind::LongComment if has_heading => body.lines().any(is_manifest_line),
        // Without the heading, only a line that is neither prose nor Lua gives it away.
        Kind::LongComment => is_before_code && piece.content.lines().any(is_settings_table),
        Kind::Text | Kind::Code => false,
    }
}

fn is_manifest_line(line: &str) -> bool {
    let key = line.split_once(['=', ':']).map(|(key, _)| key.trim());
    is_settings_table(line) || key.is_some_and(|key| Key::find(&KEYS, key).is_some())
}

fn is_settings_table(line: &str) -> bool {
    line.trim_start().starts_with("[settings.")
}
