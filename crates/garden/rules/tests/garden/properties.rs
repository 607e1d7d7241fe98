//! What holds in every world, checked on random ones.

use std::collections::HashSet;

use garden::{Compression, Game, Heading, Input, Script, Status, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// The levels of a world file, up to `side` by `side`, drawn from `letters`.
fn levels(letters: &'static str, side: usize) -> impl Strategy<Value = String> {
    let level = (1..=side, 1..=side).prop_flat_map(move |(height, width)| {
        (vec(select(letters.as_bytes()), height * width), 0..height * width, Just(width))
    });
    vec(level, 1..4).prop_map(|levels| {
        let lines = levels.into_iter().enumerate().map(|(nth, (mut cells, entrance, width))| {
            cells[entrance] = if nth == 0 { b'P' } else { b'<' };
            let rows = cells.chunks(width).collect::<Vec<_>>().join(&b'x');
            format!("level{}={}\n", nth + 1, String::from_utf8(rows).unwrap())
        });
        lines.collect()
    })
}

fn busy_worlds() -> impl Strategy<Value = World> {
    (levels("GGGGGGLLTOnnNF+-I>D<", 6), 1..400, 1..900, 0..30, 0..30).prop_map(|(levels, a, b, c, d)| {
        let settings = format!(
            "gardenerEnergy={a}\nenergyRecoverDuration={b}\nwaspMoveFrequency={c}\nhornetMoveFrequency={d}"
        );
        World::read((levels + &settings).as_bytes()).unwrap().value
    })
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let step = select(&Heading::ALL[..]).prop_map(Input::Step);
    vec(prop_oneof![step, (0..6000u64).prop_map(Input::Wait)], 0..30)
}

/// Tries every sequence of steps in the real game.
fn can_be_won(world: &World) -> bool {
    let mut seen = HashSet::new();
    let mut frontier = vec![(Game::new(world, 0), vec![None; 4], vec![usize::MAX; 4])];
    while let Some((game, mut exits, mut carrots)) = frontier.pop() {
        let (level, cell) = (game.level_number(), game.gardener().cell());
        carrots[level] = game.level().terrain().carrots_left();
        exits[level] = None;
        let tiles = format!("{:?}", game.level().terrain().tiles());
        if game.status() == Status::Won {
            return true;
        }
        if seen.insert((level, cell, exits.clone(), carrots.clone(), tiles)) {
            for heading in Heading::ALL {
                let mut next = game.clone();
                next.step(heading);
                let mut exits = exits.clone();
                exits[level] = Some((cell, heading.letter()));
                frontier.push((next, exits, carrots.clone()));
            }
        }
    }
    false
}

proptest! {
    #[test]
    fn the_outcome_does_not_depend_on_frame_length(
        world in busy_worlds(), inputs in inputs(), frame in 1..50u64, seed: u64,
    ) {
        let (mut whole, mut framed) = (Game::new(&world, seed), Game::new(&world, seed));
        for input in inputs {
            whole.play(input);
            match input {
                Input::Step(heading) => drop(framed.step(heading)),
                Input::Wait(ms) => (0..ms).step_by(frame as usize).for_each(|done| {
                    framed.wait(frame.min(ms - done));
                }),
            }
            prop_assert_eq!(&whole, &framed);
        }
    }

    #[test]
    fn a_restored_game_plays_on_alike(world in busy_worlds(), before in inputs(), after in inputs(), seed: u64) {
        let mut game = Game::new(&world, seed);
        before.into_iter().for_each(|input| drop(game.play(input)));
        let mut restored = Game::restore(&world, game.snapshot(&world)).unwrap();
        for input in after {
            prop_assert_eq!(restored.play(input), game.play(input));
        }
        prop_assert_eq!(restored.snapshot(&world), game.snapshot(&world));
    }

    #[test]
    fn worlds_round_trip(world in busy_worlds()) {
        for compression in [Compression::Plain, Compression::Counted] {
            prop_assert_eq!(&World::read(world.to_file(compression).as_bytes()).unwrap().value, &world);
        }
    }

    #[test]
    fn scripts_round_trip(inputs in inputs()) {
        let mut script = Script::default();
        inputs.into_iter().for_each(|input| script.push(input));
        prop_assert_eq!(script.to_string().parse(), Ok(script));
    }

    #[test]
    fn any_file_is_read_or_refused_with_a_reason(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            "((level[s12]|energyBoost|)[ =:]?[PG<>Kxé0-2u# \\\\]{0,9}\n){0,4}".prop_map(String::into_bytes),
        ],
    ) {
        match World::read(&bytes) {
            Ok(accepted) => prop_assert_eq!(Game::new(&accepted.value, 0).status(), Status::Playing),
            Err(rejected) => {
                let shown: String = rejected.diagnostics.iter().map(|d| d.render("world")).collect();
                prop_assert!(shown.contains("error"));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn winnable_agrees_with_trying_every_route(levels in levels("GGTFH>>DD<", 3)) {
        let world = World::read((levels + "gardenerEnergy=999999").as_bytes()).unwrap().value;
        prop_assert_eq!(world.obstacle().is_none(), can_be_won(&world));
    }
}
