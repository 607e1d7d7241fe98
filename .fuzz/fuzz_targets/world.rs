//! A world that is accepted can be checked, written, read back and played.
#![no_main]

use garden::{Compression, Draft, Game, Heading, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Draft::read(bytes)
        .map(|draft| (draft.value.check(), draft.value.to_file(Compression::Counted)));
    let Ok(world) = World::read(bytes).map(|accepted| accepted.value) else { return };
    _ = world.obstacle();
    for compression in [Compression::Plain, Compression::Counted] {
        let again = World::read(world.to_file(compression).as_bytes()).unwrap().value;
        assert_eq!((again.levels(), again.settings()), (world.levels(), world.settings()));
    }
    let mut game = Game::new(&world, 1);
    for heading in Heading::ALL {
        game.step(heading);
        game.wait(3000);
    }
});
