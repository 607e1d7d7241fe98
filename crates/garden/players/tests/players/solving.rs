use std::collections::{HashSet, VecDeque};

use garden::{Bonus, Event, Game, Heading, Input, STEP_PAUSE, Script, Status, World};
use garden_players::{Autopilot, Solution, Unsolvable, route, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn world(file: &str) -> World {
    World::read(file.as_bytes()).unwrap().value
}

fn with_levels(maps: &[impl AsRef<str>], settings: &str) -> World {
    let levels = (1..).zip(maps).map(|(nth, map)| format!("level{nth} = {}\n", map.as_ref()));
    world(&(levels.collect::<String>() + settings))
}

/// Solves `world`, and checks that the script wins in as many steps as it says, none refused.
fn checked_solution(world: &World) -> Solution {
    let solution = solve(world).unwrap();
    let script: Script = solution.script.to_string().parse().unwrap();
    let mut game = Game::new(world, 1).without_insects();
    let mut steps = 0;
    for &input in script.inputs() {
        assert_eq!(game.status(), Status::Playing);
        assert!(!game.play(input).iter().any(|event| matches!(event, Event::Refused(_))));
        steps += usize::from(matches!(input, Input::Step(_)));
    }
    assert_eq!((game.status(), steps), (Status::Won, solution.steps));
    solution
}

/// Steps after a rest that restores everything, in a game without insects.
fn step_refreshed(game: &mut Game, heading: Heading) {
    game.wait(1_000_000);
    game.step(heading);
}

/// The fewest steps to win, by a breadth-first search over the real game.
fn brute_force(start: &Game) -> Option<usize> {
    let position = |game: &Game| {
        let levels = game.levels().iter().map(|level| {
            let tiles = level.terrain().tiles();
            let carrots = tiles.cells_where(|tile| tile.bonus == Some(Bonus::Carrots));
            (carrots.collect::<Vec<_>>(), level.last_exit())
        });
        (game.level_number(), game.gardener().cell(), levels.collect::<Vec<_>>())
    };
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((game, steps)) = queue.pop_front() {
        for heading in Heading::ALL {
            let mut next = game.clone();
            step_refreshed(&mut next, heading);
            if next.status() == Status::Won {
                return Some(steps + 1);
            }
            if seen.insert(position(&next)) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// A map that is thick with doors. It has a locked one, a hedgehog and a way in, if they fit.
fn small_map() -> impl Strategy<Value = String> {
    let letter = select("GGGGGGLTTTOFFFDDD>><<-+n".chars().collect::<Vec<_>>());
    let letters = prop::collection::vec(letter, 15);
    (2..=5usize, 1..=3usize, letters, any::<[u8; 3]>()).prop_map(
        |(width, height, mut letters, places)| {
            letters.truncate(width * height);
            for (place, letter) in places.into_iter().zip(['D', 'H', 'P']) {
                letters[usize::from(place) % (width * height)] = letter;
            }
            letters.chunks(width).map(|row| String::from_iter(row) + "x").collect()
        },
    )
}

/// Two to four levels, of which only one keeps its hedgehog.
fn small_maps() -> impl Strategy<Value = Vec<String>> {
    (prop::collection::vec(small_map(), 2..=4), 0..6usize).prop_map(|(mut maps, home)| {
        let home = home.min(maps.len() - 1);
        for (nth, map) in maps.iter_mut().enumerate() {
            *map = map.replace('P', if nth == 0 { "P" } else { "<" });
            *map = map.replace('H', if nth == home { "H" } else { "G" });
        }
        maps
    })
}

fn energy_setting() -> impl Strategy<Value = String> {
    select(vec![1, 2, 3, 100]).prop_map(|energy| format!("gardenerEnergy = {energy}"))
}

/// A last level that changes no route, but has too many carrots for the exact search.
const CROWDED: &str = "<TDF15";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_agrees_with_brute_force(maps in small_maps(), energy in energy_setting()) {
        let world = with_levels(&maps, &energy);
        match brute_force(&Game::new(&world, 1).without_insects()) {
            Some(fewest) => {
                let solution = checked_solution(&world);
                prop_assert_eq!((solution.steps, solution.optimal), (fewest, true));
            }
            None => prop_assert!(solve(&world).is_err()),
        }
    }

    #[test]
    fn the_autopilot_wins_whatever_can_be_solved(maps in small_maps(), energy in energy_setting()) {
        let world = with_levels(&maps, &energy);
        let mut game = Game::new(&world, 1).without_insects();
        let mut autopilot = Autopilot::new(&game);
        let can_be_solved = solve(&world).is_ok();
        while can_be_solved && game.status() == Status::Playing && game.clock() < 600_000 {
            if let Some(heading) = autopilot.choose(&game) {
                game.step(heading);
            }
            game.wait(STEP_PAUSE);
        }
        prop_assert_eq!(game.status() == Status::Won, can_be_solved);
    }

    #[test]
    fn a_route_from_any_position_wins_if_anything_does(
        mut maps in small_maps(),
        energy in energy_setting(),
        is_crowded: bool,
        wandering in prop::collection::vec(select(Heading::ALL.to_vec()), 0..30),
    ) {
        maps.extend(is_crowded.then(|| CROWDED.to_owned()));
        let mut game = Game::new(&with_levels(&maps, &energy), 1).without_insects();
        wandering.into_iter().for_each(|heading| step_refreshed(&mut game, heading));
        let fewest = (game.status() == Status::Playing).then(|| brute_force(&game)).flatten();
        let route = route(&game);
        prop_assert_eq!(route.is_some(), fewest.is_some());
        if let Some(route) = route {
            prop_assert!(is_crowded || Some(route.len()) == fewest);
            route.into_iter().for_each(|heading| step_refreshed(&mut game, heading));
            prop_assert_eq!(game.status(), Status::Won);
        }
    }
}

fn script_for(maps: &[&str], settings: &str) -> String {
    checked_solution(&with_levels(maps, settings)).script.to_string()
}

#[test]
fn a_door_in_a_corridor_is_crossed_by_going_through_and_back() {
    assert_eq!(script_for(&["P>H", "<G"], ""), "RRLR");
    assert_eq!(script_for(&["P>H", "<>", "<G"], ""), "RRRLLR");
}

#[test]
fn a_second_door_back_is_a_short_cut_to_the_entrance() {
    assert_eq!(script_for(&["P>", "D<GGGGF<", "<H"], ""), "RRRRRRRLRLR");
}

#[test]
fn a_farther_door_is_taken_when_coming_back_by_it_saves_more() {
    let three_dead_ends = "TTTG<GGGF<xTTTGDGTTTTx<FGGTGGGF<";
    let world = with_levels(&[">PG>>", three_dead_ends, "<H"], "");
    assert!(checked_solution(&world).script.to_string().starts_with("RR"));
    assert_eq!(Some(checked_solution(&world).steps), brute_force(&Game::new(&world, 1)));
}

#[test]
fn rests_are_as_short_as_they_can_be() {
    assert_eq!(script_for(&["PLLH"], "gardenerEnergy = 3"), "R 1000 R 1000 R");
    assert_eq!(script_for(&["P-H"], "gardenerEnergy = 2"), "R 1000 R");
    assert_eq!(script_for(&["P-H"], "gardenerEnergy = 2\ndiseaseDuration = 300"), "R 300 R");
}

#[test]
fn a_core_is_waited_out_when_no_energy_would_pay_for_the_step() {
    assert_eq!(script_for(&["P-LH"], "gardenerEnergy = 3"), "R 5000 RR");
}

#[test]
fn of_two_equal_routes_it_takes_the_one_without_a_core() {
    assert_eq!(script_for(&["PG-xGTGxGGH"], ""), "DDRR");
    assert_eq!(script_for(&["PGGxGTGx-GH"], ""), "RRDD");
}

#[test]
fn it_says_why_a_world_cannot_be_won() {
    let reason = |file| solve(&world(file)).unwrap_err();
    assert_eq!(reason("level1 = PG").to_string(), "there is no hedgehog (H)");
    assert_eq!(reason("level1 = PLH\ngardenerEnergy = 1"), Unsolvable::TooWeak);
    let slow = format!("level1 = PDG998x{}\nlevel2 = <H\ngardenerEnergy = 2", "F1000x".repeat(300));
    let slow = slow + "\nenergyRecoverDuration = 2147483647";
    assert_eq!(solve(&world(&slow)).unwrap_err(), Unsolvable::TooLong);
}

#[test]
fn fourteen_carrots_are_exact_and_fifteen_are_not_proven() {
    let solution =
        |carrots| checked_solution(&with_levels(&[&format!("FFPF{carrots}D"), "<H"], ""));
    assert_eq!((solution(12).steps, solution(12).optimal), (18, true));
    assert_eq!((solution(13).steps, solution(13).optimal), (19, false));
}

#[test]
fn many_carrots_are_not_simply_picked_nearest_first() {
    // Picking the bed first would mean walking its length twice more for the lone carrot.
    assert_eq!(checked_solution(&with_levels(&["FGGPF20D", "<H"], "")).steps, 28);
}

#[test]
#[ignore = "slow"]
fn a_world_of_very_many_levels_is_crossed_and_recrossed() {
    let maps: Vec<_> = ["P>H"].into_iter().chain(["<>"; 20_000]).chain(["<G"]).collect();
    assert_eq!(checked_solution(&with_levels(&maps, "")).steps, 40_004);
}
