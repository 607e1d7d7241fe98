//! What records and backups share as files of JSON.

use common::text::{printable, tidy};
use serde::Deserialize;

/// Read before the rest, whose shape depends on it.
#[derive(Deserialize)]
pub(crate) struct Header {
    format: Option<String>,
    version: Option<u32>,
}

impl Header {
    pub(crate) fn version_of(&self, format: &str) -> Option<u32> {
        self.version.filter(|_| self.format.as_deref() == Some(format))
    }
}

/// A file that went through a web page or a mail may be indented with no-break spaces. Its
/// strings hold people's names, which must keep every character.
pub(crate) fn tidy_outside_strings(mut json: &str) -> String {
    let mut tidied = String::new();
    while let Some(start) = json.find('"') {
        let mut is_escaped = true;
        let end = json[start..].find(|letter| {
            let is_end = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            is_end
        });
        let end = end.map_or(json.len(), |length| start + length + 1);
        tidied += &tidy(&json[..start]);
        tidied += &json[start..end];
        json = &json[end..];
    }
    tidied + &tidy(json)
}

/// The parser quotes the user's text, which may be of any length.
pub(crate) fn brief(error: &serde_json::Error) -> String {
    match printable(&error.to_string()) {
        reason if reason.len() <= 200 => reason,
        _ => format!("an unexpected value at line {} column {}", error.line(), error.column()),
    }
}
