//! The home screen, from which everything else is reached.

use super::cards::{CARD_GAP, Card, cards_across, corner_of, take_cards};
use super::daily::{show_streak, sitting_for};
use super::exhibit::{Detail, Exhibit};
use super::page::{WIDEST_FOR_CARDS, room_of};
use crate::app::contests::daily::Diary;
use crate::app::contests::{Challenge, Contest};
use crate::app::medal::Medal;
use crate::config::keys::Command;
use crate::platform::IS_BROWSER;
use crate::platform::time::{self, Date};
use crate::ui::context::{Context, GameScreen, HOME, Headline, Page, Request, Screen};
use crate::ui::game_ui::{FindUi, MenuItem};
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::thumbnail::{Sitter, Thumbnails, at_once};
use crate::ui::widgets::{Button, GAP, TOOL, TextStyle, Ui};
use crate::ui::words::Phrases;

const CONTINUE: &str = "Continue";
const HERO: f32 = 132.0;
const TOOL_GAP: f32 = 6.0;
const NARROWEST_TOOL: f32 = 64.0;
/// Those that illustrate the card of the variants, if they are installed.
const SAMPLE_VARIANTS: [&str; 4] = ["hex", "bombs", "threes", "shapes"];
/// The places of the pictures among the thumbnails.
const IN_PLAY: usize = 0;
const DAILY: usize = 1;
const FIRST_SAMPLE: usize = 2;
const FIRST_GAME: usize = FIRST_SAMPLE + SAMPLE_VARIANTS.len();

pub struct Home {
    find_ui: FindUi,
    headline: Headline,
    in_play: Option<Sitter>,
    menu: Vec<MenuItem>,
    today: Date,
    offers: Offers,
    pictures: Thumbnails,
}

/// What there is to play, and how far the player has got.
struct Offers {
    diary: Diary,
    variants: usize,
    samples: Vec<Exhibit>,
    challenges: usize,
    medals: Vec<Medal>,
    games: Vec<Exhibit>,
    /// The workspace's revision that it is from.
    revision: u64,
}

impl Offers {
    fn read(find_ui: FindUi, cx: &Context) -> Self {
        let workspace = cx.workspace();
        let catalog = &workspace.catalog;
        let challenges = Challenge::all(catalog);
        let samples = SAMPLE_VARIANTS.iter().filter_map(|id| catalog.get(id));
        Self {
            diary: Diary::read(cx.library()),
            variants: catalog.mods().filter(|it| !it.is_game()).count(),
            samples: samples
                .map(|it| Exhibit::of_mod(it, find_ui, workspace))
                .collect(),
            challenges: challenges.iter().flatten().count(),
            medals: Contest::medals(&challenges, &Contest::challenges_played(cx.library())),
            games: catalog
                .games()
                .map(|game| Exhibit::of_game(game, find_ui, workspace).titled_with_mods(workspace))
                .collect(),
            revision: cx.revision(),
        }
    }
}

impl Home {
    pub fn new(screen: &dyn GameScreen, find_ui: FindUi, cx: &mut Context) -> Self {
        cx.note_seen(HOME);
        let game = find_ui(screen.view().any_match().kind());
        let mut menu = game.menu(screen);
        menu.push(MenuItem::Open(tr!("code"), Symbol::Hash, Page::Codes));
        Self {
            find_ui,
            headline: screen.headline(cx),
            in_play: game.thumbnail_in_play(screen),
            menu,
            today: time::today(),
            offers: Offers::read(find_ui, cx),
            pictures: Thumbnails::default(),
        }
    }

