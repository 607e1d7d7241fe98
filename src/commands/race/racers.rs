//! What a match and a tournament share: their players, their options and their records.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use bots::Bot;
use clap::{Args, value_parser};
use common::Random;
use common::text::quoted;
use common::words::{counted, listed};
use live::{Dice, LiveRace, Seat};
use race::{Player, Race, Rules, Track, Turn};
use race_players::{Computer, Entrant, Game};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Outcome};
use crate::outside::{Named, NamingError};

#[derive(Debug, thiserror::Error)]
#[error("there is no player {}; choose {}", quoted(.0), listed(Computer::ALL.map(Computer::name), "or"))]
struct UnknownComputer(String);

pub(super) fn parse(text: &str) -> Result<Named<Computer>, NamingError> {
    Named::parse(text, |name| name.parse().or(Err(UnknownComputer(name.to_owned()))))
}

#[derive(Args)]
pub(super) struct RunOptions {
    /// Fix the dice and the built-in players' random choices
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// How many threads to play on, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Keep each game as a record in this folder, for `hedgerow replay`
    #[arg(long, value_name = "DIR")]
    pub(super) records: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

impl RunOptions {
    /// With no more threads than there are `tasks`.
    pub(super) fn pool(&self, tasks: usize) -> Outcome<ThreadPool> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from).min(tasks);
        ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
            Failure::Unusable(format!("cannot start {}: {error}", counted(threads, "thread")))
        })
    }
}

/// What differs between a match and a tournament for an outside bot.
pub(super) trait Program: Sync {
    /// The process that plays on this thread.
    fn bot(&self) -> &Bot;

    /// `None` forfeits the game.
    fn play_turn(&self, race: &mut Race, roll: Option<Track>) -> Option<Turn>;
}

#[derive(Clone, Copy)]
pub(super) enum Mind<'a> {
    BuiltIn(Computer),
    Outside(&'a dyn Program),
}

#[derive(Clone, Copy)]
pub(super) struct Racer<'a> {
    pub(super) name: &'a str,
    pub(super) mind: Mind<'a>,
}

impl Entrant for Racer<'_> {
    #[inline(always)]
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Option<Turn> {
        match self.mind {
            Mind::BuiltIn(computer) => computer.play_turn(race, roll, random),
            Mind::Outside(program) => program.play_turn(race, roll),
        }
    }

    fn begin_game(&self, rules: Rules) {
        if let Mind::Outside(program) = self.mind {
            program.bot().new_race(rules);
        }
    }

    fn end_game(&self, winner: Option<Player>) {
        if let Mind::Outside(program) = self.mind {
            program.bot().race_ended(winner);
        }
    }
}

/// The game as a record's file.
pub(super) fn record(game: &Game<Racer>) -> String {
    let seats = game.seats.iter().map(|&Racer { name, mind }| match mind {
        Mind::BuiltIn(computer) => Seat::new(name, Some(computer)),
        Mind::Outside(_) => Seat::vacant().named(name),
    });
    let mut race = LiveRace::new(*game.start, Dice::new(0, Vec::new()))
        .with_seats(seats)
        .with_distinct_names()
        .in_series(game.series);
    for &(roll, turn) in game.turns {
        race.play_turn(roll, turn).expect("a match plays by the rules");
    }
    race.record().to_file()
}
