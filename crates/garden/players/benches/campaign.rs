//! The campaign's balance: each world solved, then played by the autopilot and walked blindly.

#[path = "../tests/players/trial.rs"]
mod trial;

use std::time::Instant;

use garden::BuiltInWorld;
use garden_players::Bot;
use trial::Trial;

const SEEDS: u64 = 200;

fn main() {
    println!(
        "| World | Par | Solved in | Autopilot wins | Three stars | Blind wins | Mean time | Stings | Standing | Longest stand |"
    );
    println!("{}|", "|---".repeat(10));
    let (mut campaign_seconds, mut turns, mut thinking) = (0.0, 0, 0.0);
    for built_in in BuiltInWorld::CAMPAIGN {
        let world = built_in.world();
        let began = Instant::now();
        let par = garden_players::solve(&world).expect("a test solves every world").steps;
        let solving = began.elapsed();

        let blind_wins =
            (0..SEEDS).filter(|&seed| Trial::of(&Bot::Blind, &world, seed).is_won).count();

        let began = Instant::now();
        let mut wins: Vec<_> =
            (0..SEEDS).map(|seed| Trial::of(&Bot::Autopilot, &world, seed)).collect();
        thinking += began.elapsed().as_secs_f64();
        turns += wins.iter().map(|trial| trial.ms / garden::STEP_PAUSE).sum::<u64>();
        wins.retain(|trial| trial.is_won);

        let mean =
            |of: fn(&Trial) -> u64| wins.iter().map(of).sum::<u64>() as f64 / wins.len() as f64;
        let seconds = mean(|win| win.ms) / 1000.0;
        campaign_seconds += seconds;
        println!(
            "| `{}` | {par} | {:.1} ms | {} | {} | {blind_wins} | {seconds:.0} s | {:.1} | {:.1} s | {:.1} s |",
            built_in.name,
            solving.as_secs_f64() * 1000.0,
            wins.len(),
            wins.iter().filter(|win| garden_players::stars(win.steps, par) == 3).count(),
            mean(|win| win.stings as u64),
            mean(|win| win.standing) / 1000.0,
            wins.iter().map(|win| win.longest_stand).max().unwrap_or(0) as f64 / 1000.0,
        );
    }
    println!("\nCounts are of {SEEDS} seeds. The last four columns are of the autopilot's wins.");
    println!("The whole campaign takes the autopilot {campaign_seconds:.0} s.");
    println!(
        "A turn, with the game and its share of planning, takes {:.0} µs.",
        thinking * 1e6 / turns as f64
    );
}
