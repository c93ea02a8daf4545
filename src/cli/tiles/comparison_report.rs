//! What `sim --compare` prints.

use serde_json::{Value as Json, json};

use super::sim_report::SimReport;
use super::table;
use crate::ai::sim::{Contrast, Difference};
use crate::text::one_line;

/// Below this, whole numbers would hide the differences.
const SMALL_SCORE: f64 = 50.0;

pub struct CaseReport {
    pub name: String,
    pub report: SimReport,
    /// With the first case. `None` for that one.
    pub contrast: Option<Contrast>,
}

pub fn json(cases: &[CaseReport]) -> Json {
    let case_json = |case: &CaseReport| {
        let mut fields = case.report.json();
        fields["name"] = json!(case.name);
        fields["difference"] = json!(case.contrast.map(
            |Contrast {
                 win_rate, score, ..
             }| json!({
                "win_rate": win_rate.mean,
                "win_rate_interval": win_rate.interval,
                "mean_score": score.mean,
                "mean_score_interval": score.interval,
            })
        ));
        fields
    };
    json!({ "cases": cases.iter().map(case_json).collect::<Json>() })
}

pub fn lines(cases: &[CaseReport]) -> Vec<String> {
    let Some(first) = cases.first() else {
        return Vec::new();
    };
    let heading = [
        "",
        "win rate",
        "against the first",
        "mean score",
        "against the first",
        "moves",
    ];
    let mut rows = vec![heading.map(String::from).to_vec()];
    let are_small = cases
        .iter()
        .all(|it| it.report.tally.mean_score().abs() < SMALL_SCORE);
    let decimals = if are_small { 2 } else { 0 };
    rows.extend(cases.iter().map(|case| row(case, decimals)));
    let mut lines = vec![format!("{} for each", first.report.title()), String::new()];
    lines.extend(table::lines(&rows));
    lines.push(String::new());
    lines.push(
        "Brackets and ± are 95% intervals. * marks a difference that chance hardly explains."
            .into(),
    );
    for case in cases {
        if case.contrast.is_some_and(|it| it.is_nil) {
            lines.push(format!(
                "{}: every game ended as in the first case. Is its mod on, and does no flag or `setup` outrank it?",
                one_line(&case.name)
            ));
        }
        let remarks = case.report.remarks().into_iter();
        lines.extend(remarks.map(|remark| format!("{}: {}", one_line(&case.name), remark.text)));
    }
    lines
}

fn row(case: &CaseReport, decimals: usize) -> Vec<String> {
    let tally = &case.report.tally;
    let mark = |it: Difference| {
        if it.interval.excludes_zero() {
            '*'
        } else {
            ' '
        }
    };
    let wins = |it: Difference| {
        let [mean, low, high] = [it.mean, it.interval.low, it.interval.high].map(|it| 100.0 * it);
        format!("{mean:+.1} ({low:+.0} to {high:+.0}){}", mark(it))
    };
    let score = |it: Difference| {
        format!(
            "{:+.decimals$} ± {:.decimals$}{}",
            it.mean,
            it.interval.high - it.mean,
            mark(it)
        )
    };
    vec![
        one_line(&case.name),
        table::rate(tally.winning()),
        case.contrast
            .map(|it| wins(it.win_rate))
            .unwrap_or_default(),
        format!(
            "{:.decimals$} ± {:.decimals$}",
            tally.mean_score(),
            tally.score_margin()
        ),
        case.contrast.map(|it| score(it.score)).unwrap_or_default(),
        format!("{:.0}", case.report.mean_moves()),
    ]
}
