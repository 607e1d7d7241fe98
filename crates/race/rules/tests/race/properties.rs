//! What holds in every game, checked on random ones.

use common::{Random, Stream};
use proptest::prelude::*;
use race::{Action, Decision, PlayerCount, Position, Race, SquareSet, Step, Track};
use race::{Event, Group, MOST_TURNS, Rules, Variant};

/// Any variants that go together. A third of the time they are the standard rules.
fn random_rules(random: &mut Random) -> Rules {
    if random.below(3) == 0 {
        return Rules::STANDARD;
    }
    loop {
        let is_chosen =
            |variant: &Variant| random.below(variant.group().variants().count() + 1) == 0;
        let variants: Vec<Variant> = Variant::ALL.into_iter().filter(is_chosen).collect();
        let own = (random.below(3) == 0)
            .then(|| Rules::OPEN_GROUND.filter(|_| random.below(7) == 0).collect());
        if let Ok(rules) = Rules::new(&variants, own) {
            return rules;
        }
    }
}

/// Every state of one random game, each with the number of hedgehogs removed so far.
fn counted_game(players: usize, seed: u64) -> Vec<(Race, usize)> {
    let mut random = Random::new(seed, Stream::Dice);
    let rules = random_rules(&mut random);
    let mut race = Race::new(Position::opening_under(rules, PlayerCount::new(players).unwrap()));
    let (mut states, mut removed) = (vec![(race, 0)], 0);
    while race.position().winner().is_none() && states.len() < 3 * MOST_TURNS {
        let actions: Vec<Action> = match race.decision() {
            Decision::Roll => Track::ALL.map(Action::Roll).into(),
            _ => race.choices().collect(),
        };
        assert!(!actions.is_empty(), "a dead end: {race:?}");
        let action = actions[random.below(actions.len())];
        let is_removal =
            |event: &&Event| matches!(event, Event::Swallowed(_) | Event::Disqualified(_));
        removed += race.events_of(action).iter().filter(is_removal).count();
        race.play(action).unwrap();
        states.push((race, removed));
    }
    let may_stall = rules.has(Variant::Concrete) || rules.has(Variant::Slide);
    assert!(may_stall || race.position().winner().is_some(), "the game does not end: {rules:?}");
    states
}

fn random_game(players: usize, seed: u64) -> Vec<Race> {
    counted_game(players, seed).into_iter().take(1500).map(|(race, _)| race).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn hedgehogs_are_conserved(players in 2..=6usize, seed: u64) {
        for (race, removed) in counted_game(players, seed) {
            let (position, board) = (race.position(), race.position().board());
            let hedgehogs = SquareSet::ALL.flat_map(|square| board.stack(square));
            let indices: Vec<usize> = hedgehogs.map(|hedgehog| hedgehog.index()).collect();
            prop_assert_eq!(std::collections::HashSet::<&usize>::from_iter(&indices).len(), indices.len());
            let all = position.rules().hedgehogs_each() * players;
            prop_assert_eq!(indices.len() + removed < all, position.is_setting_up());
            prop_assert!(indices.len() + removed <= all);
        }
    }

    #[test]
    fn positions_round_trip(players in 2..=6usize, seed: u64) {
        for (race, removed) in counted_game(players, seed).iter().rev().step_by(3).take(500) {
            let (position, rules) = (race.position(), race.position().rules());
            let read = Position::read(&position.to_string(), rules).unwrap();
            let is_ambiguous = *removed > 0 && rules.chosen(Group::Setup).is_some() && read.is_setting_up();
            prop_assert!(read == *position || is_ambiguous, "{position}");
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
        for race in random_game(players, seed).into_iter().step_by(53) {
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
    fn any_text_is_read_or_refused(text in "(players=[0-7] turn=[0-3] )?([a-jé][0-7]=[0-3é]{0,5} ){0,5}\\PC{0,3}", seed: u64) {
        let rules = random_rules(&mut Random::new(seed, Stream::Dice));
        match Position::read(&text, rules) {
            Ok(position) => prop_assert_eq!(Position::read(&position.to_string(), rules), Ok(position)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
