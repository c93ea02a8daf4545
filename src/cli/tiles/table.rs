//! Figures as text for people.

use crate::ai::sim::Rate;

/// Lines of columns. The first is aligned to the left, and the others to the right.
pub fn lines(rows: &[Vec<String>]) -> Vec<String> {
    let width_of = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len))
        .map(width_of)
        .collect();
    let line_of = |row: &Vec<String>| {
        let mut line = String::new();
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            line += &match column {
                0 => format!("  {cell:<width$}"),
                _ => format!("  {cell:>width$}"),
            };
        }
        line.trim_end().to_owned()
    };
    rows.iter().map(line_of).collect()
}

/// Never rounds to none or all, since whether anyone won is the point.
pub fn percent(share: f64) -> String {
    let percent = share * 100.0;
    if percent > 0.0 && percent < 0.05 {
        "<0.1%".into()
    } else if (99.95..100.0).contains(&percent) {
        ">99.9%".into()
    } else {
        format!("{percent:.1}%")
    }
}

/// With its interval.
pub fn rate(rate: Rate) -> String {
    if rate.tries == 0 {
        return "-".into();
    }
    let interval = rate.interval();
    let (low, high) = (100.0 * interval.low, 100.0 * interval.high);
    format!("{} ({low:.0} to {high:.0})", percent(rate.share()))
}
