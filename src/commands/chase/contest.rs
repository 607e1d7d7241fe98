//! `hedgerow squirrels contest`

use chase_players::{Contest, Standing};
use clap::{Args, value_parser};
use common::words::counted;
use live::Strategy;
use native::fresh_seed;
use serde::Serialize;

use super::RoundLimit;
use crate::entrants::Entrant;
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
    /// handout, dodger, clever, cmd:COMMAND, or a source to build, as java:PATH; NAME= before one names it
    #[arg(id = "entrants", value_name = "BOT", required = true)]
    #[arg(value_parser = |text: &str| Entrant::parse(text, outside::squirrel))]
    entrants: Vec<Entrant<Squirrel>>,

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
    bots: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    #[serde(skip)]
    place: usize,
    #[serde(skip)]
    shown: String,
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
            .map(|entrant| outside.strategy(&entrant.bot))
            .collect::<Outcome<Vec<Strategy>>>()?;
        let progress = progress_bar((boards * strategies.len()) as u64, "games");
        let numbers = Vec::from_iter(0..strategies.len());
        let standings = contest.rank(&numbers, |&nth, chase| {
            let mut strategy = strategies[nth].clone();
            while !chase.is_over() && strategy.play_round(chase) {}
            progress.inc(1);
        });
        drop(progress);
        let own = strategies.iter().map(|one| one.bot().map_or(one.kind(), |bot| bot.own_name()));
        let own: Vec<&str> = own.collect();
        let names = outside.name(&self.entrants, &own);
        let row = |Standing { place, entrant: &nth, score, eaten }: Standing<usize>| Row {
            place,
            shown: names[nth].clone(),
            name: self.entrants[nth].name_in_json(own[nth], &names[nth]),
            score,
            eaten,
            faults: strategies[nth].bot().map_or(0, |bot| bot.fault_count()),
        };
        let bots: Vec<Row> = standings.into_iter().map(row).collect();

        Output::with(|output| {
            if self.json {
                return output.json(&Ranking { boards, seed: seed.to_string(), bots });
            }
            output.line(format_args!(
                "{}, seed {seed}\nPlace    Score   Eaten  Faults  Bot",
                counted(boards, "board")
            ))?;
            bots.iter().try_for_each(|Row { place, shown, score, eaten, faults, .. }| {
                output.line(format_args!("{place:>5}{score:>9}{eaten:>8}{faults:>8}  {shown}"))
            })
        })
    }
}
