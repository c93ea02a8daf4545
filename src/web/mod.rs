//! The entry point for the browser. The page, in `web/src/`, sends requests, and each gets one reply.

mod address;
mod canvas;
mod clipboard;
mod gamepad;
mod keyboard;
mod session;
mod sound;
mod words;
mod workshop;

use std::cell::RefCell;

use anyhow::Context as _;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::app::games::TRADES;
use crate::platform::page::{self, Message};
use crate::platform::threads;
use crate::platform::worker::Answering;
use address::Address;
use session::{Event, Session};
use workshop::Order;

/// `web/src/protocol.ts` has the same.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The bytes are the text of a parcel, if there is one.
    Start(Address),
    Event(Event),
    Order(Order),
    Frame,
    Status,
    Words,
    /// Does the work in the background whose time has come.
    CatchUp,
    /// The page is being hidden or closed.
    Leave,
    /// In a worker, takes up a job of this name.
    BeginJob(String),
    AnswerQuestion,
}

/// What this instance of the program is: the page's, or a worker's.
#[derive(Default)]
struct Instance {
    session: Option<Session>,
    job: Option<Answering>,
}

thread_local! {
    static INSTANCE: RefCell<Instance> = RefCell::default();
}

/// Serves the request that the page has waiting.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn tilewright_serve() {
    let outcome = page::receive()
        .map_err(anyhow::Error::msg)
        .and_then(|message| {
            let request = Request::deserialize(message.value)?;
            INSTANCE.with_borrow_mut(|instance| instance.serve(request, &message.bytes))
        });
    // There is nobody else to tell if the page does not listen.
    let _ = match outcome {
        Ok(Message { value, bytes }) => page::call("reply", json!({ "value": value }), &bytes),
        Err(why) => page::call("reply", json!({ "error": format!("{why:#}") }), &[]),
    };
}

impl Instance {
    fn serve(&mut self, request: Request, bytes: &[u8]) -> anyhow::Result<Message> {
        match request {
            Request::Start(address) => {
                // The old one frees its saves first.
                self.leave();
                self.session = None;
                threads::catch_up(true);
                self.session = Some(Session::open(&address, bytes)?);
            }
            Request::Event(event) => self.session()?.handle(event),
            Request::Order(order) => return order.carry_out(self.session()?),
            Request::Frame => return Ok(self.session()?.frame().into()),
            Request::Status => return Ok(self.session()?.status().into()),
            Request::Words => return Ok(words::of_page().into()),
            Request::CatchUp => threads::catch_up(false),
            Request::Leave => self.leave(),
            Request::BeginJob(name) => {
                let trade = TRADES
                    .iter()
                    .find(|it| it.name == name)
                    .context("there is no such job")?;
                self.job = Some((trade.begin)(bytes)?);
            }
            Request::AnswerQuestion => {
                let answer = self.job.as_mut().context("there is no job")?;
                return Ok(Message {
                    value: Json::Null,
                    bytes: answer(bytes)?,
                });
            }
        }
        Ok(Json::Null.into())
    }

    fn session(&mut self) -> anyhow::Result<&mut Session> {
        self.session.as_mut().context("the game has not started")
    }

    fn leave(&mut self) {
        if let Some(session) = &mut self.session {
            session.shell.prepare_to_vanish();
        }
        threads::catch_up(true);
    }
}
