//! Choosing a whole mix of rules at a click.

use super::context::Context;
use super::messages::Trouble;
use crate::app::mixing;
use crate::config::Config;
use crate::random::{Random, fresh_seed};

/// Writes the size, the rules and the mods of `mix` to the config.
pub fn take_up(mix: &Config, cx: &mut Context) {
    if mixing::has_handwritten_rules(cx.workspace()) {
        let backed_up = cx.workspace().back_up_config();
        match cx.or_report(Trouble::Other, backed_up) {
            Some(Some(name)) => cx.say(tr!("rules-kept", file = name)),
            Some(None) => {}
            None => return,
        }
    }
    cx.change(&mixing::changes_toward(mix, cx.workspace()));
}

pub fn back_to_classic(cx: &mut Context) {
    take_up(&Config::defaults(), cx);
}

pub fn surprise(cx: &mut Context) {
    match mixing::surprise(cx.workspace(), &mut Random::new(fresh_seed())) {
        Some(mix) => take_up(&mix, cx),
        None => cx.say(tr!("no-mods-were-found")),
    }
}
