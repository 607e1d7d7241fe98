//! How much of its winning chance `expert` gives away in a game. The arguments are the number of
//! players, the number of turns to judge, and the games to roll out for each candidate.
//!
//! Rollouts are too noisy to judge close calls alone: the best of several noisy figures is too
//! high. But they differ from a search by more than their own noise explains, and the excess is the
//! search's error. That says how to weigh the two, and how much doubt is left. A turn's loss is the
//! lead of the best rival, averaged over that doubt.

use std::error::Error;

use common::statistics::{mean, mean_interval};
use common::{Random, Stream};
use race::{PlayerCount, Position, Track, Turn};
use race_players::evaluator::{Evaluator, Reach};
use race_players::{Computer, coach};
use rayon::prelude::*;

/// Turns of one game have much in common, so few are taken from each.
const TURNS_A_GAME: usize = 10;
const MOST_RIVALS: usize = 3;
/// The search goes further than the expert's, or the expert would know better than its judge.
const REACH: Reach = Reach { depth: 3, sampled: 2 };
/// A turn that it puts further behind the one played is no rival.
const CLOSE: f32 = 0.012;
/// Each gives an estimate of its own, and their spread gives the interval.
const BATCHES: usize = 8;
const DRAWS: usize = 200;

/// A position, its roll, and the turn that was made.
type Choice = (Position, Option<Track>, Turn);

/// How far a rival turn is ahead of the one played.
struct Lead {
    searched: f64,
    rolled_out: f64,
    /// Each game's lead, less their mean.
    scatter: Vec<f64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let argument = |nth: usize, usual| arguments.get(nth).map_or(usual, String::as_str);
    let players = argument(0, "2").parse::<PlayerCount>()?;
    let (count, games) = (argument(1, "800").parse::<usize>()?, argument(2, "256").parse()?);

    let seeds = 0..count.div_ceil(TURNS_A_GAME) as u64;
    let played: Vec<_> = seeds.into_par_iter().map(|seed| play(players, seed)).collect();
    let (mut choices, mut random) = (played.concat(), Random::new(1, Stream::Players));
    let turns_each = choices.len() as f64 / (played.len() * players.get()) as f64;
    random.shuffle(&mut choices);
    let leads: Vec<_> =
        (0..count).into_par_iter().map(|nth| leads(&choices[nth], nth as u64, games)).collect();

    let estimates = Vec::from_iter(leads.chunks(count.div_ceil(BATCHES).max(1)).map(|batch| {
        let weight = weight_of_rollouts(batch);
        let total: f64 = batch.iter().map(|rivals| loss(rivals, weight, &mut random)).sum();
        100.0 * turns_each * total / batch.len() as f64
    }));
    let (low, high) = mean_interval(&estimates).ok_or("that is too few turns")?;
    println!("The rollouts weigh {:.2}, and the search the rest", weight_of_rollouts(&leads));
    println!(
        "A player gives away {:.1} ± {:.1} points in a game of {turns_each:.0} turns",
        (low + high) / 2.0,
        (high - low) / 2.0
    );
    Ok(())
}

fn play(players: PlayerCount, seed: u64) -> Vec<Choice> {
    let [mut dice, mut random] = [Stream::Dice, Stream::Players].map(|it| Random::new(seed, it));
    let (mut position, mut choices) = (Position::opening(players), Vec::new());
    while position.winner().is_none() {
        let roll = Some(Track::ALL[dice.below(Track::ALL.len())]);
        let turn = Computer::Expert.choose_turn(&position, roll, &mut random);
        choices.push((position, roll, turn));
        position = position.after(roll, turn).expect("it is legal");
    }
    choices
}

/// The `nth` choice gets dice of its own, which all its turns share.
fn leads(&(position, roll, turn): &Choice, nth: u64, games: u64) -> Vec<Lead> {
    let (mover, mut evaluator) = (position.mover(), Evaluator::new(position.rules()));
    let played = position.after(roll, turn).expect("it was legal");
    let mut search = |after: &Position| evaluator.look(after, REACH)[mover];
    let own = search(&played);
    let others = coach::hint(&position, roll).into_iter().filter(|rated| rated.after != played);
    let mut rivals = Vec::from_iter(
        others.take(MOST_RIVALS).map(|rated| (rated.after, search(&rated.after) - own)),
    );
    rivals.retain(|&(_, lead)| lead > -CLOSE);
    if rivals.is_empty() {
        return Vec::new();
    }
    let results =
        |after: &Position| coach::roll_out(after, nth * games..(nth + 1) * games).results(mover);
    let own = results(&played);
    let lead = |(after, searched): (Position, f32)| {
        let leads = Vec::from_iter(results(&after).iter().zip(&own).map(|(its, own)| its - own));
        let rolled_out = mean(&leads).unwrap_or_default();
        let scatter = leads.iter().map(|lead| lead - rolled_out).collect();
        Lead { searched: searched.into(), rolled_out, scatter }
    };
    rivals.into_iter().map(lead).collect()
}

/// The share of their disagreement with the search that is not their own noise.
fn weight_of_rollouts(choices: &[Vec<Lead>]) -> f64 {
    let (mut noise, mut disagreement) = (0.0, f64::MIN_POSITIVE);
    for Lead { searched, rolled_out, scatter } in choices.iter().flatten() {
        let games = scatter.len() as f64;
        noise += scatter.iter().map(|it| it * it).sum::<f64>() / (games * (games - 1.0));
        disagreement += (rolled_out - searched).powi(2);
    }
    (1.0 - noise / disagreement).max(0.0)
}

/// Each draw takes the rollouts' games anew, with repeats, for what the truth might be.
fn loss(rivals: &[Lead], weight: f64, random: &mut Random) -> f64 {
    let games = rivals.first().map_or(0, |lead| lead.scatter.len());
    let mut best_lead = || {
        let drawn: Vec<usize> = (0..games).map(|_| random.below(games)).collect();
        let might_be = |Lead { searched, rolled_out, scatter }: &Lead| {
            let noise = drawn.iter().map(|&game| scatter[game]).sum::<f64>() / games as f64;
            searched + weight * (rolled_out - searched) + weight.sqrt() * noise
        };
        rivals.iter().map(might_be).fold(0.0, f64::max)
    };
    (0..DRAWS).map(|_| best_lead()).sum::<f64>() / DRAWS as f64
}
