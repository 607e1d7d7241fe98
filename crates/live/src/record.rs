//! A game as a small file that people can read: its start and its inputs, as versioned JSON.

use common::{Accepted, Rejected};
use serde::{Deserialize, Serialize};
use serde_json::from_str;

use crate::json::{Header, tidy_outside_strings};
use crate::record_body::Body;
use crate::record_error::{FORMAT, VERSION};
use crate::{Dice, Kind, LiveGame, RecordError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(pub(crate) Body);

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    body: &'a Body,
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

    /// The game before its first input.
    pub fn start(&self) -> Result<LiveGame, RecordError> {
        match &self.0 {
            Body::Race(record) => record.seated(&record.start, Dice::seeded(0)).map(LiveGame::Race),
            Body::Chase(record) => record.start().map(LiveGame::Chase),
            Body::Garden(record) => record.start().map(LiveGame::Garden),
        }
    }

    pub fn to_file(&self) -> String {
        let file = File { format: FORMAT, version: VERSION, body: &self.0 };
        serde_json::to_string_pretty(&file).expect("a record is only text and numbers") + "\n"
    }

    /// Reads the form of a record. Its moves are checked by playing them.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let text = &tidy_outside_strings(text);
        match from_str::<Header>(text)?.version_of(FORMAT) {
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

/// Reads the board or world whose `lines` a record holds under `key`.
pub(crate) fn embedded_file<T>(
    key: &'static str,
    lines: &[String],
    read: fn(&[u8]) -> Result<Accepted<T>, Rejected>,
) -> Result<T, RecordError> {
    Ok(read(lines.join("\n").as_bytes()).map_err(RecordError::in_field(key))?.value)
}
