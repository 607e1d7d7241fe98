//! What a shared server keeps: its owner's token, and its rooms.

use std::time::Duration;

use live::{Kind, Save, Stage};
use rusqlite::{Connection, Row, params};
use session::StorageError;

use crate::store::Store;
use crate::user::Token;

pub struct StoredRoom {
    /// How long ago it was written.
    pub age: Duration,
    /// Its people and settings, which the store doesn't read.
    pub state: String,
    pub race: Option<Save>,
}

impl Store {
    /// The same every time, unless the store cannot keep it. It then says why in its failure.
    pub fn owner_token(&self) -> Token {
        let stored = |file: &Connection| {
            file.query_row("SELECT token FROM owner", [], |row| row.get::<_, String>(0))
        };
        let fresh = Token::fresh();
        _ = self.change(|file| {
            file.execute("INSERT OR IGNORE INTO owner VALUES (1, ?)", [fresh.to_string()])
        });
        self.query(stored).ok().and_then(|text| text.parse().ok()).unwrap_or(fresh)
    }

    /// Each room's code, and the room unless it is damaged.
    pub fn rooms(&self) -> Result<Vec<(String, Option<StoredRoom>)>, StorageError> {
        self.query(|file| {
            let mut query =
                file.prepare("SELECT *, unixepoch('subsec') - saved_at AS age FROM rooms")?;
            query
                .query_map([], |row| {
                    Ok((row.get("code").unwrap_or_default(), read_room(row).ok()))
                })?
                .collect()
        })
    }

    pub fn save_room(
        &self,
        code: &str,
        state: &str,
        race: Option<&Save>,
    ) -> Result<(), StorageError> {
        let (record, snapshot) = race.map(|save| (&save.record, &save.snapshot)).unzip();
        self.change(|file| {
            let mut upsert = file.prepare_cached(
                "INSERT INTO rooms VALUES (?1, unixepoch('subsec'), ?2, ?3, ?4) ON CONFLICT DO UPDATE
                 SET saved_at = excluded.saved_at, party = ?2, record = ?3, snapshot = ?4",
            )?;
            upsert.execute(params![code, state, record, snapshot]).map(drop)
        })
    }

    /// Deletes a room, unless another running copy has written it within `quiet_for`. If that fails,
    /// the room only comes back at the next start.
    pub fn delete_room(&self, code: &str, quiet_for: Duration) {
        // The clock may have gone back since.
        let statement =
            "DELETE FROM rooms WHERE code = ? AND abs(unixepoch('subsec') - saved_at) >= ?";
        _ = self.change(|file| file.execute(statement, params![code, quiet_for.as_secs_f64()]));
    }
}

fn read_room(row: &Row) -> rusqlite::Result<StoredRoom> {
    let race = row.get::<_, Option<String>>("record")?.zip(row.get("snapshot")?);
    Ok(StoredRoom {
        age: Duration::try_from_secs_f64(row.get("age")?).unwrap_or_default(),
        state: row.get("party")?,
        race: race.map(|(record, snapshot)| Save {
            kind: Kind::Race,
            stage: Stage::Playing,
            record,
            snapshot,
        }),
    })
}
