//! How much of its winning chance `expert` gives away in a game, by rollouts.
//!
//! The arguments are the number of players, the number of turns to judge, and perhaps another build
//! of `hedgerow` whose `expert` is to be judged in the place of this one's.
//!
//! Of a turn's close rivals, one set of rollouts picks the best, and another measures its lead, as
//! the best of several noisy figures is too high. A better turn that the rollouts miss goes
//! uncounted, so the true distance to perfect play is larger.

mod played;

use std::error::Error;
use std::ops::Range;

use common::statistics::{mean, mean_interval};
use common::{Random, Stream};
use race::{PlayerCount, Position};
use race_players::coach;
use rayon::prelude::*;

use self::played::Choice;

/// Turns of one game have much in common, so few are taken from each.
const TURNS_A_GAME: usize = 10;
const MOST_RIVALS: usize = 3;
/// A turn that the hint puts further behind the one played is no rival.
const CLOSE: f32 = 0.015;
/// The games come in rounds, after each of which the turns that have fallen behind are dropped.
const GAMES_A_ROUND: u64 = 12;
const PICKING_ROUNDS: u64 = 8;
const MEASURING_GAMES: u64 = 48;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let argument = |nth: usize, usual| arguments.get(nth).map_or(usual, String::as_str);
    let (players, count) =
        (argument(0, "2").parse::<PlayerCount>()?, argument(1, "1000").parse::<usize>()?);
    let games = count.div_ceil(TURNS_A_GAME);
    let (program, seats) =
        (argument(2, env!("CARGO_BIN_EXE_hedgerow")), vec!["expert"; players.get()]);
    // A match for each game, as a longer one would repeat it with the seats rotated.
    let game = |seed| played::games(program, &seats, 1, seed).map_err(|error| error.to_string());
    let mut choices =
        (0..games).into_par_iter().map(game).collect::<Result<Vec<_>, _>>()?.concat().concat();
    let turns_each = choices.len() as f64 / (games * players.get()) as f64;
    Random::new(1, Stream::Players).shuffle(&mut choices);
    choices.truncate(count);

    let losses: Vec<f64> = choices
        .par_iter()
        .enumerate()
        .map(|(nth, choice)| loss(choice, nth as u64 * 1000))
        .collect();
    let (low, high) = mean_interval(&losses).ok_or("that is too few turns")?;
    let [low, high] = [low, high].map(|loss| 100.0 * loss * turns_each);
    let bettered = losses.iter().filter(|&&loss| loss != 0.0).count();
    println!(
        "{players} players: rollouts prefer another turn to {bettered} of {} turns",
        losses.len()
    );
    println!(
        "A player gives away {:.1} points a game of {turns_each:.0} turns ({low:.1} to {high:.1})",
        (low + high) / 2.0
    );
    Ok(())
}

/// It uses the seeds from `seed` on.
fn loss(&(position, roll, turn): &Choice, seed: u64) -> f64 {
    let (mover, hint) = (position.mover(), coach::hint(&position, roll));
    let played = hint.iter().find(|rated| rated.turn == turn).expect("it was legal");
    let rivals = hint.iter().filter(|rated| {
        rated.after != played.after && played.chances[mover] - rated.chances[mover] < CLOSE
    });
    let results =
        |after: &Position, seeds: &Range<u64>| coach::roll_out(after, seeds.clone()).results(mover);

    let mut field: Vec<(Position, Vec<f64>)> = [played]
        .into_iter()
        .chain(rivals.take(MOST_RIVALS))
        .map(|rated| (rated.after, Vec::new()))
        .collect();
    for round in 0..PICKING_ROUNDS {
        if field.len() > 1 {
            let seeds = seed + round * GAMES_A_ROUND..seed + (round + 1) * GAMES_A_ROUND;
            field.iter_mut().for_each(|(after, so_far)| so_far.extend(results(after, &seeds)));
            field.sort_by(|one, other| {
                mean(&other.1).partial_cmp(&mean(&one.1)).expect("they are numbers")
            });
            let leader = field[0].1.clone();
            field.retain(|(_, own)| {
                mean_interval(&differences(own, &leader)).is_some_and(|(_, high)| high >= 0.0)
            });
        }
    }
    let (best, first) = (field[0].0, seed + PICKING_ROUNDS * GAMES_A_ROUND);
    if best == played.after {
        return 0.0;
    }
    let [best, played] =
        [best, played.after].map(|after| results(&after, &(first..first + MEASURING_GAMES)));
    mean(&differences(&best, &played)).expect("there are games")
}

fn differences(one: &[f64], other: &[f64]) -> Vec<f64> {
    one.iter().zip(other).map(|(one, other)| one - other).collect()
}
