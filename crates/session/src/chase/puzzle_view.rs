//! The open puzzle, and how its player stands with all of them.

use live::{LiveChase, Mark, PuzzleInfo};
use serde::Serialize;

use crate::players::PlayersView;
use crate::profile::Profile;
use crate::spot::Spot;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    number: usize,
    par: usize,
    /// The player's fewest rounds.
    best: Option<usize>,
    /// The puzzle to offer after this one, unless all the others are solved in par.
    next: Option<usize>,
    is_solved: bool,
    /// Each open direction, and where it leads.
    options: Vec<(&'static str, Spot)>,
    players: PlayersView,
    /// How many are solved, in words.
    tally: String,
    all: Vec<PuzzleListing>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PuzzleListing {
    number: usize,
    title: &'static str,
    #[cfg_attr(feature = "typescript", ts(type = "'unsolved' | 'solved' | 'inPar'"))]
    mark: Mark,
    result: Option<String>,
}

impl PuzzleView {
    pub(super) fn of(game: &LiveChase, profile: &Profile) -> Option<Self> {
        let (puzzle, progress) = (game.puzzle_info()?, &profile.puzzles);
        let listing = |&one: &PuzzleInfo| PuzzleListing {
            number: one.number,
            title: one.title,
            mark: progress.mark(one),
            result: progress.tell_mark(one),
        };
        let options = game.options().into_iter().map(|(way, cell)| (way.name(), cell.into()));
        Some(Self {
            number: puzzle.number,
            par: puzzle.par,
            best: progress.best(puzzle),
            next: progress.next_after(puzzle.number),
            is_solved: game.is_solved(),
            options: options.collect(),
            players: PlayersView::of(profile),
            tally: progress.tell(),
            all: PuzzleInfo::all().iter().map(listing).collect(),
        })
    }
}
