//! The games of a match that some build of `hedgerow` plays.

use std::error::Error;
use std::process::Command;

use live::{LiveGame, Replay};
use race::{Position, Track, Turn};

/// A position, its roll, and the turn that was made.
pub(crate) type Choice = (Position, Option<Track>, Turn);

/// In the order of their numbers.
pub(crate) fn games(
    program: &str,
    seats: &[&str],
    count: usize,
    seed: usize,
) -> Result<Vec<Vec<Choice>>, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command.args(["hedgehogs", "match", &format!("--games={count}"), &format!("--seed={seed}")]);
    let output =
        command.args(seats).args(["--move-time=0", "--records"]).arg(folder.path()).output()?;
    if !output.stderr.is_empty() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let digits = count.to_string().len();
    (1..=count)
        .map(|number| {
            choices(&std::fs::read(folder.path().join(format!("game-{number:0digits$}.json")))?)
        })
        .collect()
}

fn choices(record: &[u8]) -> Result<Vec<Choice>, Box<dyn Error>> {
    let replay = Replay::read(record).or(Err("a record cannot be read"))?.value;
    let LiveGame::Race(race) = replay.whole() else { return Err("it is no race".into()) };
    let choices = race.turns().into_iter().scan(*race.start(), |position, log| {
        let before = std::mem::replace(position, position.after(log.roll, log.turn)?);
        Some((before, log.roll, log.turn))
    });
    Ok(choices.collect())
}
