//! A look, as `mod.kind` and the `look` hook give it.

use crate::games::tiles::{ImageFile, Look};
use crate::lua::checks;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Table, Value};

pub const FIELDS: [&str; 5] = ["label", "color", "text_color", "image", "badge"];

pub fn read(sandbox: &Sandbox, frame: &mut Frame, look: Table) -> Result<Look> {
    let mut text = |name: &str| {
        let value = sandbox.field(frame, look, name)?;
        checks::optional_text(frame, value, name)
    };
    let image = |path: String| {
        let mod_id = sandbox.running_id().to_owned();
        checks::asset_path(&path).map(|path| ImageFile { mod_id, path })
    };
    Ok(Look {
        label: text("label")?,
        color: text("color")?.map(|color| color.parse()).transpose()?,
        text_color: text("text_color")?.map(|color| color.parse()).transpose()?,
        image: text("image")?.map(image).transpose()?,
        badge: text("badge")?,
    })
}

pub fn read_result<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    result: Value<'f>,
) -> Result<Look> {
    match result {
        Value::Nil => Ok(Look::default()),
        Value::Table(_) => {
            let look = sandbox.record(frame, result, "a look", &FIELDS)?;
            read(sandbox, frame, look)
        }
        _ => Err(checks::mismatch(
            frame,
            r#"it must return a table such as { label = "A" }"#,
            result,
        )),
    }
}
