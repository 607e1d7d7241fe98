//! A host with no file, thread or clock.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use live::{PlayerName, Save, Score, Summary};
use session::{Description, Host, Job, Listing, Revision, Storage, StorageError, Workers};

type Result<T> = std::result::Result<T, StorageError>;

#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub(crate) struct Contents {
    /// A game's number is its place, counted from 1.
    pub(crate) games: Vec<(Save, Summary, Revision)>,
    pub(crate) wins: Vec<Score>,
    /// Each solve's puzzle and rounds.
    pub(crate) solves: Vec<(usize, u32)>,
    pub(crate) is_broken: bool,
}

struct AtOnce;

impl Workers for AtOnce {
    fn start(&self, job: Job) -> std::result::Result<(), Job> {
        job.run();
        Ok(())
    }
}

impl Memory {
    pub(crate) fn host(&self) -> Host {
        Host {
            storage: Arc::new(self.clone()),
            seeds: Arc::new(|| 1),
            calendar: Arc::new(|| "2026-12-30".parse().unwrap()),
            workers: Arc::new(AtOnce),
        }
    }

    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub(crate) fn summaries(&self) -> Vec<String> {
        self.contents().games.iter().map(|(_, summary, _)| summary.to_string()).collect()
    }

    fn reach(&self) -> Result<MutexGuard<'_, Contents>> {
        let broken = || StorageError::Failed(Arc::new(std::io::Error::other("it is broken")));
        Some(self.contents()).filter(|contents| !contents.is_broken).ok_or_else(broken)
    }
}

impl Storage for Memory {
    fn list(&self) -> Result<Vec<Listing>> {
        let listing = |(save, summary, revision): &(Save, Summary, Revision)| Listing {
            id: revision.id,
            kind: Some(save.kind),
            is_over: false,
            description: Description::Summary(summary.clone()),
            saved_at: 0,
            local_time: String::new(),
        };
        Ok(self.reach()?.games.iter().map(listing).collect())
    }

    fn read(&self, id: i64) -> Result<(Save, Revision)> {
        let found = self.reach()?.games.iter().find(|game| game.2.id == id).cloned();
        found.map(|(save, _, revision)| (save, revision)).ok_or(StorageError::NoSuchGame(id))
    }

    fn record(&self, id: i64) -> Result<String> {
        Ok(self.read(id)?.0.record)
    }

    fn write(&self, known: Option<Revision>, save: &Save, summary: &Summary) -> Result<Revision> {
        let games = &mut self.reach()?.games;
        let place = games.iter().position(|game| Some(game.2) == known).unwrap_or(games.len());
        let revision =
            Revision { id: place as i64 + 1, number: known.map_or(0, |it| it.number) + 1 };
        games
            .splice(place..games.len().min(place + 1), [(save.clone(), summary.clone(), revision)]);
        Ok(revision)
    }

    fn backdate(&self, _: i64, _: u32) -> Result<()> {
        self.reach().map(drop)
    }

    fn delete(&self, id: i64) -> Result<()> {
        Err(StorageError::NoSuchGame(id))
    }

    fn players(&self) -> Result<Vec<PlayerName>> {
        self.reach().map(|_| Vec::new())
    }

    fn choose_player(&self, _: &PlayerName) -> Result<()> {
        self.reach().map(drop)
    }

    fn best_scores(&self, _: &PlayerName) -> Result<BTreeMap<String, Score>> {
        self.reach().map(|_| BTreeMap::new())
    }

    fn fewest_rounds(&self, _: &PlayerName) -> Result<BTreeMap<usize, usize>> {
        self.reach().map(|_| BTreeMap::new())
    }

    fn longest_run(&self, _: &PlayerName) -> Result<u32> {
        self.reach().map(|_| 0)
    }

    fn credit_run(&self, _: &PlayerName, _: u32) -> Result<()> {
        self.reach().map(drop)
    }

    fn credit_win(&self, _: &PlayerName, _: &str, score: Score) -> Result<()> {
        self.reach()?.wins.push(score);
        Ok(())
    }

    fn credit_puzzle(&self, _: &PlayerName, number: usize, rounds: u32) -> Result<()> {
        self.reach()?.solves.push((number, rounds));
        Ok(())
    }

    fn failure(&self) -> Option<StorageError> {
        None
    }
}
