//! A tab's copy of the players and their results. Two copies merge by keeping the better of each.

use std::collections::BTreeMap;

use live::{PlayerName, Results};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::entry::{PLAYER, State};

/// By their entries' keys.
#[derive(Default)]
pub(crate) struct Players(BTreeMap<String, (StoredPlayer, State)>);

/// The value of a player's entry.
#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    /// The highest is the present player's.
    chosen: u32,
    results: Results,
}

impl Players {
    pub(crate) fn list(&self) -> Vec<PlayerName> {
        let mut players: Vec<_> = self.0.values().map(|(player, _)| player).collect();
        players.sort_by_key(|player| std::cmp::Reverse(player.chosen));
        players.into_iter().map(|player| player.results.name.clone()).collect()
    }

    pub(crate) fn results(&self, name: &PlayerName) -> Results {
        let known = self.0.get(&key_of(name)).map(|(player, _)| player.results.clone());
        known.unwrap_or_else(|| Results::none_of(name.clone()))
    }

    pub(crate) fn choose(&mut self, name: &PlayerName) {
        let latest = self.0.values().map(|(player, _)| player.chosen).max().unwrap_or(0);
        let results = Results::none_of(name.clone());
        self.add(StoredPlayer { chosen: latest.saturating_add(1), results }, State::Changed);
    }

    pub(crate) fn credit(&mut self, results: Results) {
        self.add(StoredPlayer { chosen: 0, results }, State::Changed);
    }

    /// Takes in what another tab has written, unless it is damaged.
    pub(crate) fn merge(&mut self, value: &Value) {
        if let Some(player) =
            StoredPlayer::deserialize(value).ok().filter(|one| one.results.are_possible())
        {
            self.add(player, State::Stored);
        }
    }

    /// The keys and values to write.
    pub(crate) fn send(&mut self) -> Vec<(String, Value)> {
        let entry = |(key, (player, state)): (&String, &mut (StoredPlayer, State))| {
            state.send().then(|| (key.clone(), json!(player)))
        };
        self.0.iter_mut().filter_map(entry).collect()
    }

    pub(crate) fn confirm(&mut self) {
        self.0.values_mut().for_each(|(_, state)| state.confirm());
    }

    fn add(&mut self, other: StoredPlayer, others_state: State) {
        let name = other.results.name.clone();
        let blank = StoredPlayer { chosen: 0, results: Results::none_of(name.clone()) };
        let (player, state) = self.0.entry(key_of(&name)).or_insert((blank, others_state));
        player.results.add(&other.results);
        if other.chosen > player.chosen {
            (player.chosen, player.results.name) = (other.chosen, name);
        }
        if others_state == State::Changed {
            *state = State::Changed;
        }
    }
}

/// As in the binary's store, `ada` is `Ada`.
fn key_of(name: &PlayerName) -> String {
    format!("{PLAYER}{name}").to_ascii_lowercase()
}
