//! Numbers and times as players read them.

use crate::app::medal::Medal;
use crate::board::Pos;
use crate::platform::time;
pub use crate::ui::words::grouped;
use crate::ui::words::said;

const MINUTES_IN_A_DAY: u64 = 24 * 60;
/// More would take a screen reader too long.
const MOST_PLACES: usize = 30;

/// `1 move`, `1,200 moves`.
pub fn moves(count: impl Into<i128>) -> String {
    tr!("count-moves", count = count.into())
}

pub fn points(count: i64) -> String {
    tr!("count-points", count = count)
}

/// `column 2, row 1; column 3, row 4`.
pub fn places(all: impl IntoIterator<Item = Pos>) -> String {
    let in_words = |pos: Pos| {
        tr!(
            "spoken-place",
            column = i64::from(pos.x) + 1,
            row = i64::from(pos.y) + 1
        )
    };
    let places: Vec<String> = all.into_iter().take(MOST_PLACES).map(in_words).collect();
    places.join("; ")
}

/// In small letters, where the language has them.
pub fn medal_name(medal: Medal) -> String {
    said(medal.name())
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
        seconds => tr!(
            "time-hours",
            hours = seconds / 3600,
            minutes = format!("{:02}", seconds / 60 % 60)
        ),
    }
}

/// How long ago a moment was, given in seconds since 1970.
pub fn ago(then: u64) -> String {
    let seconds = time::since_1970().as_secs().saturating_sub(then);
    let minutes = seconds / 60;
    match minutes {
        0 => tr!("ago-now").into(),
        1..60 => tr!("ago-minutes", count = minutes),
        60..MINUTES_IN_A_DAY => tr!("ago-hours", count = minutes / 60),
        _ => tr!("ago-days", count = minutes / MINUTES_IN_A_DAY),
    }
}

/// The steps a second that autoplay and replays offer. 0 is flat out.
const SPEEDS: [f32; 8] = [1.0, 2.0, 4.0, 6.0, 10.0, 20.0, 60.0, 0.0];

pub fn speed_name(speed: f32) -> String {
    if speed == 0.0 {
        tr!("speed-flat-out").into()
    } else {
        tr!("speed-steps", speed = speed.to_string())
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

/// `Thursday 31 December`.
pub fn day_name(date: time::Date) -> String {
    let weekday = tr!("weekday", number = date.weekday().to_monday_one_offset());
    tr!(
        "date-day",
        weekday = weekday,
        day = date.day(),
        month = tr!("month", number = date.month())
    )
}

/// `December 2026`.
pub fn month_name(date: time::Date) -> String {
    tr!(
        "date-month",
        month = tr!("month", number = date.month()),
        year = date.year().to_string()
    )
}

/// `Hint: T`.
pub fn labelled(label: &str, text: &str) -> String {
    tr!("labelled", label = label, text = text)
}

/// `a or b`.
pub fn either(options: impl IntoIterator<Item = String>) -> String {
    let join = |first, second| tr!("either", first = first, second = second);
    options.into_iter().reduce(join).unwrap_or_default()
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
