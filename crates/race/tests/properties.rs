//! What holds in every game, checked on random ones.

use ground::{Random, Stream};
use proptest::prelude::*;
use race::{Action, Decision, PlayerCount, Position, Race, SquareSet, Step, Track};

/// Every state of one random game, to its end.
fn random_game(players: usize, seed: u64) -> Vec<Race> {
    let mut random = Random::new(seed, Stream::Dice);
    let mut race = Race::new(Position::opening(PlayerCount::new(players).unwrap()));
    let mut states = vec![race];
    while race.position().winner().is_none() {
        let actions: Vec<Action> = match race.decision() {
            Decision::Roll => Track::ALL.map(Action::Roll).into(),
            _ => race.choices().collect(),
        };
        race.play(actions[random.below(actions.len())]).unwrap();
        states.push(race);
        assert!(states.len() < 10_000, "the game does not end");
    }
    states
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn hedgehogs_are_conserved(players in 2..=6usize, seed: u64) {
        for race in random_game(players, seed) {
            let board = race.position().board();
            let hedgehogs = SquareSet::ALL.flat_map(|square| board.stack(square));
            let mut indices: Vec<usize> = hedgehogs.map(|hedgehog| hedgehog.index()).collect();
            indices.sort();
            prop_assert_eq!(indices, Vec::from_iter(0..4 * players));
        }
    }

    #[test]
    fn positions_round_trip(players in 2..=6usize, seed: u64) {
        for race in random_game(players, seed).iter().rev().step_by(3) {
            prop_assert_eq!(race.position().to_string().parse(), Ok(*race.position()));
        }
    }

    #[test]
    fn skipping_steps_agrees_with_listing_them(players in 2..=6usize, seed: u64) {
        for race in random_game(players, seed) {
            let listed: Vec<Step> = race.steps().collect();
            for skip in 0..=listed.len() {
                let mut steps = race.steps();
                let rest: Vec<Step> = steps.nth(skip).into_iter().chain(steps).collect();
                prop_assert_eq!(&rest[..], &listed[skip..]);
            }
        }
    }

    #[test]
    fn the_checker_accepts_exactly_the_generated_choices(players in 2..=6usize, seed: u64) {
        for race in random_game(players, seed).into_iter().step_by(17) {
            let choices: Vec<Action> = race.choices().collect();
            let steps = SquareSet::ALL.flat_map(|from| SquareSet::ALL.map(move |to| Step { from, to }));
            for action in steps.map(Action::Step).chain([Action::Pass]) {
                prop_assert_eq!({ race }.play(action).is_ok(), choices.contains(&action));
            }
        }
    }
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused(text in "(players=[0-7] turn=[0-3] )?([a-jé][0-7]=[0-3é]{0,5} ){0,5}\\PC{0,3}") {
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
