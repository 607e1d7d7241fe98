//! This build's evaluator against the `expert` of another build of `hedgerow`: its share of the
//! wins with the luck taken out, and how many times as many games it plays in a second.
//!
//! The arguments are that program, the number of players, the games, and any of `0` and `1`, which
//! are how many turns this side looks ahead, and `expert`. It takes its seat as an outside bot.

mod played;

use std::error::Error;
use std::io;
use std::process::Command;
use std::time::Instant;

use common::statistics::mean_interval;
use common::{Random, Stream};
use race::{PlayerCount, Position, Track, Turn};
use race_players::evaluator::Evaluator;
use race_players::{Chances, Computer};
use rayon::prelude::*;

use self::played::Choice;

const TIMED_GAMES: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let (program, players, games, ways) = match &arguments[..] {
        [word, way] if word == "bot" => return answer_requests(way),
        [program, players, games, ways @ ..] => {
            (program, players.parse::<PlayerCount>()?, games.parse()?, ways)
        }
        _ => {
            return Err(
                "give the other build, the number of players, the games and the ways to play"
                    .into(),
            );
        }
    };
    for way in ways {
        let bot = format!("cmd:'{}' bot {way}", std::env::current_exe()?.display());
        let mut seats = vec!["expert"; players.get()];
        seats[0] = &bot;
        let games = played::games(program, &seats, games, 1)?;
        let results: Vec<f64> =
            games.par_iter().enumerate().map(|(nth, game)| result_less_luck(nth, game)).collect();
        let (low, high) = mean_interval(&results).ok_or("that is too few games")?;
        let speed = seconds_of_the_other(program, players)? / own_seconds(way, players);
        println!(
            "{way}: wins {:.1}% ± {:.1}, and plays {speed:.1} times as many games a second",
            50.0 * (low + high),
            50.0 * (high - low)
        );
    }
    Ok(())
}

fn choose(way: &str, position: &Position, roll: Option<Track>) -> Turn {
    match way.parse() {
        Ok(depth) => Evaluator::new(position.rules()).ranked(position, roll, depth)[0].turn,
        Err(_) => {
            Computer::Expert.choose_turn(position, roll, &mut Random::new(0, Stream::Players))
        }
    }
}

fn answer_requests(way: &str) -> Result<(), Box<dyn Error>> {
    let (mut position, mut roll) = (Position::opening(PlayerCount::ALL[0]), None);
    for line in io::stdin().lines() {
        match line?.split_once(' ') {
            Some(("hedgerow", _)) => println!("ready"),
            Some(("position", text)) => position = text.parse()?,
            Some(("roll", text)) => roll = Some(text.parse()?),
            Some(("go", _)) => println!("{}", choose(way, &position, roll)),
            _ => {}
        }
    }
    Ok(())
}

/// For the first seat, which moves one place back in the order with each game.
fn result_less_luck(nth: usize, game: &[Choice]) -> f64 {
    let (last, roll, turn) = game[game.len() - 1];
    let (mut evaluator, count) = (Evaluator::new(last.rules()), last.players().get());
    let mut result = evaluator.chances(&last.after(roll, turn).expect("it was legal"));
    for (position, roll, _) in game {
        let by_roll = evaluator.plain_turns(position);
        let mean = Chances::mean(by_roll.iter().map(|best| best.chances));
        result = result - (by_roll[roll.map_or(0, Track::index)].chances - mean);
    }
    result[last.players().iter().nth((count - nth % count) % count).expect("it has a seat")].into()
}

fn seconds_of_the_other(program: &str, players: PlayerCount) -> io::Result<f64> {
    let (mut command, start) = (Command::new(program), Instant::now());
    command.args([
        "hedgehogs",
        "match",
        "--threads=1",
        "--seed=1",
        &format!("--games={TIMED_GAMES}"),
    ]);
    command.args(vec!["expert"; players.get()]).output()?;
    Ok(start.elapsed().as_secs_f64())
}

fn own_seconds(way: &str, players: PlayerCount) -> f64 {
    let (mut dice, start) = (Random::new(1, Stream::Dice), Instant::now());
    for _ in 0..TIMED_GAMES {
        let mut position = Position::opening(players);
        while position.winner().is_none() {
            let roll = Some(Track::ALL[dice.below(Track::ALL.len())]);
            position = position.after(roll, choose(way, &position, roll)).expect("it is legal");
        }
    }
    start.elapsed().as_secs_f64()
}
