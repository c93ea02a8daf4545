//! Steps that do the same as others, such as the clicks on one column of a game in which tiles drop.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::Step;

/// In how many positions two steps must have agreed, and never differed.
const FEWEST_AGREEMENTS: u32 = 5;
/// A line of the largest board, and a key for it.
const MOST_SUSPECTS: usize = 33;

/// A step that was made, and a hash of where it led.
pub struct Trial {
    pub step: Step,
    pub result: u64,
}

/// It goes by experience, so it can be wrong. A search uses it to choose what to try first.
#[derive(Clone, Default)]
pub struct Twins {
    /// For each step, those that have never led anywhere else.
    suspects: FxHashMap<Step, Vec<Suspect>>,
    /// Whether a drag does what the opposite drag does, taking all of an action's drags together.
    reversals: FxHashMap<String, Agreement>,
}

#[derive(Clone)]
struct Suspect {
    step: Step,
    agreements: u32,
}

#[derive(Clone, Copy, Default)]
struct Agreement {
    same: u32,
    different: u32,
}

impl Twins {
    /// Takes all the steps that were made from one position, under the same chance.
    pub fn observe(&mut self, trials: &[Trial]) {
        let results: FxHashMap<&Step, u64> =
            trials.iter().map(|it| (&it.step, it.result)).collect();
        for trial in trials {
            let alike = || {
                let alike = trials.iter().filter(|it| it.result == trial.result);
                let others = alike.filter(|it| it.step != trial.step).take(MOST_SUSPECTS);
                others.map(|it| Suspect::new(&it.step)).collect()
            };
            let suspects = self
                .suspects
                .entry(trial.step.clone())
                .or_insert_with(alike);
            suspects.retain_mut(|suspect| match results.get(&suspect.step) {
                Some(&result) => {
                    suspect.agreements += 1;
                    result == trial.result
                }
                None => true,
            });
            if let Some((name, reverse)) = reversed(&trial.step) {
                let agreement = self.reversals.entry(name.to_owned()).or_default();
                if results.get(&reverse) == Some(&trial.result) {
                    agreement.same += 1;
                } else {
                    agreement.different += 1;
                }
            }
        }
    }

    /// Takes out of `steps` each that is the twin of an earlier one, and returns those.
    pub fn set_aside(&self, steps: &mut Vec<Step>) -> Vec<Step> {
        if self.suspects.is_empty() {
            return Vec::new();
        }
        let mut kept = FxHashSet::default();
        let is_spare = |step: &mut Step| {
            let has_twin = self.twins_of(step).any(|twin| kept.contains(&twin));
            if !has_twin {
                kept.insert(step.clone());
            }
            has_twin
        };
        steps.extract_if(.., is_spare).collect()
    }

    fn twins_of(&self, step: &Step) -> impl Iterator<Item = Step> {
        let suspects = self.suspects.get(step).into_iter().flatten();
        let proven = suspects.filter(|it| it.agreements >= FEWEST_AGREEMENTS);
        let is_reversible = |name: &str| {
            let agreement = self.reversals.get(name);
            agreement.is_some_and(|it| it.same >= 4 * FEWEST_AGREEMENTS && it.different == 0)
        };
        let reverse = reversed(step).filter(|(name, _)| is_reversible(name));
        proven
            .map(|it| it.step.clone())
            .chain(reverse.map(|(_, step)| step))
    }
}

impl Suspect {
    fn new(step: &Step) -> Self {
        Self {
            step: step.clone(),
            agreements: 0,
        }
    }
}

/// For a step with two cells, its action's name and the step with the cells the other way round.
fn reversed(step: &Step) -> Option<(&str, Step)> {
    let Step::Named(named) = step else {
        return None;
    };
    let &[from, to] = &named.cells[..] else {
        return None;
    };
    Some((&named.name, Step::action(&named.name, vec![to, from])))
}
