//! `hedgerow hedgehogs match`

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use bots::Bot;
use clap::{Args, value_parser};
use common::Random;
use common::text::quoted;
use common::words::{counted, listed};
use live::{Dice, LiveRace};
use native::fresh_seed;
use race::{MOST_TURNS, Player, PlayerCount, Race, Rules, Scoring, Track, Turn};
use race_players::{Computer, Entrant, Game, Match, Score};
use rayon::ThreadPoolBuilder;
use serde::Serialize;

use super::rules::PlayOptions;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;
use crate::outside::{Named, NamingError};
use crate::stderr::progress_bar;

/// Play many games between computer players, and count the wins
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow hedgehogs match expert greedy
  hedgerow hedgehogs match hard easy easy easy --games 4000 --seed 1 --json")]
pub(crate) struct Arguments {
    /// 2 to 6 of random, greedy, easy, medium, hard, expert and cmd:COMMAND; they take turns to go
    /// first, with the same dice
    #[arg(value_name = "SEAT", required = true, value_parser = seat)]
    seats: Vec<Named<Computer>>,

    /// How many games to play, or with --series how many series
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// Fix the dice and the players' random choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads to play on, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Keep each game as a record in this folder, for `hedgerow replay`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: PlayOptions,
}

#[derive(Serialize)]
struct Summary {
    games: u64,
    turns: u64,
    unfinished: u64,
    tied: u64,
    /// As text, since many JSON readers round so large a number.
    seed: String,
    players: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: String,
    wins: u64,
    faults: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no player {}; choose {}", quoted(.0), listed(Computer::ALL.map(Computer::name), "or"))]
struct UnknownComputer(String);

fn seat(text: &str) -> Result<Named<Computer>, NamingError> {
    Named::parse(text, |name| name.parse().or(Err(UnknownComputer(name.to_owned()))))
}

#[derive(Clone, Copy)]
enum Racer<'a> {
    BuiltIn(Computer),
    /// A process for each thread.
    Outside(&'a [Bot]),
}

impl<'a> Racer<'a> {
    fn bot(self) -> Option<&'a Bot> {
        let Self::Outside(bots) = self else { return None };
        bots.get(rayon::current_thread_index().unwrap_or_default())
    }

    fn name(self) -> &'a str {
        match self {
            Self::BuiltIn(computer) => computer.name(),
            Self::Outside(bots) => bots[0].name(),
        }
    }

    fn faults(self) -> u64 {
        if let Self::Outside(bots) = self { bots.iter().map(Bot::faults).sum() } else { 0 }
    }
}

impl Entrant for Racer<'_> {
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Turn {
        if let Self::BuiltIn(computer) = self {
            return computer.play_turn(race, roll, random);
        }
        let (turn, after) =
            self.bot().expect("each thread has a process").race_turn(race.position(), roll);
        *race = Race::new(after);
        turn
    }

    fn begin_game(&self, rules: Rules) {
        self.bot().into_iter().for_each(|bot| bot.new_race(rules));
    }

    fn end_game(&self, winner: Option<Player>) {
        self.bot().into_iter().for_each(|bot| bot.race_ended(winner));
    }
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let (rules, scoring) = (self.options.rules.rules()?, self.options.series);
        let mut outside = self.options.bots.open()?;
        let too_few_or_many = |error| Failure::Usage(format!("{error}: name one for each seat"));
        PlayerCount::new(self.seats.len()).map_err(too_few_or_many)?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from).min(self.games as usize);
        let start = |named: &Named<Computer>| match named {
            Named::BuiltIn(_) => Ok(Vec::new()),
            Named::Command(command) => outside.start(command, bots::Game::Race, threads),
        };
        let processes = self.seats.iter().map(start).collect::<Outcome<Vec<_>>>()?;
        let racers = self.seats.iter().zip(&processes).map(|(named, bots)| match named {
            Named::BuiltIn(computer) => Racer::BuiltIn(*computer),
            Named::Command(_) => Racer::Outside(bots),
        });
        let racers: Vec<Racer> = racers.collect();

        let seed = self.seed.unwrap_or_else(fresh_seed);
        let contest = Match::new(racers.clone(), self.games.into(), seed)
            .map_err(too_few_or_many)?
            .under(rules, scoring);
        let score = self.play(&contest, threads)?;
        Output::with(|output| match self.json {
            true => output.json(&summary(&racers, &score, seed)),
            false => table(&racers, &score, seed, scoring, output),
        })
    }

    fn play(&self, contest: &Match<Racer>, threads: usize) -> Outcome<Score> {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
            Failure::Unusable(format!("cannot start {}: {error}", counted(threads, "thread")))
        })?;
        let progress = progress_bar(self.games.into(), "games");
        pool.install(|| {
            contest.play_watched(|game| {
                progress.inc(game.series.is_none_or(|series| series.played() == 0).into());
                self.records.as_deref().map_or(Ok(()), |folder| self.keep(&game, folder))
            })
        })
    }

    fn keep(&self, game: &Game<Racer>, folder: &Path) -> Outcome {
        let seats = game.seats.iter().map(|&racer| match racer {
            Racer::BuiltIn(computer) => live::Seat::new("", Some(computer)),
            Racer::Outside(_) => live::Seat::vacant().named(racer.name()),
        });
        let mut race = LiveRace::new(*game.start, Dice::new(0, Vec::new()))
            .with_seats(seats)
            .in_series(game.series);
        for &(roll, turn) in game.turns {
            race.play_turn(roll, turn).expect("a match plays by the rules");
        }
        let digits = self.games.to_string().len();
        let part =
            game.series.map(|series| format!("-{:03}", series.played() + 1)).unwrap_or_default();
        files::create(
            &folder.join(format!("game-{:0digits$}{part}.json", game.index + 1)),
            race.record().to_file(),
        )
    }
}

fn summary(racers: &[Racer], score: &Score, seed: u64) -> Summary {
    let seat = |(seat, racer): (usize, &Racer)| Seat {
        name: racer.name().to_owned(),
        wins: score.wins(seat),
        faults: racer.faults(),
    };
    Summary {
        games: score.games,
        turns: score.turns,
        unfinished: score.unfinished,
        tied: score.tied,
        seed: seed.to_string(),
        players: racers.iter().enumerate().map(seat).collect(),
    }
}

fn table(
    racers: &[Racer],
    score: &Score,
    seed: u64,
    scoring: Option<Scoring>,
    output: &mut Output,
) -> io::Result<()> {
    let games = match scoring {
        Some(scoring) => format!("{} series of {scoring}, {} tied", score.games, score.tied),
        None => counted(score.games as usize, "game"),
    };
    let width = racers.iter().map(|racer| racer.name().chars().count()).fold(8, usize::max);
    output.line(format_args!("{games}, {} turns, seed {seed}", score.turns))?;
    if score.unfinished > 0 {
        output.line(format_args!("{} unfinished after {MOST_TURNS} turns", score.unfinished))?;
    }
    output.line(format_args!("{:<width$}      Wins    Rate   95% interval", "Player"))?;
    racers.iter().enumerate().try_for_each(|(seat, racer)| {
        let (name, wins) = (racer.name(), score.wins(seat));
        let rate = 100.0 * wins as f64 / score.games as f64;
        let (low, high) = score.interval(seat);
        let interval = format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high);
        output.line(format_args!("{name:<width$}{wins:>10}{rate:>7.1}%   {interval}"))
    })
}
