//! Plays a mod at random, and holds undo, redo and a resumed save to the straight game.

use super::{Fault, Recipe};
use crate::app::sounds::Effect;
use crate::app::{Game, RecordOf, Session, Workspace};
use crate::board::{Direction, Pos, Step, notation};
use crate::engine::GameState;
use crate::engine::{Failure, Notice};
use crate::lua::Options;
use crate::random::Random;
use crate::text::suggest;

pub const STEPS: usize = 400;
const UNDOS: usize = 6;

fn random_step<G: Game>(engine: &crate::engine::Engine<G>, random: &mut Random) -> Step {
    let ((width, height), actions) = (engine.size(), engine.actions());
    match random.index(8) {
        0 if !actions.is_empty() => {
            let action = &actions[random.index(actions.len())];
            let cell = |_| Pos::new(random.index(width) as i32, random.index(height) as i32);
            Step::action(&action.name, (0..action.cells).map(cell).collect())
        }
        1 | 2 if engine.tick_ms() > 0 => Step::Tick,
        _ => Step::Move(Direction::ALL[random.index(4)]),
    }
}

/// Asks for everything that the window would show, and looks for the files that it names.
fn show<G: Game>(workspace: &Workspace, session: &mut Session<G>) -> Result<(), Failure> {
    session.engine().hud(session.state())?;
    let notices = session.take_notices();
    missing_asset(
        workspace,
        G::images(session.engine(), session.state())?,
        &notices,
    )
    .map_or(Ok(()), Err)
}

/// The first of a state's images or a step's sounds that its mod has no file for.
pub fn missing_asset(
    workspace: &Workspace,
    images: Vec<crate::games::tiles::ImageFile>,
    notices: &[Notice],
) -> Option<Failure> {
    let sounds = notices.iter().filter_map(|notice| match notice {
        Notice::Sound { mod_id, name } if Effect::named(name).is_none() => Some((
            mod_id.clone(),
            Effect::file_for(name),
            format!(
                ", and as a built-in sound, {}",
                suggest(name, Effect::names())
            ),
        )),
        _ => None,
    });
    let mut files = images
        .into_iter()
        .map(|image| (image.mod_id, image.path, String::new()))
        .chain(sounds);
    files.find_map(|(id, name, advice)| {
        Some(Failure::in_mod(
            &id,
            workspace.catalog.asset(&id, &name).err()? + &advice,
        ))
    })
}

pub fn play<G: Game>(
    workspace: &Workspace,
    setup: G::Setup,
    mut recipe: Recipe,
    tries: usize,
) -> Result<(), Fault> {
    let started = workspace
        .scripts(G::KIND)
        .and_then(|mods| Session::<G>::new(setup, mods, recipe.seed, Options::default()));
    let mut session = started.map_err(|failure| recipe.fault(failure))?;
    show(workspace, &mut session).map_err(|failure| recipe.fault(failure))?;
    let mut random = Random::stream(recipe.seed, "check");
    let (mut steps, mut states) = (Vec::new(), vec![session.state().clone()]);
    for _ in 0..tries {
        if session.state().standing().over {
            break;
        }
        let step = random_step(session.engine(), &mut random);
        steps.push(step.clone());
        match session
            .play(step)
            .and_then(|played| show(workspace, &mut session).map(|()| played))
        {
            Ok(Ok(_)) => states.push(session.state().clone()),
            Ok(Err(_)) => drop(steps.pop()),
            Err(failure) => {
                return Err(Recipe {
                    moves: notation::write(&steps),
                    ..recipe
                }
                .fault(failure));
            }
        }
    }

    recipe.moves = notation::write(&steps);
    let differs = |what: &str, at: usize| {
        recipe.fault(format!("{what} differs from straight play after step {at}"))
    };
    for _ in 0..UNDOS {
        let at = random.index(states.len());
        session.seek(at).map_err(|failure| recipe.fault(failure))?;
        if *session.state() != states[at] {
            return Err(differs("undo and redo", at));
        }
    }
    let saved = session
        .record()
        .to_bytes()
        .map_err(|error| recipe.fault(error))?;
    let record = RecordOf::<G>::read(&String::from_utf8_lossy(&saved), G::KIND.name())
        .map_err(|why| recipe.fault(why))?;
    let mut resumed =
        Session::<G>::resume(&record, Options::default()).map_err(|error| recipe.fault(error))?;
    for (at, step) in steps.iter().enumerate().skip(record.cursor) {
        let is_played = resumed
            .play(step.clone())
            .map_err(|failure| recipe.fault(failure))?
            .is_ok();
        if !is_played || *resumed.state() != states[at + 1] {
            return Err(differs("the resumed game", at + 1));
        }
    }
    Ok(())
}
