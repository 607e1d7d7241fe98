//! The generator's speed and balance: gardens of each difficulty, and then endless runs.

#[path = "../tests/players/detour.rs"]
mod detour;
#[path = "../tests/players/trial.rs"]
mod trial;

use std::time::Instant;

use garden::{Event, Game, Status, World};
use garden_generator::{Difficulty, Garden};
use garden_players::Bot;
use trial::Trial;

const SEEDS: u64 = 200;
const RUNS: u64 = 50;

fn main() {
    println!(
        "| Difficulty | Made in | Over solving | Par | Long way | Autopilot wins | Blind wins | Blind, the long way | Mean time | Stings | Longest stand |"
    );
    println!("{}|", "|---".repeat(11));
    Difficulty::ALL.into_iter().for_each(measure);
    println!("\nWins are of {SEEDS} seeds. The last three columns are of the autopilot's wins.");

    for bot in Bot::BUILT_IN {
        let mut lengths: Vec<usize> = (0..RUNS).map(|seed| run_length(&bot, seed)).collect();
        lengths.sort_unstable();
        let (median, most) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        println!(
            "In {RUNS} runs, {} wins a median of {median} gardens, and {most} at most.",
            bot.name()
        );
    }
}

fn measure(difficulty: Difficulty) {
    let began = Instant::now();
    let worlds: Vec<World> =
        (0..SEEDS).map(|seed| Garden::generate(difficulty, seed).world()).collect();
    let making = began.elapsed();
    let began = Instant::now();
    let solve = |world| garden_players::solve(world).expect("a test solves them").steps;
    let steps: usize = worlds.iter().map(solve).sum();
    let solving = began.elapsed();

    let [wins, blind_wins] = Bot::BUILT_IN.map(|bot| {
        let trials = worlds.iter().zip(0..).map(|(world, seed)| Trial::of(&bot, world, seed));
        Vec::from_iter(trials.filter(|trial| trial.is_won))
    });
    let (mut long_steps, mut long_wins) = (0, 0);
    for (world, seed) in worlds.iter().zip(0..) {
        let route = detour::round_the_nests(world).expect("a test finds it");
        long_steps += route.len();
        let mut game = Game::new(world, seed);
        for heading in route {
            while matches!(game.play_turn(Some(heading))[..], [Event::Refused(_), ..]) {}
        }
        long_wins += usize::from(game.status() == Status::Won);
    }
    let mean = |of: fn(&Trial) -> u64| wins.iter().map(of).sum::<u64>() as f64 / wins.len() as f64;
    println!(
        "| {difficulty} | {:.1} ms | {:.0} times | {} | {} | {} | {} | {long_wins} | {:.0} s | {:.1} | {:.1} s |",
        making.as_secs_f64() * 1000.0 / SEEDS as f64,
        making.div_duration_f64(solving),
        steps / worlds.len(),
        long_steps / worlds.len(),
        wins.len(),
        blind_wins.len(),
        mean(|win| win.ms) / 1000.0,
        mean(|win| win.stings as u64),
        wins.iter().map(|win| win.longest_stand).max().unwrap_or(0) as f64 / 1000.0,
    );
}

fn run_length(bot: &Bot, seed: u64) -> usize {
    let is_won = |&number: &u32| Trial::of(bot, &Garden::of_run(seed, number).world(), seed).is_won;
    (1..).take_while(is_won).count()
}
