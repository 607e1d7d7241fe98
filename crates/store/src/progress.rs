//! Each keeper's players, with their stars, best times and solved puzzles.

use live::{PlayerName, Progress, PuzzleProgress, Score, Victory};
use rusqlite::{Connection, ToSql, params};

use crate::database::GUEST_DAYS;
use crate::{Error, Store};

/// Anyone can be a guest, so together they may have only so many players.
const MOST_GUEST_PLAYERS: u32 = 5000;

/// A store that cannot be read has no players and no wins, and says why in [`Store::trouble`].
impl Store {
    /// The one who was chosen last.
    pub fn player(&self) -> PlayerName {
        self.players().into_iter().next().unwrap_or_default()
    }

    /// The one who was chosen last comes first.
    pub fn players(&self) -> Vec<PlayerName> {
        let names: Result<Vec<String>, _> = self.with(|database| {
            let mut query = database
                .connection()
                .prepare("SELECT name FROM players WHERE keeper = ? ORDER BY chosen DESC, name")?;
            Ok(query.query_map([self.keeper_key()], |row| row.get(0))?.collect::<Result<_, _>>()?)
        });
        names.unwrap_or_default().iter().filter_map(|name| name.parse().ok()).collect()
    }

    /// Makes `player` the one who plays from now on, in every front end.
    pub fn choose_player(&self, player: &PlayerName) -> Result<(), Error> {
        self.with(|database| {
            let (connection, key) =
                (database.connection(), [self.keeper_key(), player.to_string()]);
            if !enrol(connection, &key)? {
                return Err(Error::TooManyPlayers);
            }
            connection.execute(
                "UPDATE players
                 SET name = ?2, chosen = (SELECT max(chosen) + 1 FROM players WHERE keeper = ?1)
                 WHERE keeper = ?1 AND name = ?2",
                key,
            )?;
            Ok(())
        })
    }

    pub fn progress(&self, player: PlayerName) -> Progress {
        let bests = self.with(|database| {
            let mut query = database.connection().prepare(
                "SELECT world, stars, best_ms FROM progress WHERE keeper = ? AND player = ?",
            )?;
            let bests = query.query_map([self.keeper_key(), player.to_string()], |row| {
                let (world, stars, ms): (String, u8, i64) = row.try_into()?;
                Ok((world, Score { stars, ms: ms.unsigned_abs() }))
            })?;
            Ok(bests.collect::<Result<_, _>>()?)
        });
        Progress { player, bests: bests.unwrap_or_default() }
    }

    /// The present player's.
    pub fn puzzle_progress(&self) -> PuzzleProgress {
        let player = self.player();
        let bests = self.with(|database| {
            let mut query = database
                .connection()
                .prepare("SELECT number, rounds FROM puzzles WHERE keeper = ? AND player = ?")?;
            let bests = query.query_map([self.keeper_key(), player.to_string()], |row| {
                let (number, rounds): (u32, u32) = row.try_into()?;
                Ok((number as usize, rounds as usize))
            })?;
            Ok(bests.collect::<Result<_, _>>()?)
        });
        PuzzleProgress { player, bests: bests.unwrap_or_default() }
    }

    pub(crate) fn credit_win(
        &self,
        Victory { player, world, score, .. }: &Victory,
    ) -> Option<bool> {
        self.credit(
            player,
            "INSERT INTO progress VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET stars = max(stars, excluded.stars), best_ms = min(best_ms, excluded.best_ms)",
            params![world.name, score.stars, score.ms as i64],
        )
    }

    pub(crate) fn credit_puzzle(&self, number: usize, rounds: u32) -> Option<bool> {
        self.credit(
            &self.player(),
            "INSERT INTO puzzles VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET rounds = min(rounds, excluded.rounds)",
            params![number as u32, rounds],
        )
    }

    /// `keep_best` takes the keeper, the player and then `result`. It keeps whatever is better than
    /// before, so it does no harm to credit twice. Tells whether there was room for the player.
    fn credit(&self, player: &PlayerName, keep_best: &str, result: &[&dyn ToSql]) -> Option<bool> {
        self.attempt(|database| {
            let (connection, key) =
                (database.connection(), [self.keeper_key(), player.to_string()]);
            let has_room = enrol(connection, &key)?;
            if has_room {
                connection.execute(keep_best, &*[params![key[0], key[1]], result].concat())?;
            }
            Ok(has_room)
        })
    }

    fn keeper_key(&self) -> String {
        self.keeper().into()
    }
}

/// Adds a player or notes that they are still about. False when there is no room for another guest's.
fn enrol(connection: &Connection, [keeper, name]: &[String; 2]) -> rusqlite::Result<bool> {
    let known = connection.execute(
        "UPDATE players SET active_at = unixepoch('subsec') WHERE keeper = ? AND name = ?",
        [keeper, name],
    )?;
    if known == 1 {
        return Ok(true);
    }
    connection.execute(
        "DELETE FROM players WHERE keeper != 'owner' AND active_at < unixepoch() - ? * 86400",
        [GUEST_DAYS],
    )?;
    let added = connection.execute(
        "INSERT INTO players SELECT ?1, ?2, 0, unixepoch('subsec')
         WHERE ?1 = 'owner' OR (SELECT count(*) FROM players WHERE keeper != 'owner') < ?3
         ON CONFLICT DO UPDATE SET active_at = excluded.active_at",
        params![keeper, name, MOST_GUEST_PLAYERS],
    )?;
    Ok(added == 1)
}
