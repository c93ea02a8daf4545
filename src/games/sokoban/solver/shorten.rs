//! Shortens a solution by changing the order of its tracks, and by joining the tracks of one box.
//!
//! A change is kept only if it adds no pushes and saves moves, so a push-optimal solution stays so.

use super::board::{Board, Square, Track};
use super::budget::{Budget, Stop};
use super::carry::{Carrier, Carry};
use super::layout::{Layout, move_box};

/// How many places a track may move, other than to join another track of its box.
const REACH: usize = 6;
/// The work that shortening may take.
const WORK: u64 = 40_000;

/// The position between two tracks.
#[derive(Clone)]
struct Position {
    boxes: Vec<Square>,
    player: Square,
}

impl Position {
    fn follow(&mut self, track: &Track) {
        move_box(&mut self.boxes, track[0], end(track));
        self.player = track[track.len() - 2];
    }
}

struct Shortener<'a> {
    board: &'a Board,
    budget: &'a Budget<'a>,
    layout: Layout<'a>,
    carrier: Carrier<'a>,
    is_open: Vec<bool>,
    /// The squares that the current walk has reached, with their distances. They are closed until it ends.
    walked: Vec<(Square, usize)>,
}

/// `tracks` is a solution at every moment, so it can be used even if this is stopped.
pub fn shorten(board: &Board, tracks: &mut Vec<Track>, budget: &Budget) -> Result<(), Stop> {
    let (layout, carrier) = (Layout::new(board), Carrier::new(board));
    let mut shortener = Shortener {
        board,
        budget,
        layout,
        carrier,
        is_open: board.is_floor.clone(),
        walked: Vec::new(),
    };
    // A pass over a large board takes longer, so it gets fewer.
    let until = budget.work() + WORK / (1 + board.floor.len() as u64 / 1000);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        join(tracks);
        let mut position = Position {
            boxes: board.starts.clone(),
            player: board.player,
        };
        let mut index = 0;
        while index < tracks.len() && budget.work() < until {
            if shortener.improve(&position, tracks, index)? {
                has_changed = true;
            } else {
                position.follow(&tracks[index]);
                index += 1;
            }
        }
    }
    Ok(())
}

fn end(track: &Track) -> Square {
    track[track.len() - 1]
}

/// Makes one track of those in a row that move the same box.
fn join(tracks: &mut Vec<Track>) {
    tracks.dedup_by(|next, track| {
        let continues = next[0] == end(track);
        if continues {
            track.extend(&next[1..]);
        }
        continues
    });
}

impl Shortener<'_> {
    /// Tries the changes that begin at `index`, where `position` stands.
    fn improve(
        &mut self,
        position: &Position,
        tracks: &mut Vec<Track>,
        index: usize,
    ) -> Result<bool, Stop> {
        let rest = &tracks[index..];
        let same_box = rest
            .iter()
            .skip(1)
            .position(|track| track[0] == end(&rest[0]))
            .map(|it| it + 1);
        let nearby = (0..rest.len().min(REACH)).filter(|&last| Some(last) != same_box);
        for last in same_box.into_iter().chain(nearby) {
            // The track after the window is measured too, because the walk to it changes.
            let (window, next) = (&rest[..=last], rest.get(last + 1));
            let Some(moves) = self.moves(position, window.iter().chain(next), usize::MAX)? else {
                continue;
            };
            for option in self.options(position, window, Some(last) == same_box)? {
                let pushes =
                    |tracks: &[Track]| tracks.iter().map(|track| track.len() - 1).sum::<usize>();
                if pushes(&option) <= pushes(window)
                    && option.len() + tracks.len() > window.len()
                    && self
                        .moves(position, option.iter().chain(next), moves)?
                        .is_some()
                {
                    tracks.splice(index..=index + last, option);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Other ways to get the boxes where `window` takes them. They may be impossible to play.
    fn options(
        &mut self,
        position: &Position,
        window: &[Track],
        is_same_box: bool,
    ) -> Result<Vec<Vec<Track>>, Stop> {
        let (first, middle, last) = match window {
            [only] => {
                return Ok(self
                    .direct(position, only[0], end(only))?
                    .into_iter()
                    .collect());
            }
            [first, middle @ .., last] => (first, middle, last),
            [] => return Ok(Vec::new()),
        };
        let one = std::slice::from_ref;
        if !is_same_box {
            return Ok(vec![
                [one(last), one(first), middle].concat(),
                [middle, one(last), one(first)].concat(),
            ]);
        }
        let mut later = position.clone();
        middle.iter().for_each(|track| later.follow(track));
        let at_once = self
            .direct(position, first[0], end(last))?
            .map(|track| [&track, middle].concat());
        let afterwards = match self.moves(position, middle.iter(), usize::MAX)? {
            Some(_) => self
                .direct(&later, first[0], end(last))?
                .map(|track| [middle, &track].concat()),
            None => None,
        };
        Ok(at_once.into_iter().chain(afterwards).collect())
    }

    /// The way with the fewest pushes: one track, or none if the box is there already.
    fn direct(
        &mut self,
        position: &Position,
        from: Square,
        to: Square,
    ) -> Result<Option<Vec<Track>>, Stop> {
        if from == to {
            return Ok(Some(Vec::new()));
        }
        self.layout.set(&position.boxes, position.player);
        let track = self
            .carrier
            .track(&self.layout, from, |it: Carry| it.to == to, self.budget)?;
        Ok(track.map(|track| vec![track]))
    }

    /// The moves that the tracks take, if they can be played in fewer than `limit`.
    fn moves<'t>(
        &mut self,
        position: &Position,
        tracks: impl Iterator<Item = &'t Track>,
        limit: usize,
    ) -> Result<Option<usize>, Stop> {
        self.is_open.copy_from_slice(&self.board.is_floor);
        position
            .boxes
            .iter()
            .for_each(|&square| self.is_open[square as usize] = false);
        let (mut player, mut moves) = (position.player, 0);
        for track in tracks {
            self.budget.spend()?;
            for (&from, &to) in track.iter().zip(&track[1..]) {
                let is_pushable = !self.is_open[from as usize] && self.is_open[to as usize];
                let behind = from.wrapping_add(from).wrapping_sub(to);
                let Some(steps) = is_pushable.then(|| self.walk(player, behind)).flatten() else {
                    return Ok(None);
                };
                (self.is_open[from as usize], self.is_open[to as usize]) = (true, false);
                (player, moves) = (from, moves + steps + 1);
            }
            if moves >= limit {
                return Ok(None);
            }
        }
        Ok(Some(moves))
    }

    fn walk(&mut self, from: Square, to: Square) -> Option<usize> {
        self.walked.push((from, 0));
        self.is_open[from as usize] = false;
        let mut done = 0;
        while let Some(&(square, distance)) =
            self.walked.get(done).filter(|&&(square, _)| square != to)
        {
            done += 1;
            for next in self.board.around(square) {
                if std::mem::take(&mut self.is_open[next as usize]) {
                    self.walked.push((next, distance + 1));
                }
            }
        }
        let distance = self.walked.get(done).map(|&(_, distance)| distance);
        self.walked
            .drain(..)
            .for_each(|(square, _)| self.is_open[square as usize] = true);
        distance
    }
}
