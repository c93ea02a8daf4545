//! SLC packs, which are XML. A DOCTYPE is never loaded and its entities are never expanded.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::board::Budget;
use super::{Entry, Pack};
use crate::text::line_at;

/// A `<Level>` that is still open.
#[derive(Default)]
struct Draft {
    title: String,
    author: String,
    description: String,
    rows: String,
}

pub fn read(text: &str) -> Result<Pack, String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut pack, mut budget) = (Pack::default(), Budget::default());
    let (mut draft, mut content, mut depth) = (None, String::new(), 0_usize);
    loop {
        let event = reader.read_event().map_err(|error| {
            format!(
                "it is not valid XML: line {}: {error}",
                line_at(text, reader.error_position() as usize)
            )
        })?;
        match event {
            Event::Start(tag) => {
                depth += 1;
                content.clear();
                match tag.local_name().as_ref().to_ascii_lowercase().as_str() {
                    "levelcollection" => pack.author = attribute(&tag, "Copyright"),
                    "level" => {
                        let (title, author) = (attribute(&tag, "Id"), attribute(&tag, "Copyright"));
                        draft = Some(Draft {
                            title,
                            author,
                            ..Draft::default()
                        });
                    }
                    _ => {}
                }
            }
            Event::Text(text) => content += &text,
            Event::CData(text) => content += &text,
            Event::GeneralRef(name) => content += &unescaped(&format!("&{};", &*name)),
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                let content = std::mem::take(&mut content);
                match (
                    tag.local_name().as_ref().to_ascii_lowercase().as_str(),
                    &mut draft,
                ) {
                    ("title", None) => pack.title = content.trim().to_owned(),
                    ("description", None) => pack.description = content.trim().to_owned(),
                    ("title", Some(draft)) => draft.title = content.trim().to_owned(),
                    ("description", Some(draft)) => draft.description = content.trim().to_owned(),
                    ("l", Some(draft)) => draft.rows.extend([&content, "\n"]),
                    ("level", _) => {
                        let Draft {
                            title,
                            author,
                            description,
                            rows,
                        } = draft.take().unwrap_or_default();
                        pack.entries.push(Entry {
                            title,
                            author,
                            description,
                            ..budget.entry(&rows)?
                        });
                    }
                    _ => {}
                }
            }
            Event::Eof if depth > 0 => {
                return Err("it is not valid XML: it ends inside an element".into());
            }
            Event::Eof if pack.entries.is_empty() => {
                return Err("it holds no Sokoban levels: it has no <Level> element".into());
            }
            Event::Eof => return Ok(pack),
            _ => {}
        }
    }
}

/// An unknown entity stays as it was written.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), String::from)
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|it| it.key.as_ref().eq_ignore_ascii_case(name));
    found
        .map(|attribute| unescaped(&attribute.value))
        .unwrap_or_default()
}
