//! A game as a small file that people can read: its start and its inputs, as versioned JSON.

use common::text::tidy;
use common::{Accepted, Rejected};
use serde::{Deserialize, Serialize};
use serde_json::from_str;

use crate::record_body::Body;
use crate::record_error::{FORMAT, VERSION};
use crate::{Kind, RecordError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(pub(crate) Body);

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    body: &'a Body,
}

/// Read before the rest, whose shape depends on it.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Deserialize)]
struct Subject {
    game: Kind,
}

impl Record {
    pub fn kind(&self) -> Kind {
        match self.0 {
            Body::Race(_) => Kind::Race,
            Body::Chase(_) => Kind::Chase,
            Body::Garden(_) => Kind::Garden,
        }
    }

    pub fn to_file(&self) -> String {
        let file = File { format: FORMAT, version: VERSION, body: &self.0 };
        serde_json::to_string_pretty(&file).expect("a record is only text and numbers") + "\n"
    }

    /// Reads the form of a record. Its moves are checked by playing them.
    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        let text = &tidy_outside_strings(text);
        let Header { format, version } = from_str(text)?;
        match version.filter(|_| format.as_deref() == Some(FORMAT)) {
            Some(VERSION) => {}
            Some(other) => return Err(RecordError::Version(other)),
            None => return Err(RecordError::NoHeader),
        }
        Ok(Self(match from_str::<Subject>(text)?.game {
            Kind::Race => Body::Race(from_str(text)?),
            Kind::Chase => Body::Chase(from_str(text)?),
            Kind::Garden => Body::Garden(from_str(text)?),
        }))
    }
}

/// A record that went through a web page or a mail may be indented with no-break spaces. Its
/// strings hold people's names, which must keep every character.
fn tidy_outside_strings(mut json: &str) -> String {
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

/// Reads the board or world whose `lines` a record holds under `key`.
pub(crate) fn embedded_file<T>(
    key: &'static str,
    lines: &[String],
    read: fn(&[u8]) -> Result<Accepted<T>, Rejected>,
) -> Result<T, RecordError> {
    Ok(read(lines.join("\n").as_bytes()).map_err(RecordError::in_field(key))?.value)
}
