//! Why a line is not the TOML that its author meant, and what to write instead.

use toml::de::DeValue;

use super::decode::encoding_advice;
use super::number_advice::number_advice;
use super::wording::clip;

/// A longer line is not one that a person typed.
const LONGEST_LINE: usize = 4000;

const ESCAPES: &str = "a backslash in double quotes begins an escape, such as \\n for a new line";
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const ODD_SPACES: [char; 6] = [
    '\u{a0}', '\u{202f}', '\u{2009}', '\u{200b}', '\u{3000}', '\u{feff}',
];
/// How comments begin in other languages.
const OTHER_COMMENTS: [&str; 4] = ["//", "--", ";", "/*"];
const FILE_ENDINGS: [&str; 5] = [".toml", ".lua", ".zip", ".png", ".wav"];

/// The cause and the fix for `line`, on which the parser stopped at byte `stop`.
pub(super) fn syntax_advice(line: &str, stop: usize) -> Option<String> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    if let Some(advice) = encoding_advice(line) {
        return Some(advice.into());
    }
    let outline = Outline::of(line);
    let value = outline.value_at(line, stop);
    let is_other_comment = OTHER_COMMENTS
        .iter()
        .any(|it| line.trim_start().starts_with(it));
    if let Some(advice) = outline.strings.iter().find_map(|it| string_advice(it)) {
        Some(advice)
    } else if let Some(advice) = value.and_then(numbers_advice) {
        Some(advice)
    } else if outline.has_any(&CURLY_QUOTES) {
        Some("the quotes are curly: use straight quotes, as in \"text\"".into())
    } else if outline.has_any(&ODD_SPACES) {
        Some("the line has a no-break space or another unusual one: type the spaces again".into())
    } else if is_other_comment {
        Some("a comment begins with #".into())
    } else if let Some(value) = value {
        value_advice(value, &line[outline.code_end..])
    } else if !outline.has_any(&['=']) {
        keyless_advice(line[..outline.code_end].trim())
    } else {
        None
    }
}

/// Advice for a line that has no `=`.
fn keyless_advice(code: &str) -> Option<String> {
    if code.starts_with("```") {
        return Some("this line is the frame of an example, not a part of it: remove it".into());
    }
    if let Some((key, value)) = code.split_once(':')
        && !key.contains(['"', '\''])
        && !value.starts_with('\\')
    {
        let pair = clip(&format!("{} = {}", key.trim(), value.trim()), 80);
        return Some(format!("a key takes =, not a colon: write {pair}"));
    }
    // The rest are lines within a long text or a list.
    if code.contains('\\') {
        return Some(format!("{ESCAPES}: double each backslash"));
    }
    let item = code.trim_end_matches([',', ']']);
    flag_advice(item).or_else(|| number_advice(item))
}

/// Advice for a valid string as it is written, quotes and all, if it is a path that TOML reads otherwise.
pub(super) fn path_advice(written: &str) -> Option<String> {
    let typed = written.strip_prefix('"')?.strip_suffix('"')?;
    let has_drive =
        matches!(typed.as_bytes(), [drive, b':', b'\\', ..] if drive.is_ascii_alphabetic());
    let is_file = !typed.contains(' ') && FILE_ENDINGS.iter().any(|end| typed.ends_with(end));
    let mut escapes = typed
        .split("\\\\")
        .flat_map(|part| part.split('\\').skip(1));
    let has_control = escapes.any(|after| after.starts_with(['b', 'e', 'f', 'n', 'r', 't']));
    ((has_drive || is_file) && has_control).then(|| backslash_advice(typed))
}

/// `typed` is what stands between the double quotes.
pub fn backslash_advice(typed: &str) -> String {
    // Two at the start are those of a network path.
    let (start, rest) = typed.split_at(usize::from(typed.starts_with('\\')));
    let meant = clip(&format!("{start}{}", rest.replace("\\\\", "\\")), 80);
    if meant.contains('\'') {
        let doubled = meant.replace('\\', "\\\\");
        format!("{ESCAPES}: double each one, as in \"{doubled}\"")
    } else {
        format!("{ESCAPES}: write '{meant}' in single quotes, or double each backslash")
    }
}

