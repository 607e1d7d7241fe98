//! Whose games they are, and the secret that proves it.

use std::fmt;
use std::str::FromStr;

use rusqlite::ToSql;
use rusqlite::types::Assign;
use serde::{Deserialize, Serialize};

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

/// The one who runs Hedgerow, or a visitor to a shared server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum UserId {
    Owner,
    Guest(Token),
}

#[derive(Debug, thiserror::Error)]
#[error("a token is 32 hexadecimal digits")]
pub struct TokenError;

const OWNER: &str = "owner";

impl Token {
    pub fn fresh() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the operating system provides randomness");
        Self(u128::from_ne_bytes(bytes))
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        let token = u128::from_str_radix(digits, 16).ok().map(Self);
        token.filter(|token| token.to_string() == digits).ok_or(TokenError)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Token")
    }
}

impl From<UserId> for String {
    fn from(user: UserId) -> Self {
        match user {
            UserId::Owner => OWNER.to_owned(),
            UserId::Guest(token) => token.to_string(),
        }
    }
}

impl TryFrom<String> for UserId {
    type Error = TokenError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == OWNER { Ok(Self::Owner) } else { text.parse().map(Self::Guest) }
    }
}

impl ToSql for UserId {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        String::from(*self).to_sql(place)
    }
}
