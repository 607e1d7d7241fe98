//! The queries on saved games.

use std::str::FromStr;
use std::sync::Arc;

use live::{Save, Stage, Summary};
use rusqlite::{Connection, OptionalExtension, Result, Row, named_params};
use session::{DAYS_UNBEGUN, Description, Listing, Revision, StorageError};

use crate::error::Answer;
use crate::guests;
use crate::user::UserId;

#[derive(Debug, thiserror::Error)]
#[error("its {0} is damaged")]
struct DamagedColumn(&'static str);

pub(crate) fn list(connection: &Connection, user: UserId) -> Result<Vec<Listing>> {
    let mut query = connection.prepare(
        "SELECT id, kind, stage, summary, outline, CAST(saved_at AS INTEGER) AS seconds,
            strftime('%Y-%m-%d %H:%M', saved_at, 'unixepoch', 'localtime') AS local_time
         FROM games WHERE keeper = ? AND stage != 'new' ORDER BY sequence DESC, saved_at DESC, id DESC",
    )?;
    let listings = query.query_map([user], |row| {
        let game = parsed(row, "kind").ok().zip(parsed::<Stage>(row, "stage").ok());
        Ok(Listing {
            id: row.get("id")?,
            kind: game.map(|(kind, _)| kind),
            is_over: game.is_some_and(|(_, stage)| stage == Stage::Over),
            description: game.and_then(|_| description(row)).unwrap_or(Description::Damaged),
            saved_at: row.get("seconds").unwrap_or_default(),
            local_time: row.get("local_time").unwrap_or_else(|_| "????-??-?? ??:??".to_owned()),
        })
    })?;
    listings.collect()
}

pub(crate) fn read(connection: &Connection, user: UserId, id: i64) -> Answer<(Save, Revision)> {
    find(connection, user, id, |row| {
        let (kind, stage) = (parsed(row, "kind")?, parsed(row, "stage")?);
        let save = Save {
            kind,
            stage,
            record: parsed(row, "record")?,
            snapshot: parsed(row, "snapshot")?,
        };
        Ok((save, Revision { id, number: row.get("revision").or(Err(DamagedColumn("revision")))? }))
    })
}

pub(crate) fn record(connection: &Connection, user: UserId, id: i64) -> Answer<String> {
    find(connection, user, id, |row| parsed(row, "record"))
}

pub(crate) fn write(
    connection: &Connection,
    user: UserId,
    known: Option<Revision>,
    save: &Save,
    summary: &Summary,
) -> Answer<Revision> {
    if known.is_none() {
        delete_stale(connection)?;
    }
    if user != UserId::Owner
        && let Err(refusal) = guests::make_room(connection, user, known, save)?
    {
        return Ok(Err(refusal));
    }
    // A game that has been deleted meanwhile gets its number back.
    let mut upsert = connection.prepare_cached(
        "INSERT INTO games
            (id, revision, saved_at, kind, stage, summary, record, snapshot, keeper, outline, sequence)
         VALUES (:id, :revision + 1, unixepoch('subsec'), :kind, :stage, '', :record, :snapshot,
            :user, :outline, (SELECT coalesce(max(sequence), 0) + 1 FROM games WHERE keeper = :user))
         ON CONFLICT DO UPDATE SET revision = excluded.revision, saved_at = excluded.saved_at,
            stage = :stage, summary = '', record = :record, snapshot = :snapshot, outline = :outline,
            sequence = excluded.sequence
         WHERE revision = :revision AND keeper = :user",
    )?;
    let number = known.map_or(0, |known| known.number);
    let changed = upsert.execute(named_params! {
        ":id": known.map(|known| known.id),
        ":revision": number,
        ":kind": save.kind.to_string(),
        ":stage": save.stage.to_string(),
        ":record": save.record,
        ":snapshot": save.snapshot,
        ":user": user,
        ":outline": serde_json::to_string(summary).expect("a summary is only text and numbers"),
    })?;
    match known {
        // Another copy has gone on with it.
        Some(_) if changed == 0 => write(connection, user, None, save, summary),
        Some(Revision { id, .. }) => Ok(Ok(Revision { id, number: number + 1 })),
        None => Ok(Ok(Revision { id: connection.last_insert_rowid(), number: 1 })),
    }
}

pub(crate) fn backdate(connection: &Connection, user: UserId, id: i64, time: u32) -> Result<()> {
    let statement = "UPDATE games SET saved_at = ?1, sequence = coalesce((
            SELECT sequence FROM games WHERE keeper = ?3 AND id != ?2 AND saved_at < ?1 + 1
            ORDER BY sequence DESC LIMIT 1), 0)
        WHERE id = ?2 AND keeper = ?3";
    connection.execute(statement, (time, id, user)).map(drop)
}

pub(crate) fn delete(connection: &Connection, user: UserId, id: i64) -> Answer<()> {
    let deleted =
        connection.execute("DELETE FROM games WHERE id = ? AND keeper = ?", (id, user))?;
    Ok((deleted == 1).then_some(()).ok_or(StorageError::NoSuchGame(id)))
}

fn delete_stale(connection: &Connection) -> Result<usize> {
    connection.execute(
        "DELETE FROM games WHERE stage = 'new' AND saved_at < unixepoch() - ? * 86400
            OR saved_at < unixepoch() - ? * 86400 AND keeper != 'owner'",
        (DAYS_UNBEGUN, guests::DAYS_KEPT),
    )
}

fn find<T>(
    connection: &Connection,
    user: UserId,
    id: i64,
    read: impl FnOnce(&Row) -> Result<T, DamagedColumn>,
) -> Answer<T> {
    let unreadable = |cause| StorageError::Unreadable { id, cause: Arc::new(cause) };
    let query = "SELECT * FROM games WHERE id = ? AND keeper = ?";
    let found = connection.query_row(query, (id, user), |row| Ok(read(row).map_err(unreadable)));
    Ok(found.optional()?.unwrap_or(Err(StorageError::NoSuchGame(id))))
}

fn description(row: &Row) -> Option<Description> {
    match row.get::<_, Option<String>>("outline").ok()? {
        Some(outline) => serde_json::from_str(&outline).ok().map(Description::Summary),
        None => row.get("summary").ok().map(Description::Sentence),
    }
}

fn parsed<T: FromStr>(row: &Row, column: &'static str) -> Result<T, DamagedColumn> {
    let text = row.get_ref(column).ok().and_then(|value| value.as_str().ok());
    text.and_then(|text| text.parse().ok()).ok_or(DamagedColumn(column))
}
