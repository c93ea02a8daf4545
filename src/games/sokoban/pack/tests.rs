use proptest::prelude::*;

use super::*;
use crate::games::sokoban::level::Level;
use crate::testing::{outside_case, seeded};

const TINY: &str = "#####\n#@$.#\n#####\n";

fn read(bytes: &[u8]) -> Result<Pack, String> {
    super::read(bytes, &Symbols::NONE)
}

fn pack(text: &str) -> Pack {
    read(text.as_bytes()).unwrap()
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.entries
        .iter()
        .map(|entry| entry.title.as_str())
        .collect()
}

fn par(moves: u64, pushes: u64) -> Option<Par> {
    Some(Par { moves, pushes })
}

fn reason(text: &str) -> String {
    pack(text).entries.remove(0).level.unwrap_err()
}

/// Broken levels must come back broken, but their rows and so the wording of the reason may be tidied.
fn assert_round_trips(pack: &Pack) {
    let comparable = |mut pack: Pack| {
        for entry in pack.entries.iter_mut().filter(|entry| entry.level.is_err()) {
            entry.level = Err(String::new());
            entry.broken_rows.clear();
        }
        pack
    };
    for text in [write_xsb(pack), write_json(pack)] {
        assert_eq!(
            read(text.as_bytes()).map(comparable),
            Ok(comparable(pack.clone())),
            "{text}"
        );
    }
}

#[test]
fn titles_come_from_the_line_above_or_the_property_below() {
    let read = pack(&format!(
        "; My pack\n; Copyright: Me\n; Three levels.\n\n; One\n\n{TINY}A note\n\nIgnored\n{TINY}TITLE: Two\nAuthor: You\n\nDull\n{TINY}"
    ));
    assert_eq!(
        (&*read.title, &*read.author, &*read.description),
        ("My pack", "Me", "Three levels.")
    );
    assert_eq!(titles(&read), ["One", "Two", "Dull"]);
    assert_eq!(read.entries[0].description, "A note");
    assert_eq!(
        read.entries
            .iter()
            .map(|entry| read.author_of(entry))
            .collect::<Vec<_>>(),
        ["Me", "You", "Me"]
    );
}

#[test]
fn ornaments_and_numbered_titles_are_not_boards() {
    let read = pack(&format!(
        "[Pack]\n###########\n# My levels #\n###########\n\n#1\n{TINY}-----\n\n* * *\n\nB2\n{TINY}"
    ));
    assert_eq!(titles(&read), ["#1", "B2"]);
    assert!(read.entries.iter().all(|entry| entry.level.is_ok()));
}

#[test]
fn every_spelling_of_a_board_gives_the_same_level() {
    let plain = pack(" #####\n##@$.#\n#   ##\n#####")
        .entries
        .remove(0)
        .level;
    assert!(plain.is_ok());
    for text in [
        "-5#|2#pb.#|#3_2#|5#|",
        "-2(2#)#\n##@$.#\n#3-##|5#",
        "\t #####\n\t##@$.#\n\t#   ##\n\t#####",
        "\u{a0}#####\r\n##@$.#  \r\n#\u{a0}\u{a0}\u{a0}##\r\n#####",
        r#"{"map": " #####\n##@$.#\n#   ##\n#####"}"#,
        r####"{"levels": [{"map": ["", " 5#", "##@$.#", "#   ##", "5#"]}]}"####,
        "<a><Level><L> #####</L><L>##&#64;$.#</L><L><![CDATA[#   ##]]></L><L>#####</L></Level></a>",
    ] {
        assert_eq!(pack(text).entries[0].level, plain, "{text}");
    }
}

#[test]
fn a_broken_level_keeps_its_place_and_its_reason() {
    let read = pack(&format!(
        "#####\n#@$.\n#####\n\n#####\n#@x.#\n#####\n\n#####\n#@$ #\n#####\n\n{TINY}"
    ));
    let reasons: Vec<_> = read
        .entries
        .iter()
        .map(|entry| entry.level.clone().err().unwrap_or_default())
        .collect();
    assert_eq!(
        reasons,
        [
            "the player can walk off the map at 5,2",
            "`x` is not a Sokoban symbol (line 6, column 3)",
            "it has 1 box but 0 goals",
            ""
        ]
    );
    let rows = |pack: &Pack| Vec::from_iter(pack.entries.iter().map(Entry::rows));
    assert_eq!(
        rows(&pack(&write_xsb(&pack(&write_json(&read))))),
        rows(&read)
    );
}

