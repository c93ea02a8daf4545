//! The steps that a position offers, listed or sampled. A mod may still refuse any of them.

use super::{Audience, Engine};
use crate::board::{Pos, Step};
use crate::engine::action::{Action, Gesture};
use crate::engine::failure::Failure;
use crate::engine::game::Game;
use crate::engine::state::GameState;
use crate::random::Random;

/// An action with more ways to pick its cells than this gets a sample of them.
const MOST_PICKS: usize = 1024;

/// What an action is to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The game is played with it: it counts as a move, or the game has no moves of any kind.
    Move,
    /// A help beside the moves, which is likely to use something up.
    Aid,
}

/// All that can be tried in a position.
pub struct Offer {
    pub steps: Vec<Step>,
    /// Whether some ways to pick cells are left out.
    pub is_sample: bool,
}

/// The cells of one step, in the order in which they are picked.
type Picks = Vec<Pos>;

impl<G: Game> Engine<G> {
    /// The answers to the open question, or else a step in each direction.
    pub fn plain_steps(&self, state: &G::State) -> Vec<Step> {
        let mut steps = Vec::new();
        self.add_plain_steps(state, &mut steps);
        steps
    }

    /// [`Self::plain_steps`], for a caller that keeps its list from one turn to the next.
    #[inline]
    pub fn add_plain_steps(&self, state: &G::State, steps: &mut Vec<Step>) {
        match state.standing().question() {
            Some(question) => steps.extend((1..=question.options.len()).map(Step::Answer)),
            None => {
                for &heading in self.game.headings(state).iter() {
                    steps.push(Step::toward(heading));
                }
            }
        }
    }

    pub fn role_of(&self, state: &G::State, action: &Action) -> Role {
        let has_moves = || {
            self.actions().iter().any(|other| other.is_move)
                || !self.game.headings(state).is_empty()
        };
        if action.is_move || !has_moves() {
            Role::Move
        } else {
            Role::Aid
        }
    }

    /// The places among [`Self::actions`] of those that have `role`, enabled or not.
    pub fn actions_in_role(&self, state: &G::State, role: Role) -> impl Iterator<Item = usize> {
        let all = 0..self.actions().len();
        all.filter(move |&action| self.role_of(state, &self.actions()[action]) == role)
    }

    /// The steps of the enabled actions that have `role`, in an order drawn from `random`.
    pub fn action_steps(
        &self,
        state: &G::State,
        role: Role,
        random: &mut Random,
    ) -> Result<Vec<Step>, Failure> {
        let actions = self.actions_in_role(state, role);
        let mut steps = self.steps_of(state, actions, MOST_PICKS, random)?.steps;
        random.shuffle(&mut steps);
        Ok(steps)
    }

    /// The plain steps, and those of every enabled action. One with more than `most_picks` gets a sample.
    pub fn every_step(
        &self,
        state: &G::State,
        most_picks: usize,
        random: &mut Random,
    ) -> Result<Offer, Failure> {
        let mut offer = self.steps_of(state, 0..self.actions().len(), most_picks, random)?;
        offer.steps.splice(..0, self.plain_steps(state));
        Ok(offer)
    }

    fn steps_of(
        &self,
        state: &G::State,
        actions: impl Iterator<Item = usize>,
        most_picks: usize,
        random: &mut Random,
    ) -> Result<Offer, Failure> {
        let mut offer = Offer {
            steps: Vec::new(),
            is_sample: false,
        };
        for action in actions {
            let Some(picker) = Picker::new(self, state, action)? else {
                continue;
            };
            let ways = match picker.every_way(most_picks)? {
                Some(ways) => ways,
                None => {
                    offer.is_sample = true;
                    picker.some_ways(random)?
                }
            };
            offer
                .steps
                .extend(ways.into_iter().filter_map(|picks| picker.step(picks)));
        }
        Ok(offer)
    }

    /// One step of an action, without listing them all. `None` when it is not enabled, or when the cells
    /// that were drawn lead nowhere.
    pub fn random_action_step(
        &self,
        state: &G::State,
        action: usize,
        random: &mut Random,
    ) -> Result<Option<Step>, Failure> {
        let Some(picker) = Picker::new(self, state, action)? else {
            return Ok(None);
        };
        let mut ways = picker.walk(random)?;
        if ways.is_empty() {
            return Ok(None);
        }
        Ok(picker.step(ways.swap_remove(random.index(ways.len()))))
    }
}

