//! How long the expert and the coach think, on one thread, over whole games of self-play.

use std::hint::black_box;
use std::time::Instant;

use common::{Random, Stream};
use race::{PlayerCount, Position, Track};
use race_players::{Computer, coach};

const GAMES: u64 = 6;

fn milliseconds<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    times.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn main() {
    println!("In ms:  expert's move  its slowest  chances  hint  review of 200 turns");
    for players in PlayerCount::ALL {
        let start = Position::opening(players);
        coach::chances(&start); // Unpacks the network.
        let [mut moves, mut chances, mut hints, mut reviews] = [const { Vec::new() }; 4];
        for seed in 0..GAMES {
            let mut dice = Random::new(seed, Stream::Dice);
            let mut random = Random::new(seed, Stream::Players);
            let (mut position, mut turns) = (start, Vec::new());
            while position.winner().is_none() {
                let roll = Some(Track::ALL[dice.below(Track::ALL.len())]);
                let choose = || Computer::Expert.choose_turn(&position, roll, &mut random);
                let turn = milliseconds(&mut moves, choose);
                milliseconds(&mut chances, || coach::chances(&position));
                let hint = milliseconds(&mut hints, || coach::hint(&position, roll));
                position = hint.iter().find(|rated| rated.turn == turn).expect("it is legal").after;
                turns.push((roll, turn));
            }
            milliseconds(&mut reviews, || coach::review(&start, &turns));
        }
        println!(
            "{players} players {:>11.2} {:>12.1} {:>8.2} {:>5.1} {:>20.0}",
            mean(&moves),
            moves.iter().copied().fold(0.0, f64::max),
            mean(&chances),
            mean(&hints),
            reviews.iter().sum::<f64>() / moves.len() as f64 * 200.0,
        );
    }
}
