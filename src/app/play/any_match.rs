//! A match of any game, for the commands that do not care which.

use std::any::Any;
use std::io;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::game::{Match, StepResult};
use crate::app::code::{self, SharedGame};
use crate::app::playable::{Fields, ModFile, Playable};
use crate::board::notation::Instruction;
use crate::board::{Direction, Heading, NamedStep, Step};
use crate::catalog::Catalog;
use crate::engine::record::Script;
use crate::engine::{
    Action, DeclaredDirection, Failure, GameState, Hook, HudItem, ImageFile, Mods, Notice, Refusal,
};
use crate::games::GameKind;
use crate::random::Random;
use crate::text::{clip, count, suggest};

/// A whole state, mods' memory included, to compare with later.
pub struct Snapshot(Arc<dyn Any>);

pub trait AnyMatch: Any {
    fn kind(&self) -> GameKind;

    /// The board's width and height.
    fn size(&self) -> (usize, usize);

    /// Its mods, in load order.
    fn scripts(&self) -> &[Script];

    fn actions(&self) -> &[Action];

    fn declared_directions(&self) -> &[DeclaredDirection];

    /// Every direction that a step can name, whether or not the rules leave it out.
    fn known_headings(&self) -> &[Heading];

    fn has_clock(&self) -> bool;

    fn is_over(&self) -> bool;

    /// The answers to the open question, or else a step in each direction.
    fn plain_steps(&self) -> Vec<Step>;

    /// `None` when the action is not enabled, or the cells that were drawn lead nowhere.
    fn random_action_step(
        &self,
        action: usize,
        random: &mut Random,
    ) -> Result<Option<Step>, Failure>;

    /// Asks the mods what only the window does: their actions' labels, and the cells to mark.
    fn ask_about_actions(&self) -> Result<(), Failure>;

    /// What the mods tell the AI of the position, if any does.
    fn estimate(&self) -> Result<Option<f64>, Failure>;

    /// Has the mods guess at what they hide, as they do for the AI.
    fn try_imagining(&self) -> Result<(), Failure>;

    /// Plays one item of a list of moves. In a game that is traced, it returns a line for each event.
    fn perform(&mut self, instruction: &Instruction) -> Result<StepResult<Vec<String>>, Failure>;

    /// Moves the cursor, whatever the rules say of undo.
    fn seek(&mut self, cursor: usize) -> Result<(), Failure>;

    /// What mods have printed and said since the last call.
    fn take_notices(&mut self) -> Vec<Notice>;

    fn hud(&self) -> Result<Vec<HudItem>, Failure>;

    fn images(&self) -> Result<Vec<ModFile>, Failure>;

    /// Those of the tiles in `hud`, and on the open question's cards.
    fn images_beside_board(&self, hud: &[HudItem]) -> Result<Vec<ModFile>, Failure>;

    /// Those that the game may come to show, as far as can be told without playing.
    fn foreseen_images(&self) -> Vec<ModFile>;

    /// The position as text for people.
    fn picture(&self) -> String;

    /// The object that `run --json` prints, and that a mod's tests look at.
    fn summary(&self) -> Json;

    /// What `run` adds to the summary.
    fn remarks(&self) -> Fields;

    /// What a mod's tests add to the summary.
    fn test_fields(&self) -> Result<Fields, Failure>;

    /// What starts this game again anywhere. `None` if its record does not say what board it was given.
    fn code(&self, catalog: &Catalog) -> Option<String>;

    fn record_bytes(&self) -> io::Result<Vec<u8>>;

    fn snapshot(&self) -> Snapshot;

    fn is_at(&self, snapshot: &Snapshot) -> bool;
}

impl dyn AnyMatch {
    /// `None` for a match of another game.
    pub fn of_game<G: Playable>(self: Box<Self>) -> Option<Match<G>> {
        let any: Box<dyn Any> = self;
        any.downcast().ok().map(|game| *game)
    }

    /// A word that no mod declares is a typo, not a step that happens to be impossible.
    pub fn check_actions(&self, instructions: &[Instruction]) -> Result<(), String> {
        for instruction in instructions {
            if let Instruction::Step(Step::Named(call)) = instruction {
                check_call(call, self.actions(), self.known_headings())?;
            }
        }
        Ok(())
    }
}

fn check_call(call: &NamedStep, actions: &[Action], headings: &[Heading]) -> Result<(), String> {
    let name = clip(&call.name, 40);
    let without_letter = headings.iter().filter(|it| it.straight().is_none());
    let directions = without_letter.map(|heading| heading.name());
    let counts = match actions.iter().find(|action| action.name == call.name) {
        Some(action) => action.cell_counts(),
        None if directions.clone().any(|known| known == call.name) => 0..=0,
        None => {
            let steps = ["l", "u", "r", "d", "undo", "redo", "tick"].into_iter();
            let named = actions.iter().map(|action| action.name).chain(directions);
            let advice = match Direction::ALL.iter().find(|it| it.name() == call.name) {
                Some(direction) => format!("did you mean `{}`?", Step::Move(*direction)),
                None => suggest(&name, steps.chain(named)),
            };
            return Err(format!(
                "`{name}` is neither a step nor a mod's action; {advice}"
            ));
        }
    };
    if counts.contains(&call.cells.len()) {
        return Ok(());
    }
    let fewest = *counts.start();
    let cells = count(fewest, "cell", "cells");
    let more = if fewest == *counts.end() {
        ""
    } else {
        " or more"
    };
    let example: String = (1..=fewest).map(|x| format!("@{x},1")).collect();
    Err(format!(
        "`{name}` takes {cells}{more}, as in {name}{example}"
    ))
}

