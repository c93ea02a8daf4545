//! What stands above the board: the game's name, what wins it, and its lesson.

use std::collections::BTreeMap;

use super::results::{measure, par};
use crate::app::contests::{Contest, Measure};
use crate::app::medal::Medal;
use crate::app::{AnyMatch, Match};
use crate::catalog::{Mod, Words};
use crate::config::keys::Command;
use crate::config::keys::Meaning;
use crate::engine::Hook;
use crate::games::tiles::{Best, Setup, Tiles};
use crate::ui::context::{Context, HOME};
use crate::ui::format::medal_name;
use crate::ui::format::{day_name, sentence};
use crate::ui::sharing::figure;
use crate::ui::words::{Phrases, title_of, words_of};

pub struct Wording<'a> {
    pub game: &'a Match<Tiles>,
    pub contest: Option<&'a Contest>,
    pub cx: &'a Context,
}

impl Wording<'_> {
    /// Those of its mods that make rules and are installed, in load order.
    fn rule_makers(&self) -> Vec<&Mod> {
        let makers = self
            .game
            .mods()
            .iter()
            .filter(|script| self.game.makes_rules(script));
        makers
            .filter_map(|script| self.cx.workspace().catalog.get(&script.id))
            .collect()
    }

    /// What one of its mods says of itself.
    fn say(&self, text: &str) -> String {
        Phrases::of_game(self.game).say(text)
    }

    fn words(&self, it: &Mod) -> Words {
        let script = self.game.mods().iter().find(|script| script.id == it.id);
        words_of(
            it,
            script.map_or(&BTreeMap::new(), |script| &script.settings),
        )
    }

    pub fn title(&self) -> String {
        let game = self.game;
        let in_force = game.engine().game().setup_in(game.state());
        // A title that a mod gives in play outranks a level's name.
        let level = game
            .setup()
            .level
            .as_ref()
            .filter(|_| in_force.title == game.setup().title);
        match (self.contest, level, &in_force.title) {
            (Some(Contest { date: Some(_), .. }), ..) => tr!("daily").into(),
            (Some(contest), ..) => {
                Phrases::of_challenge(&contest.challenge).say(&contest.challenge.mix.name)
            }
            (_, Some(level), _) if !level.title.is_empty() => self.say(&level.title),
            (.., Some(title)) => Phrases::of_game(game).say_title(title),
            (_, Some(level), None) => tr!("level-number", number = level.number),
            // Under a mod with its own way to win, the goal may mean nothing.
            _ if game.engine().defines(Hook::Win) => self
                .rule_makers()
                .last()
                .map_or_else(|| "2048".into(), |it| title_of(it)),
            _ => in_force.shown_title(),
        }
    }

    /// What wins.
    pub fn aim(&self) -> String {
        let game = self.game;
        let catalog = &self.cx.workspace().catalog;
        let stated = game
            .mods()
            .iter()
            .filter_map(|script| catalog.get(&script.id))
            .map(|it| self.words(it).aim)
            .rfind(|aim| !aim.is_empty());
        if let Some(aim) = stated {
            return aim;
        }
        if !game.setup().is_2048() || game.engine().defines(Hook::Win) {
            let summary = self
                .rule_makers()
                .into_iter()
                .map(|it| self.words(it).summary)
                .rfind(|summary| !summary.is_empty());
            return summary
                .as_deref()
                .unwrap_or(tr!("its-mod-decides-what"))
                .trim_end_matches(['.', '。'])
                .into();
        }
        let goal = game.engine().game().setup_in(game.state()).goal;
        if game.state().standing.won {
            tr!("aim-higher", goal = goal.to_string())
        } else {
            tr!("aim-reach", goal = goal.to_string())
        }
    }

    /// The line under the title: the aim, and what else sets this game apart.
    pub fn aim_line(&self) -> String {
        let mut facts = match (self.level_facts(), self.contest) {
            (Some(facts), _) => facts,
            (None, Some(contest)) => match (self.next_medal(contest), contest.challenge.measure) {
                // A second goal would only distract from the score.
                (Some(medal), Measure::Score) => vec![sentence(medal)],
                (medal, _) => [self.aim()].into_iter().chain(medal).collect(),
            },
            (None, None) => [self.aim()].into_iter().chain(self.rule_facts()).collect(),
        };
        if self.game.is_assisted() {
            facts.push(tr!("assisted").into());
        }
        facts.join(" · ")
    }

    /// Its size and its mods, as far as the title has not said them. The page of rules has their settings.
    fn rule_facts(&self) -> Vec<String> {
        let setup = self.game.setup();
        let mut facts = Vec::new();
        if setup.is_2048() && setup.size() != Setup::default().size() && setup.map.is_none() {
            let (width, height) = self.game.size();
            facts.push(format!("{width}×{height}"));
        }
        let title = self.title();
        let mods = self.rule_makers().into_iter().filter(|it| !it.is_game());
        facts.extend(mods.map(title_of).filter(|name| *name != title));
        facts
    }

    fn next_medal(&self, contest: &Contest) -> Option<String> {
        let challenge = &contest.challenge;
        let result = self.game.result();
        if result.assisted {
            return None;
        }
        let is_in_reach = |&medal: &Medal| result.moves.cast_signed() < challenge.mark(medal);
        let medal = match challenge.measure {
            Measure::Score => Medal::after(challenge.medal_for(&result))?,
            Measure::Moves => Medal::ALL.into_iter().rfind(is_in_reach)?,
        };
        let mark = figure(challenge.measure, challenge.mark(medal));
        Some(match challenge.measure {
            Measure::Score => tr!("medal-at", medal = medal_name(medal), mark = mark),
            Measure::Moves => tr!("medal-within", medal = medal_name(medal), mark = mark),
        })
    }

    /// Where the level stands among the others.
    fn level_facts(&self) -> Option<Vec<String>> {
        let game = self.game;
        let rules = game.engine().game();
        let level = rules.level()?;
        let number = game.setup().level.as_ref()?.number;
        let mut facts = vec![tr!(
            "level-among",
            number = number,
            count = rules.parts().levels.as_ref()?.list.len()
        )];
        let title = self.say(&level.title);
        if !title.is_empty() && title != self.title() {
            facts.push(title);
        }
        facts.push(self.aim());
        if let Some(par) = par(game).filter(|_| measure(game) != Best::Moves) {
            facts.push(tr!("fact-par", par = par));
        }
        Some(facts)
    }

    /// A level's own, which stays throughout it.
    pub fn lesson(&self) -> String {
        self.game
            .engine()
            .game()
            .level()
            .map(|level| self.say(&level.lesson))
            .unwrap_or_default()
    }

    /// What is said when nothing is going on. `controls` tell how to play, at the start of an unusual game.
    pub fn caption(&self, controls: Option<String>) -> String {
        let lesson = self.lesson();
        if !lesson.is_empty() {
            return lesson;
        }
        if let Some(controls) = controls {
            return controls;
        }
        if let Some(Contest { challenge, date }) = self.contest {
            let phrases = Phrases::of_challenge(challenge);
            let name = phrases.say(&challenge.mix.name);
            let description = phrases.say(&challenge.mix.description);
            return match date {
                Some(date) => format!("{} · {name}\n{description}", day_name(*date)),
                None => description,
            };
        }
        let mut lines = Vec::new();
        if self.game.mods().is_empty() && !self.game.has_begun() {
            lines.push(first_lesson(self.cx));
        }
        if let [only] = self.rule_makers()[..]
            && let Words { summary, .. } = self.words(only)
            && !summary.is_empty()
            && !summary.starts_with(&self.aim())
        {
            lines.push(summary);
        }
        if self.game.mods().is_empty() && self.cx.is_unseen(HOME) {
            lines.push(tr!("home-has-daily-game").into());
        }
        lines.join("\n")
    }
}

fn first_lesson(cx: &Context) -> String {
    let moves = [Command::Up, Command::Left, Command::Down, Command::Right];
    let keys: Option<Vec<String>> = moves.into_iter().map(|it| cx.key_for(it)).collect();
    let is_on_its_arrow = |&command: &Command| {
        cx.keymap()
            .name(Meaning::Command(command))
            .is_some_and(|key| key.to_string().eq_ignore_ascii_case(command.name()))
    };
    match keys {
        Some(_) if moves.iter().all(is_on_its_arrow) => tr!("first-lesson-arrows").into(),
        Some(keys) => tr!("first-lesson-keys", keys = keys.join(" ")),
        None => tr!("first-lesson-swipe").into(),
    }
}
