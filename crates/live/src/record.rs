//! A game as a small file that people can read: its start and its inputs, as versioned JSON.

use common::text::printable;
use common::{Accepted, Rejected, Severity};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::chase::ChaseRecord;
use crate::garden::GardenRecord;
use crate::race::RaceRecord;

pub(crate) const FORMAT: &str = "hedgerow-record";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(pub(crate) Body);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(crate) enum Body {
    #[serde(rename = "hedgehogs")]
    Race(RaceRecord),
    #[serde(rename = "squirrels")]
    Chase(ChaseRecord),
    Garden(GardenRecord),
}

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
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let Header { format, version } = from_json(text)?;
        match version.filter(|_| format.as_deref() == Some(FORMAT)) {
            Some(VERSION) => {}
            Some(other) => {
                return Err(format!(
                    "this record has version {other}, and this Hedgerow reads version {VERSION}"
                ));
            }
            None => {
                return Err(format!(
                    "this is not a record: it lacks \"format\": \"{FORMAT}\" or a version"
                ));
            }
        }
        Ok(Self(match from_json::<Subject>(text)?.game {
            Kind::Race => Body::Race(from_json(text)?),
            Kind::Chase => Body::Chase(from_json(text)?),
            Kind::Garden => Body::Garden(from_json(text)?),
        }))
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| {
        let reason = printable(&error.to_string());
        // The reason quotes the user's text, which may be of any length.
        let place = format!("line {} column {}", error.line(), error.column());
        let reason =
            if reason.len() > 200 { format!("an unexpected value at {place}") } else { reason };
        format!("this is not a readable record: {reason}")
    })
}

/// Reads the board or world whose `lines` a record holds under `key`.
pub(crate) fn embedded_file<T>(
    key: &str,
    lines: &[String],
    read: fn(&[u8]) -> Result<Accepted<T>, Rejected>,
) -> Result<T, String> {
    read(lines.join("\n").as_bytes()).map(|accepted| accepted.value).map_err(|rejected| {
        let first =
            rejected.diagnostics.into_iter().find(|found| found.severity == Severity::Error);
        format!("in the {key}, {}", first.map(|error| error.message).unwrap_or_default())
    })
}
