//! Reads a request's squares, steps and directions, which are written as players write them.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    text: D,
) -> Result<T, D::Error> {
    String::deserialize(text)?.parse().map_err(Error::custom)
}

pub(crate) fn parsed_if_any<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    text: D,
) -> Result<Option<T>, D::Error> {
    Option::<String>::deserialize(text)?.map(|text| text.parse().map_err(Error::custom)).transpose()
}
