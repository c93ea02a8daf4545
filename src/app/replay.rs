//! A record, with a cursor that runs through all of its segments.

use std::path::Path;

use anyhow::anyhow;

use super::play::{AnyMatch, Match, Transition};
use super::playable::{Playable, RecordOf, read_record};
use super::rule_set::StoredGame;
use crate::board::Step;
use crate::engine::Notice;
use crate::engine::record::{Header, MAX_RECORD_BYTES};
use crate::games::GameKind;
use crate::store::Store;
use crate::{lua, text};

/// A record that is yet to be read by its game.
pub struct RecordText {
    pub game: GameKind,
    pub text: String,
}

impl RecordText {
    /// What is wrong with `text` comes out when its game reads it.
    pub fn new(text: String) -> Self {
        Self {
            game: game_of(&text).unwrap_or_default(),
            text,
        }
    }

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let text = text::decode_utf8(&text::read_bytes_within(path, MAX_RECORD_BYTES)?);
        let game =
            game_of(&text).map_err(|why| anyhow!("cannot open {}: {why}", path.display()))?;
        Ok(Self { game, text })
    }
}

fn game_of(record: &str) -> Result<GameKind, String> {
    Ok(GameKind::named(&Header::read(record)?.game))
}

pub enum RecordSource<'a> {
    Text(&'a str),
    Stored(&'a Store, &'a StoredGame),
}

/// How to play on from a position of a replay.
pub enum Onward<G: Playable> {
    /// It is the end of a stored game, which can simply go on.
    Resume(StoredGame),
    Branch(Box<Match<G>>),
}

pub struct Replay<G: Playable> {
    record: RecordOf<G>,
    /// Where the record is, if playing on may change it.
    resumable: Option<StoredGame>,
    /// For each segment, how many steps come before it.
    starts: Vec<usize>,
    length: usize,
    segment: usize,
    /// Of that segment.
    game: Match<G>,
}

impl<G: Playable> Replay<G> {
    pub fn open(source: RecordSource) -> anyhow::Result<Self> {
        let record = match source {
            RecordSource::Text(text) => read_record::<G>(text),
            RecordSource::Stored(store, stored) => {
                Match::<G>::of_stored(store, stored).map(|opened| opened.game.record())
            }
        };
        let mut replay = Self::new(record.map_err(anyhow::Error::msg)?)?;
        // A level's solution must stay as it is, so playing on from one makes a new game.
        if let RecordSource::Stored(_, stored) = source
            && !G::is_level(replay.game.setup())
        {
            replay.resumable = Some(stored.clone());
        }
        Ok(replay)
    }

    /// A copy of `game` with `steps` added, and the cursor just before them.
    pub fn of_continuation(game: &Match<G>, steps: &[Step]) -> anyhow::Result<Self> {
        let mut copy = Match::<G>::resume(&game.record(), lua::Options::default())?;
        for step in steps {
            copy.play(step.clone())?;
        }
        let mut replay = Self::new(copy.record())?;
        replay.go_to(replay.length.saturating_sub(steps.len()))?;
        Ok(replay)
    }

    fn new(record: RecordOf<G>) -> anyhow::Result<Self> {
        let game = Match::at_segment(&record, 0, lua::Options::default())?;
        let mut starts = Vec::new();
        let mut start = 0;
        for segment in &record.segments {
            starts.push(start);
            start += segment.steps.len();
        }
        // Steps that were undone are no part of the game.
        let length = starts.last().map_or(0, |last| last + record.cursor);
        Ok(Self {
            record,
            resumable: None,
            starts,
            length,
            segment: 0,
            game,
        })
    }

    /// The game at the cursor.
    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    /// The last step's sounds and effects. What mods have printed and said was meant for the player of that time.
    pub fn take_cues(&mut self) -> Vec<Notice> {
        let mut notices = self.game.take_notices();
        notices.retain(Notice::is_cue);
        notices
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn position(&self) -> usize {
        self.starts[self.segment] + self.game.cursor()
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.length
    }

    /// The rules can differ from one segment to the next.
    pub fn segment(&self) -> usize {
        self.segment
    }

    /// The step that leads on from `position`.
    pub fn step_at(&self, position: usize) -> Option<&Step> {
        let segment = self.segment_at(position);
        self.record.segments[segment]
            .steps
            .get(position - self.starts[segment])
    }

    fn segment_at(&self, position: usize) -> usize {
        self.starts.partition_point(|&start| start <= position) - 1
    }

    /// Returns the step to show, if it went only one.
    pub fn go_to(&mut self, position: usize) -> anyhow::Result<Option<Transition<G>>> {
        let position = position.min(self.length);
        let segment = self.segment_at(position);
        if segment != self.segment {
            self.game = Match::at_segment(&self.record, segment, lua::Options::default())?;
            self.segment = segment;
        }
        Ok(self.game.travel(position - self.starts[segment])?)
    }

    pub fn play_on(&self) -> anyhow::Result<Onward<G>> {
        if let Some(stored) = &self.resumable
            && self.is_at_end()
        {
            return Ok(Onward::Resume(stored.clone()));
        }
        let mut game = Match::at_segment(&self.record, self.segment, lua::Options::default())?;
        game.branch_off(self.game.cursor(), !self.is_at_end())?;
        Ok(Onward::Branch(Box::new(game)))
    }
}
