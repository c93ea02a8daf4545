//! Numbers and times as players read them.

use crate::text::count;

/// `12,345`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let sign = if number < 0 { "-" } else { "" };
    format!(
        "{sign}{}",
        indicatif::HumanCount(number.unsigned_abs() as u64)
    )
}

/// `1 move`, `1,200 moves`.
pub fn counted(number: impl Into<i128>, one: &str, many: &str) -> String {
    let number = number.into();
    format!(
        "{} {}",
        grouped(number),
        if number == 1 { one } else { many }
    )
}

/// `1.2M`, for a tile whose digits would be too small.
pub fn compact(value: i64) -> String {
    let (sign, size) = (if value < 0 { "-" } else { "" }, value.unsigned_abs());
    let thousands = size.checked_ilog10().unwrap_or(0) / 3;
    let Some(unit) = thousands
        .checked_sub(1)
        .map(|at| ['k', 'M', 'G', 'T', 'P', 'E'][at as usize])
    else {
        return value.to_string();
    };
    match size / (1000_u64.pow(thousands) / 10) {
        tenths @ ..100 if tenths % 10 > 0 && thousands > 1 => {
            format!("{sign}{}.{}{unit}", tenths / 10, tenths % 10)
        }
        tenths => format!("{sign}{}{unit}", tenths / 10),
    }
}

pub fn duration(millis: u64) -> String {
    match millis / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}h {:02}m", seconds / 3600, seconds / 60 % 60),
    }
}

/// How long before now a time was, given in seconds since 1970.
pub fn ago(time: u64) -> String {
    match (crate::app::now().saturating_sub(time) / 60) as usize {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", count(minutes / 60, "hour", "hours")),
        minutes => format!("{} ago", count(minutes / 1440, "day", "days")),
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
    let at = SPEEDS
        .iter()
        .position(|&it| speed > 0.0 && it >= speed)
        .unwrap_or(SPEEDS.len() - 1);
    SPEEDS[at.saturating_add_signed(by as isize).min(SPEEDS.len() - 1)]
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
