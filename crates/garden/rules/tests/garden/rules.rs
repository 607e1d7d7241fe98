//! Each rule and ruling, on a world small enough to check by eye.

use garden::{Bonus, BuiltInWorld, Event, Game, Heading, Refusal, Script, Species, Status, World};

/// Plays `script` in a world whose lines are joined by `;`.
fn play_seeded(world: &str, script: &str, seed: u64) -> (Game, Vec<Event>) {
    let world = World::read(world.replace(';', "\n").as_bytes()).unwrap().value;
    let mut game = Game::new(&world, seed);
    let script: Script = script.parse().unwrap();
    let events = script.inputs().iter().flat_map(|&input| game.play(input)).collect();
    (game, events)
}

fn play(world: &str, script: &str) -> Game {
    play_seeded(world, script, 1).0
}

fn energy(world: &str, script: &str) -> u32 {
    play(world, script).gardener().energy()
}

fn disease(world: &str, script: &str) -> usize {
    play(world, script).gardener().disease_level()
}

/// The level, x and y.
fn place(world: &str, script: &str) -> (usize, usize, usize) {
    let game = play(world, script);
    (game.level_number(), game.gardener().cell().column, game.gardener().cell().row)
}

fn insects(world: &str, script: &str) -> usize {
    play(world, script).level().insects().len()
}

fn bombs_on_ground(world: &str, script: &str) -> usize {
    play(world, script).level().terrain().bombs_on_ground()
}

const STILL: &str = "waspMoveFrequency=0; hornetMoveFrequency=0; energyRecoverDuration=999999";

#[test]
fn each_ground_has_its_cost() {
    let costs = "GLnNHF".chars().map(|letter| 100 - energy(&format!("level1=P{letter}"), "R"));
    assert_eq!(costs.collect::<Vec<_>>(), [1, 2, 1, 1, 1, 2]);
}

#[test]
fn a_refused_step_only_turns_the_gardener() {
    for (world, refusal) in [
        ("level1=P", Refusal::Edge),
        ("level1=PT", Refusal::Tree),
        ("level1=PO", Refusal::Flowers),
        ("level1=FPD; level2=<", Refusal::Locked { carrots: 1 }),
        ("level1=P>", Refusal::DoorToNowhere),
        ("level1=P<", Refusal::DoorToNowhere),
        ("level1=PL; gardenerEnergy=1", Refusal::Tired { cost: 2 }),
    ] {
        let (game, events) = play_seeded(world, "R", 1);
        assert_eq!(events, [Event::Refused(refusal)]);
        assert_eq!(game.gardener().facing(), Heading::Right);
        assert_eq!((place(world, "R"), energy(world, "R")), (place(world, ""), energy(world, "")));
    }
}

#[test]
fn walking_never_kills() {
    let game = play("level1=PLG; gardenerEnergy=2", "RR");
    assert_eq!((game.gardener().energy(), game.status()), (0, Status::Playing));
}

#[test]
fn a_step_is_paid_before_the_pick_up() {
    assert_eq!(place("level1=PG+; gardenerEnergy=1", "RR"), (1, 1, 0));
    assert_eq!(energy("level1=P-G", "R"), 99);
    assert_eq!(energy("level1=P-L", "RR"), 95);
}

#[test]
fn rest_gives_one_a_full_period_since_the_last_step_taken() {
    let energy = |script| energy("level1=PLL", script);
    assert_eq!([energy("RR 999"), energy("RR 1000"), energy("RR 2999")], [96, 97, 98]);
    assert_eq!(energy("R 600 R 600"), 96, "a step restarts the period");
    assert_eq!(energy("RR 600 U 400"), 97, "a refused step does not");
    assert_eq!(energy("RR 999999999999999"), 100);
}

#[test]
fn an_apple_boosts_up_to_the_maximum_and_ends_every_core() {
    assert_eq!(energy("level1=PLLL+; energyBoost=3", "RRRR"), 96);
    assert_eq!((energy("level1=P--+", "RRR"), disease("level1=P--+", "RRR")), (100, 1));
}

