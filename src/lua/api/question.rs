//! `game:ask`.

use std::sync::Arc;

use super::binding::{ApiContext, Binding};
use crate::engine::{Card, GameState, Hook, Question, Severity};
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};

const FIELDS: [&str; 3] = ["label", "text", "tile"];
const EXAMPLE: &str = r#"{ { label = "Yes" }, { label = "No" } }"#;

pub(super) fn ask<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let sandbox = context.sandbox();
    let name = frame.argument();
    let fields = frame.argument();
    if !matches!(name, Value::Text(_)) {
        return Err(checks::mismatch(
            frame,
            "game:ask needs a name for the question first",
            name,
        ));
    }
    let name = checks::shown(frame, name);
    let fields = sandbox.record(frame, fields, "a question", &["title", "options"])?;
    let title = sandbox.text(frame, fields, "title", "a question's title")?;
    let options = sandbox.field(frame, fields, "options")?;
    let options = sandbox.list_called(frame, options, "a question's options", EXAMPLE)?;
    let count = frame.length(options);
    if !(1..=Question::MAX_OPTIONS).contains(&count) {
        let most = Question::MAX_OPTIONS;
        return Err(format!("a question has 1 to {most} options, not {count}").into());
    }
    let read_at = |place| {
        frame.scope(|frame| {
            let option = frame.item(options, place);
            read_card(context, frame, option)
        })
    };
    let question = Question {
        options: (1..=count as i64).map(read_at).collect::<Result<_>>()?,
        mod_id: sandbox.running_id().to_owned(),
        title: title.unwrap_or_default(),
        name,
    };
    let answer = context.runner.callee_of(&question.mod_id, Hook::Answer);
    if answer.is_none() {
        let doubt =
            "nothing will come of the player's choice; add function mod.answer(game, name, index)";
        sandbox.warn(frame, Severity::Doubt, doubt);
    }
    context.with_turn(|turn| {
        let waiting = &mut turn.state.standing_mut().questions;
        if waiting.len() >= Question::MAX_WAITING {
            let most = Question::MAX_WAITING;
            return Err(format!(
                "more than the limit of {most} questions are waiting for an answer"
            )
            .into());
        }
        waiting.push(Arc::new(question));
        Ok(Value::Nothing)
    })
}

/// A lone text is a card's label.
fn read_card<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
    option: Value<'f>,
) -> Result<Card> {
    let sandbox = context.sandbox();
    if let Value::Text(_) = option {
        return Ok(Card {
            label: checks::shown(frame, option),
            text: None,
            tile: None,
        });
    }
    let fields = checks::table(frame, option, "an option")?;
    let tile = context.tile_field(frame, fields)?;
    let label = sandbox.text(frame, fields, "label", "an option's label")?;
    let Some(label) = label.or_else(|| tile.as_ref().map(ToString::to_string)) else {
        // Other keys are the mod's own, but on a blank card one of them is likely to be a slip.
        sandbox.record(frame, option, "an option", &FIELDS)?;
        return Err("an option needs a label or a tile".into());
    };
    Ok(Card {
        label,
        text: sandbox.text(frame, fields, "text", "an option's text")?,
        tile,
    })
}
