//! Trains the race's evaluator from nothing, and writes the weights that `race-players` embeds.

mod descent;
mod sampled_rules;
mod self_play;
mod training;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use clap::{Parser, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Train the race's evaluator by self-play. A seed always gives the same weights.
#[derive(Parser)]
#[command(after_help = "\
Examples:
  cargo run --release -p race-trainer --example train -- crates/race/players/network.bin
  cargo run --release -p race-trainer --example train -- --games 20000 trial.bin")]
struct Arguments {
    /// Where to write the weights. It holds those so far after every twentieth of the games
    file: PathBuf,

    /// How many games to play; by default as many as the embedded network did
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=u32::MAX.into()))]
    games: u64,

    /// Fix the first weights and the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", arguments.file.display());
            ExitCode::FAILURE
        }
    }
}

fn run(&Arguments { ref file, games, seed }: &Arguments) -> io::Result<()> {
    // Better to fail now than in an hour.
    fs::File::options().append(true).create(true).open(file)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")
        .expect("the template is well formed");
    let progress = ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear);
    let network = training::train(games, seed, |played, network| {
        if 20 * played / games > 20 * progress.position() / games {
            let seconds = progress.elapsed().as_secs();
            progress.suspend(|| eprintln!("{played} games in {seconds} s"));
            // A failure that lasts is reported at the end.
            _ = fs::write(file, network.clone().into_bytes());
        }
        progress.set_position(played);
    });
    fs::write(file, network.into_bytes())
}
