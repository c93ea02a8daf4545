//! What `solve` prints for a level.

use std::time::Duration;

use serde_json::{Value as Json, json};

use crate::app::solving::{Conclusion, Solving, Verdict};
use crate::board::notation;
use crate::text::count;

pub struct LevelReport {
    pub number: usize,
    pub solving: Solving,
    pub seed: u64,
    pub time: Duration,
    pub positions: u64,
    /// Whether the search was one that tries to prove the fewest moves.
    pub is_under_mods: bool,
}

impl LevelReport {
    pub fn json(&self) -> Json {
        let result = match &self.solving.conclusion {
            Conclusion::Reached(Verdict::Solved(_)) => "solved",
            Conclusion::Reached(Verdict::Unsolvable) => "unsolvable",
            Conclusion::Reached(Verdict::Timeout) => "timeout",
            Conclusion::Reached(Verdict::Memory) => "memory",
            Conclusion::Reached(Verdict::Undecided)
            | Conclusion::Hidden
            | Conclusion::Failed { .. } => "error",
        };
        let solution = self.solving.solution();
        json!({
            "number": self.number,
            "result": result,
            "solution": self.solving.written,
            "seconds": (self.time.as_secs_f64() * 1e4).round() / 1e4,
            "moves": solution.map(|it| it.moves),
            "pushes": self.solving.pushes,
            "positions": self.positions,
            "error": self.error(),
            "shortest": solution.map(|it| it.is_shortest),
            "seed": self.solving.depends_on_seed.then_some(self.seed),
        })
    }

    fn error(&self) -> Option<String> {
        match &self.solving.conclusion {
            Conclusion::Reached(Verdict::Undecided) => Some(
                "no win was found, but an action has too many ways to pick its cells to try them all; \
                 narrow them with `allow`"
                    .into(),
            ),
            Conclusion::Reached(_) => None,
            Conclusion::Hidden => Some(
                "a mod has `imagine`, so it hides something from the player, and a solver would find that out".into(),
            ),
            Conclusion::Failed { why, steps } if steps.is_empty() => Some(why.clone()),
            Conclusion::Failed { why, steps } => Some(format!("after the moves `{}`: {why}", notation::write(steps))),
        }
    }

    pub fn text(&self) -> String {
        let seconds = self.time.as_secs_f64();
        let mut text = format!("Level {}: {}", self.number, self.outcome());
        if self.solving.depends_on_seed {
            text += &format!(", with --seed {}", self.seed);
        }
        text += &format!(" ({seconds:.2} s)");
        if let Some(written) = &self.solving.written {
            text += &format!("\n{written}");
        }
        text
    }

    fn outcome(&self) -> String {
        let Some(solution) = self.solving.solution() else {
            return match (&self.solving.conclusion, self.error()) {
                (_, Some(reason)) => format!("error: {reason}"),
                (Conclusion::Reached(Verdict::Unsolvable), _) => "unsolvable".into(),
                (Conclusion::Reached(Verdict::Memory), _) => {
                    "out of memory; --memory allows more".into()
                }
                _ => "out of time; --time allows more".into(),
            };
        };
        let mut counts = vec![count(solution.moves as usize, "move", "moves")];
        counts.extend(
            self.solving
                .pushes
                .map(|it| count(it as usize, "push", "pushes")),
        );
        let others = solution.steps.len().saturating_sub(solution.moves as usize);
        if others > 0 {
            counts.push(count(others, "other step", "other steps"));
        }
        let proof = match solution.is_shortest {
            true => ", the fewest moves possible",
            false if self.is_under_mods => ", maybe not the fewest moves",
            false => "",
        };
        format!("solved in {}{proof}", counts.join(" and "))
    }
}
