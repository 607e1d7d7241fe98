//! `hedgerow squirrels contest`

use chase_players::{Contest, Standing};
use clap::{Args, value_parser};
use common::words::counted;
use live::Strategy;
use native::fresh_seed;
use serde::Serialize;

use super::RoundLimit;
use crate::failure::Outcome;
use crate::output::Output;
use crate::outside::{self, BotOptions, Squirrel};
use crate::stderr::progress_bar;

/// Rank squirrels by their total score over the built-in boards and seeded ones
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow squirrels contest handout dodger clever
  hedgerow squirrels contest clever \"cmd:python3 main.py\" --extra-boards 50 --seed 1 --json")]
pub(super) struct Arguments {
    /// handout, dodger, clever, cmd:COMMAND, or a source to build, as java:PATH
    #[arg(id = "entrants", value_name = "BOT", required = true, value_parser = outside::squirrel)]
    entrants: Vec<Squirrel>,

    /// How many seeded boards to play, at most 10,000
    #[arg(long, value_name = "N", default_value_t = Contest::USUAL_EXTRA_BOARDS, value_parser = value_parser!(u16).range(..=10_000))]
    extra_boards: u16,

    /// Fix the seeded boards
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limit: RoundLimit,

    #[command(flatten)]
    bot_options: BotOptions,
}

#[derive(Serialize)]
struct Ranking {
    boards: usize,
    /// As text, since many JSON readers round so large a number.
    seed: String,
    bots: Vec<Entrant>,
}

#[derive(Serialize)]
struct Entrant {
    #[serde(skip)]
    place: usize,
    name: String,
    score: u64,
    eaten: usize,
    faults: u64,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let mut outside = self.bot_options.open()?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let contest = Contest::new(self.extra_boards, seed, self.limit.rounds);
        let boards = contest.boards().len();
        let strategies = self
            .entrants
            .iter()
            .map(|named| outside.strategy(named))
            .collect::<Outcome<Vec<Strategy>>>()?;
        let progress = progress_bar((boards * strategies.len()) as u64, "games");
        let standings = contest.rank(&strategies, |strategy, chase| {
            let mut strategy = strategy.clone();
            while !chase.is_over() && strategy.play_round(chase) {}
            progress.inc(1);
        });
        drop(progress);
        let bots: Vec<Entrant> = standings.into_iter().map(Entrant::from).collect();

        Output::with(|output| {
            if self.json {
                return output.json(&Ranking { boards, seed: seed.to_string(), bots });
            }
            output.line(format_args!(
                "{}, seed {seed}\nPlace    Score   Eaten  Faults  Bot",
                counted(boards, "board")
            ))?;
            bots.iter().try_for_each(|Entrant { place, name, score, eaten, faults }| {
                output.line(format_args!("{place:>5}{score:>9}{eaten:>8}{faults:>8}  {name}"))
            })
        })
    }
}

impl From<Standing<'_, Strategy>> for Entrant {
    fn from(Standing { place, entrant: strategy, score, eaten }: Standing<Strategy>) -> Self {
        let name = strategy.bot().map_or(strategy.kind(), |bot| bot.own_name()).to_owned();
        Self {
            place,
            name,
            score,
            eaten,
            faults: strategy.bot().map_or(0, |bot| bot.fault_count()),
        }
    }
}