#[test]
fn par_is_the_best_solution_that_wins() {
    let board = "#######\n#     #\n#@$ . #\n#######\n";
    let read = pack(&format!(
        "{board}\nSaved\nr\n\nLong\nud2\nr\nSolution: u d u d rr\n"
    ));
    assert_eq!(read.entries[0].solutions.len(), 3);
    assert_eq!(read.entries[0].par(), par(4, 2));
    assert_eq!(pack(&format!("{board}r")).entries[0].par(), None);
    assert_eq!(
        pack(&format!("{board}\nRR\n\n{TINY}")).entries[0].par(),
        par(2, 2)
    );
}

#[test]
fn slc_entities_are_read_but_a_doctype_is_not() {
    let read = pack(
        r#"<!DOCTYPE a [<!ENTITY x "boom">]><a><Title>Q &amp; A &x;</Title><LevelCollection Copyright="&#233;">
        <Level Id="a&lt;b"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></a>"#,
    );
    assert_eq!(
        (&*read.title, &*read.author, titles(&read)),
        ("Q & A &x;", "é", vec!["a<b"])
    );
}

#[test]
fn limits_hold_for_each_level() {
    let room = |width: usize, height: usize| {
        format!(
            "{width}#|#@$.{}-#|{}(#{}-#|){width}#",
            width - 5,
            height - 3,
            width - 2
        )
    };
    assert!(pack(&room(255, 255)).entries[0].level.is_ok());
    for text in [
        room(256, 4),
        room(6, 256),
        "99999999999999999999(99999(#|))".into(),
    ] {
        assert!(reason(&text).contains("limit of 255"), "{text}");
    }
    assert!(
        reason(&format!("5#|#@$.#|{}5#{}", "(".repeat(33), ")".repeat(33))).contains("limit of 32")
    );
    assert!(reason(&format!("{TINY}99999(99999r)")).contains("limit of 10 million"));
}

#[test]
fn limits_hold_for_the_whole_file() {
    let refusal = |text: String| read(text.as_bytes()).map(drop).unwrap_err();
    assert!(refusal("255#|254(#|)\n\n".repeat(400)).contains("20 million squares"));
    assert!(refusal("#|#\n\n".repeat(100_001)).contains("100,000 levels"));
    assert!(
        refusal(format!("{TINY}{}", "1000(1000r)\n\n".repeat(21))).contains("20 million steps")
    );
}

#[test]
fn files_without_levels_say_why() {
    for (text, why) in [
        ("", "no Sokoban"),
        ("[{", "valid JSON"),
        ("{}", "`map`"),
        ("<a><b></a>", "valid XML"),
        ("<a>", "ends inside"),
        (
            "// mine\n{\"map\": [\n\"####\",\n\"#@*#\"]}",
            "before its JSON",
        ),
        (
            "{\"map\": [\n\"#####\",\n\"#@$.#\",\n\"#####\"",
            "valid JSON",
        ),
        (
            "<a>\n<L>#####</L>\n<L>#@$.#</L>\n<L>#####</L>",
            "ends inside",
        ),
    ] {
        assert!(read(text.as_bytes()).unwrap_err().contains(why), "{text}");
    }
}

