//! The tables, and the steps that bring an older file up to date. A `keeper` is a [`crate::UserId`].

use rusqlite::{Connection, TransactionBehavior};

use crate::error::Fault;

/// "Hdgr", which tells our file from any other program's.
const APPLICATION_ID: u32 = 0x4864_6772;

/// Entry n takes a file from version n to n + 1. Entries are only ever added.
const MIGRATIONS: [&str; 4] = [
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
    "
    -- The facts of a game's summary, as JSON. `summary` has a sentence until a game is saved again.
    ALTER TABLE games ADD COLUMN outline TEXT;
    -- The highest of a keeper's is their latest game, whatever the clock has done.
    ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET sequence = ranked.place
    FROM (SELECT id, row_number() OVER (ORDER BY saved_at, id) AS place FROM games) AS ranked
    WHERE ranked.id = games.id;
    DROP INDEX games_of_a_keeper;
    CREATE INDEX games_in_order ON games (keeper, sequence)",
    "
    ALTER TABLE players ADD COLUMN longest_run INTEGER NOT NULL DEFAULT 0 CHECK (longest_run >= 0)",
];

/// Whether the file is of this version. It must be ours, or empty.
pub(crate) fn is_current(connection: &Connection) -> Result<bool, Fault> {
    Ok(version(connection)? == MIGRATIONS.len())
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked under the lock, as another copy may have come first.
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}

/// How many migrations the file has had. It must be ours, or empty.
fn version(connection: &Connection) -> Result<usize, Fault> {
    let (owner, version, tables): (u32, u32, u32) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (owner, version as usize, tables) {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, known, _) if known <= MIGRATIONS.len() => Ok(known),
        (APPLICATION_ID, ..) => Err(Fault::Newer(version)),
        _ => Err(Fault::Foreign),
    }
}
