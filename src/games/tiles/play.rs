//! What a move of 2048 is made of.

use std::mem;

use super::board::Board;
use super::cell::Placed;
use super::classic;
use super::event::Event;
use super::mods::{ActiveMods, merger_for};
use super::moves::{Move, Slid};
use super::rule_book::RuleBook;
use super::turn::{Stage, Turn};
use crate::board::Heading;
use crate::engine::{Attempt, Failure, Hook, Refusal};

#[inline(always)]
pub(super) fn make_move(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
    heading: Heading,
) -> Result<Attempt, Failure> {
    let has_moved = if mods.defines(Hook::Slide) {
        slide_as_mods_say(book, turn, mods, heading)?
    } else {
        let slid = slide(book, turn, mods, heading)?;
        turn.work.points = slid.points;
        slid.has_moved
    };
    if !has_moved {
        return Ok(Attempt::Refused(Refusal::NothingSlides));
    }
    finish_move(book, turn, mods)?;
    Ok(Attempt::Made)
}

/// Returns whether the move was made.
#[inline(never)]
fn slide_as_mods_say(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
    heading: Heading,
) -> Result<bool, Failure> {
    turn.work.stage = Stage::ModIsMoving;
    match mods.all().slide(turn, heading)? {
        Some(false) => Ok(false),
        Some(true) => follow_up(book, turn, mods).map(|()| true),
        None => {
            follow_up(book, turn, mods)?;
            play_extra_slide(book, turn, mods, heading)
        }
    }
}

pub(super) fn close_mods_move(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
) -> Result<(), Failure> {
    follow_up(book, turn, mods)?;
    finish_move(book, turn, mods)
}

/// All that follows the slide.
#[inline(always)]
fn finish_move(book: &RuleBook, turn: &mut Turn, mods: &ActiveMods) -> Result<(), Failure> {
    turn.work.stage = Stage::Moved;
    turn.state.moves = turn.state.moves.saturating_add(1);
    mods.run(turn, Hook::AfterSlide)?;
    follow_up(book, turn, mods)?;
    let count = book.in_force(&turn.work.changed_rules).setup.spawn_count;
    spawn(book, turn, mods, count)?;
    mods.run(turn, Hook::AfterMove)?;
    follow_up(book, turn, mods)?;
    let points = match mods.having(Hook::Score) {
        Some(mods) => mods.score(turn, turn.work.points)?,
        None => turn.work.points,
    };
    turn.state.add_score(points);
    turn.work.stage = Stage::NoMove;
    Ok(())
}

pub(super) fn note_move(book: &RuleBook, turn: &mut Turn) -> Result<(), Failure> {
    let work = &mut turn.work;
    if let Some(heading) = work.unnoted.take() {
        let slider = book.in_force(&work.changed_rules).slider(None);
        slider.slide_noting(&mut work.before_slide, heading, &mut work.moved)?;
    }
    Ok(())
}

/// The built-in slide. The turn's `moved` must be empty.
#[inline]
fn slide(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
    heading: Heading,
) -> Result<Slid, Failure> {
    let merger = merger_for(mods, turn)?;
    let work = &mut turn.work;
    let slider = book.in_force(&work.changed_rules).slider(merger);
    let cells = turn.state.board.cells_mut();
    if slider.is_classic() && !turn.is_watched {
        work.unnoted = Some(heading);
        (*cells).clone_into(&mut work.before_slide);
        return slider.slide(cells, heading);
    }
    let slid = slider.slide_noting(cells, heading, &mut work.moved)?;
    if turn.is_watched {
        turn.report(slide_events(&turn.work.moved, &turn.state.board));
    }
    Ok(slid)
}

fn slide_events(moved: &Move, board: &Board) -> Vec<Event> {
    let slides = moved.slides().map(|[from, to]| Event::Slid { from, to });
    let merges = moved.merges().map(|merged| Event::Merged {
        at: merged.at,
        tile: board.tile(merged.tile),
    });
    // A chain of the two is collected item by item, and takes a tenth of a whole move.
    let mut events = Vec::with_capacity(moved.slides().count() + moved.merges().count());
    events.extend(slides);
    events.extend(merges);
    events
}

