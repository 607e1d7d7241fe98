use garden::{BuiltInWorld, Event, Game, Status};
use garden_players::Bot;

use crate::trial::Trial;

/// The benchmark plays 200.
const AUTOPILOT_SEEDS: u64 = 5;

#[test]
fn every_world_is_solved_in_its_par() {
    let pars = BuiltInWorld::CAMPAIGN.map(|built_in| {
        let world = built_in.world();
        let solution = garden_players::solve(&world).unwrap();
        let mut game = Game::new(&world, 1).without_insects();
        for &input in solution.script.inputs() {
            game.play(input);
        }
        assert_eq!((game.status(), solution.optimal), (Status::Won, true), "{}", built_in.name);
        solution.steps
    });
    // The manual lists these.
    assert_eq!(pars, [192, 298, 341, 334, 375, 426, 335, 498, 394, 458]);
}

#[test]
fn there_and_back_is_won_by_going_back_through_doors() {
    let world = BuiltInWorld::named("there-and-back").unwrap().world();
    let mut game = Game::new(&world, 1).without_insects();
    let script = garden_players::solve(&world).unwrap().script;
    let events = script.inputs().iter().flat_map(|&input| game.play(input));
    let levels = events.filter_map(|event| match event {
        Event::Entered(level) => Some(level),
        _ => None,
    });
    assert_eq!(levels.collect::<Vec<_>>(), [2, 1, 2, 3, 4, 3, 4, 3]);
}

#[test]
fn the_autopilot_wins_every_world_with_short_rests_and_can_earn_three_stars() {
    for built_in in BuiltInWorld::ALL {
        let world = built_in.world();
        let par = garden_players::solve(&world).unwrap().steps;
        let trials = (0..AUTOPILOT_SEEDS).map(|seed| Trial::of(&Bot::Autopilot, &world, seed));
        let wins: Vec<_> = trials.filter(|trial| trial.is_won).collect();
        assert!(wins.len() as u64 * 100 >= AUTOPILOT_SEEDS * 80, "{}", built_in.name);
        assert!(wins.iter().all(|win| win.longest_stand <= 5000), "{}", built_in.name);
        assert!(
            wins.iter().any(|win| garden_players::stars(win.steps, par) == 3),
            "{}",
            built_in.name
        );
    }
}

#[test]
#[ignore = "slow"]
fn walking_blindly_loses_the_last_two_worlds_more_often_than_not() {
    for built_in in BuiltInWorld::CAMPAIGN.last_chunk::<2>().unwrap() {
        let world = built_in.world();
        let wins = (0..200).filter(|&seed| Trial::of(&Bot::Blind, &world, seed).is_won).count();
        assert!(wins < 100, "{}: {wins}", built_in.name);
    }
}
