//! What a position is worth to a search that began at another.

use super::knowledge::Knowledge;
use super::learn::Model;
use super::learn::general::{Account, Judge, Preview};
use super::learn::tabled::TabledNetwork;
use super::opinion::Opinion;
use crate::engine::{Engine, Failure, Hook, Role};
use crate::games::tiles::{Best, State, Tiles};

/// The share of the stake that an aid must gain, since what it uses up cannot be seen.
const AID_PRICE: f64 = 0.02;
/// Beside a mod's `estimate`, the AI's own opinion only breaks ties.
const TIE_BREAK: f64 = 1e-7;
/// An estimate has a scale of its own, and a win or a loss must outweigh any.
const ESTIMATED_STAKE: f64 = 1e7;

pub struct Appraiser<'a> {
    engine: &'a Engine<Tiles>,
    opinion: Opinion<'a>,
    guide: Guide<'a>,
    /// What winning adds and losing takes away.
    stake: f64,
    root_moves: u64,
    was_won: bool,
    /// Whether a win is worth more the sooner it comes.
    is_in_a_hurry: bool,
}

/// Whose word counts.
enum Guide<'a> {
    Opinion,
    /// A mod's, which was this where the search began.
    Estimate(f64),
    /// The opinion stands in for it on a board that has outgrown its tables.
    Tabled(&'a TabledNetwork),
    General {
        judge: Box<Judge<'a>>,
        root: Account,
    },
}

impl<'a> Appraiser<'a> {
    pub fn new(
        engine: &'a Engine<Tiles>,
        knowledge: &'a Knowledge,
        root: &State,
    ) -> Result<Self, Failure> {
        let opinion = Opinion::new(engine, &knowledge.heuristic, root)?;
        let mut guide = match knowledge.trusted_model() {
            Some(Model::Tabled(network)) => Guide::Tabled(network),
            Some(Model::General(network)) => {
                let judge = Box::new(Judge::new(engine, network));
                let root = judge.account(root);
                Guide::General { judge, root }
            }
            None => estimate(engine, root)?.map_or(Guide::Opinion, Guide::Estimate),
        };
        let stake = match &mut guide {
            Guide::Opinion | Guide::Tabled(_) => opinion.stake,
            Guide::Estimate(estimate) => ESTIMATED_STAKE * (1.0 + estimate.abs()),
            Guide::General { judge, .. } => 1.0 + f64::from(judge.outlook(root)?.abs()),
        };
        Ok(Self {
            is_in_a_hurry: engine.rules_in(root)?.setup().best == Best::Moves
                || engine.actions_in_role(root, Role::Move).next().is_some()
                || matches!(guide, Guide::Estimate(_)),
            engine,
            opinion,
            guide,
            stake,
            root_moves: root.moves,
            was_won: root.standing.won,
        })
    }

    /// What is taken off the worth of using an aid, which leads to `next`.
    pub fn aid_price(&self, next: &State) -> Result<f64, Failure> {
        Ok(match self.guide {
            // One that does nothing for the estimate could be used for ever, as a way not to move.
            Guide::Estimate(before) if estimate(self.engine, next)? != Some(before) => {
                TIE_BREAK * AID_PRICE * self.opinion.stake
            }
            _ => AID_PRICE * self.stake,
        })
    }

    /// See [`Judge::previews`]. There are none without a general network.
    pub fn previews(&mut self, state: &State) -> Result<&[Preview], Failure> {
        match &mut self.guide {
            Guide::General { judge, .. } => judge.previews(state),
            _ => Ok(&[]),
        }
    }

    pub fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        let position = self.position(state)?;
        if state.standing.won && !self.was_won {
            Ok(position + self.stake + self.haste(state) * self.stake)
        } else if state.standing.over {
            Ok(position - self.stake)
        } else {
            Ok(position)
        }
    }

    fn position(&mut self, state: &State) -> Result<f64, Failure> {
        match &mut self.guide {
            Guide::Opinion => self.opinion.of(state),
            Guide::Estimate(_) => {
                let own = self.opinion.of(state)?;
                Ok(estimate(self.engine, state)?.map_or(own, |it| it + TIE_BREAK * own))
            }
            Guide::Tabled(network) => match network.tables.pack_position(state) {
                Some(board) => {
                    let to_come = network.best_move(board).map_or(0.0, |best| best.worth);
                    Ok(self.opinion.points(state, to_come as i64))
                }
                None => self.opinion.of(state),
            },
            Guide::General { judge, root } => Ok(judge.worth_since(*root, state)?.into()),
        }
    }

    /// Without it, a win that is always one move away can be put off for ever.
    fn haste(&self, state: &State) -> f64 {
        if self.is_in_a_hurry {
            8.0 / (1 + state.moves.saturating_sub(self.root_moves)) as f64
        } else {
            0.0
        }
    }
}

fn estimate(engine: &Engine<Tiles>, state: &State) -> Result<Option<f64>, Failure> {
    if engine.defines(Hook::Estimate) {
        engine.estimate(state)
    } else {
        Ok(None)
    }
}