#[test]
#[ignore = "needs the outside data that TILEWRIGHT_CASES names"]
fn outside_files_give_their_listed_levels_and_round_trip() {
    let folder = outside_case("sokoban");
    let open = |name: &str| read(&std::fs::read(folder.join(name)).unwrap()).unwrap();
    let files: [(&str, usize, &[usize]); 10] = [
        ("microban1.txt", 155, &[]),
        ("microban1.slc", 155, &[]),
        ("sasquatch8.txt", 50, &[]),
        ("xsokoban90.xsb", 90, &[]),
        ("grigrspecial.xsb", 40, &[]),
        ("chrysalis01.sok", 50, &[]),
        ("100boxes_latin1.slc", 10, &[]),
        ("original_extra_solutions.sok", 91, &[]),
        ("jsoko_parsing_rle.sok", 12, &[10]),
        ("tutorial.json", 3, &[2, 3]),
    ];
    for (name, levels, broken) in files {
        let pack = open(name);
        let refused: Vec<usize> = (1..)
            .zip(&pack.entries)
            .filter(|(_, it)| it.level.is_err())
            .map(|it| it.0)
            .collect();
        assert_eq!(
            (pack.entries.len(), &refused[..]),
            (levels, broken),
            "{name}"
        );
        assert_round_trips(&pack);
    }
    let floor = |level: &Level| {
        level
            .map()
            .positions()
            .filter(|&pos| level.is_inside(pos))
            .count()
    };
    let floors = |name| -> Vec<usize> {
        let entries = open(name).entries.into_iter();
        entries.map(|entry| floor(&entry.level.unwrap())).collect()
    };
    assert_eq!(floors("microban1.txt"), floors("microban1.slc"));
    assert_eq!(open("100boxes_latin1.slc").author, "François Marques");
    assert_eq!(open("jsoko_parsing_rle.sok").entries[6].par(), par(230, 97));

    let mut solutions = 0;
    let mut wins = 0;
    for entry in open("original_extra_solutions.sok").entries {
        solutions += entry.solutions.len();
        wins += entry
            .solutions
            .iter()
            .filter_map(|moves| entry.par_of(moves))
            .count();
    }
    assert_eq!((solutions, wins), (196, 193));
}

const AWKWARD_TEXT: &str = r#"(#####|#@\$\.#|\n|\r|\t| |"|\\|;|::|Title: |Comment:|Comment-End:|Map: \[\]|lurd|é|\x00|\x1a|\u{feff}|\u{85}|a){0,6}"#;
const TEXT_PIECES: &str = r#"(#####\n|#@\$\.#\n|[#@$.*+pB_ \t|()0-9é>x\u{feff}-]|\n|\n\n|Title:|Level 2|Comment:\n|Comment-End:|Solution:|Map: \["\$"\]|[lurdR]|;){0,40}"#;
const JSON_PIECES: &str = r##"\[(\{("(map|name|solutions|pack|levels)":(1|null|"[#@$.2(r|é]{0,6}"|\["5#","#@\$\.#","5#"\]|\[\[\]\]|\{\}),){0,4}"x":0\},){0,3}0\]"##;
const XML_PIECES: &str = r#"<a>(<Level Id="[&é;#]{0,3}">|</Level>|<Level/>|<L>[#@$.&;3é]{0,6}</L>|<L>|</L>|<Title>|<!--|<!DOCTYPE|&#x0;){0,12}</a>"#;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_survives_conversion(texts in prop::collection::vec(AWKWARD_TEXT, 8)) {
        let [title, author, description, hint, difficulty, a, b, c] = <[String; 8]>::try_from(texts).unwrap();
        let plain = pack(&format!("{TINY}Rlr")).entries.remove(0);
        let entry = Entry { title, author, description, hint, difficulty, ..plain.clone() };
        assert_round_trips(&Pack { title: a, author: b, description: c, entries: vec![entry, plain], owner: None });
    }

    #[test]
    fn whatever_is_read_is_written_back(text in prop_oneof![TEXT_PIECES, JSON_PIECES, XML_PIECES]) {
        if let Ok(pack) = read(text.as_bytes()) {
            assert_round_trips(&pack);
        }
    }

    #[test]
    fn damaged_files_never_panic(format in 0..2, damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8)) {
        let whole = pack(&format!("Pack\n\nOne\n{TINY}Hint: go\n2(lr)R\n\n5#|#.$@#|5#"));
        let mut bytes = if format == 0 { write_xsb(&whole) } else { write_json(&whole) }.into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(pack) = read(&bytes) {
            assert_round_trips(&pack);
        }
    }
}
