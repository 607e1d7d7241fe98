//! A tab's copy of the saved games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use live::{DatedSave, Stage, Summary};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use session::{DAYS_UNBEGUN, Description, Listing, Moved, Revision, StorageError};

use crate::entry::{GAME, State};

#[derive(Default)]
pub(crate) struct Games {
    by_id: BTreeMap<i64, Game>,
    /// Counts the changes, whether made here or read from the database.
    changes: i64,
}

struct Game {
    content: Content,
    /// The count at its latest change, which is its revision.
    change: i64,
    state: State,
    /// Whether the database has had this game under this number.
    was_stored: bool,
}

enum Content {
    Whole(Box<StoredGame>),
    Damaged(Value),
    Deleted,
}

/// The value of a game's entry.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame {
    /// The highest is the latest game's, whatever the clock has done. The date breaks a tie.
    place: u32,
    #[serde(flatten)]
    pub(crate) dated: DatedSave,
    summary: Summary,
}

#[derive(Debug, thiserror::Error)]
#[error("it is damaged")]
struct Damaged;

impl Game {
    fn whole(&self) -> Option<&StoredGame> {
        if let Content::Whole(whole) = &self.content { Some(whole) } else { None }
    }
}

impl Games {
    pub(crate) fn list(&self, local_time: fn(u32) -> String) -> Vec<Listing> {
        let mut games: Vec<_> = self.by_id.iter().collect();
        let rank = |whole: &StoredGame| (whole.place, whole.dated.saved_at);
        games.sort_by_key(|&(id, game)| Reverse((game.whole().map(rank), id)));
        let listing = |(&id, game): (&i64, &Game)| match &game.content {
            Content::Whole(whole) if whole.dated.save.stage != Stage::New => Some(Listing {
                id,
                kind: Some(whole.dated.save.kind),
                is_over: whole.dated.save.stage == Stage::Over,
                description: Description::Summary(whole.summary.clone()),
                saved_at: whole.dated.saved_at,
                local_time: local_time(whole.dated.saved_at),
            }),
            Content::Damaged(_) => Some(Listing {
                id,
                kind: None,
                is_over: false,
                description: Description::Damaged,
                saved_at: 0,
                local_time: String::new(),
            }),
            Content::Whole(_) | Content::Deleted => None,
        };
        games.into_iter().filter_map(listing).collect()
    }

    pub(crate) fn read(&self, id: i64) -> Result<(&StoredGame, Revision), StorageError> {
        match self.by_id.get(&id) {
            Some(Game { content: Content::Whole(whole), change, .. }) => {
                Ok((whole, Revision { id, number: *change }))
            }
            Some(Game { content: Content::Damaged(_), .. }) => {
                Err(StorageError::Unreadable { id, cause: Arc::new(Damaged) })
            }
            _ => Err(StorageError::NoSuchGame(id)),
        }
    }

    pub(crate) fn record(&self, id: i64) -> Result<String, StorageError> {
        if let Some(Game { content: Content::Damaged(value), .. }) = self.by_id.get(&id)
            && let Some(record) = value["record"].as_str()
        {
            return Ok(record.to_owned());
        }
        Ok(self.read(id)?.0.dated.save.record.clone())
    }

    pub(crate) fn write(
        &mut self,
        known: Option<Revision>,
        dated: DatedSave,
        summary: Summary,
    ) -> Revision {
        if known.is_none() {
            self.delete_stale(dated.saved_at);
        }
        // A game that has been deleted meanwhile gets its number back.
        let is_latest = |known: &Revision| {
            self.by_id.get(&known.id).is_some_and(|stored| {
                stored.change == known.number || matches!(stored.content, Content::Deleted)
            })
        };
        let id = known.filter(is_latest).map_or_else(|| self.unused_id(), |known| known.id);
        let place = self.last_place(|_, _| true).saturating_add(1);
        self.put(id, Content::Whole(Box::new(StoredGame { place, dated, summary })));
        Revision { id, number: self.changes }
    }

