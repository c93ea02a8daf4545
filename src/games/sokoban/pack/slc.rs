//! SLC packs, which are XML. A DOCTYPE is never loaded and its entities are never expanded.

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::encoding::DecodingReader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::contents::{Entry, Pack};
use super::limits::Totals;
use super::row::Row;
use crate::text::line_at;

#[derive(Default)]
struct OpenLevel {
    title: String,
    author: String,
    description: String,
    rows: String,
}

struct SlcReader<'a> {
    pack: Pack,
    totals: &'a mut Totals,
    /// The `<Level>` that has begun and not ended.
    level: Option<OpenLevel>,
    /// The text since the last tag.
    content: String,
    depth: usize,
}

/// The encoding of a file that opens with an XML declaration which names one.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut xml = Reader::from_reader(DecodingReader::new(bytes.trim_ascii_start()));
    let mut buffer = Vec::new();
    let Ok(Event::Decl(declaration)) = xml.read_event_into(&mut buffer) else {
        return None;
    };
    // The label `UTF-16` tells no byte order, and outlives a file's being saved again as UTF-8.
    xml.get_mut()
        .set_encoding(declaration.encoder()?.output_encoding());
    Some(xml.get_ref().encoding())
}

pub fn read(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    xml.config_mut().allow_dangling_amp = true;
    let mut reader = SlcReader {
        pack: Pack::default(),
        totals,
        level: None,
        content: String::new(),
        depth: 0,
    };
    loop {
        let event = xml.read_event().map_err(|error| {
            let line = line_at(text, xml.error_position() as usize);
            format!("it is not valid XML: line {line}: {error}")
        })?;
        match event {
            Event::Start(tag) => reader.open(&tag),
            Event::Text(text) => reader.content += &text,
            Event::CData(text) => reader.content += &text,
            Event::GeneralRef(name) => reader.content += &unescaped(&format!("&{};", &*name)),
            Event::End(tag) => reader.close(tag.local_name().as_ref())?,
            Event::Eof => return reader.finish(),
            _ => {}
        }
    }
}

impl SlcReader<'_> {
    fn open(&mut self, tag: &BytesStart) {
        self.depth += 1;
        self.content.clear();
        match tag.local_name().as_ref().to_ascii_lowercase().as_str() {
            "levelcollection" => self.pack.author = attribute(tag, "Copyright"),
            "level" => {
                self.level = Some(OpenLevel {
                    title: attribute(tag, "Id"),
                    author: attribute(tag, "Copyright"),
                    ..OpenLevel::default()
                });
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), String> {
        self.depth = self.depth.saturating_sub(1);
        let content = std::mem::take(&mut self.content);
        match (name.to_ascii_lowercase().as_str(), &mut self.level) {
            ("title", None) => self.pack.title = content.trim().to_owned(),
            ("description", None) => self.pack.description = content.trim().to_owned(),
            ("title", Some(level)) => level.title = content.trim().to_owned(),
            ("description", Some(level)) => level.description = content.trim().to_owned(),
            ("l", Some(level)) => level.rows.extend([&content, "\n"]),
            ("level", _) => self.close_level()?,
            _ => {}
        }
        Ok(())
    }

    fn close_level(&mut self) -> Result<(), String> {
        let level = self.level.take().unwrap_or_default();
        self.pack.entries.push(Entry {
            title: level.title,
            author: level.author,
            description: level.description,
            ..self.totals.entry(Row::all_in(&level.rows))?
        });
        Ok(())
    }

    fn finish(self) -> Result<Pack, String> {
        if self.depth > 0 {
            return Err("it is not valid XML: it ends inside an element".into());
        }
        if self.pack.entries.is_empty() {
            return Err("it holds no Sokoban levels: it has no <Level> element".into());
        }
        Ok(self.pack)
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
