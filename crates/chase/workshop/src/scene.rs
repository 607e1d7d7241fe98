//! A board as one squirrel saw it, for the page to draw.

use chase::Direction;
use grader::{Scene, Topic, WrongAnswer, pair};
use serde::Serialize;

/// A row and a column. What a squirrel names may lie off the board.
type Place = (i64, i64);

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SceneView {
    rows: Vec<String>,
    squirrel: Place,
    /// Where the right move and the chosen one lead.
    expected_move: Option<Place>,
    chosen_move: Option<Place>,
    /// Where the mistake is in finding the closest.
    closest_terrier: Option<Place>,
    named_terrier: Option<Place>,
}

impl SceneView {
    pub(crate) fn of(scene: &Scene, wrong: Option<&WrongAnswer>) -> Self {
        let squirrel = pair(scene.cell);
        let after = |direction: Direction| {
            let (rows, columns) = direction.offset();
            (squirrel.0 + rows as i64, squirrel.1 + columns as i64)
        };
        // The first test asks for no move, so none is marked there.
        let moved = wrong.filter(|wrong| wrong.is_in_a_game || wrong.topic != Topic::Closest);
        let misnamed = wrong.filter(|wrong| wrong.topic == Topic::Closest);
        Self {
            rows: scene.rows.clone(),
            squirrel,
            expected_move: moved.map(|wrong| after(wrong.right_move)),
            chosen_move: moved.map(|wrong| after(wrong.answer.direction)),
            closest_terrier: misnamed.and_then(|wrong| wrong.closest).map(pair),
            named_terrier: misnamed.and_then(|wrong| wrong.answer.closest),
        }
    }
}
