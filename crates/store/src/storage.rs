//! The store as a session's storage.

use std::collections::BTreeMap;

use live::{PlayerName, Save, Score, Summary};
use session::{Listing, Revision, Storage, StorageError};

use crate::store::Store;
use crate::{games, players};

type Result<T> = std::result::Result<T, StorageError>;

impl Storage for Store {
    fn list(&self) -> Result<Vec<Listing>> {
        self.query(|file| games::list(file, self.user()))
    }

    fn read(&self, id: i64) -> Result<(Save, Revision)> {
        self.query(|file| games::read(file, self.user(), id))?
    }

    fn record(&self, id: i64) -> Result<String> {
        self.query(|file| games::record(file, self.user(), id))?
    }

    fn write(&self, known: Option<Revision>, save: &Save, summary: &Summary) -> Result<Revision> {
        self.change(|file| games::write(file, self.user(), known, save, summary))?
    }

    fn backdate(&self, id: i64, saved_at: u32) -> Result<()> {
        self.change(|file| games::backdate(file, self.user(), id, saved_at))
    }

    fn delete(&self, id: i64) -> Result<()> {
        self.change(|file| games::delete(file, self.user(), id))?
    }

    fn players(&self) -> Result<Vec<PlayerName>> {
        self.query(|file| players::list(file, self.user()))
    }

    fn choose_player(&self, player: &PlayerName) -> Result<()> {
        self.change(|file| players::choose(file, self.user(), player))?
    }

    fn best_scores(&self, player: &PlayerName) -> Result<BTreeMap<String, Score>> {
        self.query(|file| players::best_scores(file, self.user(), player))
    }

    fn fewest_rounds(&self, player: &PlayerName) -> Result<BTreeMap<usize, usize>> {
        self.query(|file| players::fewest_rounds(file, self.user(), player))
    }

    fn longest_run(&self, player: &PlayerName) -> Result<u32> {
        self.query(|file| players::longest_run(file, self.user(), player))
    }

    fn credit_win(&self, player: &PlayerName, world: &str, score: Score) -> Result<()> {
        self.change(|file| players::credit_win(file, self.user(), player, world, score))?
    }

    fn credit_puzzle(&self, player: &PlayerName, number: usize, rounds: u32) -> Result<()> {
        self.change(|file| players::credit_puzzle(file, self.user(), player, number, rounds))?
    }

    fn credit_run(&self, player: &PlayerName, gardens: u32) -> Result<()> {
        self.change(|file| players::credit_run(file, self.user(), player, gardens))?
    }

    fn failure(&self) -> Option<StorageError> {
        self.write_failure()
    }
}
