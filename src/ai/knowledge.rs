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

    /// The kinds of network that may suit these rules, before any training. There is at least one.
    pub fn blank_models(&self, engine: &Engine<Tiles>) -> Result<Vec<Model>, Failure> {
        let mut models = Vec::new();
        if let Some(tables) = &self.tables {
            models.push(Model::Tabled(TabledNetwork::untrained(tables.clone())));
        }
        // Tables know only the points of merges. Under a bonus, living long still scores most, but it need not.
        if models.is_empty() || hook_with(engine, Influence::Points).is_some() {
            let network = GeneralNetwork::untrained(engine, &self.survey)?;
            models.push(Model::General(Box::new(network)));
        }
        Ok(models)
    }

    /// For each move of a simulation. A network needs less, and dear hooks leave little to think with.
    pub fn usual_thinking(&self) -> Duration {
        if self.survey.costs.are_dear() {
            Duration::from_millis(3)
        } else if self.trusted_model().is_some() {
            Duration::from_micros(500)
        } else {
            Duration::from_millis(1)
        }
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
