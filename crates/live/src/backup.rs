//! All of a user's games and results as one file of versioned JSON.

use common::Rejected;
use common::text::{decode, quoted};
use serde::{Deserialize, Serialize};
use serde_json::from_str;

use crate::json::{Header, brief, tidy_outside_strings};
use crate::{Results, Save};

pub(crate) const FORMAT: &str = "hedgerow-backup";
const VERSION: u32 = 1;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// The one who was chosen last comes first.
    pub players: Vec<Results>,
    /// The latest first.
    pub games: Vec<DatedSave>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DatedSave {
    /// In seconds since 1970.
    pub saved_at: u32,
    #[serde(flatten)]
    pub save: Save,
}

#[derive(Serialize)]
struct File<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    backup: &'a Backup,
}

#[derive(Debug, thiserror::Error)]
enum BackupError {
    #[error("this is not a readable backup: {}", match .0.is_eof() {
        true => format!("it stops short in line {}, so download or copy it again", .0.line()),
        false => brief(.0),
    })]
    Json(#[from] serde_json::Error),
    #[error("this is not a backup: it lacks \"format\": \"{FORMAT}\" or a version")]
    NoHeader,
    #[error("this backup has version {0}, and this Hedgerow reads version {VERSION}")]
    Version(u32),
    #[error("no game gives the stars, times or rounds that this backup has for {}", quoted(.0))]
    Results(String),
}

impl Backup {
    pub fn to_file(&self) -> String {
        let file = File { format: FORMAT, version: VERSION, backup: self };
        serde_json::to_string_pretty(&file).expect("a backup is only text and numbers") + "\n"
    }

    /// Reads its form. Each game is checked by resuming it.
    pub fn read(bytes: &[u8]) -> Result<Self, Rejected> {
        Self::parse(&tidy_outside_strings(&decode(bytes)?)).map_err(Rejected::because)
    }

    fn parse(text: &str) -> Result<Self, BackupError> {
        match from_str::<Header>(text)?.version_of(FORMAT) {
            Some(VERSION) => {}
            Some(other) => return Err(BackupError::Version(other)),
            None => return Err(BackupError::NoHeader),
        }
        let backup: Self = from_str(text)?;
        match backup.players.iter().find(|player| !player.are_possible()) {
            Some(player) => Err(BackupError::Results(player.name.to_string())),
            None => Ok(backup),
        }
    }
}
