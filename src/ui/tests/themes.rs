//! Themes, as they come out on the screen.

use proptest::prelude::*;
use tiny_skia::Pixmap;

use super::golden::AT_REST;
use super::player::{Player, TILES};
use crate::board::Pos;
use crate::color::{Color, READABLE, Tone};
use crate::config::theme::{Asset, BUNDLED, Layer, Theme};
use crate::text::Document;
use crate::ui::input::Input;

const CLASSIC: Color = Color::rgb(0xfa, 0xf8, 0xef);
const DARK: Color = Color::rgb(0x1b, 0x1c, 0x22);
const RED: Color = Color::rgb(255, 0, 0);

/// In layout units.
fn color_at(player: &mut Player, point: (f32, f32)) -> Color {
    player.paint_after(AT_REST);
    player.color_at(point)
}

fn page_color(player: &mut Player) -> Color {
    color_at(player, (2.0, 2.0))
}

/// `across` and `down` are shares of the first cell.
fn in_first_cell(player: &mut Player, across: f32, down: f32) -> Color {
    player.paint_after(AT_REST);
    let cell = player
        .shell
        .screens()
        .game()
        .unwrap()
        .view()
        .cells()
        .rect(Pos::default());
    color_at(player, (cell.x + across * cell.w, cell.y + down * cell.h))
}

fn red_png() -> Vec<u8> {
    let mut pixmap = Pixmap::new(8, 8).unwrap();
    pixmap.fill(tiny_skia::Color::from_rgba8(255, 0, 0, 255));
    pixmap.encode_png().unwrap()
}

fn write(player: &Player, name: &str, bytes: &[u8]) {
    crate::store::write_atomically(&player.path(name), bytes).unwrap();
}

fn layer(text: &str) -> Layer {
    Layer::read(&Document::parse("t.toml", text).unwrap(), &mut |_| {
        Ok(Asset::default())
    })
    .unwrap()
}

#[track_caller]
fn assert_good(theme: &Theme, case: &str) {
    assert_eq!(theme.unreadable_text(), [""; 0], "{case}");
    for value in (-20..70)
        .chain((0..63).map(|power| 1 << power))
        .chain([i64::MIN, i64::MAX])
    {
        let paint = theme.tile(value);
        assert!(
            paint.ink.contrast(paint.ground) >= READABLE,
            "{case}: tile {value}"
        );
    }
    let tones: Vec<Tone> = (1..=20)
        .map(|power| Tone::of(theme.tile(1 << power).color))
        .collect();
    for (index, tone) in tones.iter().enumerate() {
        assert!(
            tones[..index]
                .iter()
                .all(|lower| lower.distance(*tone) > 0.015),
            "{case}: tile {}",
            2 << index
        );
    }
}

#[test]
fn the_twelve_bundled_themes_are_readable_and_differ_in_more_than_colour() {
    let mut player = Player::new(TILES, &[]);
    let mut shapes = Vec::new();
    for name in BUNDLED {
        player.edit("config.toml", &format!("theme = '{name}'"));
        assert_eq!(player.banner(), "", "{name}");
        let theme = player.shell.cx.theme().clone();
        assert_good(&theme, name);
        let shape = (
            theme.tile_style,
            theme.radius,
            theme.gap,
            theme.font.clone(),
        );
        assert!(!shapes.contains(&shape), "{name}");
        shapes.push(shape);
    }
}

fn hex([r, g, b]: [u8; 3]) -> String {
    format!("'#{r:02x}{g:02x}{b:02x}'")
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn any_background_makes_a_readable_theme(background: [u8; 3], accent: Option<[u8; 3]>, text: Option<[u8; 3]>) {
        let mut file = format!("background = {}\n", hex(background));
        file.extend(accent.map(|color| format!("accent = {}\n", hex(color))));
        let [r, g, b] = background;
        let text = text.map(|[red, green, blue]| Color::rgb(red, green, blue).readable_on(Color::rgb(r, g, b)));
        file.extend(text.map(|it| format!("text = {}\n", hex([it.r, it.g, it.b]))));
        let mut alone = Theme::classic();
        alone.begin_with(&layer(&file));
        assert_good(&alone, &file);
        let [board, cell, two] = [alone.board, alone.empty_cell, alone.tile(2).color].map(Tone::of);
        prop_assert!(board.distance(cell) > 0.05 && cell.distance(two) > 0.1, "{file}");
    }

    #[test]
    fn any_background_on_top_of_a_theme_keeps_it_readable(background: [u8; 3]) {
        let file = format!("background = {}", hex(background));
        let mut theme = Theme::classic();
        theme.extend_with(&layer(&file));
        assert_good(&theme, &file);
    }

    #[test]
    fn a_short_ramp_goes_on_in_other_colours(stops in prop::collection::vec(any::<[u8; 3]>(), 1..9)) {
        let mut theme = Theme::classic();
        theme.extend_with(&layer(&format!("ramp = [{}]", Vec::from_iter(stops.iter().copied().map(hex)).join(","))));
        let tones: Vec<Tone> = (1..=17).map(|power| Tone::of(theme.tile(1 << power).color)).collect();
        for (index, tone) in tones.iter().enumerate().skip(stops.len()) {
            prop_assert!(tones[..index].iter().all(|lower| lower.distance(*tone) > 0.05));
        }
    }
}

