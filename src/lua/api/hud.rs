//! The result of `hud`.

use crate::engine::HudItem;
use crate::lua::checks;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Value};

const MAX_ITEMS: usize = 32;

pub fn read<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    result: Value<'f>,
) -> Result<Vec<HudItem>> {
    if result.is_nil() {
        return Ok(Vec::new());
    }
    let list = sandbox.list(frame, result, r#"{ { label = "Combo", value = 3 } }"#)?;
    let count = frame.length(list).min(MAX_ITEMS) as i64;
    let read_at = |place| {
        frame.scope(|frame| {
            let item = frame.item(list, place);
            read_item(sandbox, frame, item)
        })
    };
    (1..=count).map(read_at).collect()
}

fn read_item<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>, item: Value<'f>) -> Result<HudItem> {
    let item = sandbox.record(frame, item, "a HUD item", &["label", "value"])?;
    let label = sandbox.field(frame, item, "label")?.or(Value::Text(b""));
    let label = checks::text(frame, label, "its label")?;
    let value = sandbox.field(frame, item, "value")?;
    let value = checks::text(frame, value, "a HUD item's value")?;
    Ok(HudItem { label, value })
}
