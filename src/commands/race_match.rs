//! `hedgerow hedgehogs match`

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use ground::words::counted;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use live::{Dice, LiveRace, fresh_seed};
use players::{Computer, Game, Match, Score};
use rayon::ThreadPoolBuilder;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;

/// Play many games between computer players, and count the wins
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow hedgehogs match expert greedy
  hedgerow hedgehogs match hard easy easy easy --games 4000 --seed 1 --json")]
pub(crate) struct Arguments {
    /// Who plays, 2 to 6 of them; they take turns to go first, with the same dice
    #[arg(value_name = "SEAT", required = true, ignore_case = true, value_parser = computer())]
    seats: Vec<Computer>,

    /// How many games to play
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
}

#[derive(Serialize)]
struct Summary {
    games: u64,
    turns: u64,
    players: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: &'static str,
    wins: u64,
    /// Built-in players make none.
    faults: u64,
}

fn computer() -> impl TypedValueParser<Value = Computer> {
    PossibleValuesParser::new(Computer::ALL.map(Computer::name))
        .try_map(|name| Computer::named(&name).ok_or("there is no such player"))
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let contest = Match::new(self.seats.clone(), self.games.into(), seed)
            .map_err(|error| Failure::Usage(format!("{error}: name one for each seat")))?;
        let score = self.play(&contest)?;
        Output::with(|output| match self.json {
            true => output.json(&self.summary(&score)),
            false => self.table(&score, seed, output),
        })
    }

    fn play(&self, contest: &Match) -> Outcome<Score> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(|error| {
            Failure::Unusable(format!("cannot start {}: {error}", counted(threads, "thread")))
        })?;
        // It draws on stderr, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let progress = ProgressBar::new(self.games.into())
            .with_style(style.expect("the template is well formed"))
            .with_finish(ProgressFinish::AndClear);
        pool.install(|| {
            contest.play_watched(|game| {
                progress.inc(1);
                self.records.as_deref().map_or(Ok(()), |folder| self.keep(&game, folder))
            })
        })
    }

    fn keep(&self, game: &Game, folder: &Path) -> Outcome {
        let seats = game.seats.iter().map(|&computer| live::Seat::new("", Some(computer)));
        let mut race = LiveRace::new(*game.start, Dice::new(0, Vec::new())).with_seats(seats);
        for &(roll, turn) in game.turns {
            race.play_turn(roll, turn).expect("a match plays by the rules");
        }
        let digits = self.games.to_string().len();
        files::create(
            &folder.join(format!("game-{:0digits$}.json", game.index + 1)),
            race.record().to_file(),
        )
    }

    fn summary(&self, score: &Score) -> Summary {
        let seat = |(seat, computer): (usize, &Computer)| Seat {
            name: computer.name(),
            wins: score.wins(seat),
            faults: 0,
        };
        let players = self.seats.iter().enumerate().map(seat).collect();
        Summary { games: score.games, turns: score.turns, players }
    }

    fn table(&self, score: &Score, seed: u64, output: &mut Output) -> io::Result<()> {
        let games = counted(self.games as usize, "game");
        output.line(format_args!("{games}, {} turns, seed {seed}", score.turns))?;
        output.line("Player        Wins    Rate   95% interval")?;
        self.seats.iter().enumerate().try_for_each(|(seat, computer)| {
            let (name, wins) = (computer.name(), score.wins(seat));
            let rate = 100.0 * wins as f64 / score.games as f64;
            let (low, high) = score.interval(seat);
            let interval = format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high);
            output.line(format_args!("{name:<8}{wins:>10}{rate:>7.1}%   {interval}"))
        })
    }
}
