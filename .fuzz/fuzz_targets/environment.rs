//! An agent does anything in any world or on any board, and its record replays. The input's first
//! line is its actions, and the rest is the file.
#![no_main]

use chase::Board;
use garden::World;
use learning::{Batch, Boards, GardenEnvironment, Gardens, SquirrelEnvironment};
use live::{Footprint, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else { return };
    let (actions, file) = (&bytes[..end.min(200)], &bytes[end + 1..]);
    if let Ok(world) = World::read(file).map(|accepted| accepted.value)
        && garden::Game::new(&world, 1).footprint() < 5000
    {
        play(Batch::single(GardenEnvironment::new(Gardens::one("World", world))), actions);
    }
    if let Ok(board) = Board::read(file).map(|accepted| accepted.value) {
        play(Batch::single(SquirrelEnvironment::new(Boards::one("Board", board), 20)), actions);
    }
});

fn play(single: Batch, actions: &[u8]) {
    let (mut batch, layout) = (single.repeated(1, 150, true), single.layout());
    batch.reset(&[Some(1)], &[true], || 0).unwrap();
    for &action in actions {
        let (seen, _) = batch.step(&[i64::from(action) % layout.actions as i64]).unwrap();
        assert!(seen.planes.iter().all(|&value| value <= layout.highest));
        assert!(seen.numbers.iter().all(|number| (0.0..=1.0).contains(number)));
    }
    let environment = batch.member(0).unwrap();
    _ = environment.render();
    let record = environment.record();
    assert_eq!(Replay::read(record.to_file().as_bytes()).unwrap().value.whole().record(), record);
}
