//! Packs in the encodings that people save them in.

use encoding_rs::{ISO_8859_2, KOI8_R, SHIFT_JIS, WINDOWS_1251};
use serde_json::Value;

use crate::common::{Home, encodings};

fn slc(encoding: &str, title: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"{encoding}\"?>\n<SokobanLevels><Level Id=\"{title}\">\n\
         <L>#####</L><L>#.$@#</L><L>#####</L></Level></SokobanLevels>\n"
    )
}

fn first_title(bytes: &[u8]) -> Value {
    let home = Home::new();
    home.write("pack", bytes);
    home.json(&["levels", "pack"])["levels"][0]["title"].clone()
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    // None of these is long enough to be detected.
    for (encoding, title) in [
        (WINDOWS_1251, "Я"),
        (KOI8_R, "Я"),
        (ISO_8859_2, "Łąka"),
        (SHIFT_JIS, "箱"),
    ] {
        let text = slc(encoding.name(), title);
        assert_eq!(first_title(&encoding.encode(&text).0), title);
    }
}

#[test]
fn a_declaration_that_the_bytes_rule_out_is_passed_over() {
    let marked = format!("\u{feff}{}", slc("ISO-8859-1", "Grün"));
    assert_eq!(first_title(marked.as_bytes()), "Grün");
    for label in ["UTF-16", "no-such-encoding"] {
        assert_eq!(first_title(slc(label, "Grün").as_bytes()), "Grün");
    }
    let text = slc("UTF-16", "Grün");
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(first_title(&unmarked), "Grün");
}

#[test]
fn a_text_pack_reads_the_same_in_each_encoding() {
    for bytes in encodings("Naïve\n#####\n#.$@#\n#####\n") {
        assert_eq!(first_title(&bytes), "Naïve");
    }
    let russian = WINDOWS_1251.encode("; Старый чердак\n5#|#.$@#|5#").0;
    assert_eq!(first_title(&russian), "Старый чердак");
}
