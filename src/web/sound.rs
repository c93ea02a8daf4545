//! Hands the sounds that the game asks for to the browser.

use serde_json::json;

use crate::app::sounds::SAMPLE_RATE;
use crate::platform::page;
use crate::ui::context::Context;
use crate::ui::messages::Sound;

/// Plays what has been asked for since the last call.
pub fn play(cx: &mut Context) {
    let volume = cx.config().volume;
    for sound in cx.take_audible_sounds() {
        // The game goes on without a sound that the browser refuses.
        let _ = match sound {
            Sound::Effect(effect) => {
                let bytes: Vec<u8> = effect
                    .samples()
                    .into_iter()
                    .flat_map(f32::to_le_bytes)
                    .collect();
                page::call(
                    "playSamples",
                    json!({ "volume": volume, "rate": SAMPLE_RATE }),
                    &bytes,
                )
            }
            Sound::File { mod_id, path } => {
                let Some(bytes) = cx.read_sound(&mod_id, &path) else {
                    continue;
                };
                page::call(
                    "playFile",
                    json!({ "volume": volume, "mod": mod_id, "name": path }),
                    &bytes,
                )
            }
        };
    }
}
