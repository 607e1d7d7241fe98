//! The SQLite file: its schema, and the queries on games.

use std::path::Path;
use std::time::Duration;

use common::text::printable;
use live::{Kind, Save, Stage};
use rusqlite::{
    Connection, ErrorCode, MAIN_DB, OptionalExtension, Row, TransactionBehavior, params,
};

use crate::{Error, Keeper};

/// "Hdgr", which tells our file from any other program's.
const APPLICATION_ID: u32 = 0x4864_6772;

/// Entry n takes a file from version n to n + 1. Entries are only ever added.
const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE games (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        saved_at REAL NOT NULL,
        kind     TEXT NOT NULL,
        stage    TEXT NOT NULL,
        summary  TEXT NOT NULL,
        record   TEXT NOT NULL,
        snapshot TEXT NOT NULL,
        keeper   TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_of_a_keeper ON games (keeper);
    CREATE TABLE owner (
        id    INTEGER PRIMARY KEY CHECK (id = 1),
        token TEXT NOT NULL
    ) STRICT;
    CREATE TABLE rooms (
        code     TEXT PRIMARY KEY,
        saved_at REAL NOT NULL,
        party    TEXT NOT NULL,
        record   TEXT,
        snapshot TEXT
    ) STRICT;
    CREATE TABLE players (
        keeper    TEXT NOT NULL,
        name      TEXT NOT NULL COLLATE NOCASE,
        chosen    INTEGER NOT NULL, -- The highest is the present player's.
        active_at REAL NOT NULL,
        PRIMARY KEY (keeper, name)
    ) STRICT;
    CREATE TABLE progress (
        keeper  TEXT NOT NULL,
        player  TEXT NOT NULL COLLATE NOCASE,
        world   TEXT NOT NULL,
        stars   INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
        best_ms INTEGER NOT NULL CHECK (best_ms >= 0),
        PRIMARY KEY (keeper, player, world),
        FOREIGN KEY (keeper, player) REFERENCES players ON DELETE CASCADE
    ) STRICT",
    "
    CREATE TABLE puzzles (
        keeper TEXT NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        number INTEGER NOT NULL,
        rounds INTEGER NOT NULL CHECK (rounds > 0),
        PRIMARY KEY (keeper, player, number),
        FOREIGN KEY (keeper, player) REFERENCES players ON DELETE CASCADE
    ) STRICT",
];

/// How long to wait for another running copy to finish writing.
const PATIENCE: Duration = Duration::from_secs(2);

/// Anyone can be a guest, so together they may keep only so many games. A big one counts once
/// more for each `GAME_BYTES` that it has.
const MOST_GUEST_GAMES: u32 = 5000;
const GAME_BYTES: u32 = 64 * 1024;

/// How long what a guest has left untouched is kept.
pub(crate) const GUEST_DAYS: u32 = 90;

/// A saved game, and how often it has been written. A writer must know the latest revision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Revision {
    pub(crate) id: i64,
    number: i64,
}

/// A line of the list of saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: i64,
    pub kind: Kind,
    pub is_over: bool,
    pub summary: String,
    /// In local time: `2026-03-01 17:05`.
    pub saved_at: String,
}

pub(crate) struct Database(Connection);

