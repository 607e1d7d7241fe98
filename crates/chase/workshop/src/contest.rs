//! The student's squirrel beside the built-in ones, on the boards of `hedgerow squirrels contest`.

use chase::{BuiltInBoard, Chase};
use chase_players::Contest;
use live::{Run, Strategy};
use serde::Serialize;

use crate::run::{self, Stop};
use crate::squirrel::Squirrel;

/// Always the same, so that totals can be compared from try to try and between students.
const SEED: u64 = 1;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ContestView {
    Ranked(Ranking),
    Stopped(Stopped),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ranking {
    seed: u64,
    boards: Vec<ContestBoard>,
    /// The best first.
    entrants: Vec<Entrant>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stopped {
    board: ContestBoard,
    stop: Stop,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ContestBoard {
    title: String,
    /// A [`Run`] with no round.
    board: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Entrant {
    place: usize,
    /// The student's has none.
    name: Option<&'static str>,
    score: u64,
    eaten: usize,
    /// On each board.
    scores: Vec<u64>,
}

impl ContestView {
    pub(crate) fn of(squirrel: &mut Squirrel) -> Self {
        let contest = Contest::new(Contest::USUAL_EXTRA_BOARDS, SEED, Chase::DEFAULT_ROUNDS);
        let board = |nth: usize| {
            let built_in = BuiltInBoard::ALL.get(nth).map(|board| board.title.to_owned());
            let title = built_in.unwrap_or_else(|| format!("Contest board {}", nth + 1));
            ContestBoard { board: Run::on(&title, &contest.boards()[nth]).to_text(), title }
        };
        let mut stopped = run::start(squirrel).err().map(|stop| (0, stop));
        let mut scores = Vec::new();
        // The student's goes first, so that a fault spares the others' games.
        let entrants: Vec<_> = [None].into_iter().chain(Strategy::BUILT_IN.map(Some)).collect();
        let standings = contest.rank(&entrants, |entrant, chase| {
            let (name, mut strategy) = (name_of(entrant), entrant.clone());
            while stopped.is_none() && !chase.is_over() {
                match &mut strategy {
                    Some(strategy) => _ = strategy.play_round(chase),
                    None => {
                        stopped =
                            run::play_round(squirrel, chase).err().map(|stop| (scores.len(), stop));
                    }
                }
            }
            scores.push((name, chase.summary().score));
        });
        if let Some((nth, stop)) = stopped {
            return Self::Stopped(Stopped { board: board(nth), stop });
        }
        let entrants = standings.into_iter().map(|standing| {
            let name = name_of(standing.entrant);
            let own = scores.iter().filter(|(whose, _)| *whose == name);
            let scores = own.map(|&(_, score)| score).collect();
            Entrant {
                place: standing.place,
                name,
                score: standing.score,
                eaten: standing.eaten,
                scores,
            }
        });
        let boards = (0..contest.boards().len()).map(board).collect();
        Self::Ranked(Ranking { seed: SEED, boards, entrants: entrants.collect() })
    }
}

fn name_of(entrant: &Option<Strategy>) -> Option<&'static str> {
    entrant.as_ref().map(Strategy::kind)
}
