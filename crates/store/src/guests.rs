//! How much guests may keep. Anyone can be one, so each has a share, and all together a limit.

use live::Save;
use rusqlite::{Connection, OptionalExtension, Result, named_params};
use session::{Revision, StorageError};

use crate::error::Answer;
use crate::user::UserId;

/// A big game counts once more for each `GAME_BYTES` that it has.
const MOST_GAMES_EACH: i64 = 250;
const MOST_GAMES: i64 = 5000;
const GAME_BYTES: i64 = 64 * 1024;

pub(crate) const MOST_PLAYERS_EACH: u32 = 50;
pub(crate) const MOST_PLAYERS: u32 = 5000;

/// How long what a guest has left untouched is kept.
pub(crate) const DAYS_KEPT: u32 = 90;

const WEIGHT: &str = "1 + (octet_length(record) + octet_length(snapshot)) / :bytes";

/// Sees to it that `save` fits, in place of the `known` game if that is unchanged. Games that nobody
/// began give way, since nothing is lost with them.
pub(crate) fn make_room(
    connection: &Connection,
    guest: UserId,
    known: Option<Revision>,
    save: &Save,
) -> Answer<()> {
    let id = known.map(|known| known.id);
    let replaced = connection
        .prepare_cached(&format!("SELECT {WEIGHT} FROM games WHERE id = :id AND revision = :number"))?
        .query_row(
            named_params! {":bytes": GAME_BYTES, ":id": id, ":number": known.map(|known| known.number)},
            |row| row.get(0),
        );
    let weight = 1 + (save.record.len() + save.snapshot.len()) as i64 / GAME_BYTES;
    let growth = weight - replaced.optional()?.unwrap_or(0);
    if growth <= 0 {
        return Ok(Ok(()));
    }
    let limits = [
        ("keeper = :user", guest, MOST_GAMES_EACH, StorageError::ShareUsed),
        ("keeper != :user", UserId::Owner, MOST_GAMES, StorageError::Full),
    ];
    for (whose, user, most, refusal) in limits {
        let fits = || Ok::<_, rusqlite::Error>(weigh(connection, whose, user)? + growth <= most);
        if !fits()? {
            connection.execute(
                &format!("DELETE FROM games WHERE {whose} AND stage = 'new' AND id IS NOT :id"),
                named_params! {":user": user, ":id": id},
            )?;
            if !fits()? {
                return Ok(Err(refusal));
            }
        }
    }
    Ok(Ok(()))
}

fn weigh(connection: &Connection, whose: &str, user: UserId) -> Result<i64> {
    // The index has the keeper, who lies beyond the long texts in a row.
    let query = format!(
        "SELECT coalesce(sum({WEIGHT}), 0) FROM games INDEXED BY games_in_order WHERE {whose}"
    );
    connection
        .query_row(&query, named_params! {":bytes": GAME_BYTES, ":user": user}, |row| row.get(0))
}
