//! Whether the coach's chances are honest: how often the positions that it rates in each tenth are
//! won, when one level plays itself. The arguments are the level, the players, the games, and any
//! number of rules, such as `standard`, `slide` or `tube+c1,e2`.
//!
//! As in a rollout, the luck of the later rolls is taken off each result. That leaves the mean as
//! it is, and needs far fewer games.

use std::error::Error;

use common::statistics::Z;
use common::{Random, Stream};
use race::{MOST_TURNS, PlayerCount, Position, Rules, Variant};
use race_players::evaluator::Evaluator;
use race_players::{Chances, Computer, coach};
use rayon::prelude::*;

/// Neighbouring positions say much the same. This is coprime to every number of players.
const ONE_POSITION_IN: usize = 7;

/// One game's ratings that fall in one tenth.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    won_less_rated: f64,
}

fn play(level: Computer, mut position: Position, seed: u64) -> [Tally; 10] {
    let [mut dice, mut random] = [Stream::Dice, Stream::Players].map(|it| Random::new(seed, it));
    let mut evaluator = Evaluator::new(position.rules());
    let (mut luck, mut rated) = (Chances::default(), Vec::new());
    for nth in seed as usize..seed as usize + MOST_TURNS {
        if position.winner().is_some() {
            break;
        }
        if nth.is_multiple_of(ONE_POSITION_IN) {
            rated.push((coach::chances(&position), luck));
        }
        let by_roll = evaluator.plain_turns(&position);
        let rolled = dice.below(by_roll.len());
        luck = luck + by_roll[rolled].chances - Chances::mean(by_roll.iter().map(|it| it.chances));
        let roll = position.rolls().nth(rolled).flatten();
        let turn = level.choose_turn(&position, roll, &mut random);
        position = position.after(roll, turn).expect("it is legal");
    }
    let mut tenths = [Tally::default(); 10];
    for (chances, earlier_luck) in rated {
        for player in position.players().iter() {
            let won = f32::from(position.winner() == Some(player)) - (luck - earlier_luck)[player];
            let tenth = &mut tenths[((chances[player] * 10.0) as usize).min(9)];
            tenth.count += 1.0;
            tenth.won_less_rated += f64::from(won - chances[player]);
        }
    }
    tenths
}

fn rules(text: &str) -> Result<Rules, Box<dyn Error>> {
    let (mut variants, mut fields) = (Vec::new(), None);
    for part in text.split('+').filter(|&part| part != "standard") {
        match part.parse() {
            Ok(squares) => fields = Some(squares),
            Err(_) => variants.push(part.parse::<Variant>()?),
        }
    }
    Ok(Rules::new(&variants, fields)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (level, players, games, all_rules) = match &arguments[..] {
        [] => ("expert", "2", "200", &["standard"][..]),
        [level, players, games, rules @ ..] if !rules.is_empty() => {
            (*level, *players, *games, rules)
        }
        _ => {
            return Err(
                "give the level, the number of players, the number of games and the rules".into()
            );
        }
    };
    let (level, players, games) = (level.parse()?, players.parse::<PlayerCount>()?, games.parse()?);
    println!("Won less rated in each tenth, in points, and the worst with its 95% interval");
    for name in all_rules {
        let start = Position::opening_under(rules(name)?, players);
        let games: Vec<_> =
            (0..games).into_par_iter().map(|seed| play(level, start, seed)).collect();
        let gaps = Vec::from_iter((0..10).map(|tenth| gap(&games, tenth)));
        let cells: String = gaps.iter().map(|(gap, _)| format!("{gap:>+5.1}")).collect();
        let worst = gaps.iter().max_by(|one, other| one.0.abs().total_cmp(&other.0.abs()));
        let (gap, reach) = worst.expect("there are ten");
        println!("{cells}   {gap:+.1} ± {reach:.1}  {name}");
    }
    Ok(())
}

/// The interval treats games as the samples, because one game's positions share their outcome.
fn gap(games: &[[Tally; 10]], tenth: usize) -> (f64, f64) {
    let total = |part: &dyn Fn(Tally) -> f64| games.iter().map(|it| part(it[tenth])).sum::<f64>();
    let count = total(&|tally| tally.count);
    let gap = total(&|tally| tally.won_less_rated) / count;
    let spread = total(&|tally| (tally.won_less_rated - gap * tally.count).powi(2));
    (100.0 * gap, 100.0 * Z * spread.sqrt() / count)
}