#[test]
fn radius_gap_and_style_shape_the_tiles() {
    let mut player = Player::new(TILES, &[]);
    player.lay_out("2 . . ./. . . ./. . . ./. . . 2");
    let mut wear = |keys: &str| {
        player.edit(
            "config.toml",
            &format!("theme = 'dark'\n[colors]\ntiles.2 = 'red'\n{keys}"),
        );
        let gap = player.shell.screens().game().unwrap().view().cells().gap;
        let is_red = [(0.02, 0.02), (0.15, 0.5), (0.5, 0.02), (0.5, 0.97)]
            .map(|(x, y)| in_first_cell(&mut player, x, y) == RED);
        (is_red, gap > 0.0)
    };
    assert_eq!(wear("radius = 0\ngap = 0"), ([true; 4], false));
    assert_eq!(wear("radius = 40"), ([false, true, true, true], true));
    assert_eq!(
        wear("radius = 0\ntile_style = 'outlined'").0,
        [true, false, true, true]
    );
    assert_eq!(
        wear("radius = 0\ntile_style = 'Raised'").0,
        [false, true, false, false]
    );
}

#[test]
fn a_dropped_skin_brings_its_pictures_and_its_font() {
    let skin = "background_image = 'art/red.png'\nfont = 'mono.ttf'\n[tiles]\n2 = { image = 'art/red.png' }\n4.label = 'four'";
    let mut player = Player::new(TILES, &[("in/skin.toml", skin)]);
    player.lay_out("2 4 . ./. . . ./. . . ./. . . .");
    player.drop_file("in/skin.toml");
    assert!(
        player.banner().contains("skin.toml:1") && player.banner().contains("red.png"),
        "{}",
        player.banner()
    );
    player.shell.cx.dismiss_troubles();
    write(&player, "in/art/red.png", &red_png());
    write(&player, "in/mono.ttf", epaint_default_fonts::HACK_REGULAR);
    player.drop_file("in/skin.toml");
    std::fs::remove_dir_all(player.path("in")).unwrap();
    let mut player = player.reopen();
    assert_eq!(player.banner(), "");
    assert_eq!(page_color(&mut player), RED);
    assert_eq!(in_first_cell(&mut player, 0.5, 0.4), RED);
    assert!(player.reads("four"));
    // Text lies on a veil, and not on the picture.
    player.press("Escape");
    assert!(
        player
            .shell
            .cx
            .theme()
            .text
            .contrast(page_color(&mut player))
            >= READABLE
    );
    write(&player, "themes/skin/mono.ttf", b"not a font");
    write(&player, "themes/skin/art/red.png", b"GIF89a");
    player.edit("config.toml", "theme = 'skin'");
    assert!(
        player.banner().contains("mono.ttf is not a TrueType")
            && player.banner().contains("red.png is not a PNG or JPEG"),
        "{}",
        player.banner()
    );
}

#[test]
fn a_themes_font_is_drawn_or_said_to_be_missing() {
    let picture = |keys: &str| {
        let mut player = Player::with_config(&format!("[colors]\n{keys}"));
        let banner = player.banner();
        player.shell.cx.dismiss_troubles();
        player.paint_after(AT_REST);
        (player.compositor.to_pixmap().unwrap(), banner)
    };
    let (usual, _) = picture("");
    let (hack, banner) = picture("font = ['No Such Font', 'hack']");
    assert!(hack != usual && banner.is_empty(), "{banner}");
    let (stand_in, banner) = picture("font = 'No Such Font'");
    assert!(
        stand_in == usual && banner.contains("\"No Such Font\" is not installed"),
        "{banner}"
    );
}

