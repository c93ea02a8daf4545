//! A setup, worked out into the form that a step needs.

use std::sync::Arc;

use super::levels::Levels;
use super::setup::Setup;
use super::slide::{Merger, SlideRules, Slider};
use super::spawn::SpawnRules;
use crate::board::{Direction, Heading, Map, Pos, Shape};
use crate::engine::Kind;
use crate::text::suggest;

/// What a kind means for play.
#[derive(Clone, Copy, Debug)]
pub struct KindRule {
    pub kind: Kind,
    /// It never moves or merges, and splits its line.
    pub is_fixed: bool,
}

/// What a mod's `lines` gave. No place is in two of them.
pub struct OwnLines {
    pub heading: Heading,
    pub lines: Vec<Vec<Pos>>,
}

/// What mods have declared, as far as the rules go.
#[derive(Clone, Default)]
pub struct Parts {
    pub kinds: Vec<KindRule>,
    pub directions: Vec<Heading>,
    /// The names of the actions, which outrank directions of the same name.
    pub actions: Vec<&'static str>,
    pub levels: Option<Arc<Levels>>,
}

impl Parts {
    /// The grid's directions, and those that mods add.
    pub fn known_headings(&self, setup: &Setup) -> Vec<Heading> {
        self.with_declared(setup.grid.headings())
    }

    /// `rules.directions`, with its default filled in.
    pub fn listed_headings(&self, setup: &Setup) -> Vec<Heading> {
        match &setup.directions {
            Some(listed) => listed.clone(),
            None => self.with_declared(setup.grid.own_headings()),
        }
    }

    fn with_declared(&self, built_in: &[Heading]) -> Vec<Heading> {
        let added = self.directions.iter().filter(|it| !built_in.contains(it));
        built_in.iter().chain(added).copied().collect()
    }

    /// Those that a step can take. Hooks are asked about them in this order, which seeded traces show.
    pub(super) fn playable_headings(&self, setup: &Setup) -> Vec<Heading> {
        let mut headings = self.listed_headings(setup);
        headings.retain(|it| it.straight().is_some() || !self.actions.contains(&it.name()));
        headings.sort_by_key(|it| {
            it.straight()
                .map_or(Direction::ALL.len(), |way| way as usize)
        });
        headings
    }

    /// The error reads on from the name of what holds `kind`.
    pub fn check_kind(&self, kind: Kind) -> Result<(), String> {
        let kinds = || self.kinds.iter().map(|rule| rule.kind);
        if kinds().any(|declared| declared == kind) {
            return Ok(());
        }
        let advice = suggest(kind.name(), kinds().map(Kind::name));
        Err(format!(
            "has the kind `{kind}`, which no mod declares; {advice}"
        ))
    }

    /// Whether the mods have all that `setup` names. The error starts with a field's name.
    pub fn check(&self, setup: &Setup) -> Result<(), String> {
        for kind in setup.spawn.iter().filter_map(|chance| chance.kind) {
            self.check_kind(kind)
                .map_err(|why| format!("spawn {why}"))?;
        }
        let known = self.known_headings(setup);
        for heading in self.listed_headings(setup) {
            if !known.contains(&heading) {
                let advice = suggest(heading.name(), known.iter().map(|it| it.name()));
                return Err(format!(
                    "directions has `{heading}`, which a {} grid lacks and no mod declares; {advice}",
                    setup.grid.name()
                ));
            }
        }
        Ok(())
    }
}

/// The rules in force.
pub struct Rules {
    pub setup: Setup,
    /// `None` without holes and symbols.
    pub(super) map: Option<Arc<Map>>,
    pub(super) slide: SlideRules,
    pub(super) spawn: SpawnRules,
    pub(super) headings: Vec<Heading>,
    /// By [`Direction`], whether it is among `headings`.
    has_straight: [bool; Direction::ALL.len()],
    /// Whether the directions are the grid's own, with its own lines, so that each has an opposite.
    pub(super) is_reversible: bool,
}

impl Rules {
    /// `setup` has passed [`Setup::check`] and [`Parts::check`], and `shape` is its own.
    pub(super) fn new(setup: Setup, parts: &Parts, shape: Shape) -> Self {
        let fixed = parts.kinds.iter().filter(|rule| rule.is_fixed);
        let headings = parts.playable_headings(&setup);
        let own = setup.grid.own_headings();
        Self {
            map: setup.terrain().map(Arc::new),
            slide: SlideRules::new(shape, &setup, fixed.map(|rule| rule.kind).collect()),
            spawn: SpawnRules::new(&setup),
            is_reversible: parts.directions.is_empty()
                && headings.len() == own.len()
                && own.iter().all(|heading| headings.contains(heading)),
            has_straight: Direction::ALL.map(|way| headings.contains(&way.into())),
            headings,
            setup,
        }
    }

    #[inline]
    pub(super) fn has_heading(&self, heading: Heading) -> bool {
        match heading.straight() {
            Some(direction) => self.has_straight[direction as usize],
            None => self.headings.contains(&heading),
        }
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.slide.shape
    }

    #[inline]
    pub fn slider<'a>(&'a self, merger: Option<&'a dyn Merger>) -> Slider<'a> {
        Slider {
            rules: &self.slide,
            merger,
        }
    }
}

pub(super) fn shape_of(setup: &Setup, own_lines: &[OwnLines]) -> Shape {
    let map = setup.terrain();
    let is_cell = |pos| !map.as_ref().is_some_and(|map| map.is_hole(pos));
    let mut shape = Shape::new(setup.grid, setup.size(), is_cell);
    for own in own_lines {
        shape.set_lines(own.heading, &own.lines);
    }
    shape
}