/// Picks cells for one enabled action, as its gesture and its `allow` permit.
struct Picker<'a, G: Game> {
    engine: &'a Engine<G>,
    state: &'a G::State,
    index: usize,
    action: &'a Action,
}

impl<'a, G: Game> Picker<'a, G> {
    fn new(
        engine: &'a Engine<G>,
        state: &'a G::State,
        index: usize,
    ) -> Result<Option<Self>, Failure> {
        let action = &engine.actions()[index];
        let has_room = action.cells <= engine.places_after(state, index, &[]).len();
        let is_usable = has_room && engine.is_enabled(state, index)?;
        Ok(is_usable.then_some(Self {
            engine,
            state,
            index,
            action,
        }))
    }

    /// `None` when a cell is picked twice.
    fn step(&self, picks: Picks) -> Option<Step> {
        let are_distinct = (1..picks.len()).all(|n| !picks[..n].contains(&picks[n]));
        are_distinct.then(|| Step::action(self.action.name, picks))
    }

    fn is_whole(&self, picked: &[Pos]) -> bool {
        self.action.cell_counts().contains(&picked.len())
    }

    fn candidates(&self, picked: &[Pos]) -> Vec<Pos> {
        self.engine.places_after(self.state, self.index, picked)
    }

    /// `None` when there are more than `most`.
    fn every_way(&self, most: usize) -> Result<Option<Vec<Picks>>, Failure> {
        let mut whole = Vec::new();
        let mut begun = vec![Picks::new()];
        while !begun.is_empty() {
            let mut longer = Vec::new();
            for picked in &begun {
                for cell in self.allowed_after(picked)? {
                    longer.push([picked, &[cell][..]].concat());
                }
                if whole.len() + longer.len() > most {
                    return Ok(None);
                }
            }
            whole.extend(begun.into_iter().filter(|picked| self.is_whole(picked)));
            begun = longer;
        }
        // The AI's seeded games depend on this order.
        whole.sort_by(|a, b| a.iter().rev().cmp(b.iter().rev()));
        Ok(Some(whole))
    }

    fn allowed_after(&self, picked: &[Pos]) -> Result<Vec<Pos>, Failure> {
        let candidates = self.candidates(picked);
        if candidates.is_empty() {
            return Ok(candidates);
        }
        self.engine
            .allowed_among(self.state, self.index, candidates, picked)
    }

    fn some_ways(&self, random: &mut Random) -> Result<Vec<Picks>, Failure> {
        let mut ways = Vec::new();
        for _ in 0..MOST_PICKS {
            ways.extend(self.walk(random)?);
            if ways.len() >= MOST_PICKS {
                break;
            }
        }
        ways.truncate(MOST_PICKS);
        if self.action.gesture == Some(Gesture::Drag) {
            ways.extend(self.drags_to_neighbours()?);
        }
        Ok(ways)
    }

    /// These are often the only drags that `run` accepts, and a sample would miss most of them.
    fn drags_to_neighbours(&self) -> Result<Vec<Picks>, Failure> {
        let Self {
            engine,
            state,
            index,
            ..
        } = *self;
        let mut drags = Vec::new();
        for from in self.allowed_after(&[])? {
            let neighbours = engine.game.tiling().neighbours(from);
            for to in engine.allowed_among(state, index, neighbours, &[from])? {
                drags.push(vec![from, to]);
            }
        }
        Ok(drags)
    }

    /// Picks at random for as long as it can, and gives every whole step on the way. Only a path has several.
    fn walk(&self, random: &mut Random) -> Result<Vec<Picks>, Failure> {
        let mut whole = Vec::new();
        let mut picked = Picks::new();
        loop {
            if self.is_whole(&picked) {
                whole.push(picked.clone());
            }
            match self.any_after(&picked, random)? {
                Some(cell) => picked.push(cell),
                None => return Ok(whole),
            }
        }
    }

    fn any_after(&self, picked: &[Pos], random: &mut Random) -> Result<Option<Pos>, Failure> {
        let mut candidates = self.candidates(picked);
        let mut turn = self.engine.begin(self.state, Audience::Nobody)?;
        while !candidates.is_empty() {
            let cell = candidates.swap_remove(random.index(candidates.len()));
            if self.engine.allows(&mut turn, self.index, cell, picked)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }
}
