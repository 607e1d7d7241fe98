//! What a player has achieved.

use live::{PlayerName, Progress, PuzzleProgress, look_alike};

use crate::storage::{Storage, StorageError, Trouble};

/// What cannot be read is empty, so that play can go on.
pub struct Profile {
    /// Everyone who has played, the one chosen last first.
    pub known_players: Vec<PlayerName>,
    pub garden: Progress,
    pub puzzles: PuzzleProgress,
    /// Why something is missing.
    pub trouble: Option<Trouble>,
}

impl Profile {
    /// Of the player who was chosen last.
    pub fn present(storage: &dyn Storage) -> Self {
        // `of` reads the players too, and reports a failure.
        Self::of(storage.player().unwrap_or_default(), storage)
    }

    pub fn of(player: PlayerName, storage: &dyn Storage) -> Self {
        let mut trouble = None;
        let known_players = or_empty(storage.players(), &mut trouble);
        let scores = or_empty(storage.best_scores(&player), &mut trouble);
        let rounds = or_empty(storage.fewest_rounds(&player), &mut trouble);
        let longest_run = or_empty(storage.longest_run(&player), &mut trouble);
        let garden = Progress { player: player.clone(), bests: scores, longest_run };
        Self { known_players, garden, puzzles: PuzzleProgress { player, bests: rounds }, trouble }
    }

    /// Makes `name` the present player, or else a known one whose name looks the same.
    pub fn choose(name: PlayerName, storage: &dyn Storage) -> Result<(), StorageError> {
        let (typed, known) = (name.to_string(), storage.players()?);
        let is_known = known.iter().any(|one| one.to_string().eq_ignore_ascii_case(&typed));
        let twin = known.iter().find(|one| !is_known && look_alike(&one.to_string(), &typed));
        storage.choose_player(twin.unwrap_or(&name))
    }

    pub fn player(&self) -> &PlayerName {
        &self.garden.player
    }
}

fn or_empty<T: Default>(read: Result<T, StorageError>, trouble: &mut Option<Trouble>) -> T {
    read.map_err(|error| *trouble = Some(Trouble::NoProfile(error))).unwrap_or_default()
}
