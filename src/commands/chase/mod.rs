//! `hedgerow squirrels`

mod board;
mod contest;
mod grade;
mod grade_class;
pub(super) mod rubric;

use std::path::{Path, PathBuf};

use chase::{Board, BuiltInBoard, Chase};
use clap::{Args, Subcommand, value_parser};
use common::Cell;
use common::words::listed;
use live::{LiveChase, LiveGame, PuzzleInfo, Strategy, tell_round, tell_summary};
use serde::Serialize;
use session::Slot;

use super::built_in;
use crate::failure::{Failure, Outcome};
use crate::files::{self, Titled};
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::outside::{self, BotOptions, Squirrel};

/// Watch Terriers and Squirrels, a chase on a board of your choice
#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  hedgerow squirrels                         Choose a built-in board
  hedgerow squirrels park.txt --bot dodger   Watch your own board

Built-in boards: simple-game, two-terriers, three-squirrels, squirrel-nightmare"
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// A board file, or the name of a built-in board
    board: Option<PathBuf>,

    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// The squirrel: handout, dodger, clever, cmd:COMMAND, or a source to build, as java:PATH [default: handout, or dodger on a board with a D]
    #[arg(long, value_parser = outside::squirrel)]
    bot: Option<Squirrel>,

    #[command(flatten)]
    limit: RoundLimit,

    #[command(flatten)]
    bot_options: BotOptions,
}

#[derive(Args)]
pub(super) struct RoundLimit {
    /// The round limit, at most a million
    #[arg(long, value_name = "N", default_value_t = Chase::DEFAULT_ROUNDS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Chase::MAX_ROUNDS)))]
    pub(super) rounds: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Play a whole chase at once, and print a line a round and a summary
    #[command(after_help = "\
Examples:
  hedgerow squirrels run two-terriers
  hedgerow squirrels run park.txt --rounds 500 --json --summary")]
    Run {
        /// A board file, or the name of a built-in board
        board: PathBuf,

        #[command(flatten)]
        format: Format,

        #[command(flatten)]
        options: Options,
    },

    /// Read a board, point out its faults, and say what is on it
    #[command(after_help = "\
Examples:
  hedgerow squirrels check park.txt
  hedgerow squirrels check two-terriers --json")]
    Check {
        /// A board file, or the name of a built-in board
        board: PathBuf,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },

    /// Print a board as a file, to edit
    #[command(after_help = "\
Examples:
  hedgerow squirrels export two-terriers > park.txt")]
    Export {
        /// A board file, or the name of a built-in board
        board: PathBuf,
    },

    /// List the built-in boards, the easiest first
    #[command(after_help = "\
Examples:
  hedgerow squirrels list
  hedgerow squirrels list --json")]
    List {
        /// Print the names as a JSON array
        #[arg(long)]
        json: bool,
    },

    /// Steer the squirrel to a tree yourself
    #[command(after_help = "\
Examples:
  hedgerow squirrels puzzle     Choose one
  hedgerow squirrels puzzle 4")]
    Puzzle {
        /// Its number, from 1 to 12
        number: Option<usize>,
    },

    Grade(grade::Arguments),
    GradeClass(grade_class::Arguments),
    Contest(contest::Arguments),
}

#[derive(Args, Clone, Copy, Default)]
struct Format {
    /// Print JSON, an object a line
    #[arg(long)]
    json: bool,

    /// Print the summary alone
    #[arg(long)]
    summary: bool,
}

