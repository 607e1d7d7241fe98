//! The campaign's players, and the stars and best times of each.

use live::{PlayerName, Progress, Score, Victory};
use rusqlite::{Connection, params};

use crate::{Error, Store};

/// A store that cannot be read has no players and no wins, and says why in [`Store::trouble`].
impl Store {
    /// The one who was chosen last.
    pub fn player(&self) -> PlayerName {
        self.players().into_iter().next().unwrap_or_default()
    }

    /// The one who was chosen last comes first.
    pub fn players(&self) -> Vec<PlayerName> {
        self.with(|database| read_players(database.connection())).unwrap_or_default()
    }

    /// Makes `player` the one who plays from now on, in every front end.
    pub fn choose_player(&self, player: &PlayerName) -> Result<(), Error> {
        self.with(|database| {
            database.connection().execute(
                "INSERT INTO players VALUES (?, (SELECT coalesce(max(chosen), 0) + 1 FROM players))
                 ON CONFLICT DO UPDATE SET name = excluded.name, chosen = excluded.chosen",
                [player.to_string()],
            )?;
            Ok(())
        })
    }

    pub fn progress(&self, player: PlayerName) -> Progress {
        let bests = self.with(|database| read_bests(database.connection(), &player));
        Progress { player, bests: bests.unwrap_or_default().into_iter().collect() }
    }

    /// Keeps whatever is better than before, so it does no harm to credit a win twice.
    pub(crate) fn credit(&self, Victory { player, world, score, .. }: &Victory) {
        self.attempt(|database| {
            let (connection, player) = (database.connection(), player.to_string());
            connection.execute("INSERT OR IGNORE INTO players VALUES (?, 0)", [&player])?;
            connection.execute(
                "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
                 SET stars = max(stars, excluded.stars), best_ms = min(best_ms, excluded.best_ms)",
                params![player, world.name, score.stars, score.ms as i64],
            )?;
            Ok(())
        });
    }
}

fn read_players(connection: &Connection) -> Result<Vec<PlayerName>, Error> {
    let mut query = connection.prepare("SELECT name FROM players ORDER BY chosen DESC, name")?;
    let names: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
}

fn read_bests(connection: &Connection, player: &PlayerName) -> Result<Vec<(String, Score)>, Error> {
    let mut query =
        connection.prepare("SELECT world, stars, best_ms FROM progress WHERE player = ?")?;
    let bests = query.query_map([player.to_string()], |row| {
        let (world, stars, ms): (String, u8, i64) = row.try_into()?;
        Ok((world, Score { stars, ms: ms.unsigned_abs() }))
    })?;
    Ok(bests.collect::<Result<_, _>>()?)
}
