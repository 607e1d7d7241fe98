//! Whose games they are, and the secret that proves it.

use std::fmt;
use std::str::FromStr;

use live::fresh_seed;
use serde::{Deserialize, Serialize};

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

/// The one who runs Hedgerow, or a visitor to a shared server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Keeper {
    Owner,
    Guest(Token),
}

const OWNER: &str = "owner";

impl Token {
    pub fn fresh() -> Self {
        Self(u128::from(fresh_seed()) << 64 | u128::from(fresh_seed()))
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        let token = u128::from_str_radix(digits, 16).ok().map(Self);
        token.filter(|token| token.to_string() == digits).ok_or("a token is 32 hexadecimal digits")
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

impl From<Keeper> for String {
    fn from(keeper: Keeper) -> Self {
        match keeper {
            Keeper::Owner => OWNER.to_owned(),
            Keeper::Guest(token) => token.to_string(),
        }
    }
}

impl TryFrom<String> for Keeper {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == OWNER { Ok(Self::Owner) } else { text.parse().map(Self::Guest) }
    }
}
