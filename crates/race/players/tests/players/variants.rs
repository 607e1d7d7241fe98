//! The evaluator's strength under each variant, and on rules that it was not trained on.

use common::{Random, Stream};
use race::{Position, Race, Track, Turn};
use race_players::evaluator::Evaluator;
use race_players::{Computer, Entrant, Match};

use crate::support::rules;

const GAMES: u64 = 200;

#[derive(Clone)]
enum Racer {
    /// The evaluator's first choice. Looking ahead would add a few points, and take far longer.
    Plain,
    Greedy,
}

impl Entrant for Racer {
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Option<Turn> {
        let Self::Plain = self else { return Computer::Greedy.play_turn(race, roll, random) };
        let best = Evaluator::new(race.position().rules()).ranked(race.position(), roll, 0)[0];
        *race = Race::new(best.after);
        Some(best.turn)
    }
}

fn check(least_percents: &[(&str, u64)]) {
    let shortfall = |&(name, least): &(&str, u64)| {
        let contest = Match::new(vec![Racer::Plain, Racer::Greedy], GAMES, 1).unwrap();
        let score = contest.under(rules(name), None).play();
        let percent = 100 * score.wins(0) / GAMES;
        (percent < least || score.unfinished > 1)
            .then(|| format!("{name}: {percent}%, {} unfinished", score.unfinished))
    };
    assert_eq!(Vec::from_iter(least_percents.iter().filter_map(shortfall)), [""; 0]);
}

#[test]
fn it_outplays_greedy_under_each_variant() {
    let least = [
        ("", 85),
        ("placed", 85),
        ("rolled-start", 85),
        ("backwards", 85),
        ("ur", 77),
        ("trampoline", 81),
        ("shallow", 83),
        ("concrete", 78),
        ("slide", 85),
        ("black-hole", 69),
        ("tube", 83),
        ("anarcho", 92),
        ("forward-first", 90),
        ("two-win", 79),
        ("three-hedgehogs", 79),
        ("doping", 90),
        ("lazy", 85),
    ];
    assert!(
        race::Variant::ALL
            .iter()
            .all(|variant| least.iter().any(|(name, _)| *name == variant.name()))
    );
    check(&least);
}

#[test]
fn it_outplays_greedy_on_mixes_and_fields_that_it_never_saw() {
    check(&[
        ("trampoline anarcho", 63),
        ("slide two-win", 76),
        ("concrete tube", 77),
        ("c1,e2,f5,b6,g3", 80),
    ]);
}

#[test]
fn no_level_waits_when_the_rival_could_wait_for_ever() {
    let turns = |name, stacks, roll| {
        let position = Position::read(&format!("players=2 turn=1 {stacks}"), rules(name)).unwrap();
        let mut random = Random::new(1, Stream::Players);
        let levels = [Computer::Hard, Computer::Expert].into_iter().cycle().take(20);
        levels.map(move |level| level.choose_turn(&position, Track::numbered(roll), &mut random))
    };
    // Everybody stands before a wall, and the rival would be away at once if uncovered.
    assert!(turns("concrete", "b5=111 c1=221 i1=22", 3).all(|turn| turn != Turn::default()));
    // The only free hedgehog is the rival's, and could be stepped off the rolled track.
    assert!(turns("anarcho", "a2=2 d1=1111 h6=222", 2).all(Turn::advances));
}
