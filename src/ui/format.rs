//! Numbers and times as players read them.

use indicatif::HumanCount;

use crate::platform::time;
use crate::text::count;

const MINUTES_IN_A_DAY: usize = 24 * 60;

/// `12,345`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", HumanCount(number.unsigned_abs() as u64))
}

/// `1 move`, `1,200 moves`.
pub fn counted(number: impl Into<i128>, one: &str, many: &str) -> String {
    let number = number.into();
    let noun = if number == 1 { one } else { many };
    format!("{} {noun}", grouped(number))
}

/// `1.2M`, for a tile whose digits would be too small.
pub fn compact(value: i64) -> String {
    const UNITS: [char; 6] = ['k', 'M', 'G', 'T', 'P', 'E'];
    let size = value.unsigned_abs();
    if size < 1000 {
        return value.to_string();
    }
    let sign = if value < 0 { "-" } else { "" };
    let thousands = size.ilog10() / 3;
    let unit = UNITS[thousands as usize - 1];
    let tenths = size / (1000_u64.pow(thousands) / 10);
    let whole = tenths / 10;
    let tenth = tenths % 10;
    // Everyone knows 2048 as 2k and 4096 as 4k.
    if whole < 10 && tenth > 0 && unit != 'k' {
        format!("{sign}{whole}.{tenth}{unit}")
    } else {
        format!("{sign}{whole}{unit}")
    }
}

/// `3:07`, or `1h 05m`.
pub fn duration(millis: u64) -> String {
    match millis / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}h {:02}m", seconds / 3600, seconds / 60 % 60),
    }
}

/// How long ago a moment was, given in seconds since 1970.
pub fn ago(then: u64) -> String {
    let seconds = time::since_1970().as_secs().saturating_sub(then);
    let minutes = (seconds / 60) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{minutes} min ago"),
        60..MINUTES_IN_A_DAY => format!("{} ago", count(minutes / 60, "hour", "hours")),
        _ => format!("{} ago", count(minutes / MINUTES_IN_A_DAY, "day", "days")),
    }
}

/// The steps a second that autoplay and replays offer. 0 is flat out.
const SPEEDS: [f32; 8] = [1.0, 2.0, 4.0, 6.0, 10.0, 20.0, 60.0, 0.0];

pub fn speed_name(speed: f32) -> String {
    if speed == 0.0 {
        "flat out".into()
    } else {
        format!("{speed} a second")
    }
}

/// The speed `by` places from `speed`.
pub fn next_speed(speed: f32, by: i32) -> f32 {
    let flat_out = SPEEDS.len() - 1;
    let at = SPEEDS.iter().position(|&it| speed > 0.0 && it >= speed);
    let next = at.unwrap_or(flat_out).saturating_add_signed(by as isize);
    SPEEDS[next.min(flat_out)]
}

/// A message that reads on from "error:" as a sentence of its own.
pub fn sentence(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| first.to_uppercase().chain(letters).collect())
        .unwrap_or_default()
}

/// `1st`, `12th`, `23rd`.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// `Thursday 31 December`.
pub fn day_name(date: time::Date) -> String {
    date.strftime("%A %-d %B").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_tiles_are_shortened_without_rounding_up() {
        let cases = [
            (999, "999"),
            (2048, "2k"),
            (131_072, "131k"),
            (1_299_999, "1.2M"),
            (1 << 20, "1M"),
            (i64::MIN, "-9.2E"),
        ];
        for (value, text) in cases {
            assert_eq!(compact(value), text);
        }
    }
}
