//! Training, on boards small enough to learn in a moment.

use std::time::Duration;

use super::*;
use crate::ai::sim::{Plan, Player, simulate};
use crate::ai::test_rules::Variant;
use crate::ai::{Knowledge, Progress};
use crate::games::tiles::Setup;

struct Pupil {
    variant: Variant,
    setup: Setup,
    knowledge: Knowledge,
}

impl Pupil {
    fn new(variant: Variant, side: usize) -> Self {
        let setup = Setup {
            width: side,
            height: side,
            ..variant.setup()
        };
        let mut pupil = Self {
            knowledge: Knowledge::new(&variant.engine_with(setup.clone())),
            variant,
            setup,
        };
        pupil.knowledge.network = Some(Network::untrained(pupil.model()));
        pupil
    }

    fn model(&self) -> Model {
        let engine = self.variant.engine_with(self.setup.clone());
        self.knowledge.blank_models(&engine).unwrap().remove(0)
    }

    fn train(&mut self, moves: f32) {
        let lesson = Lesson {
            engine: &|| Ok(self.variant.engine_with(self.setup.clone())),
            threads: 1,
            ticks_per_move: 0.0,
            share_done: &|played| played as f32 / moves,
            progress: &Progress::default(),
            span: 0.0..1.0,
        };
        self.knowledge.study(&lesson).unwrap();
    }

    fn mean_score(&self) -> f64 {
        let factory = |_| Ok(self.variant.engine_with(self.setup.clone()));
        let plan = Plan::new(Player::Ai(Duration::ZERO), 60);
        let tally = simulate(
            &factory,
            &self.knowledge,
            &plan,
            &Progress::default(),
            0.0..1.0,
        );
        tally.unwrap().mean_score()
    }
}

#[test]
fn training_improves_play_and_survives_being_stored() {
    for (variant, moves) in [(Variant::Classic, 300_000.0), (Variant::Opaque, 100_000.0)] {
        let mut pupil = Pupil::new(variant, 3);
        let before = pupil.mean_score();
        pupil.train(moves);
        let score = pupil.mean_score();
        assert!(score > 3.0 * before, "{variant:?}: {before} to {score}");

        let bytes = pupil.knowledge.network.as_ref().unwrap().to_bytes();
        pupil.knowledge.network = Network::from_bytes(&bytes, pupil.model());
        assert_eq!(pupil.mean_score(), score);
        assert!(Network::from_bytes(&bytes[..bytes.len() - 1], pupil.model()).is_none());
        assert!(Network::from_bytes(&bytes, Pupil::new(variant, 2).model()).is_none());
    }
}

#[test]
fn a_board_whose_reflections_share_weights_does_not_diverge() {
    let mut pupil = Pupil::new(Variant::Classic, 2);
    pupil.train(50_000.0);
    let Some(Model::Tabled(network)) = pupil.knowledge.trusted_model() else {
        panic!("the rules fit tables");
    };
    let opening = pupil
        .variant
        .engine_with(pupil.setup.clone())
        .start(1)
        .unwrap();
    let opening = network.tables.pack(&opening.state.board).unwrap();
    let predicted = f64::from(network.best_move(opening).unwrap().worth);
    let real = pupil.mean_score();
    assert!((predicted / real - 1.0).abs() < 0.3, "{predicted} {real}");
}
