//! `hedgerow hedgehogs tournament`

mod field;
mod pairings;
mod standings;

use clap::{Args, value_parser};
use native::fresh_seed;

use self::field::{Entry, Field};
use self::pairings::Pairings;
use self::standings::Standings;
use super::racers::RunOptions;
use super::rules::RulesOptions;
use crate::class::ClassOptions;
use crate::entrants::Entrant;
use crate::failure::Outcome;
use crate::files;
use crate::output::Output;
use crate::outside::BotOptions;

/// Let every pair of players meet, and rate them
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow hedgehogs tournament greedy medium hard \"mine=cmd:python3 main.py\"
  hedgerow hedgehogs tournament handed-in greedy --lang java --games 100 --seed 1 --records games

A fault forfeits the game.")]
pub(crate) struct Arguments {
    /// random, greedy, easy, medium, hard, expert, cmd:COMMAND, NAME=cmd:COMMAND, or a class: a
    /// course site's zip, or a folder with a file, a zip or a folder for each student
    #[arg(id = "entrants", value_name = "PLAYER", required = true)]
    #[arg(value_parser = |text: &str| Entrant::parse(text, Entry::parse))]
    entrants: Vec<Entrant<Entry>>,

    /// How many games each pair plays, both ways round on the same dice
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,

    #[command(flatten)]
    run: RunOptions,

    #[command(flatten)]
    rules: RulesOptions,

    #[command(flatten)]
    class: ClassOptions,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let (rules, records) = (self.rules.rules()?, self.run.records.as_deref());
        files::check_records_folder(records)?;
        let pool = self.run.pool(usize::MAX)?;
        let outside = self.bot_options.open()?;
        let field =
            pool.install(|| Field::gather(&self.entrants, &self.class, &outside, records))?;
        let seed = self.run.seed.unwrap_or_else(fresh_seed);
        let pairings = Pairings { field: &field, rules, games: self.games.into(), seed, records };
        let results = pool.install(|| pairings.play())?;
        let standings = Standings::of(&pairings, &results);
        let printed = Output::with(|output| match self.run.json {
            true => output.json(&standings),
            false => standings.print(output),
        });
        standings.warn_of_forfeits();
        printed
    }
}
