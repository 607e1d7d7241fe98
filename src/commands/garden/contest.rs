//! `hedgerow garden contest`

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use common::statistics::{mean, mean_interval, share_interval};
use common::words::counted;
use garden::{Game, Heading, Status};
use garden_generator::{Difficulty, Garden};
use garden_players::{Attempt, Bot, Turn};
use live::LiveGarden;
use rayon::prelude::*;
use serde::Serialize;

use super::lateness::Lateness;
use super::short_seed;
use super::time_limit::TimeLimit;
use crate::entrants::{self, Entrant};
use crate::failure::Outcome;
use crate::files;
use crate::output::Output;
use crate::outside::{self, BotOptions, Gardener};
use crate::stderr::progress_bar;

/// Rank gardeners by their wins, and then their time, over the same generated gardens
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow garden contest autopilot blind
  hedgerow garden contest blind \"mine=cmd:python3 main.py\" --difficulty 5 --seed 1 --records games")]
pub(super) struct Arguments {
    /// autopilot, blind, cmd:COMMAND, or NAME=cmd:COMMAND
    #[arg(id = "entrants", value_name = "BOT", required = true)]
    #[arg(value_parser = |text: &str| Entrant::parse(text, outside::gardener))]
    entrants: Vec<Entrant<Gardener>>,

    /// How many gardens to play, at most 10,000
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u16).range(1..=10_000))]
    gardens: u16,

    /// From 1 to 5 [default: each in turn]
    #[arg(long, value_name = "N")]
    difficulty: Option<Difficulty>,

    /// The seed of the first garden and its insects; each next garden's is one more
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Keep each game as a record in this folder, for `hedgerow replay`
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    bot_options: BotOptions,
}

#[derive(Serialize)]
struct Ranking {
    gardens: u16,
    /// As text, since many JSON readers round so large a number.
    seed: String,
    bots: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    /// From 1. Equal results share a place.
    place: usize,
    name: String,
    wins: u64,
    /// For the share of gardens won.
    interval: (f64, f64),
    /// Of the wins.
    mean_ms: Option<f64>,
    mean_ms_interval: Option<(f64, f64)>,
    faults: u64,
}

impl Arguments {
    /// `seed` is one that came before the word `contest`.
    pub(super) fn run(self, seed: Option<u64>) -> Outcome {
        let seed = self.seed.or(seed).unwrap_or_else(short_seed);
        files::check_records_folder(self.records.as_deref())?;
        let mut outside = self.bot_options.open()?;
        let bots = self.entrants.iter().map(|entrant| outside.gardener(&entrant.bot));
        let bots = bots.collect::<Outcome<Vec<Bot>>>()?;
        let names = outside.name(&self.entrants, &Vec::from_iter(bots.iter().map(Bot::name)));

        let mut lateness = Vec::from_iter(bots.iter().map(|_| Lateness::default()));
        let mut times = vec![Vec::new(); bots.len()];
        let progress = progress_bar(self.gardens.into(), "gardens");
        progress.tick();
        for nth in 0..self.gardens {
            let seed = seed.wrapping_add(nth.into());
            let in_turn = Difficulty::ALL[usize::from(nth) % Difficulty::ALL.len()];
            let garden = Garden::generate(self.difficulty.unwrap_or(in_turn), seed);
            let start = LiveGarden::new(garden.title(), garden.world(), seed);
            let games: Vec<_> = (&bots, &names, &mut lateness)
                .into_par_iter()
                .map(|(bot, name, lateness)| {
                    self.play(bot, start.game(), |turn| lateness.note(turn, name, bot))
                })
                .collect();
            for (entrant, (game, choices)) in games.into_iter().enumerate() {
                times[entrant].extend((game.status() == Status::Won).then(|| game.clock() as f64));
                if let Some(folder) = &self.records {
                    let path = self.path_in(folder, entrant, &names[entrant], nth, game.status());
                    keep(start.clone(), &choices, &path)?;
                }
            }
            progress.inc(1);
        }
        drop(progress);

        let bots = self.rank(names, &bots, &times);
        let ranking = Ranking { gardens: self.gardens, seed: seed.to_string(), bots };
        Output::with(
            |output| if self.json { output.json(&ranking) } else { table(&ranking, output) },
        )
    }

    /// The game at its end, and each turn's choice.
    fn play(
        &self,
        bot: &Bot,
        start: &Game,
        note: impl FnMut(&Turn),
    ) -> (Game, Vec<Option<Heading>>) {
        let mut attempt = Attempt::new(start.clone(), bot, self.time_limit.ms());
        let choices = attempt.by_ref().inspect(note).map(|turn| turn.choice).collect();
        (attempt.game().clone(), choices)
    }

    /// `2-mine/garden-07-lost.json`.
    fn path_in(&self, folder: &Path, entrant: usize, name: &str, nth: u16, end: Status) -> PathBuf {
        let end = if end == Status::Playing { "unfinished" } else { end.name() };
        let digits = self.gardens.to_string().len();
        let file = format!("garden-{:0digits$}-{end}.json", nth + 1);
        folder.join(entrants::folder_name(entrant, name)).join(file)
    }

    /// The best first, and equals in the order given. `times` are those of each bot's wins.
    fn rank(&self, names: Vec<String>, bots: &[Bot], times: &[Vec<f64>]) -> Vec<Standing> {
        let is_better =
            |one: &[f64], other: &[f64]| (other.len(), mean(one)) < (one.len(), mean(other));
        let standing = |((name, bot), own): ((String, &Bot), &Vec<f64>)| Standing {
            place: 1 + times.iter().filter(|other| is_better(other, own)).count(),
            name,
            wins: own.len() as u64,
            interval: share_interval(own.len() as u64, self.gardens.into()),
            mean_ms: mean(own),
            mean_ms_interval: mean_interval(own),
            faults: bot.fault_count(),
        };
        let mut standings: Vec<_> = names.into_iter().zip(bots).zip(times).map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }
}

fn keep(mut play: LiveGarden, choices: &[Option<Heading>], path: &Path) -> Outcome {
    choices.iter().for_each(|&choice| play.play_turn(choice));
    files::create(path, play.record().to_file())
}

fn table(Ranking { gardens, seed, bots }: &Ranking, output: &mut Output) -> io::Result<()> {
    output.line(format_args!("{}, seed {seed}", counted((*gardens).into(), "garden")))?;
    output.line("Place   Wins    95% interval  Mean time     95% interval  Faults  Bot")?;
    bots.iter().try_for_each(|bot| {
        let Standing { place, name, wins, interval: (low, high), faults, .. } = bot;
        let share = format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high);
        let time = bot.mean_ms.map_or("-".to_owned(), |ms| format!("{:.1} s", ms / 1000.0));
        let spread = bot.mean_ms_interval.map_or("-".to_owned(), |(low, high)| {
            format!("{:.1} to {:.1} s", low.max(0.0) / 1000.0, high / 1000.0)
        });
        output.line(format_args!(
            "{place:>5}{wins:>7}{share:>16}{time:>11}{spread:>17}{faults:>8}  {name}"
        ))
    })
}
