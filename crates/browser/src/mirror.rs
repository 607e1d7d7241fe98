//! The session's storage: a copy in memory of the browser's database.
//!
//! A session reads and writes at once, and IndexedDB answers later. So the session works on this
//! copy, and the Worker then makes an exchange. In one transaction it reads what other tabs have
//! written since the last, merges that in, and writes what has changed here.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use live::{DatedSave, PlayerName, Results, Save, Score, Summary};
use session::{Listing, Moved, Revision, Storage, StorageError};

use crate::entry::{Entry, GAME, PLAYER};
use crate::failure::Failure;
use crate::games::Games;
use crate::players::Players;
use crate::tab::Browser;

type Result<T> = std::result::Result<T, StorageError>;

pub struct Mirror {
    contents: Mutex<Contents>,
    browser: Browser,
}

#[derive(Default)]
struct Contents {
    games: Games,
    players: Players,
    /// It has every entry up to this one.
    sequence: u64,
    /// The same, if the exchange that is under way succeeds.
    sent_sequence: u64,
    /// Whether it has been written to since the latest exchange began.
    is_changed: bool,
    failure: Option<Failure>,
}

impl Mirror {
    pub(crate) fn new(browser: Browser) -> Self {
        Self { contents: Mutex::default(), browser }
    }

    /// An exchange reads the entries after this.
    pub fn sequence(&self) -> u64 {
        self.contents().sequence
    }

    pub fn is_changed(&self) -> bool {
        self.contents().is_changed
    }

    /// Takes in the `newer` entries, which are in order. Gives those to write.
    pub(crate) fn exchange(&self, newer: Vec<Entry>) -> (Vec<Entry>, Vec<Moved>) {
        let contents = &mut *self.contents();
        let mut games = Vec::new();
        for Entry { key, sequence, value } in newer {
            contents.sequence = sequence;
            if let Some(id) = key.strip_prefix(GAME).and_then(|id| id.parse::<u32>().ok()) {
                games.push((id.into(), value));
            } else if key.starts_with(PLAYER) {
                contents.players.merge(&value);
            }
        }
        let moved = contents.games.merge(games);

        // By the clock too, so that they still rise for an open tab when site data has been cleared.
        let first = (contents.sequence + 1).max((self.browser.date)());
        let unstored = contents.games.send().into_iter().chain(contents.players.send());
        let entries: Vec<_> = (first..)
            .zip(unstored)
            .map(|(sequence, (key, value))| Entry { key, sequence, value })
            .collect();
        contents.sent_sequence = entries.last().map_or(contents.sequence, |last| last.sequence);
        contents.is_changed = false;
        (entries, moved)
    }

    /// What could not be written goes with the next exchange. Tells whether the failure is another now.
    pub(crate) fn end_exchange(&self, failure: Option<Failure>) -> bool {
        let contents = &mut *self.contents();
        if failure.is_none() {
            contents.games.confirm();
            contents.players.confirm();
            contents.sequence = contents.sent_sequence;
        }
        std::mem::replace(&mut contents.failure, failure) != contents.failure
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().expect("a panic ends the Worker")
    }

    fn change<T>(&self, change: impl FnOnce(&mut Contents) -> T) -> Result<T> {
        let contents = &mut *self.contents();
        contents.is_changed = true;
        Ok(change(contents))
    }
}

impl Storage for Mirror {
    fn list(&self) -> Result<Vec<Listing>> {
        Ok(self.contents().games.list(self.browser.local_time))
    }

    fn read(&self, id: i64) -> Result<(Save, Revision)> {
        self.contents().games.read(id).map(|(game, revision)| (game.dated.save.clone(), revision))
    }

    fn record(&self, id: i64) -> Result<String> {
        self.contents().games.record(id)
    }

    fn write(&self, known: Option<Revision>, save: &Save, summary: &Summary) -> Result<Revision> {
        let dated =
            DatedSave { saved_at: ((self.browser.date)() / 1000) as u32, save: save.clone() };
        self.change(|contents| contents.games.write(known, dated, summary.clone()))
    }

    fn backdate(&self, id: i64, saved_at: u32) -> Result<()> {
        self.change(|contents| contents.games.backdate(id, saved_at))
    }

    fn delete(&self, id: i64) -> Result<()> {
        self.change(|contents| contents.games.delete(id))?
    }

    fn players(&self) -> Result<Vec<PlayerName>> {
        Ok(self.contents().players.list())
    }

    fn choose_player(&self, player: &PlayerName) -> Result<()> {
        self.change(|contents| contents.players.choose(player))
    }

    fn best_scores(&self, player: &PlayerName) -> Result<BTreeMap<String, Score>> {
        Ok(self.contents().players.results(player).worlds)
    }

    fn fewest_rounds(&self, player: &PlayerName) -> Result<BTreeMap<usize, usize>> {
        Ok(self.contents().players.results(player).puzzles)
    }

    fn longest_run(&self, player: &PlayerName) -> Result<u32> {
        Ok(self.contents().players.results(player).longest_run.unwrap_or(0))
    }

    fn credit_win(&self, player: &PlayerName, world: &str, score: Score) -> Result<()> {
        let worlds = [(world.to_owned(), score)].into();
        let results = Results { worlds, ..Results::none_of(player.clone()) };
        self.change(|contents| contents.players.credit(results))
    }

    fn credit_puzzle(&self, player: &PlayerName, number: usize, rounds: u32) -> Result<()> {
        let puzzles = [(number, rounds as usize)].into();
        let results = Results { puzzles, ..Results::none_of(player.clone()) };
        self.change(|contents| contents.players.credit(results))
    }

    fn credit_run(&self, player: &PlayerName, gardens: u32) -> Result<()> {
        let results = Results { longest_run: Some(gardens), ..Results::none_of(player.clone()) };
        self.change(|contents| contents.players.credit(results))
    }

    fn failure(&self) -> Option<StorageError> {
        self.contents().failure.clone().map(|failure| StorageError::Failed(Arc::new(failure)))
    }
}