fn load(path: &Path) -> Outcome<Titled<Board>> {
    files::reported(files::load_board(path))
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        let (path, format, options) = match self.command {
            Some(Command::Check { board, json }) => {
                return board::check(&load(&board)?.value, json);
            }
            Some(Command::Export { board }) => return board::export(&load(&board)?.value),
            Some(Command::List { json }) => {
                return built_in::list(
                    &BuiltInBoard::ALL.map(|board| (board.name, board.title)),
                    json,
                );
            }
            Some(Command::Contest(contest)) => return contest.run(),
            Some(Command::Grade(one)) => return one.run(),
            Some(Command::GradeClass(class)) => return class.run(),
            Some(Command::Puzzle { number }) => return puzzle(number, full_screen),
            Some(Command::Run { board, format, options }) => (Some(board), Some(format), options),
            None if FullScreen::is_possible() => (self.board, None, self.options),
            None => {
                let board = self.board.unwrap_or(BuiltInBoard::ALL[0].name.into());
                (Some(board), Some(Format::default()), self.options)
            }
        };
        let Options { bot, limit: RoundLimit { rounds }, bot_options } = options;
        let mut outside = bot_options.open()?;
        let board = path.as_deref().map(load).transpose()?;
        let strategy = bot.map(|named| outside.strategy(&named)).transpose()?;
        let Some(Titled { title, value: board }) = board else {
            return full_screen.play(|host| terminal::board_picker(strategy, rounds, host));
        };
        let strategy = strategy.unwrap_or_else(|| Strategy::default_for(&board));
        match format {
            Some(format) => run(Chase::new(&board, rounds), strategy, format),
            None => watch(LiveChase::new(&title, board, strategy, rounds), full_screen),
        }
    }
}

fn watch(chase: LiveChase, full_screen: FullScreen) -> Outcome {
    full_screen.play(|host| terminal::game_screen(LiveGame::Chase(chase), Slot::new(&host)))
}

fn puzzle(number: Option<usize>, full_screen: FullScreen) -> Outcome {
    let unknown = || Failure::Usage(format!("the puzzles are 1 to {}", PuzzleInfo::all().len()));
    match number.map(|number| LiveChase::puzzle(number).ok_or_else(unknown)).transpose()? {
        _ if !FullScreen::is_possible() => {
            Err(Failure::Usage("a puzzle needs a terminal".to_owned()))
        }
        Some(puzzle) => watch(puzzle, full_screen),
        None => full_screen.play(terminal::puzzle_picker),
    }
}

fn run(mut chase: Chase, mut strategy: Strategy, format: Format) -> Outcome {
    tracing::info!(bot = strategy.kind(), squirrels = chase.squirrels().len(), "running");
    Output::with(|output| {
        while !chase.is_over() && strategy.play_round(&mut chase) {
            match format {
                Format { summary: true, .. } => {}
                Format { json: true, .. } => output.json(&Round::of(&chase))?,
                Format { json: false, .. } => output.line(in_words(&chase))?,
            }
        }
        match format.json {
            true => output.json(&Summary::of(&chase, &strategy)),
            false => output.line(tell_summary(&chase)),
        }
    })
}

fn in_words(chase: &Chase) -> String {
    let at = |cell: Cell| format!("({}, {})", cell.row, cell.column);
    let squirrels = chase.squirrels().iter().map(|s| s.running_at().map_or("gone".to_owned(), at));
    let mut line = format!("Round {}: squirrels {}", chase.round(), listed(squirrels, "and"));
    if !chase.terriers().is_empty() {
        line += "; terriers ";
        line += &listed(chase.terriers().iter().map(|terrier| at(terrier.cell)), "and");
    }
    format!("{line}. {}", tell_round(chase)).trim_end().to_owned()
}

#[derive(Serialize)]
struct Round {
    round: u32,
    squirrels: Vec<Option<[usize; 2]>>,
    terriers: Vec<[usize; 2]>,
}

impl Round {
    fn of(chase: &Chase) -> Self {
        let pair = |cell: Cell| [cell.row, cell.column];
        Self {
            round: chase.round(),
            squirrels: chase
                .squirrels()
                .iter()
                .map(|squirrel| squirrel.running_at().map(pair))
                .collect(),
            terriers: chase.terriers().iter().map(|terrier| pair(terrier.cell)).collect(),
        }
    }
}

#[derive(Serialize)]
struct Summary {
    rounds: u32,
    eaten: usize,
    safe: usize,
    left: usize,
    score: u64,
    /// Only for an outside bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<u64>,
}

impl Summary {
    fn of(chase: &Chase, strategy: &Strategy) -> Self {
        let chase::Summary { rounds, eaten, safe, left, score } = chase.summary();
        Self {
            rounds,
            eaten,
            safe,
            left,
            score,
            faults: strategy.bot().map(|bot| bot.fault_count()),
        }
    }
}
