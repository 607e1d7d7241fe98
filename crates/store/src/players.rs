//! The queries on each user's players, with their stars, best times, puzzles and runs.

use std::collections::BTreeMap;

use live::{PlayerName, Score};
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, ToSql, params};
use session::StorageError;

use crate::error::Answer;
use crate::guests;
use crate::user::UserId;

pub(crate) fn list(connection: &Connection, user: UserId) -> Result<Vec<PlayerName>> {
    let mut query = connection
        .prepare_cached("SELECT name FROM players WHERE keeper = ? ORDER BY chosen DESC, name")?;
    let names = query.query_map([user], |row| {
        let name = PlayerName::stored(&row.get::<_, String>(0)?);
        name.map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
    })?;
    names.collect()
}

pub(crate) fn choose(connection: &Connection, user: UserId, player: &PlayerName) -> Answer<()> {
    let statement = "UPDATE players
        SET name = ?2, chosen = (SELECT max(chosen) + 1 FROM players WHERE keeper = ?1)
        WHERE keeper = ?1 AND name = ?2";
    write_for(connection, user, player, statement, &[])
}

pub(crate) fn best_scores(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
) -> Result<BTreeMap<String, Score>> {
    let mut query = connection.prepare_cached(
        "SELECT world, stars, best_ms FROM progress WHERE keeper = ? AND player = ?",
    )?;
    let bests = query.query_map((user, player.to_string()), |row| {
        let (world, stars, ms): (String, u8, i64) = row.try_into()?;
        Ok((world, Score { stars, ms: ms.unsigned_abs() }))
    })?;
    bests.collect()
}

pub(crate) fn fewest_rounds(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
) -> Result<BTreeMap<usize, usize>> {
    let mut query = connection
        .prepare_cached("SELECT number, rounds FROM puzzles WHERE keeper = ? AND player = ?")?;
    let bests = query.query_map((user, player.to_string()), |row| {
        let (number, rounds): (u32, u32) = row.try_into()?;
        Ok((number as usize, rounds as usize))
    })?;
    bests.collect()
}

pub(crate) fn longest_run(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
) -> Result<u32> {
    let query = "SELECT coalesce(max(longest_run), 0) FROM players WHERE keeper = ? AND name = ?";
    connection.prepare_cached(query)?.query_row((user, player.to_string()), |row| row.get(0))
}

pub(crate) fn credit_run(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
    gardens: u32,
) -> Answer<()> {
    let statement =
        "UPDATE players SET longest_run = max(longest_run, ?3) WHERE keeper = ?1 AND name = ?2";
    write_for(connection, user, player, statement, params![gardens])
}

pub(crate) fn credit_win(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
    world: &str,
    score: Score,
) -> Answer<()> {
    let statement = "INSERT INTO progress VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET stars = max(stars, excluded.stars), best_ms = min(best_ms, excluded.best_ms)";
    write_for(connection, user, player, statement, params![world, score.stars, score.ms as i64])
}

pub(crate) fn credit_puzzle(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
    number: usize,
    rounds: u32,
) -> Answer<()> {
    let statement = "INSERT INTO puzzles VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET rounds = min(rounds, excluded.rounds)";
    write_for(connection, user, player, statement, params![number as u32, rounds])
}

/// Runs a `statement` that takes the user, the player and then `values`, once that player exists.
fn write_for(
    connection: &Connection,
    user: UserId,
    player: &PlayerName,
    statement: &str,
    values: &[&dyn ToSql],
) -> Answer<()> {
    let name = player.to_string();
    if !register(connection, user, &name)? {
        return Ok(Err(StorageError::TooManyPlayers));
    }
    connection.execute(statement, &*[params![user, name], values].concat())?;
    Ok(Ok(()))
}

/// Adds a player or notes that they are still active. False when there is no room for a guest's.
fn register(connection: &Connection, user: UserId, name: &str) -> Result<bool> {
    let known = connection.execute(
        "UPDATE players SET active_at = unixepoch('subsec') WHERE keeper = ? AND name = ?",
        (user, name),
    )?;
    if known == 1 {
        return Ok(true);
    }
    connection.execute(
        "DELETE FROM players WHERE keeper != 'owner' AND active_at < unixepoch() - ? * 86400",
        [guests::DAYS_KEPT],
    )?;
    let added = connection.execute(
        "INSERT INTO players (keeper, name, chosen, active_at) SELECT ?1, ?2, 0, unixepoch('subsec')
         WHERE ?1 = 'owner' OR (SELECT count(*) FROM players WHERE keeper = ?1) < ?3
            AND (SELECT count(*) FROM players WHERE keeper != 'owner') < ?4
         ON CONFLICT DO UPDATE SET active_at = excluded.active_at",
        (user, name, guests::MOST_PLAYERS_EACH, guests::MOST_PLAYERS),
    )?;
    Ok(added == 1)
}
