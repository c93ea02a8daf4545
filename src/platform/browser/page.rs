//! Calls between the program and the page. Either way, a message is a JSON value and some bytes.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

// `web/imports.js` defines them.
unsafe extern "C" {
    /// The page copies what it needs before it returns, and has its reply waiting.
    fn page_call(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
    /// Of one part of the message that is waiting: 0 for the JSON, and 1 for the bytes.
    safe fn page_length(part: u32) -> usize;
    fn page_copy(part: u32, to: *mut u8);
}

pub struct Message {
    pub value: Json,
    pub bytes: Vec<u8>,
}

impl Message {
    pub fn value_as<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.value).ok()
    }
}

impl From<Json> for Message {
    fn from(value: Json) -> Self {
        Self {
            value,
            bytes: Vec::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Value(Json),
    Error(String),
}

fn part(number: u32) -> Vec<u8> {
    let mut bytes = vec![0; page_length(number)];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { page_copy(number, bytes.as_mut_ptr()) };
    bytes
}

/// The message that is waiting.
pub fn receive() -> Result<Message, String> {
    match serde_json::from_slice(&part(0)).map_err(|why| why.to_string())? {
        Outcome::Value(value) => Ok(Message {
            value,
            bytes: part(1),
        }),
        Outcome::Error(why) => Err(why),
    }
}

/// Calls the page's service of that name.
pub fn call(name: &str, arguments: Json, bytes: &[u8]) -> Result<Message, String> {
    let json = json!([name, arguments]).to_string();
    // SAFETY: the page only reads them, and only during the call.
    unsafe { page_call(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    receive()
}

/// `None` if the page has no answer.
pub fn ask<T: DeserializeOwned>(name: &str, arguments: Json) -> Option<T> {
    call(name, arguments, &[]).ok()?.value_as()
}

/// For what the program can do nothing about if it fails.
pub fn tell(name: &str, arguments: Json) {
    let _ = call(name, arguments, &[]);
}