#[test]
fn each_core_runs_for_its_own_duration() {
    let disease = |wait: u32| disease("level1=P--", &format!("R 2000 R {wait}"));
    assert_eq!([2999, 3000, 4999, 5000].map(disease), [3, 2, 2, 1]);
    assert_eq!(self::disease("level1=P-; diseaseDuration=0", "R"), 1);
}

#[test]
fn a_taken_bonus_leaves_its_ground() {
    assert_eq!(energy("level1=PF", "RLR"), 95);
    assert_eq!(play("level1=PI", "RLR").gardener().bombs(), 1);
}

#[test]
fn only_its_own_levels_carrots_open_a_door() {
    let (game, events) = play_seeded("level1=PFD; level2=GF<", "RR", 1);
    assert_eq!(events, [Event::PickedUp(Bonus::Carrots), Event::DoorsOpened, Event::Entered(2)]);
    assert_eq!(game.level().terrain().carrots_left(), 1);
}

#[test]
fn doors_lead_to_the_first_door_back_and_to_the_door_last_left_by() {
    let world = "level1=>P>; level2=G<G<";
    assert_eq!(place(world, "R"), (2, 1, 0));
    assert_eq!(place(world, "R RR"), (1, 2, 0));
    assert_eq!(place(world, "R RR LL RL"), (1, 0, 0));
}

#[test]
fn a_levels_clock_stands_still_while_the_gardener_is_away() {
    let world = format!("level1=nTP>; level2=<G; {STILL}");
    assert_eq!(insects(&world, "4000 R 60000 RL 999"), 0);
    assert_eq!(insects(&world, "4000 R 60000 RL 1000"), 1);
}

#[test]
fn nests_spawn_each_period_and_drop_bombs() {
    let world = format!("level1=PnNGGGGLL; {STILL}");
    let counts = |ms| (insects(&world, ms), bombs_on_ground(&world, ms));
    assert_eq!(["4999", "5000", "9999", "10000"].map(counts), [(0, 0), (1, 1), (1, 1), (3, 4)]);
}

#[test]
fn a_bomb_needs_a_bare_cell_with_nobody_on_it() {
    assert_eq!(bombs_on_ground(&format!("level1=Pn+FOH; {STILL}"), "5000"), 0);
    assert_eq!(bombs_on_ground(&format!("level1=PNL; {STILL}"), "10000"), 1);
    assert_eq!(energy(&format!("level1=nPL; {STILL}"), "5000 R"), 98, "it keeps its ground's cost");
}

#[test]
fn the_kth_move_comes_at_k_thousand_over_the_frequency() {
    let column = |ms: u32| {
        let game = play("level1=PTnO; waspMoveFrequency=3", &(5000 + ms).to_string());
        game.level().insects()[0].cell.column
    };
    assert_eq!([332, 333, 665, 666, 999, 1000].map(column), [2, 3, 3, 2, 2, 3]);
}

#[test]
fn trees_and_doors_block_insects() {
    let game = play("level1=PTn>x TT<T; level2=<", "9000");
    assert_eq!(game.level().insects()[0].cell, common::Cell::new(0, 2));
}

#[test]
fn insects_take_every_open_way() {
    let way =
        |seed| play_seeded("level1=PTOTx TOnHx TT+T", "5500", seed).0.level().insects()[0].facing;
    let ways: Vec<Heading> = (0..40).map(way).collect();
    assert!(Heading::ALL.iter().all(|heading| ways.contains(heading)));
}

#[test]
fn a_bomb_on_the_ground_wounds() {
    assert_eq!((insects("level1=PTnI", "5500"), bombs_on_ground("level1=PTnI", "5500")), (0, 0));
    assert_eq!((insects("level1=PTNI", "11000"), bombs_on_ground("level1=PTNI", "11000")), (1, 0));
}

#[test]
fn a_wasp_stings_once_and_dies() {
    let world = format!("level1=Pn; {STILL}");
    assert_eq!((energy(&world, "R 5000"), insects(&world, "R 5000")), (79, 0));
}

#[test]
fn a_hornet_stings_twice_a_second_apart() {
    let world = format!("level1=PN+; energyBoost=0; {STILL}");
    assert_eq!(["R 10000", "R 10999", "R 11000"].map(|s| energy(&world, s)), [69, 69, 39]);
    assert_eq!(insects(&world, "R 11000"), 0);
    assert_eq!(["R 10000 R 500 L", "R 10000 R 500 L 500"].map(|s| energy(&world, s)), [67, 37]);
}

