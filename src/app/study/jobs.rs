//! What the window has the AI do in the background.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::rating::{Rating, rate};
use super::subject::Subject;
use super::training::{Learnt, train};
use crate::ai::{Advice, Progress};
use crate::engine::Failure;
use crate::games::tiles::State;
use crate::platform::job::Job;

const STUDY_TIME: Duration = Duration::from_secs(60);

/// Hints and autoplay.
#[derive(Serialize, Deserialize)]
pub struct Advising(pub Subject);

#[derive(Serialize, Deserialize)]
pub struct AiQuestion {
    /// Tells its position from earlier ones.
    pub serial: u64,
    pub state: Arc<State>,
    pub time: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct AiAnswer {
    pub serial: u64,
    pub advice: Result<Advice, Failure>,
}

impl Job for Advising {
    const NAME: &str = "advising";

    type Question = AiQuestion;
    type Answer = AiAnswer;
    type Control = Progress;

    fn begin(self) -> impl FnMut(AiQuestion, &Progress) -> AiAnswer + 'static {
        let mut adviser = Adviser::new(&self.0);
        move |question, _| AiAnswer {
            serial: question.serial,
            advice: match &mut adviser {
                Ok(adviser) => adviser.choose(&question.state, question.time),
                Err(failure) => Err(failure.clone()),
            },
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Studying {
    pub subject: Subject,
    pub work: AiWork,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AiWork {
    Rate,
    Train,
}

#[derive(Serialize, Deserialize)]
pub enum Finding {
    Rated(Rating),
    Trained(Learnt),
    Cancelled,
    Failed(String),
}

impl Job for Studying {
    const NAME: &str = "studying";

    type Question = ();
    type Answer = Finding;
    type Control = Progress;

    fn begin(self) -> impl FnMut((), &Progress) -> Finding + 'static {
        move |(), progress| match self.run(progress) {
            Ok(finding) => finding.unwrap_or(Finding::Cancelled),
            Err(why) => Finding::Failed(why.to_string()),
        }
    }
}

impl Studying {
    fn run(&self, progress: &Progress) -> anyhow::Result<Option<Finding>> {
        Ok(match self.work {
            AiWork::Rate => rate(&self.subject, progress)?.map(Finding::Rated),
            AiWork::Train => train(&self.subject, STUDY_TIME, progress)?.map(Finding::Trained),
        })
    }
}
