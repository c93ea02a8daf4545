//! An error on its way into or out of Lua.

pub type Result<T> = std::result::Result<T, Error>;

/// Boxed, to keep results small on the hot path.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    traceback: String,
}

impl Error {
    pub(super) fn with_traceback(message: &str, traceback: &str) -> Self {
        Self(Box::new(Details {
            message: message.to_owned(),
            traceback: traceback.to_owned(),
        }))
    }

    pub fn with_advice(mut self, advice: &str) -> Self {
        self.0.message = format!("{}: {advice}", self.0.message);
        self
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Lua's list of the calls that led to it. It is empty for an error that has not been through Lua.
    pub fn traceback(&self) -> &str {
        &self.0.traceback
    }
}

impl From<&str> for Error {
    #[cold]
    fn from(message: &str) -> Self {
        Self::with_traceback(message, "")
    }
}

impl From<String> for Error {
    #[cold]
    fn from(message: String) -> Self {
        Self::with_traceback(&message, "")
    }
}