impl<G: Playable> Match<G> {
    fn play_traced(&mut self, step: Step) -> Result<StepResult<Vec<String>>, Failure> {
        Ok(match self.play(step)? {
            StepResult::Made(made) if self.rules.options.trace => {
                StepResult::Made(G::describe(&made.events))
            }
            StepResult::Made(_) => StepResult::Made(Vec::new()),
            StepResult::Refused(why) => StepResult::Refused(why),
        })
    }
}

impl<G: Playable> AnyMatch for Match<G> {
    fn kind(&self) -> GameKind {
        G::kind_of(self.setup())
    }

    fn size(&self) -> (usize, usize) {
        self.state().size()
    }

    fn scripts(&self) -> &[Script] {
        self.mods()
    }

    fn actions(&self) -> &[Action] {
        self.engine().actions()
    }

    fn declared_directions(&self) -> &[DeclaredDirection] {
        self.engine().declared_directions()
    }

    fn known_headings(&self) -> &[Heading] {
        self.engine().game().known_headings()
    }

    fn has_clock(&self) -> bool {
        self.engine().tick_ms() > 0
    }

    fn is_over(&self) -> bool {
        self.state().standing().over
    }

    fn plain_steps(&self) -> Vec<Step> {
        self.engine().plain_steps(self.state())
    }

    fn random_action_step(
        &self,
        action: usize,
        random: &mut Random,
    ) -> Result<Option<Step>, Failure> {
        self.engine()
            .random_action_step(self.state(), action, random)
    }

    fn ask_about_actions(&self) -> Result<(), Failure> {
        let (engine, state) = (self.engine(), self.state());
        for index in 0..engine.actions().len() {
            engine.label_of(state, index)?;
            if engine.mods().is_choosy(index) && engine.is_enabled(state, index)? {
                engine.allowed_cells(state, index, &[])?;
            }
        }
        Ok(())
    }

    fn estimate(&self) -> Result<Option<f64>, Failure> {
        self.engine().estimate(self.state())
    }

    fn try_imagining(&self) -> Result<(), Failure> {
        if self.engine().defines(Hook::Imagine) && !self.is_over() {
            self.engine().imagine(G::State::clone(self.state()))?;
        }
        Ok(())
    }

    fn perform(&mut self, instruction: &Instruction) -> Result<StepResult<Vec<String>>, Failure> {
        let target = match instruction {
            Instruction::Step(step) => return self.play_traced(step.clone()),
            Instruction::Undo => self.grant_undo(),
            Instruction::Redo => self.history.redo_target(),
        };
        let Some(target) = target else {
            return Ok(StepResult::Refused(Refusal::NothingThere));
        };
        // Working out a step to show would call hooks, whose cached answers a trace would then miss.
        self.move_cursor(target)?;
        Ok(StepResult::Made(Vec::new()))
    }

    fn seek(&mut self, cursor: usize) -> Result<(), Failure> {
        self.move_cursor(cursor)
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = self.take_log();
        notices.append(&mut self.notices);
        notices
    }

    fn hud(&self) -> Result<Vec<HudItem>, Failure> {
        self.engine().hud(self.state())
    }

    fn images(&self) -> Result<Vec<ModFile>, Failure> {
        G::images(self.engine(), self.state())
    }

    fn images_beside_board(&self, hud: &[HudItem]) -> Result<Vec<ModFile>, Failure> {
        let question = self.state().standing().question();
        let cards = question.iter().flat_map(|question| &question.options);
        let on_cards = cards.filter_map(|card| card.tile.as_ref());
        let in_hud = hud.iter().filter_map(|item| item.tile.as_ref());
        let mut images = Vec::new();
        for tile in in_hud.chain(on_cards) {
            if let Some(ImageFile { mod_id, path }) = self.engine().look(tile)?.image {
                images.push(ModFile { mod_id, path });
            }
        }
        Ok(images)
    }

    fn foreseen_images(&self) -> Vec<ModFile> {
        G::foreseen_images(self.engine(), self.state())
    }

    fn picture(&self) -> String {
        G::picture(self.engine(), self.state())
    }

    fn summary(&self) -> Json {
        let mut summary = json!({ "game": self.kind().name(), "seed": self.about.seed });
        for (key, value) in G::summary(self.engine(), self.state()) {
            summary[key] = value;
        }
        let standing = self.state().standing();
        let memories = self.mods().iter().zip(self.state().memories());
        summary["won"] = json!(standing.won);
        summary["over"] = json!(standing.over);
        summary["state"] = memories
            .map(|(script, memory)| (script.id.clone(), memory.state.to_plain_json()))
            .collect();
        summary["message"] = json!(standing.message);
        summary["question"] = json!(standing.question().map(|open| open.to_plain_json()));
        summary
    }

    fn remarks(&self) -> Fields {
        G::remarks(self.engine(), self.state())
    }

    fn test_fields(&self) -> Result<Fields, Failure> {
        G::test_fields(self.engine(), self.state())
    }

    fn code(&self, catalog: &Catalog) -> Option<String> {
        let is_untold =
            self.state().is_given() && self.about.given.is_none() && !G::is_level(self.setup());
        if is_untold {
            return None;
        }
        let game = SharedGame {
            setup: G::shared(self.setup()),
            mods: self.mods(),
            seed: self.about.seed,
            given: self.about.given.clone().unwrap_or_default(),
        };
        Some(code::write(&game, catalog))
    }

    fn record_bytes(&self) -> io::Result<Vec<u8>> {
        self.record().to_bytes()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot(self.state().clone())
    }

    fn is_at(&self, snapshot: &Snapshot) -> bool {
        snapshot.0.downcast_ref::<G::State>() == Some(&**self.state())
    }
}
