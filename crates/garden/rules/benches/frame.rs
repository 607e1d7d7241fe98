//! What a frame of a crowded 256x256 level costs, as a share of the frame's own length.

use std::hint::black_box;
use std::time::{Duration, Instant};

use garden::{Game, World};

const FRAME_MS: u64 = 16;

/// The 5 s from one spawn to the next, that spawn included.
const FRAMES: usize = 313;

/// A thousand wasp nests spread over the lawn, and a gardener safe behind trees.
fn crowded_game() -> Game {
    let nests = format!("{}G6x", "G4nG5".repeat(25));
    let map =
        format!("PTG254xTG255x{}{}", (nests + &"G256x".repeat(5)).repeat(40), "G256x".repeat(14));
    let mut game = Game::new(&World::read(format!("level1={map}").as_bytes()).unwrap().value, 1);
    game.wait(5000);
    assert_eq!(game.level().insects().len(), 1000);
    game
}

fn main() {
    // Every run plays the same frames, so each frame's best time is its cost without the noise.
    let mut best = [Duration::MAX; FRAMES];
    for _ in 0..20 {
        let mut game = crowded_game();
        for frame in &mut best {
            let began = Instant::now();
            black_box(game.wait(FRAME_MS));
            *frame = began.elapsed().min(*frame);
        }
    }
    let percent = |time: Duration| 100.0 * time.div_duration_f64(Duration::from_millis(FRAME_MS));
    let mean = best.iter().sum::<Duration>() / FRAMES as u32;
    println!("mean frame: {:.3}% of 16 ms (target: under 1%)", percent(mean));
    best.sort();
    println!("dearest frame in which all insects move: {:.2}%", percent(best[FRAMES - 2]));
    println!("frame in which they move and 1,000 more appear: {:.2}%", percent(best[FRAMES - 1]));
}
