//! What has been learnt about one set of rules, and its form in the cache.

use std::time::Duration;

use super::general::{self, GeneralNetwork};
use super::schedule::{Lesson, Schedule};
use super::tabled::{self, TabledNetwork};
use super::weights::{self, Weight, take};
use crate::ai::survey::Survey;
use crate::engine::Failure;

/// The first number of the bytes. It changes whenever the same bytes would mean another network.
const TABLED_FORMAT: u64 = 1;
const GENERAL_FORMAT: u64 = 2;
/// That of a general network which has lost its audition.
const UNTRUSTED_FORMAT: u64 = 3;

pub struct Network {
    pub model: Model,
    pub trained_for: Duration,
    /// False when the AI has been found to play better without it.
    pub is_trusted: bool,
}

pub enum Model {
    Tabled(TabledNetwork),
    General(Box<GeneralNetwork>),
}

impl Network {
    pub fn untrained(model: Model) -> Self {
        Self {
            model,
            trained_for: Duration::ZERO,
            is_trusted: true,
        }
    }

    pub fn train(&mut self, lesson: &Lesson, survey: &Survey) -> Result<(), Failure> {
        let schedule = Schedule::new(lesson, self.trained_for);
        match &self.model {
            Model::Tabled(network) => tabled::train(network, lesson, &schedule)?,
            Model::General(network) => general::train(network, survey, lesson, &schedule)?,
        }
        self.trained_for = self.trained_for.saturating_add(schedule.elapsed());
        Ok(())
    }

    fn weights(&self) -> &[Weight] {
        match &self.model {
            Model::Tabled(network) => &*network.weights,
            Model::General(network) => &*network.weights,
        }
    }

    /// Differs between networks whose weights mean different things.
    fn fingerprint(&self) -> u64 {
        match &self.model {
            Model::Tabled(network) => network.tables.fingerprint(),
            Model::General(network) => network.fingerprint(),
        }
    }

    fn format(&self) -> u64 {
        match self.model {
            Model::Tabled(_) => TABLED_FORMAT,
            Model::General(_) if self.is_trusted => GENERAL_FORMAT,
            Model::General(_) => UNTRUSTED_FORMAT,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let millis = self.trained_for.as_micros().div_ceil(1000) as u64;
        let header = [self.format(), self.fingerprint(), millis];
        let mut bytes: Vec<u8> = header.into_iter().flat_map(u64::to_le_bytes).collect();
        weights::write(self.weights(), &mut bytes);
        bytes
    }

    /// `None` unless the bytes are of such a model, which must be untrained.
    pub fn from_bytes(mut bytes: &[u8], model: Model) -> Option<Self> {
        let mut number = || take(&mut bytes).map(u64::from_le_bytes);
        let format = number()?;
        let fingerprint = number()?;
        let network = Self {
            model,
            trained_for: Duration::from_millis(number()?),
            is_trusted: format != UNTRUSTED_FORMAT,
        };
        if format != network.format() || fingerprint != network.fingerprint() {
            return None;
        }
        weights::read(network.weights(), bytes)?;
        Some(network)
    }
}