/// Follows a hook that may change the game: reports its edits, and plays the slides that it queued.
#[inline(always)]
pub(super) fn follow_up(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
) -> Result<(), Failure> {
    turn.close_edits();
    while let Some(heading) = turn.work.queued_slides.pop_front() {
        play_extra_slide(book, turn, mods, heading)?;
    }
    Ok(())
}

/// Adds a slide to the move, if there is one, and returns whether anything moved. `after_slide` sees it alone,
/// unless it is part of a mod's own move, which `after_slide` has yet to see as a whole.
#[inline(never)]
fn play_extra_slide(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
    heading: Heading,
) -> Result<bool, Failure> {
    note_move(book, turn)?;
    let whole_direction = turn.direction.replace(heading.name());
    let whole_move = mem::take(&mut turn.work.moved);
    turn.work.moved.clear(turn.state.board.width());
    let slid = slide(book, turn, mods, heading)?;
    if slid.has_moved && turn.work.stage != Stage::ModIsMoving {
        mods.run(turn, Hook::AfterSlide)?;
        turn.close_edits();
    }
    note_move(book, turn)?;
    let extra = mem::replace(&mut turn.work.moved, whole_move);
    turn.direction = whole_direction;
    turn.work.moved.absorb(&extra);
    turn.earn(slid.points);
    Ok(slid.has_moved)
}

#[inline]
pub(super) fn spawn(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
    count: usize,
) -> Result<(), Failure> {
    let work = &mut turn.work;
    let rules = book.in_force(&work.changed_rules);
    rules.spawn.draw(
        &mut turn.state,
        rules.shape(),
        count,
        &mut work.free_cells,
        &mut work.spawns,
    );
    if let Some(mods) = mods.having(Hook::Spawn) {
        mods.spawn(turn)?;
    }
    let board = &mut turn.state.board;
    for spawn in &turn.work.spawns {
        board.set(spawn.at, spawn.tile);
    }
    if turn.is_watched {
        let appeared = |spawn: &Placed| Event::Appeared {
            at: board.pos_of(spawn.at),
            tile: board.tile(spawn.tile),
        };
        let events = turn.work.spawns.iter().map(appeared).collect();
        turn.report(events);
    }
    let width = turn.state.board.width();
    turn.work.moved.set_spawned(&mut turn.work.spawns, width);
    Ok(())
}

#[inline(always)]
pub(super) fn has_move(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
) -> Result<bool, Failure> {
    let rules = book.in_force(&turn.work.changed_rules);
    let is_up_to_mods = [Hook::BeforeMove, Hook::Slide, Hook::Merge].map(|hook| mods.defines(hook));
    if is_up_to_mods.contains(&true) || !rules.is_reversible || !rules.slider(None).is_classic() {
        return has_move_under_mods(book, turn, mods);
    }
    let cells = turn.state.board.cells();
    let can_slide =
        |&heading: &Heading| classic::can_slide_either_way(cells, rules.shape().lines(heading));
    Ok(rules.headings.iter().any(can_slide))
}

#[inline(never)]
fn has_move_under_mods(
    book: &RuleBook,
    turn: &mut Turn,
    mods: &ActiveMods,
) -> Result<bool, Failure> {
    let changed_rules = turn.work.changed_rules.clone();
    let rules = book.in_force(&changed_rules);
    let slider = rules.slider(merger_for(mods, turn)?);
    for &heading in &rules.headings {
        let is_possible = if mods.defines(Hook::Slide) {
            mods.allow_move(turn, heading.name())? && can_move_on_copy(book, turn, mods, heading)?
        } else {
            slider.can_slide(turn.state.board.cells(), heading)?
                && mods.allow_move(turn, heading.name())?
        };
        if is_possible {
            return Ok(true);
        }
    }
    Ok(false)
}

fn can_move_on_copy(
    book: &RuleBook,
    turn: &Turn,
    mods: &ActiveMods,
    heading: Heading,
) -> Result<bool, Failure> {
    let mut copy = Turn::new(turn.state.clone());
    copy.direction = Some(heading.name());
    copy.work.reset(copy.state.board.width());
    copy.work.changed_rules = turn.work.changed_rules.clone();
    // Each `begin` drops what the mods hold of their memory, so that the copy's stays apart.
    mods.all().begin();
    let has_moved = slide_as_mods_say(book, &mut copy, mods, heading)?;
    mods.all().begin();
    Ok(has_moved)
}
