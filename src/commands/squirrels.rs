//! `hedgerow squirrels`

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, value_parser};
use ground::Cell;
use ground::words::listed;
use live::{LiveChase, tell_round, tell_summary};
use serde::Serialize;
use squirrels::{Board, BuiltInBoard, Chase, Instinct};
use terminal::ChaseScreen;

use crate::failure::Outcome;
use crate::files::{self, Titled};
use crate::full_screen::FullScreen;
use crate::output::Output;

/// Watch Terriers and Squirrels, a chase on a board of your choice
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow squirrels                         Choose a built-in board
  hedgerow squirrels park.txt --bot dodger   Watch your own board

Built-in boards: simple-game, two-terriers, three-squirrels, squirrel-nightmare")]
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
    /// The squirrel: handout, or dodger, which is the default on boards with a D
    #[arg(long, global = true, value_name = "NAME", value_parser = instinct_named)]
    bot: Option<Instinct>,

    /// The round limit, at most a million
    #[arg(long, global = true, value_name = "N", default_value_t = Chase::DEFAULT_ROUNDS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Chase::MAX_ROUNDS)))]
    rounds: u32,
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
    },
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

fn instinct_named(name: &str) -> Result<Instinct, String> {
    let known =
        || format!("the squirrels are {}", listed(Instinct::ALL.map(Instinct::name), "and"));
    Instinct::named(name).ok_or_else(known)
}

fn load(path: &Path) -> Outcome<Titled<Board>> {
    let built_in = path.to_str().and_then(BuiltInBoard::named);
    let built_in =
        built_in.map(|found| Titled { title: found.title.to_owned(), value: found.board() });
    files::load(path, Board::read, built_in, &BuiltInBoard::ALL.map(|board| board.name))
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        let Options { bot, rounds } = self.options;
        match (self.command, self.board) {
            (Some(Command::Run { board, format }), _) => run(&board, &self.options, format),
            (None, board) if !FullScreen::is_possible() => {
                let board = board.unwrap_or(BuiltInBoard::ALL[0].name.into());
                run(&board, &self.options, Format::default())
            }
            (None, None) => full_screen.play(|store| terminal::board_picker(bot, rounds, store)),
            (None, Some(board)) => {
                let Titled { title, value: board } = load(&board)?;
                let instinct = bot.unwrap_or(board.default_instinct());
                let chase = LiveChase::new(&title, board, instinct, rounds);
                full_screen.play(|store| Box::new(ChaseScreen::new(chase, store.new_slot())))
            }
        }
    }
}

fn run(path: &Path, options: &Options, format: Format) -> Outcome {
    let board = load(path)?.value;
    let instinct = options.bot.unwrap_or(board.default_instinct());
    let mut chase = Chase::new(&board, options.rounds);
    tracing::info!(bot = instinct.name(), squirrels = chase.squirrels().len(), "running");
    Output::with(|output| {
        while !chase.is_over() {
            chase.play_round(|sight| instinct.choose(sight));
            match format {
                Format { summary: true, .. } => {}
                Format { json: true, .. } => output.json(&Round::of(&chase))?,
                Format { json: false, .. } => output.line(in_words(&chase))?,
            }
        }
        match format.json {
            true => output.json(&Summary::of(&chase)),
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
}

impl Summary {
    fn of(chase: &Chase) -> Self {
        let squirrels::Summary { rounds, eaten, safe, left, score } = chase.summary();
        Self { rounds, eaten, safe, left, score }
    }
}
