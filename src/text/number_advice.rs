//! How to write a number that was typed as people write numbers elsewhere.

/// What people put between the thousands, besides a comma or a point.
const GROUPERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const UNITS: [&str; 8] = ["ms", "s", "sec", "px", "x", "k", "f", "/s"];

/// The cause and the fix, if `typed` was meant as one number.
pub fn number_advice(typed: &str) -> Option<String> {
    let typed = typed.trim();
    if let Some(digits) = typed.strip_prefix(['−', '–']) {
        let number = readings(digits).into_iter().next()?;
        return Some(format!(
            "a minus sign must be a plain hyphen: write -{number}"
        ));
    }
    let digits = typed.trim_start_matches(['-', '+']);
    let sign = if typed.starts_with('-') { "-" } else { "" };
    let signed = |numbers: Vec<String>| -> Vec<String> {
        numbers.iter().map(|it| format!("{sign}{it}")).collect()
    };
    if let Some(percent) = digits.strip_suffix('%') {
        let number = signed(readings(percent.trim_end())).into_iter().next()?;
        let share: f64 = format!("{number}e-2").parse().ok()?;
        return Some(format!(
            "a number takes no %: write {share} for a share of 1, or {number} where the key counts in percent"
        ));
    }
    if let Some((above, below)) = digits.split_once('/')
        && is_digits(above)
        && is_digits(below)
    {
        return Some("a fraction takes a decimal point, as in 0.5, and text needs quotes".into());
    }
    if is_power(digits) {
        return Some("TOML does no arithmetic: write the result".into());
    }
    let without_unit = digits.trim_end_matches(|c: char| c.is_alphabetic() || c == '/');
    if UNITS.contains(&&*digits[without_unit.len()..].to_lowercase()) {
        readings(without_unit.trim_end()).first()?;
        return Some(
            "a number takes no unit: write only its digits, in the unit that the key counts in"
                .into(),
        );
    }
    match &signed(readings(digits))[..] {
        [] => None,
        [only] if only == typed => None,
        [only] => Some(format!("{}: write {only}", cause(digits, only))),
        [whole, fraction, ..] => Some(format!(
            "a number takes no comma: write {whole} without a thousands separator, or {fraction} with a decimal point"
        )),
    }
}

/// Such as `2^11` or `2**11`. A product may be a board's size, which is text.
fn is_power(typed: &str) -> bool {
    let operands = typed.split_once('^').or_else(|| typed.split_once("**"));
    operands.is_some_and(|(base, exponent)| is_digits(base.trim()) && is_digits(exponent.trim()))
}

fn cause(typed: &str, meant: &str) -> &'static str {
    let marks = typed.matches(|c: char| !c.is_ascii_digit()).count();
    if typed.starts_with('.') || typed.ends_with('.') {
        "a decimal point needs a digit on each side"
    } else if marks == 0 || marks == 1 && typed.contains('.') {
        "a number cannot begin with a zero"
    } else if !meant.contains('.') {
        "a number takes no thousands separator"
    } else if marks == 1 {
        "a number takes a decimal point, not a comma"
    } else {
        "a number takes a decimal point and no thousands separator"
    }
}

/// The numbers that `typed`, which has no sign, can mean, as TOML writes them.
fn readings(typed: &str) -> Vec<String> {
    let mut readings = Vec::new();
    // A lone point is a decimal point here, whatever it is elsewhere.
    if typed.matches('.').count() != 1 {
        readings.extend(whole_number(typed));
    }
    if let Some(at) = typed.rfind(['.', ',']) {
        let (whole, mark, fraction) = (&typed[..at], &typed[at..=at], &typed[at + 1..]);
        let whole = match whole {
            "" if !fraction.is_empty() => Some("0".into()),
            _ if whole.contains(mark) => None,
            _ => whole_number(whole),
        };
        match whole {
            Some(whole) if fraction.is_empty() && mark == "." => readings.push(whole),
            Some(whole) if is_digits(fraction) => readings.push(format!("{whole}.{fraction}")),
            _ => {}
        }
    }
    readings
}

/// The digits of a whole number, which may be in groups of three.
fn whole_number(typed: &str) -> Option<String> {
    if is_digits(typed) {
        let digits = typed.trim_start_matches('0');
        return Some(if digits.is_empty() { "0" } else { digits }.into());
    }
    let mark = typed.chars().find(|c| !c.is_ascii_digit())?;
    let groups: Vec<&str> = typed.split(mark).collect();
    let is_grouped = (matches!(mark, '.' | ',') || GROUPERS.contains(&mark))
        && groups.iter().all(|group| is_digits(group))
        && groups[0].len() <= 3
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    is_grouped.then(|| groups.concat())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
