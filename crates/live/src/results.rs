//! One player's stars, best times, solved puzzles and longest run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{PlayerName, Score};

/// Its JSON is part of a backup, and of the browser's database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub name: PlayerName,
    /// By the world's name or the date: the most stars and the least time, which may be of different games.
    pub worlds: BTreeMap<String, Score>,
    /// By the puzzle's number: the fewest rounds.
    pub puzzles: BTreeMap<usize, usize>,
    /// The most gardens won in one endless run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longest_run: Option<u32>,
}

impl Results {
    pub fn none_of(name: PlayerName) -> Self {
        Self { name, worlds: BTreeMap::new(), puzzles: BTreeMap::new(), longest_run: None }
    }

    /// Keeps the better of each.
    pub fn add(&mut self, other: &Self) {
        for (world, &score) in &other.worlds {
            let best = self.worlds.entry(world.clone()).or_insert(score);
            *best = Score { stars: best.stars.max(score.stars), ms: best.ms.min(score.ms) };
        }
        for (&number, &rounds) in &other.puzzles {
            let fewest = self.puzzles.entry(number).or_insert(rounds);
            *fewest = rounds.min(*fewest);
        }
        self.longest_run = self.longest_run.max(other.longest_run);
    }

    /// Whether games could have given these. Worlds and puzzles of a later release pass.
    pub fn are_possible(&self) -> bool {
        let is_count = |number: usize| (1..=usize::from(u16::MAX)).contains(&number);
        let is_score = |Score { stars, ms }| {
            (1..=Score::MOST_STARS).contains(&stars) && i64::try_from(ms).is_ok()
        };
        self.worlds.values().copied().all(is_score)
            && self.puzzles.iter().all(|(&number, &rounds)| is_count(number) && is_count(rounds))
    }
}
