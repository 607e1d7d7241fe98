//! Plays a tournament's games, in batches that each have processes of their own.
//!
//! So a bot that remembers, or has a seeded generator, sees the same games in the same order on
//! any number of threads, and a large class has only two processes a thread at a time.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use bots::{Bot, Fault};
use indicatif::ProgressBar;
use race::{Race, Rules, Track, Turn};
use race_players::{Game, Match, Score};
use rayon::prelude::*;

use super::field::{Field, Member};
use crate::commands::race::racers::{self, Mind, Program, Racer};
use crate::entrants::folder_name;
use crate::failure::Outcome;
use crate::files;
use crate::stderr::progress_bar;

const GAMES_A_BATCH: u64 = 50;
/// After so many time-outs, a bot forfeits the rest of a batch unasked. An endless loop would
/// otherwise hold up everybody for hours.
const MOST_TIMEOUTS: u32 = 3;

pub(super) struct Pairings<'a> {
    pub(super) field: &'a Field,
    pub(super) rules: Rules,
    /// Of each pair.
    pub(super) games: u64,
    pub(super) seed: u64,
    pub(super) records: Option<&'a Path>,
}

/// Some of the games of two players.
pub(super) struct Batch {
    /// Their indices in the field.
    pub(super) pair: [usize; 2],
    pub(super) score: Score,
    pub(super) first_faults: [Option<Fault>; 2],
}

/// A process for one batch. A fault forfeits the game.
struct Process {
    bot: Bot,
    timeouts: AtomicU32,
}

impl Program for Process {
    fn bot(&self) -> &Bot {
        &self.bot
    }

    fn play_turn(&self, race: &mut Race, roll: Option<Track>) -> Option<Turn> {
        if self.timeouts.load(Ordering::Relaxed) == MOST_TIMEOUTS {
            return None;
        }
        // Each game is a new chance, however the last ones ended.
        self.bot.reset_restarts();
        match self.bot.ask_racer(race.position(), roll) {
            Ok((turn, after)) => {
                *race = Race::new(after);
                Some(turn)
            }
            Err(fault) => {
                self.timeouts.fetch_add(fault.is_timeout().into(), Ordering::Relaxed);
                None
            }
        }
    }
}

impl Pairings<'_> {
    /// On every thread of the current rayon pool. The batches come back in a fixed order.
    pub(super) fn play(&self) -> Outcome<Vec<Batch>> {
        let count = self.field.members.len();
        let pairs: Vec<[usize; 2]> =
            (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other])).collect();
        let a_pair = self.games.div_ceil(GAMES_A_BATCH) as usize;
        let progress = progress_bar(pairs.len() as u64 * self.games, "games");
        // An interrupted tournament can then be played again.
        progress.println(format!("Playing with --seed {}", self.seed));
        progress.tick();
        // One at a time, as some batches take a thousand times as long as others.
        let batches = (0..pairs.len() * a_pair).into_par_iter().with_max_len(1);
        batches
            .map(|nth| {
                self.play_batch(
                    pairs[nth / a_pair],
                    (nth % a_pair) as u64 * GAMES_A_BATCH,
                    &progress,
                )
            })
            .collect()
    }

    fn play_batch(&self, pair: [usize; 2], first: u64, progress: &ProgressBar) -> Outcome<Batch> {
        let processes = pair.map(|nth| match &self.field.members[nth] {
            Member::BuiltIn(computer) => Err(*computer),
            Member::Outside { bot, .. } => Ok(Process { bot: bot.afresh(), timeouts: 0.into() }),
        });
        let racers = pair.iter().zip(&processes).map(|(&nth, process)| Racer {
            name: &self.field.names[nth],
            mind: process
                .as_ref()
                .map_or_else(|&computer| Mind::BuiltIn(computer), |it| Mind::Outside(it)),
        });
        let contest =
            Match::new(racers.collect(), self.games.min(first + GAMES_A_BATCH), self.seed);
        let contest = contest.expect("two can play").under(self.rules, None);
        let score = contest.play_from(first, |game| {
            progress.inc(1);
            self.records.map_or(Ok(()), |folder| self.keep(&game, pair, folder))
        })?;
        let first_faults =
            processes.each_ref().map(|process| process.as_ref().ok()?.bot.first_fault());
        Ok(Batch { pair, score, first_faults })
    }

    /// As `1-ann-vs-2-bob/game-007.json`, or `game-008-forfeited-by-2.json`.
    fn keep(&self, game: &Game<Racer>, pair: [usize; 2], folder: &Path) -> Outcome {
        let names = pair.map(|nth| folder_name(nth, &self.field.names[nth]));
        let last_to_move = pair[(game.index as usize + game.end.mover().index()) % pair.len()];
        let end = match game.end.winner() {
            _ if game.is_forfeited => format!("-forfeited-by-{}", last_to_move + 1),
            None => "-unfinished".to_owned(),
            Some(_) => String::new(),
        };
        let digits = self.games.to_string().len();
        let file = format!("game-{:0digits$}{end}.json", game.index + 1);
        files::create(&folder.join(names.join("-vs-")).join(file), racers::record(game))
    }
}
