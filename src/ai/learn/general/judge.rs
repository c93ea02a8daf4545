//! One thread's use of the network.

use super::aim::Account;
use super::codes::EMPTY;
use super::network::{Feature, GeneralNetwork};
use super::notes::{self, Sight, Slide};
use crate::board::{Heading, Pos};
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Cell, RulesInForce, State, Tiles};

/// Data on the board is rare, so each of its features counts this many times, and is learnt that much sooner.
const DATA_EMPHASIS: usize = 3;

/// A direction, as far as can be told from the built-in slide, without the cost of any hook.
#[derive(Clone, Copy)]
pub struct Preview {
    pub heading: Heading,
    /// The part of `worth` that the slide itself earns.
    pub(super) earned: f32,
    pub worth: f32,
}

pub struct Judge<'a> {
    engine: &'a Engine<Tiles>,
    network: &'a GeneralNetwork,
    /// Of the position that was last looked at, the best first.
    previews: Vec<Preview>,
    /// The features of each direction's slide.
    slid: Vec<Vec<Feature>>,
    still: Vec<Feature>,
    cells: Vec<Cell>,
    codes: Vec<u8>,
    values: Vec<u64>,
    ways: Vec<Heading>,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a Engine<Tiles>, network: &'a GeneralNetwork) -> Self {
        Self {
            engine,
            network,
            previews: Vec::new(),
            slid: Vec::new(),
            still: Vec::new(),
            cells: Vec::new(),
            codes: vec![EMPTY; usize::from(network.layout.nowhere) + 1],
            values: Vec::new(),
            ways: Vec::new(),
        }
    }

    pub fn account(&self, state: &State) -> Account {
        self.network.aim.account(&self.network.codes, state)
    }

    /// What was earned on the way to `state`, and all that is expected after it.
    pub fn worth_since(&mut self, before: Account, state: &State) -> Result<f32, Failure> {
        let reward = self.network.aim.reward(before, self.account(state));
        Ok(reward + self.outlook(state)?)
    }

    /// The rewards that are expected from here on.
    pub fn outlook(&mut self, state: &State) -> Result<f32, Failure> {
        if state.standing.over {
            return Ok(0.0);
        }
        let network = self.network;
        Ok(match self.previews(state)?.first() {
            Some(best) => best.worth,
            None => network.worth(self.features_of_board(state)),
        })
    }

    /// The best first. There are none where nothing slides, or a mod makes the moves, or a question is open.
    pub fn previews(&mut self, state: &State) -> Result<&[Preview], Failure> {
        self.previews.clear();
        if !self.network.can_preview_slides || state.standing.question().is_some() {
            return Ok(&self.previews);
        }
        let rules = self.engine.rules_in(state)?;
        rules.headings().clone_into(&mut self.ways);
        self.slid.resize_with(self.ways.len(), Vec::new);
        self.gather_values(state);
        for way in 0..self.ways.len() {
            self.preview(&rules, state, way)?;
        }
        self.previews.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Ok(&self.previews)
    }

    #[inline]
    fn preview(&mut self, rules: &RulesInForce, state: &State, way: usize) -> Result<(), Failure> {
        let heading = self.ways[way];
        state.board.cells().clone_into(&mut self.cells);
        let slid = rules.slider().slide(&mut self.cells, heading)?;
        if !slid.has_moved {
            return Ok(());
        }
        let mut features = std::mem::take(&mut self.slid[way]);
        let points = slid.points;
        self.fill(&mut features, state, Some(Slide { way, points }));
        let earned = self.network.aim.of_merges(points);
        self.previews.push(Preview {
            heading,
            earned,
            worth: earned + self.network.worth(&features),
        });
        self.slid[way] = features;
        Ok(())
    }

    /// One of the last [`Self::previews`], by its place among them.
    pub(super) fn previewed(&self, rank: usize) -> Option<(Preview, &[Feature])> {
        let preview = *self.previews.get(rank)?;
        let way = self.ways.iter().position(|&it| it == preview.heading)?;
        Some((preview, &self.slid[way]))
    }

    pub(super) fn features_of_board(&mut self, state: &State) -> &[Feature] {
        state.board.cells().clone_into(&mut self.cells);
        self.gather_values(state);
        let mut features = std::mem::take(&mut self.still);
        self.fill(&mut features, state, None);
        self.still = features;
        &self.still
    }

    fn gather_values(&mut self, state: &State) {
        if !self.network.is_plain {
            notes::values_in(state, self.network.aim.counts_win(), &mut self.values);
        }
    }

    /// For the board in `self.cells`.
    #[inline]
    fn fill(&mut self, features: &mut Vec<Feature>, state: &State, slide: Option<Slide>) {
        let network = self.network;
        let is_as_laid_out = state.board.size() == network.size;
        if is_as_laid_out {
            for (code, &cell) in self.codes.iter_mut().zip(&self.cells) {
                *code = network.codes.of(cell);
            }
        } else {
            // A board that mods have resized is seen through a window of the first size.
            for (code, pos) in self.codes.iter_mut().zip(Pos::all_within(network.size)) {
                let cell = state
                    .board
                    .index_of(pos)
                    .map(|it| self.cells[usize::from(it)]);
                *code = cell.map_or(EMPTY, |cell| network.codes.of(cell));
            }
        }
        if !network.aim.counts_win() {
            network.codes.close_gaps(&mut self.codes);
        }
        features.clear();
        network.add_tuples(&self.codes, features);
        if network.is_plain {
            return;
        }
        let sight = Sight {
            state,
            cells: &self.cells,
            codes: &self.codes,
            slide,
        };
        if is_as_laid_out {
            let mut tell = |hash| features.extend([GeneralNetwork::hashed(hash); DATA_EMPHASIS]);
            notes::of_board(&sight, &network.layout, &mut tell);
        }
        let mut tell = |hash| features.push(GeneralNetwork::hashed(hash));
        notes::of_game(&sight, &self.values, &mut tell);
    }
}
