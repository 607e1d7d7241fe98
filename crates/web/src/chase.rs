//! The chase's view.

use live::{Brain, LiveChase, LiveGame, tell_intent};
use serde::Serialize;
use squirrels::{BuiltInBoard, Chase, Fate, Intent, Piece};

use crate::message::Spot;

/// Plays rounds in advance, so that the page can scrub to them. An outside bot may be slow.
pub(crate) fn look_ahead(chase: &mut LiveChase) {
    chase.look_ahead(if chase.brain().bot().is_some() { 1 } else { Chase::DEFAULT_ROUNDS });
}

/// Every view lists everything on the board.
const MOST_PIECES: usize = 12_000;

pub(crate) fn check_size(game: &LiveGame) -> Result<(), String> {
    let LiveGame::Chase(chase) = game else { return Ok(()) };
    match chase.board().pieces().cells_where(|&piece| piece != Piece::Empty).count() {
        ..=MOST_PIECES => Ok(()),
        count => Err(format!(
            "this board has {count} animals, fences and trees, and the page shows at most {MOST_PIECES}; \
             the terminal has no such limit"
        )),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChaseView {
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
    /// An outside bot's faults, and the first of them in full.
    complaint: Option<(String, String)>,
    /// The titles of the puzzles.
    puzzles: Vec<&'static str>,
    puzzle: Option<PuzzleView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    number: usize,
    par: usize,
    has_next: bool,
    is_solved: bool,
    /// Each open direction, and where it leads.
    options: Vec<(&'static str, Spot)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnimalView {
    at: Spot,
    state: AnimalState,
    intent: Option<IntentView>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum AnimalState {
    Running,
    Hiding,
    Safe,
    Eaten,
    Munching,
}

/// An animal's last move and the reason for it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct IntentView {
    from: Spot,
    closest: Option<Spot>,
    dx: isize,
    dy: isize,
    why: String,
}

impl ChaseView {
    pub(crate) fn of(game: &LiveChase) -> Self {
        let (chase, summary) = (game.chase(), game.chase().summary());
        let spots = |kind| {
            chase.scenery().cells_where(move |&piece| piece == kind).map(Spot::from).collect()
        };
        let squirrels = chase.squirrels().iter().map(|squirrel| {
            let state = match squirrel.fate {
                Fate::Running if chase.hides(squirrel.cell) => AnimalState::Hiding,
                Fate::Running => AnimalState::Running,
                Fate::Safe { .. } => AnimalState::Safe,
                Fate::Eaten { .. } => AnimalState::Eaten,
            };
            AnimalView::of(squirrel.cell, state, squirrel.intent, "terrier")
        });
        let terriers = chase.terriers().iter().map(|terrier| {
            let state = if terrier.munching { AnimalState::Munching } else { AnimalState::Running };
            AnimalView::of(terrier.cell, state, terrier.intent, "squirrel")
        });
        Self {
            title: game.title().to_owned(),
            bot: game.brain().kind(),
            bots: Brain::BUILT_IN.each_ref().map(Brain::kind).into(),
            boards: BuiltInBoard::ALL.map(|board| (board.name, board.title)).into(),
            width: chase.scenery().width(),
            height: chase.scenery().height(),
            fences: spots(Piece::Fence),
            trees: spots(Piece::Tree),
            squirrels: squirrels.collect(),
            terriers: terriers.collect(),
            round: chase.round(),
            limit: chase.limit(),
            running: summary.left,
            safe: summary.safe,
            eaten: summary.eaten,
            score: summary.score,
            is_over: chase.is_over(),
            news: game.news(),
            complaint: game
                .brain()
                .bot()
                .and_then(|bot| Some((bot.complaint()?, bot.first_fault()?.to_string()))),
            puzzles: LiveChase::puzzle_titles(),
            puzzle: game.challenge().map(|challenge| PuzzleView {
                number: challenge.number,
                par: challenge.par,
                has_next: challenge.number < LiveChase::puzzle_titles().len(),
                is_solved: game.is_solved(),
                options: game
                    .options()
                    .into_iter()
                    .map(|(way, cell)| (way.name(), cell.into()))
                    .collect(),
            }),
        }
    }
}

impl AnimalView {
    fn of(cell: ground::Cell, state: AnimalState, intent: Option<Intent>, enemy: &str) -> Self {
        let intent = intent.map(|intent| {
            let (dy, dx) = intent.direction.offset();
            let why = tell_intent(intent, cell, enemy);
            IntentView {
                from: intent.from.into(),
                closest: intent.closest.map(Spot::from),
                dx,
                dy,
                why,
            }
        });
        Self { at: cell.into(), state, intent }
    }
}
