use garden::{BuiltInWorld, Game, Heading, Status, World};
use garden_players::{Autopilot, Bot};

use crate::trial::Trial;

fn world(file: &str) -> World {
    World::read(file.as_bytes()).unwrap().value
}

fn play_turn(game: &mut Game, autopilot: &mut Autopilot) -> Option<Heading> {
    let choice = autopilot.choose(game);
    game.play_turn(choice);
    choice
}

#[test]
fn what_it_does_now_depends_on_no_luck_of_the_last_quarter_second() {
    let file = "level1 = PG48Hx G44nG5x G50\nwaspMoveFrequency = 8";
    let mut first_differences = Vec::new();
    for seed in 1..100 {
        let [ours, theirs] = [0, seed].map(|seed| {
            let mut game = Game::new(&world(file), seed);
            let mut autopilot = Autopilot::new(&game);
            let turn = |_| (game.clock(), play_turn(&mut game, &mut autopilot));
            (0..50).map(turn).collect::<Vec<_>>()
        });
        let difference = ours.into_iter().zip(theirs).find(|(a, b)| a != b);
        first_differences.extend(difference.map(|((time, _), _)| time));
    }
    // The first draw is where a bomb lands, at 5000 ms.
    assert_eq!(first_differences.into_iter().min(), Some(5250));
}

#[test]
fn it_is_stung_less_than_a_blind_walker() {
    let world = BuiltInWorld::named("there-and-back").unwrap().world();
    let dodging: usize = (0..10).map(|seed| Trial::of(&Bot::Autopilot, &world, seed).stings).sum();
    let blind: usize = (0..10).map(|seed| Trial::of(&Bot::Blind, &world, seed).stings).sum();
    assert!(2 * dodging < blind, "{dodging} against {blind}");
}

#[test]
fn it_goes_a_little_out_of_its_way_for_a_bomb_only_where_there_are_nests() {
    let steps = |corner| {
        Trial::of(&Bot::Autopilot, &world(&format!("level1 = PG8Hx{corner}G4IG4")), 1).steps
    };
    assert_eq!((steps('G'), steps('n')), (9, 11));
}

#[test]
fn it_gets_past_an_insect_that_never_makes_way() {
    let file = "level1 = PGGGnGHxT7xG7\nwaspMoveFrequency = 0\ngardenerEnergy = 200";
    let mut game = Game::new(&world(file), 3);
    game.wait(10_000);
    let mut autopilot = Autopilot::new(&game);
    for _ in 0..400 {
        play_turn(&mut game, &mut autopilot);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn it_wins_with_the_least_energy_that_will_do() {
    for file in ["level1 = P-G-GH\ngardenerEnergy = 1", "level1 = PL-LLH\ngardenerEnergy = 2"] {
        assert!(Trial::of(&Bot::Autopilot, &world(file), 1).is_won, "{file}");
    }
}

#[test]
fn it_takes_over_a_game_that_has_gone_past_the_hedgehog() {
    let mut game = Game::new(&world("level1 = HP>\nlevel2 = <GG"), 1);
    for _ in 0..3 {
        game.step(Heading::Right);
    }
    let mut autopilot = Autopilot::new(&game);
    let choices = [(); 5].map(|()| play_turn(&mut game, &mut autopilot));
    assert_eq!(choices[..4], [Some(Heading::Left); 4]);
    assert_eq!((choices[4], game.status()), (None, Status::Won));
}

#[test]
fn it_stands_still_where_there_is_no_way_to_win() {
    let game = Game::new(&world("level1 = PGTH"), 1);
    assert_eq!(Autopilot::new(&game).choose(&game), None);
}
