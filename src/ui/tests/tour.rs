//! A walk through every bundled game, level, challenge and page, for tests of what they all say.

use super::player::{Player, TILES, ms};
use crate::app::contests::Challenge;
use crate::app::packs::PackSource;
use crate::app::{Deal, Opening};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::random::Random;
use crate::ui::context::{Page, Request};

const STEPS_IN_A_GAME: usize = 40;
const KEYS: [&str; 8] = ["Left", "Down", "Right", "Up", "Left", "Down", "Return", "Q"];

fn seed() -> u64 {
    crate::testing::seeded(1).cases.into()
}

type Look<'a> = &'a mut dyn FnMut(&mut Player, &str);

struct Tour<'a> {
    player: Player,
    config: &'a str,
    look: Look<'a>,
}

/// `config` has keys for the top of the file. `look` is given each sight, and what to call it.
pub fn tour(config: &str, look: Look) {
    let player = Player::new(TILES, &[("config.toml", config)]);
    let mut tour = Tour {
        player,
        config,
        look,
    };
    tour.mods();
    tour.levels();
    tour.challenges();
    tour.ends();
    tour.pages();
}

impl Tour<'_> {
    fn see(&mut self, what: &str) {
        self.player.lay_out_frame();
        self.player.shell.wait_for_fonts();
        self.player.lay_out_frame();
        assert_eq!(self.player.banner(), "", "{what}");
        (self.look)(&mut self.player, what);
    }

    fn ask(&mut self, request: Request) {
        self.player.shell.cx.ask(request);
        self.player.lay_out_frame();
    }

    /// A game that the config begins would have a random seed.
    fn begin(&mut self, game: GameKind) {
        if game == GameKind::Sokoban {
            return self.ask(Request::Switch(game));
        }
        let workspace = self.player.shell.cx.workspace().clone();
        self.ask(Request::PlayDeal(Box::new(Deal {
            game,
            workspace,
            seed: Some(seed()),
            opening: Opening::default(),
            notes: Vec::new(),
        })));
    }

    /// A page's pictures come from another thread, each with its words.
    fn see_page(&mut self, what: &str) {
        let mut before = String::new();
        while self.player.text() != before {
            before = self.player.text();
            for _ in 0..4 {
                std::thread::sleep(ms(5));
                self.player.lay_out_frame();
            }
        }
        self.see(what);
    }

    fn configure(&mut self, more: &str) {
        self.player
            .edit("config.toml", &format!("{}\n{more}", self.config));
    }

    fn dismiss_card(&mut self) {
        if self.player.has(tr!("got-it")) {
            self.player.choose(tr!("got-it"));
        }
    }

    /// Down to its end, and back to the game.
    fn read_through(&mut self, what: &str) {
        let mut before = String::new();
        self.see_page(what);
        while self.player.text() != before {
            before = self.player.text();
            self.player.press("PageDown");
            self.see_page(what);
        }
        while self.player.shell.screens().depth() > 0 {
            self.ask(Request::Back);
        }
    }

    fn read_page(&mut self, page: Page) {
        self.ask(Request::Open(page));
        self.read_through(&format!("{page:?}"));
    }

    fn mods(&mut self) {
        let catalog = self.player.shell.cx.workspace().catalog.clone();
        let mut random = Random::new(seed());
        for it in catalog.mods() {
            self.configure(&format!("mods = '{}'", it.id));
            self.begin(catalog.game_of(it));
            self.see(&it.id);
            self.dismiss_card();
            for _ in 0..STEPS_IN_A_GAME {
                self.player.press(KEYS[random.index(KEYS.len())]);
                self.player.wait(ms(400));
                self.see(&it.id);
            }
            self.ask(Request::Give(Command::Rules));
            self.read_through(&it.id);
            self.ask(Request::Open(Page::Home));
            self.see(&it.id);
            self.ask(Request::Back);
            if it.is_game() {
                self.read_page(Page::Mods);
                self.read_page(Page::Keys);
            }
        }
        self.configure("");
    }

    fn levels(&mut self) {
        let workspace = self.player.shell.cx.workspace().clone();
        for pack in PackSource::all(&workspace) {
            let entries = pack.read(Some(&workspace)).unwrap().entries;
            for (entry, number) in entries
                .iter()
                .zip(1..)
                .filter(|(it, _)| !it.hint.is_empty())
            {
                self.ask(Request::PlayLevel(pack.clone(), Some(number)));
                self.dismiss_card();
                self.see(&entry.title);
            }
        }
        for page in [
            Page::Levels,
            Page::Packs,
            Page::Mods,
            Page::Scores,
            Page::Editor,
            Page::EditLevel,
        ] {
            self.read_page(page);
        }
        for (game, levels) in [("puzzles", 40), ("gems", 10)] {
            self.ask(Request::Switch(GameKind::own(game)));
            for level in 0..levels {
                self.dismiss_card();
                self.see(&format!("{game} {level}"));
                self.player.press("N");
            }
            self.read_page(Page::Levels);
        }
    }

    fn challenges(&mut self) {
        for mut challenge in Challenge::bundled() {
            challenge.seed.get_or_insert(seed());
            let id = challenge.id.clone();
            self.ask(Request::PlayContest(Box::new(challenge.into())));
            self.dismiss_card();
            self.player.press("Left Down");
            self.see(&id);
        }
    }

    fn ends(&mut self) {
        self.ask(Request::PlayLevel(
            PackSource::bundled().next().unwrap(),
            Some(1),
        ));
        self.player.press("Right Right Right");
        self.player.wait(ms(3000));
        self.see("a solved level");
        self.configure("grid_size = 2\nrules.goal = 8");
        self.begin(GameKind::Tiles);
        self.player.lay_out("4 4/. .");
        self.player.press("Left");
        self.player.wait(ms(3000));
        self.see("a win");
        self.player.lose();
        self.see("a loss");
    }

    fn pages(&mut self) {
        use Page::{
            Challenges, Codes, Daily, Gallery, Home, Keys, Mix, Overview, PastGames, Scores,
            Settings,
        };
        for page in [
            Home, Gallery, Challenges, Daily, Overview, Codes, Mix, Settings, Keys, Scores,
            PastGames,
        ] {
            self.read_page(page);
        }
    }
}