    fn show_continue(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let response = ui.card(CONTINUE, rect);
        let (label, line, request) = if self.headline.is_over {
            (
                tr!("play-again"),
                tr!("this-game-is-over"),
                Request::Give(Command::Restart),
            )
        } else {
            (tr!("continue"), self.headline.aim.as_str(), Request::Back)
        };
        if response.clicked {
            cx.ask(request);
        }
        let mut inner = rect.inset(9.0, 9.0);
        let picture = inner.take_left(inner.h.min(inner.w * 0.42), 16.0);
        let absent = || at_once(|_| Err("there is no game in play".into()));
        self.pictures.draw(ui, cx, IN_PLAY, picture, |_| {
            self.in_play.as_ref().map_or_else(absent, |sit| sit())
        });
        let ink = ui.text_on_panel();
        // A tall card has the standing above the button, and a flat one beside it.
        let is_tall = inner.h > HERO;
        let mut rows = inner.centered(inner.w, if is_tall { 150.0 } else { 114.0 });
        let mut foot = rows.take_bottom(36.0, 2.0);
        let pill = foot.take_right((foot.w * if is_tall { 1.0 } else { 0.6 }).min(132.0), GAP);
        let standing = if is_tall {
            rows.take_bottom(32.0, 0.0)
        } else {
            foot
        };
        ui.label(
            &self.headline.title,
            rows.take_top(40.0, 0.0),
            TextStyle::bold(32.0, ink).shrinking(0.45),
        );
        ui.fitted(
            line,
            rows,
            TextStyle::new(15.0, ui.muted_on_panel()).shrinking(0.75),
        );
        ui.fitted(
            &self.headline.standing,
            standing,
            TextStyle::bold(15.0, ink).shrinking(0.7),
        );
        let on_accent = ui.theme.text_on(ui.theme.accent);
        ui.fill(pill, pill.h, ui.theme.accent);
        let mut words = pill.inset(14.0, 0.0);
        ui.symbol(Symbol::Play, words.take_left(16.0, 4.0), on_accent);
        ui.label(
            label,
            words,
            TextStyle::bold(17.0, on_accent).centered().shrinking(0.7),
        );
    }

    fn show_menu(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let button = |item: &MenuItem| match *item {
            MenuItem::Open(label, symbol, _) | MenuItem::Give(label, symbol, _) => {
                (Button::tool(label, symbol), *item)
            }
        };
        let buttons: Vec<_> = self.menu.iter().map(button).collect();
        let across = ((rows.w + TOOL_GAP) / (NARROWEST_TOOL + TOOL_GAP)) as usize;
        match ui.buttons_in(
            &buttons,
            rows.take_grid(buttons.len(), across, TOOL, TOOL_GAP),
        ) {
            Some(MenuItem::Open(_, _, page)) => cx.ask(Request::Open(page)),
            Some(MenuItem::Give(_, _, command)) => cx.ask(Request::Give(command)),
            None => {}
        }
    }

    fn show_daily(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let contest = Contest::daily(self.today);
        let day = self.offers.diary.0.get(&self.today);
        let card = Card {
            name: "Daily",
            title: tr!("daily"),
            standing: &Phrases::of_challenge(&contest.challenge).say(&contest.challenge.mix.name),
            ..Card::default()
        };
        let shown = card.show(ui, rect);
        self.pictures.draw(ui, cx, DAILY, shown.picture, |cx| {
            sitting_for(&contest.challenge, self.find_ui, cx)
        });
        match day.filter(|day| day.is_done) {
            Some(day) => ui.attainment(day.medal, true, corner_of(shown.picture)),
            None => show_new_mark(ui, shown.picture),
        }
        let beside_title = Rect::new(
            shown.picture.right() - 64.0,
            shown.picture.bottom() + 5.0,
            64.0,
            22.0,
        );
        show_streak(ui, self.offers.diary.streak(self.today), beside_title);
        if shown.clicked {
            cx.ask(Request::Open(Page::Daily));
        }
    }

    fn show_variants(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let standing = tr!("home-variants", count = self.offers.variants);
        let shown = Card {
            name: "Variants",
            title: tr!("variants"),
            standing: &standing,
            ..Card::default()
        }
        .show(ui, rect);
        let mut room = shown.picture;
        ui.fill(room, ui.corner(6.0), ui.theme.background);
        let quarters = room.take_grid(SAMPLE_VARIANTS.len(), 2, room.h / 2.0, 0.0);
        for ((sample, quarter), index) in
            self.offers.samples.iter().zip(quarters).zip(FIRST_SAMPLE..)
        {
            self.pictures
                .draw(ui, cx, index, quarter, |cx| sample.sitting(cx));
        }
        if shown.clicked {
            cx.ask(Request::Open(Page::Gallery));
        }
    }

    fn show_challenges(&self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let Offers {
            medals, challenges, ..
        } = &self.offers;
        let standing = match medals.len() {
            0 => tr!("home-medals-to-win", count = *challenges),
            won => tr!("home-medals", won = won, count = *challenges),
        };
        let progress = Some(medals.len() as f32 / *challenges as f32);
        let shown = Card {
            name: "Challenges",
            title: tr!("challenges"),
            standing: &standing,
            progress,
            ..Card::default()
        }
        .show(ui, rect);
        show_podium(ui, medals, shown.picture);
        if shown.clicked {
            cx.ask(Request::Open(Page::Challenges));
        }
    }

