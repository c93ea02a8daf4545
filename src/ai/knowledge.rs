//! What is known about one set of rules. Threads share it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::heuristic::Heuristic;
use super::hooks::{Influence, hook_with};
use super::learn::general::GeneralNetwork;
use super::learn::tabled::TabledNetwork;
use super::learn::{Lesson, Model, Network};
use super::packed::{LineWorths, Tables};
use super::price::Prices;
use super::survey::Survey;
use crate::engine::{Engine, Failure, Game};
use crate::games::tiles::{State, Tiles};

pub struct Knowledge {
    pub(super) tables: Option<Arc<Tables>>,
    pub(super) survey: Survey,
    pub(super) heuristic: Heuristic,
    pub(super) line_worths: OnceLock<Option<LineWorths>>,
    pub network: Option<Network>,
}

impl Knowledge {
    /// `engine` must be new, so that the same is found out every time.
    pub fn new(engine: &Engine<Tiles>) -> Self {
        Self {
            survey: Survey::of(engine),
            tables: Tables::compile(engine).map(Arc::new),
            heuristic: Heuristic::new(engine.game().setup()),
            line_worths: OnceLock::new(),
            network: None,
        }
    }

    /// The best kind of network for these rules, before any training.
    pub fn blank_model(&self, engine: &Engine<Tiles>) -> Result<Model, Failure> {
        Ok(match &self.tables {
            // Tables know only the points of merges.
            Some(tables) if hook_with(engine, Influence::Points).is_none() => {
                Model::Tabled(TabledNetwork::untrained(tables.clone()))
            }
            _ => Model::General(Box::new(GeneralNetwork::untrained(engine, &self.survey)?)),
        })
    }

    /// Trains the network, if there is one.
    pub fn study(&mut self, lesson: &Lesson) -> Result<(), Failure> {
        let network = self.network.as_mut();
        network.map_or(Ok(()), |network| network.train(lesson, &self.survey))
    }

    pub(super) fn trusted_model(&self) -> Option<&Model> {
        let network = self.network.as_ref().filter(|it| it.is_trusted)?;
        Some(&network.model)
    }

    /// How many steps of the engine `work` pays for.
    pub(super) fn steps_in(&self, work: Duration, engine: &Engine<Tiles>) -> u64 {
        let (width, height) = engine.size();
        let prices = Prices::new(self.survey.costs, width * height);
        (work.as_nanos() / u128::from(prices.step + prices.glance)) as u64
    }

    pub(super) fn prices(&self, engine: &Engine<Tiles>, state: &State) -> Prices {
        let mut prices = Prices::new(self.survey.costs, state.board.cells().len());
        if let Some(Model::General(network)) = self.trusted_model() {
            prices.glance = network.nanos() * engine.game().headings(state).len().max(1) as u64;
        }
        prices
    }
}