impl Database {
    /// Writes nothing to a file until it is known to be empty, or ours and sound.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        if connection.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?
            != "ok"
        {
            return Err(Error::Damaged);
        }
        let found = version(&connection)?;
        // The games of an older store that cannot be written can still be read.
        if found == 0 || found < MIGRATIONS.len() && !connection.is_readonly(MAIN_DB)? {
            use_write_ahead_log(&connection)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Asked again under the lock, as another copy may have come first.
            for migration in &MIGRATIONS[version(&transaction)?..] {
                transaction.execute_batch(migration)?;
            }
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            transaction.commit()?;
        }
        // With the log, this survives any crash of the program and never waits for the disk.
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Self(connection))
    }

    pub(crate) fn connection(&self) -> &Connection {
        &self.0
    }

    /// Whether to wait for another running copy that is writing.
    pub(crate) fn set_patient(&self, is_patient: bool) {
        _ = self.0.busy_timeout(if is_patient { PATIENCE } else { Duration::ZERO });
    }

    /// Updates the game if `known` is still its latest revision, and otherwise adds a new one.
    /// `None` when there is no room for another guest's game.
    pub(crate) fn write(
        &self,
        keeper: Keeper,
        known: Option<Revision>,
        save: &Save,
    ) -> Result<Option<Revision>, Error> {
        let Save { summary, record, snapshot, .. } = save;
        let (kind, stage) = (save.kind.name(), stage_name(save.stage));
        if let Some(Revision { id, number }) = known {
            let changed = self.0.execute(
                "UPDATE games SET revision = revision + 1, saved_at = unixepoch('subsec'),
                    stage = ?, summary = ?, record = ?, snapshot = ?
                 WHERE id = ? AND revision = ?",
                params![stage, summary, record, snapshot, id, number],
            )?;
            if changed == 1 {
                return Ok(Some(Revision { id, number: number + 1 }));
            }
        }
        self.clear_away()?;
        let added = self.0.execute(
            "INSERT INTO games (revision, saved_at, kind, stage, summary, record, snapshot, keeper)
             SELECT 1, unixepoch('subsec'), ?1, ?2, ?3, ?4, ?5, ?6
             WHERE ?6 = 'owner' OR ?7 > (
                SELECT total(1 + (octet_length(record) + octet_length(snapshot)) / ?8)
                FROM games INDEXED BY games_of_a_keeper WHERE keeper != 'owner')",
            params![
                kind,
                stage,
                summary,
                record,
                snapshot,
                String::from(keeper),
                MOST_GUEST_GAMES,
                GAME_BYTES
            ],
        )?;
        Ok((added == 1).then(|| Revision { id: self.0.last_insert_rowid(), number: 1 }))
    }

    /// Games that nobody began are kept only so that a reload finds them.
    fn clear_away(&self) -> rusqlite::Result<()> {
        self.0.execute(
            "DELETE FROM games WHERE stage = 'new' AND saved_at < unixepoch('now', '-7 days')
                OR saved_at < unixepoch() - ? * 86400 AND keeper != 'owner'",
            [GUEST_DAYS],
        )?;
        Ok(())
    }

    pub(crate) fn read(&self, keeper: Keeper, id: i64) -> Result<(Save, Revision), Error> {
        let query = "SELECT * FROM games WHERE id = ? AND keeper = ?";
        let found = self.0.query_row(query, (id, String::from(keeper)), |row| {
            let save = Save {
                kind: kind(row)?,
                stage: stage(row)?,
                summary: row.get("summary")?,
                record: row.get("record")?,
                snapshot: row.get("snapshot")?,
            };
            Ok((save, Revision { id, number: row.get("revision")? }))
        });
        found.optional()?.ok_or(Error::NoSuchGame(id))
    }

    pub(crate) fn list(&self, keeper: Keeper) -> Result<Vec<Listing>, Error> {
        let mut query = self.0.prepare(
            "SELECT id, kind, stage, summary,
                strftime('%Y-%m-%d %H:%M', saved_at, 'unixepoch', 'localtime') AS local_time
             FROM games WHERE keeper = ? AND stage != 'new' ORDER BY saved_at DESC, id DESC",
        )?;
        let listings = query.query_map([String::from(keeper)], |row| {
            Ok(Listing {
                id: row.get("id")?,
                kind: kind(row)?,
                is_over: stage(row)? == Stage::Over,
                summary: printable(&row.get::<_, String>("summary")?),
                saved_at: row.get("local_time")?,
            })
        })?;
        Ok(listings.collect::<Result<_, _>>()?)
    }

    pub(crate) fn delete(&self, keeper: Keeper, id: i64) -> Result<(), Error> {
        let statement = "DELETE FROM games WHERE id = ? AND keeper = ?";
        match self.0.execute(statement, (id, String::from(keeper)))? {
            0 => Err(Error::NoSuchGame(id)),
            _ => Ok(()),
        }
    }
}

/// How many migrations the file has had. It must be ours, or empty.
fn version(connection: &Connection) -> Result<usize, Error> {
    let (owner, version, tables): (u32, u32, u32) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (owner, version as usize, tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, known, _) if known <= MIGRATIONS.len() => Ok(known),
        (APPLICATION_ID, ..) => Err(Error::Newer(version)),
        _ => Err(Error::Foreign),
    }
}

/// The log lets copies read while another writes. Switching to it ignores the busy timeout.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    const TRIES: u32 = 100;
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    for _ in 0..TRIES {
        match switch() {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(PATIENCE / TRIES);
            }
            result => return result,
        }
    }
    switch()
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::New => "new",
        Stage::Playing => "playing",
        Stage::Over => "over",
    }
}

fn stage(row: &Row) -> rusqlite::Result<Stage> {
    named(row, "stage", [Stage::New, Stage::Playing, Stage::Over], stage_name)
}

fn kind(row: &Row) -> rusqlite::Result<Kind> {
    named(row, "kind", Kind::ALL, Kind::name)
}

/// The one of `values` that the row's `column` names.
fn named<T: Copy>(
    row: &Row,
    column: &str,
    values: [T; 3],
    name: fn(T) -> &'static str,
) -> rusqlite::Result<T> {
    let text: String = row.get(column)?;
    let value = values.into_iter().find(|&value| name(value) == text);
    value.ok_or_else(|| {
        rusqlite::Error::InvalidColumnType(0, column.to_owned(), rusqlite::types::Type::Text)
    })
}
