//! What a shared server keeps: its owner's token, and its rooms.

use std::time::Duration;

use live::{Kind, Save, Stage};
use rusqlite::{Row, params};

use crate::{Error, Store, Token};

pub struct StoredRoom {
    pub code: String,
    /// How long ago it was written.
    pub age: Duration,
    /// Its people and settings, which the store doesn't read.
    pub party: String,
    pub race: Option<Save>,
}

impl Store {
    /// The same every time, unless the store cannot keep it.
    pub fn owner_token(&self) -> Token {
        let fresh = Token::fresh();
        let kept = self.attempt(|database| {
            let connection = database.connection();
            connection.execute("INSERT OR IGNORE INTO owner VALUES (1, ?)", [fresh.to_string()])?;
            Ok(connection
                .query_row("SELECT token FROM owner", [], |row| row.get::<_, String>(0))?)
        });
        kept.and_then(|text| text.parse().ok()).unwrap_or(fresh)
    }

    pub fn rooms(&self) -> Result<Vec<StoredRoom>, Error> {
        self.with(|database| {
            let mut query = database
                .connection()
                .prepare("SELECT *, unixepoch('subsec') - saved_at AS age FROM rooms")?;
            Ok(query.query_map([], read_room)?.collect::<Result<_, _>>()?)
        })
    }

    /// Tells whether the room is stored now.
    pub fn save_room(&self, code: &str, party: &str, race: Option<&Save>) -> bool {
        let (record, snapshot) = race.map(|save| (&save.record, &save.snapshot)).unzip();
        let written = self.attempt(|database| {
            Ok(database.connection().execute(
                "INSERT INTO rooms VALUES (?1, unixepoch('subsec'), ?2, ?3, ?4) ON CONFLICT DO UPDATE
                 SET saved_at = excluded.saved_at, party = ?2, record = ?3, snapshot = ?4",
                params![code, party, record, snapshot],
            )?)
        });
        written.is_some()
    }

    /// Deletes a room, unless another running copy has written it within `quiet_for`.
    pub fn delete_room(&self, code: &str, quiet_for: Duration) {
        self.attempt(|database| {
            Ok(database.connection().execute(
                "DELETE FROM rooms WHERE code = ? AND saved_at <= unixepoch('subsec') - ?",
                params![code, quiet_for.as_secs_f64()],
            )?)
        });
    }
}

fn read_room(row: &Row) -> rusqlite::Result<StoredRoom> {
    let race = row.get::<_, Option<String>>("record")?.zip(row.get("snapshot")?);
    Ok(StoredRoom {
        code: row.get("code")?,
        age: Duration::try_from_secs_f64(row.get("age")?).unwrap_or_default(),
        party: row.get("party")?,
        race: race.map(|(record, snapshot)| Save {
            kind: Kind::Race,
            stage: Stage::Playing,
            summary: String::new(),
            record,
            snapshot,
        }),
    })
}
