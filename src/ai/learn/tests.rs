//! Training, on boards small enough to learn in a moment.

use super::*;
use crate::ai::test_rules::Variant;
use crate::ai::{Progress, Tables};
use crate::engine::Engine;
use crate::games::tiles::{Setup, Tiles};
use crate::random::Random;

fn small(side: usize) -> (Engine<Tiles>, Tables) {
    let engine = Variant::Classic.engine_with(Setup {
        width: side,
        height: side,
        ..Setup::default()
    });
    let tables = Tables::compile(&engine).unwrap();
    (engine, tables)
}

fn trained(engine: &Engine<Tiles>, tables: &Tables, moves: f32) -> Network {
    let mut network = Network::untrained(tables);
    train(
        &mut network,
        engine,
        tables,
        1,
        |played| played as f32 / moves,
        &Progress::default(),
    )
    .unwrap();
    network
}

fn mean_score(engine: &Engine<Tiles>, tables: &Tables, network: &Network) -> f32 {
    let game = |seed| {
        let mut board = tables
            .pack(&engine.start(seed).unwrap().state.board)
            .unwrap();
        let (mut random, mut score) = (Random::new(!seed), 0.0);
        while let Some(best) = network.best_move(tables, board) {
            board = tables.spawn(best.after, &mut random);
            score += best.points;
        }
        score
    };
    (0..100).map(game).sum::<f32>() / 100.0
}

#[test]
fn training_improves_play_and_survives_being_stored() {
    let (engine, tables) = small(3);
    let network = trained(&engine, &tables, 300_000.0);
    let score = mean_score(&engine, &tables, &network);
    assert!(
        score > 3.0 * mean_score(&engine, &tables, &Network::untrained(&tables)),
        "{score}"
    );
    let bytes = network.to_bytes();
    let restored = Network::from_bytes(&bytes, &tables).unwrap();
    assert_eq!(mean_score(&engine, &tables, &restored), score);
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1], &tables).is_none());
    assert!(Network::from_bytes(&bytes, &small(2).1).is_none());
}

#[test]
fn a_board_whose_reflections_share_weights_does_not_diverge() {
    let (engine, tables) = small(2);
    let network = trained(&engine, &tables, 50_000.0);
    let opening = tables.pack(&engine.start(1).unwrap().state.board).unwrap();
    let (predicted, real) = (
        network.best_move(&tables, opening).unwrap().worth,
        mean_score(&engine, &tables, &network),
    );
    assert!((predicted / real - 1.0).abs() < 0.3, "{predicted} {real}");
}
