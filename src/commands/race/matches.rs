//! `hedgerow hedgehogs match`

use std::io;
use std::path::Path;

use bots::Bot;
use clap::{Args, value_parser};
use common::words::counted;
use native::fresh_seed;
use race::{MOST_TURNS, PlayerCount, Race, Scoring, Track, Turn};
use race_players::{Computer, Game, Match, Score};
use serde::Serialize;

use super::racers::{self, Mind, Program, Racer, RunOptions};
use super::rules::PlayOptions;
use crate::entrants::Entrant;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;
use crate::outside::Named;
use crate::stderr::progress_bar;

/// Play many games between computer players, and count the wins
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow hedgehogs match expert greedy
  hedgerow hedgehogs match hard easy easy easy --games 4000 --seed 1 --json")]
pub(crate) struct Arguments {
    /// 2 to 6 of random, greedy, easy, medium, hard, expert, cmd:COMMAND and NAME=cmd:COMMAND; they
    /// take turns to go first, with the same dice
    #[arg(value_name = "SEAT", required = true)]
    #[arg(value_parser = |text: &str| Entrant::parse(text, racers::parse))]
    seats: Vec<Entrant<Named<Computer>>>,

    /// How many games to play, or with --series how many series
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,

    #[command(flatten)]
    run: RunOptions,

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
    #[serde(skip)]
    shown: String,
    name: String,
    wins: u64,
    faults: u64,
}

/// A process for each thread. After a fault it plays the first legal turn.
struct Processes(Vec<Bot>);

impl Program for Processes {
    fn bot(&self) -> &Bot {
        &self.0[rayon::current_thread_index().unwrap_or_default()]
    }

    fn play_turn(&self, race: &mut Race, roll: Option<Track>) -> Option<Turn> {
        let (turn, after) = self.bot().race_turn(race.position(), roll);
        *race = Race::new(after);
        Some(turn)
    }
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let (rules, scoring) = (self.options.rules.rules()?, self.options.series);
        let mut outside = self.options.bots.open()?;
        let too_few_or_many = |error| Failure::Usage(format!("{error}: name one for each seat"));
        PlayerCount::new(self.seats.len()).map_err(too_few_or_many)?;
        let pool = self.run.pool(self.games as usize)?;
        let start = |seat: &Entrant<Named<Computer>>| match &seat.bot {
            Named::BuiltIn(_) => Ok(Vec::new()),
            Named::Command(command) => {
                outside.start(command, bots::Game::Race, pool.current_num_threads())
            }
        };
        let processes = self.seats.iter().map(start).map(|bots| bots.map(Processes));
        let processes = processes.collect::<Outcome<Vec<_>>>()?;
        let minds = self.seats.iter().zip(&processes).map(|(seat, processes)| match seat.bot {
            Named::BuiltIn(computer) => (computer.name(), Mind::BuiltIn(computer)),
            Named::Command(_) => (processes.0[0].name(), Mind::Outside(processes)),
        });
        let (own, minds): (Vec<&str>, Vec<Mind>) = minds.unzip();
        let names = outside.name(&self.seats, &own);
        let racers = names.iter().zip(minds).map(|(name, mind)| Racer { name, mind });

        let seed = self.run.seed.unwrap_or_else(fresh_seed);
        let contest = Match::new(racers.collect(), self.games.into(), seed)
            .map_err(too_few_or_many)?
            .under(rules, scoring);
        let score = pool.install(|| self.play(&contest))?;
        let seat = |nth: usize| Seat {
            shown: names[nth].clone(),
            name: self.seats[nth].name_in_json(own[nth], &names[nth]),
            wins: score.wins(nth),
            faults: processes[nth].0.iter().map(Bot::faults).sum(),
        };
        let Score { games, turns, unfinished, tied, .. } = score;
        let players = (0..names.len()).map(seat).collect();
        let summary = Summary { games, turns, unfinished, tied, seed: seed.to_string(), players };
        Output::with(|output| match self.run.json {
            true => output.json(&summary),
            false => table(&summary, &score, scoring, output),
        })
    }

    fn play(&self, contest: &Match<Racer>) -> Outcome<Score> {
        let progress = progress_bar(self.games.into(), "games");
        contest.play_watched(|game| {
            progress.inc(game.series.is_none_or(|series| series.played() == 0).into());
            self.run.records.as_deref().map_or(Ok(()), |folder| self.keep(&game, folder))
        })
    }

    fn keep(&self, game: &Game<Racer>, folder: &Path) -> Outcome {
        let digits = self.games.to_string().len();
        let part =
            game.series.map(|series| format!("-{:03}", series.played() + 1)).unwrap_or_default();
        let name = format!("game-{:0digits$}{part}.json", game.index + 1);
        files::create(&folder.join(name), racers::record(game))
    }
}

fn table(
    Summary { seed, players, .. }: &Summary,
    score: &Score,
    scoring: Option<Scoring>,
    output: &mut Output,
) -> io::Result<()> {
    let games = match scoring {
        Some(scoring) => format!("{} series of {scoring}, {} tied", score.games, score.tied),
        None => counted(score.games as usize, "game"),
    };
    let width = players.iter().map(|seat| seat.shown.chars().count()).fold(8, usize::max);
    output.line(format_args!("{games}, {} turns, seed {seed}", score.turns))?;
    if score.unfinished > 0 {
        output.line(format_args!("{} unfinished after {MOST_TURNS} turns", score.unfinished))?;
    }
    output.line(format_args!("{:<width$}      Wins    Rate     95% interval  Faults", "Player"))?;
    players.iter().enumerate().try_for_each(|(nth, Seat { shown, wins, faults, .. })| {
        let rate = 100.0 * *wins as f64 / score.games as f64;
        let (low, high) = score.interval(nth);
        let interval = format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high);
        output.line(format_args!("{shown:<width$}{wins:>10}{rate:>7.1}%{interval:>17}{faults:>8}"))
    })?;
    match players.iter().any(|seat| seat.faults > 0) {
        true => output.line("After a fault the first legal turn is played, and may well win. In a tournament it forfeits."),
        false => Ok(()),
    }
}
