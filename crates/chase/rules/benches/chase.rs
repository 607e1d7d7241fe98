//! The engine against the assignment's whole-board scan, and against itself on bigger boards.

#[path = "../tests/chase/scan.rs"]
mod scan;

use std::hint::black_box;
use std::time::Instant;

use chase::{Board, Chase, Instinct};
use common::{Random, Stream};

/// Few enough that most squirrels are still running at the end, so every round is a full one.
const ROUNDS: u32 = 5;

/// A square board with a terrier for every 100 cells and ten squirrels for each terrier. When
/// they are `apart`, the terriers fill the top left corner and the squirrels the bottom right.
fn board(side: usize, apart: bool) -> String {
    let mut random = Random::new(1, Stream::Dice);
    let mut rows = vec![vec![b'-'; side]; side];
    let reach = if apart { side * 2 / 5 } else { side };
    let terriers = (side * side).div_ceil(100);
    for (letter, mut count, corner) in [(b'T', terriers, 0), (b'S', 10 * terriers, side - reach)] {
        while count > 0 {
            let cell = &mut rows[corner + random.below(reach)][corner + random.below(reach)];
            if *cell == b'-' {
                (*cell, count) = (letter, count - 1);
            }
        }
    }
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

/// The best of several runs, each from a fresh copy of `start`.
fn seconds_a_round<T: Clone>(start: &T, play_round: impl Fn(&mut T)) -> f64 {
    let run = |_| {
        let mut game = start.clone();
        let began = Instant::now();
        (0..ROUNDS).for_each(|_| play_round(black_box(&mut game)));
        began.elapsed().as_secs_f64() / f64::from(ROUNDS)
    };
    (0..20).map(run).fold(f64::INFINITY, f64::min)
}

fn engine(board: &str) -> f64 {
    let chase = Chase::new(&Board::read(board.as_bytes()).unwrap().value, ROUNDS);
    seconds_a_round(&chase, |chase| chase.play_round(|sight| Instinct::Handout.choose(sight)))
}

fn main() {
    let mixed = board(100, false);
    let scan = seconds_a_round(&scan::Scan::new(&mixed), |scan| scan.play_round(false));
    let ours = engine(&mixed);
    println!("100x100: scan {:.0} rounds/s, engine {:.0} rounds/s", 1.0 / scan, 1.0 / ours);
    println!("engine / scan: {:.1} (target: at least 25)", scan / ours);
    for (layout, apart) in [("mixed", false), ("far apart", true)] {
        let growth = engine(&board(317, apart)) / engine(&board(100, apart));
        println!("time at ten times the size, {layout}: {growth:.1} (target: at most 25)");
    }
}