    fn show_cards(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let across = cards_across(rows.w);
        // In a wide window the game in play shares a row with the three ways to another.
        let ways: Vec<Rect> = if across >= 5 {
            let mut row = take_cards(rows, across, false);
            let ways = row.split_off(across - 3);
            self.show_continue(
                ui,
                cx,
                row.into_iter().reduce(Rect::joined).unwrap_or_default(),
            );
            ways
        } else {
            self.show_continue(ui, cx, rows.take_top(HERO, TOOL_GAP));
            self.show_menu(ui, cx, rows);
            rows.take_top(CARD_GAP, 0.0);
            let row = take_cards(rows, across, false)
                .into_iter()
                .reduce(Rect::joined)
                .unwrap_or_default();
            row.columns(3, CARD_GAP).collect()
        };
        self.show_daily(ui, cx, ways[0]);
        self.show_variants(ui, cx, ways[1]);
        self.show_challenges(ui, cx, ways[2]);
        if across >= 5 {
            self.show_menu(ui, cx, rows);
        }
        ui.heading(tr!("games"), rows);
        let places = take_cards(rows, self.offers.games.len(), false);
        for ((game, rect), index) in self.offers.games.iter().zip(places).zip(FIRST_GAME..) {
            game.show(ui, cx, rect, Detail::Standing, &mut self.pictures, index);
        }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.offers.revision != cx.revision() {
            self.offers = Offers::read(self.find_ui, cx);
            self.pictures.keep_only(IN_PLAY);
        }
        let mut view = room_of(ui, WIDEST_FOR_CARDS);
        show_header(ui, cx, view.take_top(TOOL, 14.0));
        ui.focus_first(CONTINUE);
        ui.scroll("home", view, |ui, rows| self.show_cards(ui, cx, rows));
    }
}

fn show_header(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    let buttons = [
        (
            Button::tool(tr!("scores"), Symbol::Chart).named("All scores"),
            Some(Page::Overview),
        ),
        (
            Button::tool(tr!("settings"), Symbol::Sliders),
            Some(Page::Settings),
        ),
        (
            Button::tool(tr!("keys"), Symbol::Keyboard),
            Some(Page::Keys),
        ),
        (Button::tool(tr!("quit"), Symbol::Power), None),
    ];
    // A page is closed by its tab.
    let buttons = &buttons[..buttons.len() - usize::from(IS_BROWSER)];
    let places = row
        .take_right(buttons.len() as f32 * (60.0 + TOOL_GAP), GAP)
        .columns(buttons.len(), TOOL_GAP);
    if let Some(page) = ui.buttons_in(buttons, places) {
        cx.ask(page.map_or(Request::Quit, Request::Open));
    }
    ui.put_messages_in(row);
    let mut mark = row.take_left(38.0, 10.0).centered(38.0, 38.0);
    for (square, value) in mark
        .take_grid(4, 2, 17.5, 3.0)
        .into_iter()
        .zip([8, 2048, 64, 16])
    {
        ui.fill(square, ui.corner(4.0), ui.theme.tile(value).color);
    }
    ui.label(
        "Tilewright",
        row,
        TextStyle::bold(34.0, ui.theme.text).shrinking(0.6),
    );
}

fn show_new_mark(ui: &mut Ui, picture: Rect) {
    let pill = Rect::new(picture.right() - 52.0, picture.y - 4.0, 56.0, 22.0);
    ui.fill(pill, pill.h, ui.theme.accent);
    ui.label(
        tr!("today"),
        pill,
        TextStyle::bold(13.0, ui.theme.text_on(ui.theme.accent))
            .centered()
            .shrinking(0.7),
    );
}

/// Each step has the number of those medals that the player holds.
fn show_podium(ui: &mut Ui, medals: &[Medal], picture: Rect) {
    ui.fill(picture, ui.corner(6.0), ui.theme.background);
    let room = picture
        .centered(picture.w.min(picture.h * 1.2), picture.h)
        .inset(6.0, 6.0);
    let steps = [
        (Medal::Silver, 0.36),
        (Medal::Gold, 0.5),
        (Medal::Bronze, 0.24),
    ];
    for ((medal, height), mut column) in steps.into_iter().zip(room.columns(3, 3.0)) {
        let step = column.take_bottom(room.h * height, 3.0);
        ui.fill(step, ui.corner(4.0), ui.theme.score_box);
        ui.medal_on_ribbon(
            medal,
            column
                .take_bottom(column.w * 1.2, 0.0)
                .inset(-column.w * 0.1, 0.0),
        );
        let held = medals.iter().filter(|&&it| it == medal).count();
        if held > 0 {
            ui.label(
                &format!("×{held}"),
                step,
                TextStyle::bold(16.0, ui.theme.score_text)
                    .centered()
                    .shrinking(0.6),
            );
        }
    }
}