    pub(crate) fn backdate(&mut self, id: i64, saved_at: u32) {
        let place = self.last_place(|other, its_date| other != id && its_date <= saved_at);
        if let Some(Game { content: Content::Whole(whole), state, .. }) = self.by_id.get_mut(&id) {
            (whole.place, whole.dated.saved_at, *state) = (place, saved_at, State::Changed);
        }
    }

    pub(crate) fn delete(&mut self, id: i64) -> Result<(), StorageError> {
        let found = self.by_id.get(&id).filter(|game| !matches!(game.content, Content::Deleted));
        found.ok_or(StorageError::NoSuchGame(id))?;
        self.put(id, Content::Deleted);
        Ok(())
    }

    /// Takes in what other tabs have written. A game that is changed here too gets another number.
    pub(crate) fn merge(&mut self, newer: Vec<(i64, Value)>) -> Vec<Moved> {
        let mut displaced = Vec::new();
        for (id, value) in newer {
            let content = match StoredGame::deserialize(&value) {
                Ok(whole) => Content::Whole(Box::new(whole)),
                Err(_) if value.is_null() => Content::Deleted,
                Err(_) => Content::Damaged(value),
            };
            let is_unstored = self
                .by_id
                .get(&id)
                .is_some_and(|own| own.state != State::Stored && own.whole().is_some());
            if is_unstored && matches!(content, Content::Deleted) {
                continue;
            }
            self.changes += 1;
            let game =
                Game { content, change: self.changes, state: State::Stored, was_stored: true };
            displaced
                .extend(self.by_id.insert(id, game).filter(|_| is_unstored).map(|own| (id, own)));
        }
        let renumber = |(from, own): (i64, Game)| {
            let (to, is_copy) = (self.unused_id(), own.was_stored);
            self.by_id.insert(to, Game { was_stored: false, ..own });
            Moved { from, to, is_copy }
        };
        displaced.into_iter().map(renumber).collect()
    }

    /// The keys and values to write.
    pub(crate) fn send(&mut self) -> Vec<(String, Value)> {
        let entry = |(id, game): (&i64, &mut Game)| {
            game.state.send().then(|| (format!("{GAME}{id}"), json!(game.whole())))
        };
        self.by_id.iter_mut().filter_map(entry).collect()
    }

    pub(crate) fn confirm(&mut self) {
        for game in self.by_id.values_mut() {
            game.was_stored |= game.state == State::Sent;
            game.state.confirm();
        }
    }

    fn put(&mut self, id: i64, content: Content) {
        self.changes += 1;
        let was_stored = self.by_id.get(&id).is_some_and(|game| game.was_stored);
        self.by_id
            .insert(id, Game { content, change: self.changes, state: State::Changed, was_stored });
    }

    /// Among the games whose number and date pass.
    fn last_place(&self, passes: impl Fn(i64, u32) -> bool) -> u32 {
        let games = self.by_id.iter().filter_map(|(&id, game)| Some((id, game.whole()?)));
        let passing = games.filter(|(id, whole)| passes(*id, whole.dated.saved_at));
        passing.map(|(_, whole)| whole.place).max().unwrap_or(0)
    }

    fn unused_id(&self) -> i64 {
        self.by_id.last_key_value().map_or(1, |(id, _)| id + 1)
    }

    fn delete_stale(&mut self, now: u32) {
        let is_stale = |game: &Game| {
            matches!(&game.content, Content::Whole(whole) if whole.dated.save.stage == Stage::New
                && now.saturating_sub(whole.dated.saved_at) > DAYS_UNBEGUN * 86_400)
        };
        let stale: Vec<i64> =
            self.by_id.iter().filter(|(_, game)| is_stale(game)).map(|(&id, _)| id).collect();
        stale.into_iter().for_each(|id| self.put(id, Content::Deleted));
    }
}
