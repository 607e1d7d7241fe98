//! Whether the coach's chances are honest: how often the positions that it rates in each tenth are
//! won, when one level plays itself. The arguments are the level, the players and the games.

use std::error::Error;
use std::sync::Mutex;

use race::{PlayerCount, PlayerCountError};
use race_players::{Computer, Game, Match, coach};
use rayon::prelude::*;

/// Neighbouring positions say much the same. This is coprime to every number of players.
const ONE_POSITION_IN: usize = 7;

/// One game's ratings that fall in one tenth.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    rated: f64,
    won: f64,
}

fn tally(game: Game<'_>, offset: usize) -> [Tally; 10] {
    let mut tenths = [Tally::default(); 10];
    let mut position = *game.start;
    for (nth, &(roll, turn)) in game.turns.iter().enumerate() {
        if (nth + offset).is_multiple_of(ONE_POSITION_IN) {
            let chances = coach::chances(&position);
            for player in position.players().iter() {
                let tenth = &mut tenths[((chances[player] * 10.0) as usize).min(9)];
                tenth.count += 1.0;
                tenth.rated += f64::from(chances[player]);
                tenth.won += f64::from(Some(player) == game.end.winner());
            }
        }
        position = position.after(roll, turn).expect("a match plays by the rules");
    }
    tenths
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let (level, players, games) = match &arguments[..] {
        [] => ("expert", "2", "2000"),
        [level, players, games] => (&level[..], &players[..], &games[..]),
        _ => return Err("give the level, the number of players and the number of games".into()),
    };
    let level = level.parse::<Computer>()?;
    let players: PlayerCount = players.parse()?;
    let tallies = Mutex::new(Vec::new());
    // A match for each game, as a longer one would repeat each game with the seats rotated.
    (0..games.parse()?).into_par_iter().try_for_each(|seed| {
        Match::new(vec![level; players.get()], 1, seed)?
            .play_watched(|game| {
                let tenths = tally(game, seed as usize);
                tallies.lock().expect("no thread fails").push(tenths);
                Ok::<(), PlayerCountError>(())
            })
            .map(drop)
    })?;
    report(&tallies.into_inner()?);
    Ok(())
}

/// The interval treats games as the samples, because one game's positions share their outcome.
fn report(games: &[[Tally; 10]]) {
    println!("Tenth  Ratings  Rated    Won  Won less rated, with its 95% interval");
    for tenth in 0..10 {
        let total =
            |part: &dyn Fn(Tally) -> f64| games.iter().map(|it| part(it[tenth])).sum::<f64>();
        let count = total(&|tally| tally.count);
        let (rated, won) = (total(&|tally| tally.rated) / count, total(&|tally| tally.won) / count);
        let spread =
            total(&|tally| (tally.won - tally.rated - (won - rated) * tally.count).powi(2));
        let [rated, won, reach] = [rated, won, 1.96 * spread.sqrt() / count].map(|it| 100.0 * it);
        let gap = won - rated;
        println!("{:>5} {count:>8} {rated:>5.1}% {won:>5.1}%  {gap:+.1} ± {reach:.1}", tenth + 1);
    }
}
