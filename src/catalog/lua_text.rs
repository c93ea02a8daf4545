//! Tells the comments and the strings in Lua source from its code, without running it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    LineComment,
    LongComment,
    /// A string. Its escapes are left as they are written.
    Text,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'a> {
    pub kind: Kind,
    /// Where it begins, from 1.
    pub line: usize,
    /// Without its dashes, brackets or quotes.
    pub content: &'a str,
}

/// All but the white space, in order. What is never closed runs to the end.
pub fn pieces(source: &str) -> impl Iterator<Item = Piece<'_>> {
    // Lua skips a first line such as `#!/usr/bin/lua`.
    let mut rest = match source.strip_prefix('#') {
        Some(shebang) => split_line(shebang).rest,
        None => source,
    };
    let mut line = 1;
    std::iter::from_fn(move || {
        let start = rest.trim_start();
        if start.is_empty() {
            return None;
        }
        line += breaks_between(rest, start);
        let (kind, split) = split_piece(start);
        let piece = Piece {
            kind,
            line,
            content: split.content,
        };
        line += breaks_between(start, split.rest);
        rest = split.rest;
        Some(piece)
    })
}

/// `later` is an end of `earlier`.
fn breaks_between(earlier: &str, later: &str) -> usize {
    earlier[..earlier.len() - later.len()].matches('\n').count()
}

struct Split<'a> {
    content: &'a str,
    rest: &'a str,
}

fn split_piece(source: &str) -> (Kind, Split<'_>) {
    if let Some(comment) = source.strip_prefix("--") {
        return match split_long_bracket(comment) {
            Some(split) => (Kind::LongComment, split),
            None => (Kind::LineComment, split_line(comment)),
        };
    }
    if let Some(split) = split_long_bracket(source).or_else(|| split_quoted(source)) {
        return (Kind::Text, split);
    }
    let mut openers = source.match_indices(['-', '[', '"', '\'']);
    let next = openers.find(|&(at, _)| at > 0);
    let (content, rest) = source.split_at(next.map_or(source.len(), |(at, _)| at));
    (Kind::Code, Split { content, rest })
}

fn split_line(source: &str) -> Split<'_> {
    let (content, rest) = source.split_at(source.find('\n').unwrap_or(source.len()));
    Split { content, rest }
}

/// `[[…]]`, `[=[…]=]` and so on.
fn split_long_bracket(source: &str) -> Option<Split<'_>> {
    let opened = source.strip_prefix('[')?;
    let after_level = opened.trim_start_matches('=');
    let inside = after_level.strip_prefix('[')?;
    let closer = format!("]{}]", &opened[..opened.len() - after_level.len()]);
    let (content, rest) = inside.split_once(&closer).unwrap_or((inside, ""));
    Some(Split { content, rest })
}

fn split_quoted(source: &str) -> Option<Split<'_>> {
    let quote = source.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let inside = &source[1..];
    let mut is_escaped = false;
    for (at, c) in inside.char_indices() {
        if c == quote && !is_escaped {
            return Some(Split {
                content: &inside[..at],
                rest: &inside[at + 1..],
            });
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Some(Split {
        content: inside,
        rest: "",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_in_strings_and_strings_in_comments_are_neither() {
        let source = "#!lua 'a'\n--[=[ ]] \"b\"\n]=] x = '--c\\'' -- 'd'\nt[1] = [[--e]] - 1";
        let found: Vec<_> = pieces(source)
            .filter(|piece| piece.kind != Kind::Code)
            .map(|piece| (piece.kind, piece.line, piece.content))
            .collect();
        let wanted = [
            (Kind::LongComment, 2, " ]] \"b\"\n"),
            (Kind::Text, 3, "--c\\'"),
            (Kind::LineComment, 3, " 'd'"),
            (Kind::Text, 4, "--e"),
        ];
        assert_eq!(found, wanted);
    }
}
