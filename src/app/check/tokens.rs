//! Lua source as its words, signs and strings.

use crate::catalog::lua_text::{self, Piece};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or digits.
    Word,
    Sign,
    Text,
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
}

impl Token<'_> {
    /// A string that spells `code` is not it.
    pub fn is(&self, code: &str) -> bool {
        self.kind != Kind::Text && self.text == code
    }
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for Piece {
        kind,
        line,
        content,
    } in lua_text::pieces(source)
    {
        match kind {
            lua_text::Kind::LineComment | lua_text::Kind::LongComment => {}
            lua_text::Kind::Text => tokens.push(Token {
                kind: Kind::Text,
                text: content,
                line,
            }),
            lua_text::Kind::Code => {
                for (code, line) in content.lines().zip(line..) {
                    split_code(code, line, &mut tokens);
                }
            }
        }
    }
    tokens
}

fn split_code<'a>(code: &'a str, line: usize, tokens: &mut Vec<Token<'a>>) {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let (kind, length) = if is_in_word(first) {
            (
                Kind::Word,
                rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
            )
        } else if rest.starts_with("..") || rest.starts_with("==") {
            (Kind::Sign, 2)
        } else {
            (Kind::Sign, first.len_utf8())
        };
        let (text, after) = rest.split_at(length);
        tokens.push(Token { kind, text, line });
        rest = after.trim_start();
    }
}