/// A character outside strings and comments.
struct Mark {
    at: usize,
    character: char,
    /// How many brackets and braces are open around it.
    depth: usize,
}

/// A line, split as far as that can be done for one that is not valid.
struct Outline<'a> {
    marks: Vec<Mark>,
    /// With their quotes. The last may lack its closing one.
    strings: Vec<&'a str>,
    /// Where the comment begins, or else the line ends.
    code_end: usize,
}

impl<'a> Outline<'a> {
    fn of(line: &'a str) -> Self {
        let mut outline = Self {
            marks: Vec::new(),
            strings: Vec::new(),
            code_end: 0,
        };
        let mut at = 0;
        let mut depth = 0_usize;
        while let Some(character) = line[at..].chars().next().filter(|&c| c != '#') {
            // An apostrophe within a word or a number opens nothing.
            if matches!(character, '"' | '\'') && !line[..at].ends_with(char::is_alphanumeric) {
                let string = string_at(&line[at..], character);
                outline.strings.push(string);
                at += string.len();
                continue;
            }
            if matches!(character, ']' | '}') {
                depth = depth.saturating_sub(1);
            }
            outline.marks.push(Mark {
                at,
                character,
                depth,
            });
            if matches!(character, '[' | '{') {
                depth += 1;
            }
            at += character.len_utf8();
        }
        outline.code_end = at;
        outline
    }

    fn has_any(&self, characters: &[char]) -> bool {
        self.marks
            .iter()
            .any(|it| characters.contains(&it.character))
    }

    /// The innermost value that is not TOML, among those that begin before `stop`.
    fn value_at(&self, line: &'a str, stop: usize) -> Option<&'a str> {
        let signs = self
            .marks
            .iter()
            .filter(|it| it.character == '=' && it.at <= stop);
        let mut values = signs
            .rev()
            .map(|sign| line[sign.at + 1..self.value_end(sign)].trim());
        values.find(|value| !is_toml(value))
    }

    /// In braces, a value ends at the closing one or at the last comma before the next key.
    fn value_end(&self, sign: &Mark) -> usize {
        if sign.depth == 0 {
            return self.code_end;
        }
        let mut comma = None;
        for mark in self.marks.iter().filter(|it| it.at > sign.at) {
            match mark.character {
                _ if mark.depth < sign.depth => return mark.at,
                ',' if mark.depth == sign.depth => comma = Some(mark.at),
                '=' if mark.depth == sign.depth => return comma.unwrap_or(mark.at),
                _ => {}
            }
        }
        self.code_end
    }
}

/// The string that `text` begins with.
fn string_at(text: &str, quote: char) -> &str {
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == quote && !is_escaped {
            return &text[..=at];
        }
        is_escaped = quote == '"' && character == '\\' && !is_escaped;
    }
    text.trim_end()
}

fn is_toml(value: &str) -> bool {
    DeValue::parse(value).is_ok()
}

/// Advice for a string that its backslashes spoil. One at its end swallows the closing quote.
fn string_advice(written: &str) -> Option<String> {
    let inside = written.strip_prefix('"')?;
    let typed = &inside[..inside.rfind('"')?];
    (typed.contains('\\') && !is_toml(written)).then(|| backslash_advice(typed))
}

/// `5,4` may be a fraction or two numbers.
fn numbers_advice(value: &str) -> Option<String> {
    let advice = number_advice(value)?;
    let may_be_list = value.contains(',') && !value.starts_with('0') && !value.contains('.');
    match as_list(value).filter(|list| may_be_list && !list.contains('"')) {
        Some(list) => Some(format!("{advice}; for a list, write {list}")),
        None => Some(advice),
    }
}

