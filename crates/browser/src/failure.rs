//! Why the browser's database cannot be used.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("this browser blocks site data; download a backup under Your games before you leave")]
    Blocked,
    #[error(
        "this browser has no room for them; delete some under Your games, or download a backup"
    )]
    Full,
    #[error("a newer Hedgerow has taken over this browser's games; reload the page")]
    Newer,
    #[error("this browser's storage does not answer; closing Hedgerow's other tabs may help")]
    Silent,
    #[error(
        "this browser's storage cannot be used ({0}); download a backup under Your games before you leave"
    )]
    Other(String),
}

impl Failure {
    /// Of a `DOMException`. Chromium tells blocked site data only in its message.
    pub fn of(name: &str, message: &str) -> Self {
        match name {
            "SecurityError" => Self::Blocked,
            "QuotaExceededError" => Self::Full,
            "VersionError" => Self::Newer,
            "TimeoutError" => Self::Silent,
            _ if message.is_empty() => Self::Other(name.to_owned()),
            _ => Self::Other(message.trim_end_matches('.').to_owned()),
        }
    }
}
