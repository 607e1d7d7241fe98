//! Trains the race's evaluator from nothing, and writes the weights that `race-players` embeds.

mod descent;
mod self_play;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use clap::{Parser, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use race::PlayerCount;

/// Train the race's evaluator by self-play. A seed always gives the same weights.
#[derive(Parser)]
#[command(after_help = "\
Examples:
  cargo run --release -p race-trainer --example train -- crates/race/players/weights
  cargo run --release -p race-trainer --example train -- --players 2 --games 20000 trial")]
struct Arguments {
    /// Where to write 2.bin to 6.bin
    folder: PathBuf,

    /// Which networks to train
    #[arg(long, value_name = "2,3", value_delimiter = ',', default_value = "2,3,4,5,6")]
    players: Vec<PlayerCount>,

    /// How many games each one plays [default: as many as the embedded one did]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,

    /// Fix the first weights and the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn usual_games(players: PlayerCount) -> u64 {
    match players.get() {
        2 => 1_200_000,
        3 => 450_000,
        4 => 550_000,
        5 => 200_000,
        _ => 170_000,
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: cannot write to {}: {error}", arguments.folder.display());
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> io::Result<()> {
    fs::create_dir_all(&arguments.folder)?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")
        .expect("the template is well formed");
    for &players in &arguments.players {
        let games = arguments.games.unwrap_or(usual_games(players));
        let progress = ProgressBar::new(games)
            .with_style(style.clone())
            .with_message(format!("{players} players"))
            .with_finish(ProgressFinish::AndClear);
        let network = self_play::train(players, games, arguments.seed, || progress.inc(1));
        let path = arguments.folder.join(format!("{players}.bin"));
        fs::write(&path, network.into_bytes())?;
        let seconds = progress.elapsed().as_secs();
        drop(progress);
        eprintln!("{}: {games} games in {seconds} s", path.display());
    }
    Ok(())
}
