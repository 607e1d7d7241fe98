//! One game of the student's squirrel, up to its first fault.

use chase::{Board, Chase, Direction};
use common::words::counted;
use live::{Answer, Report, Run};
use serde::Serialize;

use crate::fault::Fault;
use crate::squirrel::Squirrel;

/// Of a round with many squirrels.
const MOST_PRINTED_LINES: usize = 300;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RunView {
    /// A [`Run`], for the session to show.
    run: String,
    stop: Option<Stop>,
}

/// The round of a fault is not played, since its answer is missing.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Stop {
    /// The round and the squirrel, in words.
    place: String,
    /// Its place in the moving order, if the program got as far as a move.
    squirrel: Option<usize>,
    fault: Box<Fault>,
}

impl RunView {
    pub(crate) fn of(squirrel: &mut Squirrel, title: &str, board: &Board) -> Self {
        let (mut run, mut chase) =
            (Run::on(title, board), Chase::new(board, Chase::DEFAULT_ROUNDS));
        let played = start(squirrel).and_then(|()| {
            while !chase.is_over() {
                let report = play_round(squirrel, &mut chase)?;
                run.add_round(&chase, report);
            }
            Ok(())
        });
        Self { run: run.to_text(), stop: played.err() }
    }
}

pub(crate) fn start(squirrel: &mut Squirrel) -> Result<(), Stop> {
    let place = "Before round 1, as Python read your file".to_owned();
    squirrel.start().map_err(|fault| Stop { place, squirrel: None, fault })
}

/// After a fault, `chase` is of no further use.
pub(crate) fn play_round(squirrel: &mut Squirrel, chase: &mut Chase) -> Result<Report, Stop> {
    let (mut answers, mut printed, mut stop) = (Vec::new(), Vec::new(), None);
    let has_company = chase.summary().left > 1;
    chase.play_round(|sight| {
        if stop.is_some() {
            return Direction::Stay;
        }
        let (round, row, column) = (sight.chase.round(), sight.cell.row, sight.cell.column);
        let mut all = sight.chase.squirrels().iter();
        let nth = all.position(|one| one.running_at() == Some(sight.cell)).expect("it is running");
        let who = format!("squirrel {} at row {row}, column {column}", nth + 1);
        match squirrel.choose(sight, &[]) {
            Ok(answer) => {
                let lines = squirrel.take_printed();
                printed.extend((has_company && !lines.is_empty()).then(|| format!("── {who}")));
                printed.extend(lines);
                let named = answer.closest.map(|(row, column)| Answer::Named(row, column));
                answers.push(named.unwrap_or(Answer::Unnamed));
                answer.direction
            }
            Err(fault) => {
                let place = format!("In round {round}, {who}");
                stop = Some(Stop { place, squirrel: Some(nth), fault });
                Direction::Stay
            }
        }
    });
    if printed.len() > MOST_PRINTED_LINES {
        let rest = printed.drain(MOST_PRINTED_LINES..).count();
        printed.push(format!("… and {} in this round", counted(rest, "more line")));
    }
    stop.map_or(Ok(Report { answers, printed: printed.join("\n") }), Err)
}
