//! A step that the search may advise.

use rustc_hash::FxHashSet;

use crate::board::Step;
use crate::engine::Role;

/// A network has already averaged over chance, so its word counts as this many samples.
const SAMPLES_IN_A_PRIOR: f64 = 2.0;

pub struct Choice {
    pub step: Step,
    pub role: Role,
    /// Less the price.
    pub worth: f64,
    pub price: f64,
    /// What a network expects of it, without a search.
    pub prior: Option<f64>,
    /// Of its first result.
    pub outcome: u64,
}

impl Choice {
    /// Takes up what a search with so many samples has found.
    pub fn revalue(&mut self, found: f64, samples: u64) {
        let prior_share = SAMPLES_IN_A_PRIOR / (SAMPLES_IN_A_PRIOR + samples as f64);
        self.worth = match self.prior {
            Some(prior) => prior_share * prior + (1.0 - prior_share) * found,
            None => found,
        };
    }
}

/// Leaves the best first. Of steps that had the same result, one stands for all.
pub fn keep_best(choices: &mut Vec<Choice>, most: usize) {
    choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut outcomes = FxHashSet::default();
    choices.retain(|choice| outcomes.insert(choice.outcome));
    choices.truncate(most);
}