#[test]
fn held_bombs_are_spent_until_the_insect_is_dead() {
    let game = play(&format!("level1=PIIIN; {STILL}"), "RRRR 10000");
    assert_eq!((game.gardener().bombs(), game.gardener().energy()), (1, 96));
    assert_eq!(game.level().insects(), []);
}

#[test]
fn stings_and_wounds_are_counted_apart() {
    let (game, events) = play_seeded(&format!("level1=PIN; {STILL}"), "RR 10000", 1);
    assert_eq!(events.last(), Some(&Event::Stung { species: Species::Hornet, damage: 30 }));
    assert_eq!((game.gardener().bombs(), game.level().insects().len()), (0, 1));
}

#[test]
fn only_a_sting_greater_than_the_energy_loses() {
    let stung = |energy| play(&format!("level1=Pn; gardenerEnergy={energy}; {STILL}"), "R 6000");
    assert_eq!((stung(21).status(), stung(21).gardener().energy()), (Status::Playing, 0));
    assert_eq!((stung(20).status(), stung(20).gardener().energy()), (Status::Lost, 0));
    assert_eq!(stung(20).clock(), 5000);
}

#[test]
fn energy_recovers_before_a_sting_of_the_same_millisecond() {
    let game = play("level1=Pn; gardenerEnergy=20; energyRecoverDuration=5000", "R 5000");
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_hedgehog_wins_before_a_meeting_and_stops_the_game() {
    let world = "level1=PHn; gardenerEnergy=5";
    let (game, events) = play_seeded(world, "5500 R", 1);
    assert_eq!(game.level().insects()[0].cell, game.gardener().cell());
    assert_eq!((game.status(), events.last()), (Status::Won, Some(&Event::Won)));
    assert_eq!(play(world, "5500 R L 9000"), game);
}

#[test]
fn a_script_takes_any_case_and_spacing_and_merges_waits() {
    assert_eq!("r R100 20\nd0".parse::<Script>().unwrap().to_string(), "RR 120 D");
    assert!("RRx".parse::<Script>().unwrap_err().to_string().starts_with("'x' at character 3"));
    assert!("1000000000000000 1".parse::<Script>().is_err());
}

#[test]
fn the_default_world_shows_every_element_and_is_won_without_a_rest() {
    let world = BuiltInWorld::DEFAULT.world();
    let letters = world.letters().concat().concat();
    assert!("GLTOnNHD><F+-IP".chars().all(|letter| letters.contains(letter)));
    assert!(world.levels().iter().all(|level| (level.width(), level.height()) == (18, 8)));
    let route = "DRRRDDDDRRRUUUURRRDDRRRRRR RRUURRRRRRRDDRRRRDRRRUR RRRRRRRRRRRRRDRRDDR";
    let (game, events) = play_seeded(&world.to_file(garden::Compression::Plain), route, 1);
    assert_eq!(game.status(), Status::Won, "{events:?}");
}

#[test]
fn paced_steps_are_125_ms_apart_and_a_refused_one_holds_up_none() {
    let mut game = play("level1=PGGGGH", "");
    let mut time_of = |heading, after_ms| {
        game.wait(after_ms);
        game.paced_step(heading);
        (game.clock(), game.gardener().cell().column)
    };
    assert_eq!(time_of(Heading::Right, 0), (0, 1));
    assert_eq!(time_of(Heading::Right, 30), (125, 2));
    assert_eq!(time_of(Heading::Up, 0), (250, 2));
    assert_eq!(time_of(Heading::Right, 0), (250, 3));
    assert_eq!(time_of(Heading::Right, 200), (450, 4));
}

#[test]
fn every_turn_takes_125_ms_but_a_scripts_steps_take_none() {
    let mut game = play("level1=PGGH", "");
    for choice in [Some(Heading::Right), None, Some(Heading::Up), Some(Heading::Right)] {
        game.play_turn(choice);
    }
    assert_eq!((game.clock(), game.gardener().cell().column), (500, 2));
    assert_eq!(play("level1=PGGH", "RRR").clock(), 0);
}