/// `comment` is the rest of the line, from its `#`.
fn value_advice(value: &str, comment: &str) -> Option<String> {
    if value.is_empty() {
        return Some(missing_value_advice(comment));
    }
    if let Some(advice) = flag_advice(value).or_else(|| ending_advice(value)) {
        return Some(advice);
    }
    if value.starts_with('=') {
        return Some("a key takes a single =".into());
    }
    if let Some(advice) = list_advice(value) {
        return Some(advice);
    }
    if value.starts_with(['[', '{']) {
        let list = format!("[{value}]");
        return is_toml(&list)
            .then(|| format!("a list needs brackets: write {}", clip(&list, 200)));
    }
    let is_quoted = value.starts_with(['"', '\'']);
    match as_list(value).filter(|_| value.contains(',') && !value.contains('(')) {
        Some(list) if is_quoted || !list.contains('"') => {
            Some(format!("a list needs brackets: write {list}"))
        }
        Some(list) => Some(format!(
            "text needs quotes, and a list needs brackets too: write {} or {list}",
            quoted(value)
        )),
        None if is_quoted => Some(
            "text must end with the quote that it begins with, and hold no other of that kind"
                .into(),
        ),
        None => Some(format!("text needs quotes: write {}", quoted(value))),
    }
}

/// Advice for items that stand in brackets of any kind.
fn list_advice(value: &str) -> Option<String> {
    let inside = value
        .strip_prefix(['[', '(', '{'])?
        .strip_suffix([']', ')', '}'])?;
    if inside.contains('=') {
        return None;
    }
    let mut faulty = inside
        .split(", ")
        .filter(|item| !is_toml(&format!("[{item}]")));
    if let Some(advice) = faulty.find_map(number_advice) {
        return Some(advice);
    }
    let list = as_list(inside)?;
    let cause = if !value.starts_with('[') {
        "a list takes square brackets"
    } else if list.matches(',').count() > inside.matches(',').count() {
        "a list needs commas between its items"
    } else if list.matches('"').count() > inside.matches('"').count() {
        "text needs quotes"
    } else {
        return inside.split(',').find_map(|item| flag_advice(item.trim()));
    };
    Some(format!("{cause}: write {list}"))
}

fn flag_advice(word: &str) -> Option<String> {
    let flag = flag_meant_by(word).filter(|_| !is_toml(word))?;
    Some(format!(
        "a switch is true or false, in lower case and without quotes: write {flag}"
    ))
}

fn missing_value_advice(comment: &str) -> String {
    let word = comment.split_whitespace().next().unwrap_or_default();
    let word = word.trim_end_matches([',', '}']);
    let digits = word.trim_start_matches('#');
    if matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|it| it.is_ascii_hexdigit()) {
        format!("a colour needs quotes, because # begins a comment: write \"{word}\"")
    } else {
        "the value is missing: give one, or remove the line".into()
    }
}

fn flag_meant_by(word: &str) -> Option<bool> {
    match &*word.to_lowercase() {
        "true" | "yes" | "on" | "y" | "enabled" => Some(true),
        "false" | "no" | "off" | "n" | "disabled" => Some(false),
        _ => None,
    }
}

/// Advice for a good value that is followed by what ends one in other languages.
fn ending_advice(value: &str) -> Option<String> {
    let follows_value = |mark: &str| {
        let mut places = value.match_indices(mark);
        places.any(|(at, _)| is_toml(value[..at].trim_end()))
    };
    if let Some(good) = value
        .strip_suffix([';', ','])
        .filter(|it| is_toml(it.trim_end()))
    {
        Some(format!(
            "nothing may follow a value: write {}",
            clip(good, 80)
        ))
    } else if ["//", "--", ";"].into_iter().any(follows_value) {
        Some("a comment begins with #".into())
    } else {
        None
    }
}

/// Items with commas or, if they are in quotes, spaces between them, as a TOML list.
fn as_list(typed: &str) -> Option<String> {
    let with_commas = typed.replace("\" \"", "\", \"").replace("' '", "', '");
    let mut items = Vec::new();
    for item in with_commas
        .split(',')
        .map(str::trim)
        .filter(|it| !it.is_empty())
    {
        if is_toml(item) {
            items.push(item.to_owned());
        } else if let Some(flag) = flag_meant_by(item) {
            items.push(flag.to_string());
        } else if item.contains(['"', '[', ']', '{', '}']) || item.starts_with('\'') {
            return None;
        } else {
            items.push(quoted(item));
        }
    }
    Some(clip(&format!("[{}]", items.join(", ")), 200))
}

fn quoted(text: &str) -> String {
    let text = clip(text, 80);
    if text.contains(['\\', '"']) && !text.contains('\'') {
        format!("'{text}'")
    } else {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
    }
}
