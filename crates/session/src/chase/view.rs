//! The chase's view.

use chase::{BuiltInBoard, Piece};
use live::{LiveChase, Strategy};
use serde::Serialize;

use super::animal::AnimalView;
use super::puzzle_view::PuzzleView;
use crate::profile::Profile;
use crate::spot::Spot;

/// Every view lists everything on the board.
const MOST_PIECES: usize = 12_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "this board has {0} animals, fences and trees, and the page shows at most {MOST_PIECES}; \
     the terminal has no such limit"
)]
pub struct TooManyPieces(usize);

pub(crate) fn check_size(chase: &LiveChase) -> Result<(), TooManyPieces> {
    match chase.board().pieces().cells_where(|&piece| piece != Piece::Empty).count() {
        ..=MOST_PIECES => Ok(()),
        count => Err(TooManyPieces(count)),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChaseView {
    title: String,
    bot: &'static str,
    bots: Vec<&'static str>,
    /// Each built-in board's name and title.
    boards: Vec<(&'static str, &'static str)>,
    width: usize,
    height: usize,
    fences: Vec<Spot>,
    trees: Vec<Spot>,
    squirrels: Vec<AnimalView>,
    terriers: Vec<AnimalView>,
    round: u32,
    limit: u32,
    running: usize,
    safe: usize,
    eaten: usize,
    score: u64,
    is_over: bool,
    news: String,
    /// When an outside bot moves the squirrels.
    report: Option<ReportView>,
    puzzle: Option<PuzzleView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReportView {
    /// In the shown round.
    printed: String,
    has_fault: bool,
    /// In this game.
    faults: usize,
    first_faults_round: Option<u32>,
}

impl ChaseView {
    /// A puzzle needs its player's `profile`.
    pub(crate) fn of(game: &LiveChase, profile: Option<&Profile>) -> Self {
        let (chase, summary) = (game.chase(), game.chase().summary());
        let spots = |kind| {
            chase.scenery().cells_where(move |&piece| piece == kind).map(Spot::from).collect()
        };
        Self {
            title: game.title().to_owned(),
            bot: game.strategy().kind(),
            bots: Strategy::BUILT_IN.each_ref().map(Strategy::kind).into(),
            boards: BuiltInBoard::ALL.map(|board| (board.name, board.title)).into(),
            width: chase.scenery().width(),
            height: chase.scenery().height(),
            fences: spots(Piece::Fence),
            trees: spots(Piece::Tree),
            squirrels: AnimalView::squirrels(game),
            terriers: AnimalView::terriers(chase),
            round: chase.round(),
            limit: chase.limit(),
            running: summary.left,
            safe: summary.safe,
            eaten: summary.eaten,
            score: summary.score,
            is_over: chase.is_over(),
            news: game.news(),
            report: game.has_reports().then(|| ReportView {
                printed: game.report().map(|report| report.printed.clone()).unwrap_or_default(),
                has_fault: game.faults().any(|round| round == chase.round()),
                faults: game.faults().count(),
                first_faults_round: game.faults().next(),
            }),
            puzzle: profile.and_then(|profile| PuzzleView::of(game, profile)),
        }
    }
}
