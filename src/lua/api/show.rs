//! The methods of `game` that change nothing but what the player sees and hears.

use super::binding::{ApiContext, Binding, TurnFor};
use super::cells::store_cell_data;
use crate::engine::{EffectKind, EffectTarget, Game, Notice, Turn, VisualEffect};
use crate::lua::checks::{self, lossy};
use crate::lua::vm::{Frame, Result, Value};
use crate::text::clip;

/// Of messages and sounds together.
const MAX_NOTICES: usize = 64;
const MAX_EFFECTS: usize = 256;
/// What follows the last of them is shown all at once.
const MAX_BEATS: usize = 256;
const EFFECT_FIELDS: [&str; 5] = ["x", "y", "item", "color", "text"];

pub(super) fn say_to_player<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let message = frame.argument();
    say(turn, checks::text(frame, message, "game:say's text")?);
    Ok(Value::Nothing)
}

pub(super) fn sound<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let name = match frame.argument() {
        Value::Text(name) => checks::asset_path(&clip(&lossy(name, 1000), 200))?,
        other => return Err(checks::mismatch(frame, "game:sound needs a name", other)),
    };
    let mod_id = context.sandbox().running_id().to_owned();
    let beat = turn.beat;
    add_notice(turn, Notice::Sound { mod_id, name, beat });
    Ok(Value::Nothing)
}

pub(super) fn beat<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    if turn.beat < MAX_BEATS {
        B::store_data(context, turn, frame)?;
        store_cell_data(context, turn, frame)?;
        B::Game::end_beat(turn);
        turn.beat += 1;
    }
    Ok(Value::Nothing)
}

pub(super) fn effect<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let sandbox = context.sandbox();
    let name = frame.argument();
    let mut options = frame.argument();
    let kind = checks::choice(frame, name, "an effect", &EffectKind::ALL, EffectKind::name)?;
    if options.is_nil() {
        options = frame.new_table(0, 0).into();
    }
    let table = sandbox.record(frame, options, "an effect", &EFFECT_FIELDS)?;
    let x = sandbox.field(frame, table, "x")?;
    let y = sandbox.field(frame, table, "y")?;
    let item = sandbox.text(frame, table, "item", "an effect's item")?;
    let target = match (x, y, item) {
        (Value::Nil, Value::Nil, None) => EffectTarget::Board,
        (Value::Nil, Value::Nil, Some(label)) => EffectTarget::Item(label),
        (_, _, None) => EffectTarget::Place(sandbox.place(frame, options, "an effect")?.pos()),
        (_, _, Some(_)) => return Err("an effect has either an item, or x and y".into()),
    };
    let color = sandbox.text(frame, table, "color", "an effect's color")?;
    let color = color.map(|color| color.parse()).transpose()?;
    let text = sandbox.text(frame, table, "text", "an effect's text")?;
    if kind == EffectKind::Float && text.is_none() {
        return Err(
            r#"the effect "float" needs a text, as in { x = 1, y = 1, text = "+8" }"#.into(),
        );
    }
    context.with_turn(|turn| {
        let beat = turn.beat;
        add_notice(
            turn,
            Notice::Effect(VisualEffect {
                kind,
                target,
                color,
                text,
                beat,
            }),
        );
        Ok(Value::Nothing)
    })
}

pub fn say<S, W>(turn: &mut Turn<S, W>, message: String) {
    add_notice(turn, Notice::Say(message));
}

fn add_notice<S, W>(turn: &mut Turn<S, W>, notice: Notice) {
    if !turn.is_watched {
        return;
    }
    let is_effect = |notice: &Notice| matches!(notice, Notice::Effect(_));
    let most = if is_effect(&notice) {
        MAX_EFFECTS
    } else {
        MAX_NOTICES
    };
    let alike = turn
        .notices
        .iter()
        .filter(|other| is_effect(other) == is_effect(&notice));
    if alike.count() < most {
        turn.notices.push(notice);
    }
}
