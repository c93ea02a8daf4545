//! What `sim` prints about mods' questions.

use serde_json::{Value as Json, json};

use super::table;
use crate::ai::sim::{Answers, OptionName, OptionTally, Rate};
use crate::text::{clip, one_line};

const LONGEST_LABEL: usize = 30;
const MOST_ROWS: usize = 100;

struct Row<'a> {
    name: &'a OptionName,
    tally: &'a OptionTally,
}

/// For each question, its options, the most often taken first.
fn by_question(answers: &Answers) -> Vec<Vec<Row<'_>>> {
    let mut questions: Vec<Vec<Row>> = Vec::new();
    for (name, tally) in answers.iter() {
        let row = Row { name, tally };
        match questions.last_mut() {
            Some(rows) if rows[0].name.question == name.question => rows.push(row),
            _ => questions.push(vec![row]),
        }
    }
    for rows in &mut questions {
        rows.sort_by(|a, b| taking(b.tally).share().total_cmp(&taking(a.tally).share()));
    }
    questions
}

fn taking(tally: &OptionTally) -> Rate {
    Rate {
        hits: tally.taken,
        tries: tally.offered,
    }
}

pub fn json(answers: &Answers) -> Json {
    let share = |rate: Rate| (rate.tries > 0).then(|| rate.share());
    let interval = |rate: Rate| (rate.tries > 0).then(|| rate.interval());
    let option = |&Row { name, tally }: &Row| {
        json!({
            "label": name.label,
            "offered": tally.offered,
            "taken": tally.taken,
            "games": tally.with.tries,
            "win_rate": share(tally.with),
            "win_rate_interval": interval(tally.with),
            "games_without": tally.without.tries,
            "win_rate_without": share(tally.without),
            "win_rate_without_interval": interval(tally.without),
        })
    };
    let question = |rows: &Vec<Row>| {
        let options: Json = rows.iter().map(option).collect();
        json!({ "name": rows[0].name.question, "options": options })
    };
    by_question(answers).iter().map(question).collect()
}

pub fn lines(answers: &Answers) -> Vec<String> {
    let shown = |text: &str| clip(&one_line(text), LONGEST_LABEL);
    let mut lines = Vec::new();
    for rows in by_question(answers) {
        let heading = [
            "option",
            "offered",
            "taken",
            "",
            "wins when taken",
            "when passed over",
        ];
        let mut cells = vec![heading.map(String::from).to_vec()];
        for Row { name, tally } in rows.iter().take(MOST_ROWS) {
            cells.push(vec![
                shown(&name.label),
                tally.offered.to_string(),
                tally.taken.to_string(),
                table::percent(taking(tally).share()),
                table::rate(tally.with),
                table::rate(tally.without),
            ]);
        }
        lines.push(String::new());
        lines.push(format!("Question `{}`", shown(&rows[0].name.question)));
        lines.extend(table::lines(&cells));
        if rows.len() > MOST_ROWS {
            lines.push(format!(
                "  and {} more, which --json lists",
                rows.len() - MOST_ROWS
            ));
        }
    }
    lines
}
