//! The result of `hud`.

use super::binding::{ApiContext, Binding};
use crate::engine::{Bar, HudItem};
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};

const MAX_ITEMS: usize = 32;
const FIELDS: [&str; 5] = ["label", "value", "tile", "max", "text"];

pub fn read<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
    result: Value<'f>,
) -> Result<Vec<HudItem>> {
    if result.is_nil() {
        return Ok(Vec::new());
    }
    let list = context
        .sandbox()
        .list(frame, result, r#"{ { label = "Combo", value = 3 } }"#)?;
    let count = frame.length(list).min(MAX_ITEMS) as i64;
    let read_at = |place| {
        frame.scope(|frame| {
            let item = frame.item(list, place);
            read_item(context, frame, item)
        })
    };
    (1..=count).map(read_at).collect()
}

fn read_item<'f, B: Binding>(
    context: &ApiContext<B>,
    frame: &mut Frame<'f>,
    item: Value<'f>,
) -> Result<HudItem> {
    let sandbox = context.sandbox();
    let item = sandbox.record(frame, item, "a HUD item", &FIELDS)?;
    let label = sandbox.field(frame, item, "label")?.or(Value::Text(b""));
    let label = checks::text(frame, label, "its label")?;
    let tile = context.tile_field(frame, item)?;
    let value = sandbox.field(frame, item, "value")?;
    let bar = match sandbox.field(frame, item, "max")? {
        Value::Nil => None,
        max => Some(Bar {
            value: checks::number(frame, value, "the value of a HUD item with a max")?,
            max: checks::number(frame, max, "a HUD item's max")?,
        }),
    };
    let value = match &tile {
        Some(tile) if value.is_nil() => tile.to_string(),
        _ => checks::text(frame, value, "a HUD item's value")?,
    };
    let text = sandbox.text(frame, item, "text", "a HUD item's text")?;
    Ok(HudItem {
        label,
        value,
        tile,
        bar,
        text,
    })
}
