//! Takes a user's games and results from one storage to another.

use std::fmt;

use common::text::MAX_FILE_BYTES;
use common::words::{counted, listed};
use live::{Backup, Course, DatedSave, PlayerName, RecordError, Results, Save, Stage};

use crate::profile::Profile;
use crate::storage::{Revision, Storage, StorageError};

/// A backup's file.
pub struct Made {
    pub text: String,
    /// Why each game that is not in it could not be read.
    pub left_out: Vec<StorageError>,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(
        "the backup would be larger than the limit of 16 MiB; download the records of the biggest \
         games, and delete those games"
    )]
    TooBig,
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// What a backup has brought.
#[derive(Debug, Default)]
pub struct Restored {
    added: usize,
    updated: usize,
    known: usize,
    players: Vec<PlayerName>,
    pub left_out: Vec<DamagedGame>,
}

#[derive(Debug, thiserror::Error)]
#[error("game {number} of the backup is left out, since it cannot be opened: {}", match cause {
    // Its own words offer an export, which only a stored game has.
    RecordError::Snapshot(_) => "its snapshot is damaged".to_owned(),
    cause => cause.to_string(),
})]
pub struct DamagedGame {
    /// Its place in the file.
    number: usize,
    cause: RecordError,
}

pub fn make(storage: &dyn Storage) -> Result<Made, BackupError> {
    let (mut backup, mut left_out) = (Backup::default(), Vec::new());
    for name in storage.players()? {
        let (worlds, puzzles) = (storage.best_scores(&name)?, storage.fewest_rounds(&name)?);
        let longest_run = Some(storage.longest_run(&name)?).filter(|&gardens| gardens > 0);
        backup.players.push(Results { name, worlds, puzzles, longest_run });
    }
    for listing in storage.list()? {
        match storage.read(listing.id) {
            Ok((save, _)) => backup.games.push(DatedSave { saved_at: listing.saved_at, save }),
            Err(damage @ StorageError::Unreadable { .. }) => left_out.push(damage),
            Err(failure) => return Err(failure.into()),
        }
    }
    let text = backup.to_file();
    (text.len() <= MAX_FILE_BYTES).then_some(Made { text, left_out }).ok_or(BackupError::TooBig)
}

/// Adds what `storage` lacks and takes nothing away, so it does no harm to restore twice.
pub fn restore(backup: &Backup, storage: &dyn Storage) -> Result<Restored, StorageError> {
    let mut restored = Restored::default();
    let mut counterparts = counterparts(&backup.games, storage)?;
    // Backwards, so that the latest ends up the latest here too.
    for (nth, DatedSave { saved_at, save }) in backup.games.iter().enumerate().rev() {
        let known = match counterparts[nth].take() {
            Some(Counterpart::Behind(revision)) => Some(revision),
            Some(Counterpart::AsFar) => {
                restored.known += 1;
                continue;
            }
            None => None,
        };
        match save.resume() {
            Ok(resumed) => {
                // One that is not listed could never be found.
                let stage = if save.stage == Stage::New { Stage::Playing } else { save.stage };
                let save = Save { kind: resumed.game.kind(), stage, ..save.clone() };
                let written = storage.write(known, &save, &resumed.game.summary())?;
                storage.backdate(written.id, *saved_at)?;
                *if known.is_some() { &mut restored.updated } else { &mut restored.added } += 1;
            }
            Err(cause) => restored.left_out.insert(0, DamagedGame { number: nth + 1, cause }),
        }
    }
    for results in backup.players.iter().rev() {
        restore_results(results, storage)?;
    }
    restored.players = backup.players.iter().map(|results| results.name.clone()).collect();
    Ok(restored)
}

fn restore_results(results: &Results, storage: &dyn Storage) -> Result<(), StorageError> {
    Profile::choose(results.name.clone(), storage)?;
    let player = storage.player()?;
    for (world, &score) in &results.worlds {
        storage.credit_win(&player, world, score)?;
    }
    for (&number, &rounds) in &results.puzzles {
        storage.credit_puzzle(&player, number, rounds as u32)?;
    }
    results.longest_run.map_or(Ok(()), |gardens| storage.credit_run(&player, gardens))
}

/// A stored save of the same game as one in a backup.
#[derive(Clone)]
enum Counterpart {
    Behind(Revision),
    AsFar,
}

/// For each of `games`. No stored game is the counterpart of two.
fn counterparts(
    games: &[DatedSave],
    storage: &dyn Storage,
) -> Result<Vec<Option<Counterpart>>, StorageError> {
    let readable = storage.list()?.into_iter().filter_map(|listing| storage.read(listing.id).ok());
    let mut stored: Vec<(Course, Revision)> =
        readable.filter_map(|(save, revision)| Some((save.course()?, revision))).collect();
    let courses: Vec<_> = games.iter().map(|game| game.save.course()).collect();
    let mut found = vec![None; games.len()];
    // Equal ones first, lest another attempt at the same puzzle take their place.
    for matches in [Course::eq, |one: &Course, other: &Course| one.partial_cmp(other).is_some()] {
        for (course, found) in courses.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let Some(course) = course else { continue };
            if let Some(place) = stored.iter().position(|(other, _)| matches(course, other)) {
                let (other, revision) = stored.remove(place);
                let is_behind = other < *course;
                *found = Some(if is_behind {
                    Counterpart::Behind(revision)
                } else {
                    Counterpart::AsFar
                });
            }
        }
    }
    Ok(found)
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let are = |count| if count == 1 { "is" } else { "are" };
        let counts = [
            (self.added, "new"),
            (self.updated, "brought up to date"),
            (self.known, "here already"),
        ];
        let mut told = counts.into_iter().filter(|&(count, _)| count > 0);
        match told.next() {
            Some((count, what)) => write!(f, "{} {} {what}", counted(count, "game"), are(count)),
            None => write!(f, "No game is restored"),
        }?;
        told.try_for_each(|(count, what)| write!(f, "; {count} {} {what}", are(count)))?;
        write!(f, ".")?;
        match self.players.len() {
            0 => Ok(()),
            1..=4 => {
                write!(f, " The stars and puzzles of {} are here.", listed(&self.players, "and"))
            }
            count => write!(f, " The stars and puzzles of {count} players are here."),
        }
    }
}
