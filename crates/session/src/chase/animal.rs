//! Each animal of a chase, with the reason for its last move.

use chase::{Chase, Fate, Intent, Squirrel, Terrier};
use common::Cell;
use live::{Answer, LiveChase, OUTSIDE, tell_intent, tell_unreported_move};
use serde::Serialize;

use crate::spot::Spot;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AnimalView {
    at: Spot,
    state: AnimalState,
    intent: Option<IntentView>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum AnimalState {
    Running,
    Hiding,
    Safe,
    Eaten,
    Munching,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct IntentView {
    from: Spot,
    /// The enemy that it took for the closest.
    closest: Option<Spot>,
    /// Whether an outside bot named the wrong one, or gave no usable answer.
    is_wrong: bool,
    /// The closest, when the bot named another.
    missed: Option<Spot>,
    dx: isize,
    dy: isize,
    why: String,
}

impl AnimalView {
    pub(super) fn squirrels(game: &LiveChase) -> Vec<Self> {
        let chase = game.chase();
        let mut answers = game.report().into_iter().flat_map(|report| &report.answers);
        let view = |&Squirrel { cell, fate, intent }: &Squirrel| {
            let state = match fate {
                Fate::Running if chase.hides(cell) => AnimalState::Hiding,
                Fate::Running => AnimalState::Running,
                Fate::Safe { .. } => AnimalState::Safe,
                Fate::Eaten { .. } => AnimalState::Eaten,
            };
            let intent = intent.map(|intent| match answers.next() {
                Some(answer) => IntentView::answered(answer, intent, cell, chase),
                None if game.strategy().kind() == OUTSIDE => {
                    IntentView::new(intent, None, tell_unreported_move(intent, cell))
                }
                None => IntentView::seen(intent, cell, "terrier"),
            });
            Self { at: cell.into(), state, intent }
        };
        chase.squirrels().iter().map(view).collect()
    }

    pub(super) fn terriers(chase: &Chase) -> Vec<Self> {
        let view = |&Terrier { cell, munching, intent }: &Terrier| Self {
            at: cell.into(),
            state: if munching { AnimalState::Munching } else { AnimalState::Running },
            intent: intent.map(|intent| IntentView::seen(intent, cell, "squirrel")),
        };
        chase.terriers().iter().map(view).collect()
    }
}

impl IntentView {
    fn new(intent: Intent, closest: Option<Cell>, why: String) -> Self {
        let ((dy, dx), closest) = (intent.direction.offset(), closest.map(Spot::from));
        Self { from: intent.from.into(), closest, is_wrong: false, missed: None, dx, dy, why }
    }

    /// Of an animal that goes by what the engine sees.
    fn seen(intent: Intent, cell: Cell, enemy: &str) -> Self {
        Self::new(intent, intent.closest, tell_intent(intent, cell, enemy))
    }

    fn answered(answer: &Answer, intent: Intent, cell: Cell, chase: &Chase) -> Self {
        let named = answer.named_cell().filter(|&named| chase.scenery().contains(named));
        let is_wrong = answer.is_wrong(intent);
        let missed = intent.closest.filter(|_| is_wrong && matches!(answer, Answer::Named(..)));
        let why = answer.tell(intent, cell, chase);
        Self { is_wrong, missed: missed.map(Spot::from), ..Self::new(intent, named, why) }
    }
}
