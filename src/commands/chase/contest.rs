//! `hedgerow squirrels contest`

use chase::{Board, BuiltInBoard, Chase};
use chase_players::{Population, seeded_board};
use clap::{Args, value_parser};
use common::words::counted;
use common::{Random, Stream};
use live::{Brain, fresh_seed};
use serde::Serialize;

use super::RoundLimit;
use crate::failure::Outcome;
use crate::output::{Output, progress_bar};
use crate::outside::{self, BotOptions, Squirrel};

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
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u16).range(..=10_000))]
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

#[derive(Default, Serialize)]
struct Entrant {
    name: String,
    score: u64,
    eaten: usize,
    faults: u64,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (rounds, mut outside) = (self.limit.rounds, self.bot_options.open()?);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let boards = boards(self.extra_boards, seed);
        let brains = self
            .entrants
            .iter()
            .map(|named| outside.brain(named))
            .collect::<Outcome<Vec<Brain>>>()?;
        let progress = progress_bar((boards.len() * brains.len()) as u64, "games");
        let mut bots: Vec<Entrant> =
            brains.iter().map(|brain| play(brain, &boards, rounds, || progress.inc(1))).collect();
        drop(progress);
        bots.sort_by_key(|entrant| std::cmp::Reverse(entrant.score));

        Output::with(|output| {
            if self.json {
                return output.json(&Ranking {
                    boards: boards.len(),
                    seed: seed.to_string(),
                    bots,
                });
            }
            output.line(format_args!(
                "{}, seed {seed}\nPlace    Score   Eaten  Faults  Bot",
                counted(boards.len(), "board")
            ))?;
            bots.iter().try_for_each(|Entrant { name, score, eaten, faults }| {
                let place = 1 + bots.iter().filter(|other| other.score > *score).count();
                output.line(format_args!("{place:>5}{score:>9}{eaten:>8}{faults:>8}  {name}"))
            })
        })
    }
}

fn boards(seeded: u16, seed: u64) -> Vec<Board> {
    let mut random = Random::new(seed, Stream::Boards);
    let drawn = (0..seeded).map(|_| {
        let [squirrels, terriers, fences, trees, height, width] =
            [3, 4, 3, 2, 7, 9].map(|bound| random.below(bound));
        let population =
            Population { squirrels: squirrels + 1, terriers: terriers + 1, fences, trees };
        seeded_board(8 + height, 8 + width, population, &mut random)
    });
    BuiltInBoard::ALL.map(BuiltInBoard::board).into_iter().chain(drawn).collect()
}

fn play(brain: &Brain, boards: &[Board], rounds: u32, played: impl Fn()) -> Entrant {
    let name = brain.bot().map_or(brain.kind(), |bot| bot.name()).to_owned();
    let mut entrant = Entrant { name, ..Entrant::default() };
    for board in boards {
        let (mut brain, mut chase) = (brain.clone(), Chase::new(board, rounds));
        while !chase.is_over() && brain.play_round(&mut chase) {}
        entrant.score += chase.summary().score;
        entrant.eaten += chase.summary().eaten;
        played();
    }
    Entrant { faults: brain.bot().map_or(0, |bot| bot.faults()), ..entrant }
}
