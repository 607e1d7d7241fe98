//! The view of a race's review.

use live::{LiveRace, Wording, tell_rated};
use serde::Serialize;

use super::view::RaceView;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewView {
    players: Vec<FortuneView>,
    /// The costliest first.
    mistakes: Vec<MistakeView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct FortuneView {
    name: String,
    /// At the start, and after each turn.
    chances: Vec<f32>,
    luck: String,
    mistakes: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MistakeView {
    /// Counted from 1.
    turn: usize,
    /// Who made it.
    name: String,
    why: Vec<String>,
    played: DrawnTurnView,
    better: DrawnTurnView,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct DrawnTurnView {
    text: String,
    /// Before the turn, with its steps as advice.
    board: RaceView,
}

impl ReviewView {
    pub(crate) fn of(game: &LiveRace) -> Self {
        let review = game.review();
        let fortune = |player| {
            let history =
                [review.start].into_iter().chain(review.turns.iter().map(|turn| turn.chances));
            let [luck, mistakes] = game.tell_fortune(&review, player);
            FortuneView {
                name: game.name(player),
                chances: history.map(|all| all[player]).collect(),
                luck,
                mistakes,
            }
        };
        let mistakes = game.mistakes(&review).into_iter().map(|(nth, mistake)| {
            let board = RaceView::abridged(&game.before_mistake(mistake), 0, false);
            let [played, better] = [mistake.played(), mistake.best].map(|rated| DrawnTurnView {
                text: tell_rated(mistake, &rated, Wording::Plain),
                board: board.clone().advising(mistake.roll, rated.turn),
            });
            MistakeView {
                turn: nth + 1,
                name: game.name(mistake.mover),
                why: game.tell_why(mistake),
                played,
                better,
            }
        });
        Self {
            players: game.start().players().iter().map(fortune).collect(),
            mistakes: mistakes.collect(),
        }
    }
}
