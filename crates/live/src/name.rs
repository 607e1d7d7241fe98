//! What people call themselves.

use std::fmt;
use std::str::FromStr;

use common::text::{label, tidy};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

/// In characters.
pub const LONGEST_NAME: usize = 16;

/// Whether nothing of `name` would show. Joiners and marks count only beside something that does.
pub(crate) fn is_blank(name: &str) -> bool {
    const BRAILLE_BLANK: char = '\u{2800}';
    name.chars().all(|c| c.is_whitespace() || c.width() == Some(0) || c == BRAILLE_BLANK)
}

/// Whether two names differ only in case, or in marks that nobody sees.
pub fn look_alike(one: &str, other: &str) -> bool {
    tidy(one).trim().to_lowercase() == tidy(other).trim().to_lowercase()
}

/// The name under which stars and best times are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player's name has 1 to {LONGEST_NAME} characters")]
pub struct NameError;

impl PlayerName {
    /// A name from a record or a store. It may be blank, since an earlier release allowed that.
    ///
    /// A long name is refused rather than cut, which could make two players one.
    pub fn stored(text: &str) -> Result<Self, NameError> {
        let name = label(text, usize::MAX);
        (1..=LONGEST_NAME).contains(&name.chars().count()).then_some(Self(name)).ok_or(NameError)
    }
}

impl Default for PlayerName {
    fn default() -> Self {
        Self("Gardener".to_owned())
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::stored(&text)
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if is_blank(text) { Err(NameError) } else { Self::stored(text) }
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