#[test]
fn settings_wears_the_theme_that_the_player_is_on_and_keeps_the_one_that_is_chosen() {
    let mut player = Player::with_config("");
    player.go(&["Settings"]);
    player.press("Right");
    assert_eq!(page_color(&mut player), DARK);
    assert_eq!(player.read("config.toml"), "");
    player.press("Escape");
    assert_eq!(page_color(&mut player), CLASSIC);
    player.press("Return");
    let widgets = &player.shell.screens().memory().widgets;
    let (x, y) = widgets
        .iter()
        .find(|it| it.name == "theme dark")
        .unwrap()
        .rect
        .center();
    let at = (x * player.shell.scale(), y * player.shell.scale());
    player.send(Input::Move(at));
    assert_eq!(page_color(&mut player), DARK);
    player.send(Input::Move((1.0, 1.0)));
    assert_eq!(page_color(&mut player), CLASSIC);
    player.send(Input::Move(at));
    player.press("Return Escape Escape");
    assert_eq!(page_color(&mut player), DARK);
    assert_eq!(player.read("config.toml").trim(), "theme = \"dark\"");
}

#[test]
fn a_pair_of_themes_follows_the_desktop_and_settings_changes_the_half_in_force() {
    let mut player = Player::with_config("[theme]\nlight = 'classic'\ndark = 'dark'");
    assert_eq!(page_color(&mut player), CLASSIC);
    player.shell.cx.follow_desktop(true);
    assert_eq!(page_color(&mut player), DARK);
    player.go(&["Settings", "theme high-contrast"]);
    player.press("Escape Escape");
    assert_eq!(page_color(&mut player), Color::BLACK);
    player.shell.cx.follow_desktop(false);
    assert_eq!(page_color(&mut player), CLASSIC);
    assert_eq!(player.banner(), "");
}

#[test]
fn ui_scale_changes_the_size_of_buttons_and_clicks_still_land() {
    let height_of_undo = |ui_scale: f32| {
        let mut player = Player::with_config(&format!("ui_scale = {ui_scale}"));
        player.press("Left");
        let scale = player.shell.scale();
        let rect = player
            .shell
            .screens()
            .memory()
            .widgets
            .iter()
            .find(|it| it.name == "Undo")
            .unwrap()
            .rect;
        let at = (rect.center().0 * scale, rect.center().1 * scale);
        player.send(Input::Press {
            at,
            secondary: false,
        });
        player.send(Input::Release(at));
        assert_eq!(player.moves(), 0);
        rect.h * scale
    };
    let usual = height_of_undo(1.0);
    for ui_scale in [0.5, 1.4] {
        assert!((height_of_undo(ui_scale) / usual - ui_scale).abs() < 0.01);
    }
}

#[test]
fn a_new_background_is_not_hidden_by_the_old_themes_picture() {
    let mut player = Player::with_config("theme = 'moon'\n[colors]\nbackground = 'white'");
    assert_eq!(page_color(&mut player), Color::WHITE);
}

#[test]
fn a_dropped_theme_takes_the_place_of_a_namesake_unless_it_extends_that() {
    let scheme: String = (0..16)
        .map(|slot| format!("base{slot:02X}: 'ff0000'\n"))
        .collect();
    let mut player = Player::new(
        TILES,
        &[
            ("themes/My-Red.yaml", &scheme),
            ("in/my_red.toml", "extends = 'my-red'\nradius = 0"),
            ("new/my red.toml", "background = 'black'"),
            ("new/theme.toml", ""),
        ],
    );
    player.drop_file("in/my_red.toml");
    assert_eq!(
        (page_color(&mut player), player.banner()),
        (RED, String::new())
    );
    player.drop_file("new/my red.toml");
    assert_eq!(page_color(&mut player), Color::BLACK);
    assert!(
        player.path("themes/My-Red.yaml~").exists() && player.path("themes/my_red.toml~").exists()
    );
    player.drop_file("new/theme.toml");
    assert!(player.path("themes/theme.toml").exists());
    write(&player, "themes/collection/one.yaml", scheme.as_bytes());
    player.drop_file("themes/collection/one.yaml");
    assert_eq!(
        (page_color(&mut player), player.banner()),
        (RED, String::new())
    );
}
