//! The value function: a sum of weights, one for each feature of a position.

use super::aim::Aim;
use super::codes::Codes;
use super::layout::Layout;
use crate::ai::hooks::{Influence, hook_with};
use crate::ai::learn::weights::{self, Weight};
use crate::ai::survey::Survey;
use crate::board::CellIndex;
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::Tiles;
use crate::random::mix;

/// 128 MB, of which only what is written takes memory.
const WEIGHTS: usize = 1 << 25;
/// The last of them are for hashed features.
const HASHED: usize = 1 << 18;

/// A weight's place, before it is wrapped around.
pub type Feature = u32;

pub struct GeneralNetwork {
    pub(in crate::ai::learn) weights: Box<[Weight; WEIGHTS]>,
    pub(super) layout: Layout,
    pub(super) codes: Codes,
    pub(super) aim: Aim,
    /// The board's width and height, as the layout has them.
    pub(super) size: (usize, usize),
    /// Whether the tiles tell the whole story, so that mods' data can be ignored and the rules are as
    /// symmetric as the board.
    pub(super) is_plain: bool,
    /// Whether the built-in slide shows most of what a direction does.
    pub(super) can_preview_slides: bool,
}

impl GeneralNetwork {
    pub fn untrained(engine: &Engine<Tiles>, survey: &Survey) -> Result<Self, Failure> {
        let rules = engine.first_rules();
        let codes = Codes::new(engine, &survey.tiles)?;
        let has_hook = |influence| hook_with(engine, influence).is_some();
        let is_plain = ![Influence::Board, Influence::Points, Influence::Ending]
            .into_iter()
            .any(has_hook)
            && engine.actions().is_empty()
            && !engine.mods().merge_uses_state();
        Ok(Self {
            weights: weights::zeroed(),
            layout: Layout::new(&rules, codes.count(), is_plain),
            codes,
            aim: Aim::of(engine),
            size: engine.size(),
            is_plain,
            can_preview_slides: !engine.defines(Hook::Slide),
        })
    }

    /// Whether the goal has a part in what would be learnt.
    pub fn depends_on_goal(engine: &Engine<Tiles>) -> bool {
        Aim::of(engine).counts_win()
    }

    pub(in crate::ai::learn) fn fingerprint(&self) -> u64 {
        let tuples = self.layout.tuples.iter();
        let cells = tuples.flat_map(|it| it.cells).map(u64::from);
        cells.fold(self.codes.fingerprint(), mix)
    }

    /// The nominal price of judging one board.
    pub fn nanos(&self) -> u64 {
        100 + 5 * self.layout.tuples.len() as u64
    }

    /// `codes` has one for each place of the layout, and then an empty one.
    #[inline]
    pub(super) fn add_tuples(&self, codes: &[u8], features: &mut Vec<Feature>) {
        let count = self.codes.count();
        let push_code =
            |index: u32, &cell: &CellIndex| index * count + u32::from(codes[usize::from(cell)]);
        features.extend(self.layout.tuples.iter().map(|tuple| {
            let index = tuple.cells.iter().fold(0, push_code);
            tuple.start.wrapping_add(index)
        }));
    }

    pub(super) fn hashed(hash: u64) -> Feature {
        (WEIGHTS - 1 - hash as usize % HASHED) as Feature
    }

    #[inline]
    fn weight(&self, feature: Feature) -> &Weight {
        &self.weights[feature as usize % WEIGHTS]
    }

    #[inline]
    pub(super) fn worth(&self, features: &[Feature]) -> f32 {
        let (fours, rest) = features.as_chunks::<4>();
        let mut sums = [0.0; 4];
        for four in fours {
            for (sum, &feature) in sums.iter_mut().zip(four) {
                *sum += self.weight(feature).get();
            }
        }
        let rest = rest.iter().map(|&feature| self.weight(feature).get());
        self.aim.usual_worth() + sums.into_iter().chain(rest).sum::<f32>()
    }

    /// Moves the worth by about `rate` of the way to `target`, and returns what it has become.
    pub(super) fn learn(&self, features: &[Feature], target: f32, rate: f32) -> f32 {
        let worth = self.worth(features);
        let error = target - worth;
        let add = |amount: f32| {
            for &feature in features {
                let weight = self.weight(feature);
                weight.set(weight.get() + amount);
            }
        };
        let share = rate * error / features.len() as f32;
        add(share);
        // On a sparse or symmetric board one weight counts several times. Left alone, the overshoot diverges.
        let changed = self.worth(features) - worth;
        if changed.abs() > error.abs() {
            add(share * (error - changed) / changed);
            return target;
        }
        worth + changed
    }
}
