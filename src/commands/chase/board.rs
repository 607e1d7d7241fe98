//! `hedgerow squirrels check` and `hedgerow squirrels export`

use chase::{Board, Piece};
use common::words::{counted, listed};
use serde::Serialize;

use crate::failure::Outcome;
use crate::output::Output;

#[derive(Serialize)]
struct Census {
    height: usize,
    width: usize,
    squirrels: usize,
    terriers: usize,
    trees: usize,
    fences: usize,
    /// The squirrel that plays without a `--bot`.
    bot: &'static str,
}

impl Census {
    fn of(board: &Board) -> Self {
        let pieces = board.pieces();
        Self {
            height: pieces.height(),
            width: pieces.width(),
            squirrels: board.count(Piece::Squirrel),
            terriers: board.count(Piece::Terrier),
            trees: board.count(Piece::Tree),
            fences: board.count(Piece::Fence),
            bot: board.default_instinct().name(),
        }
    }

    fn in_words(&self) -> String {
        let pieces = [
            counted(self.squirrels, "squirrel"),
            counted(self.terriers, "terrier"),
            counted(self.trees, "tree"),
            counted(self.fences, "fence"),
        ];
        format!(
            "{} of {}, with {}.\nWithout --bot, its squirrel is {}.",
            counted(self.height, "row"),
            self.width,
            listed(pieces, "and"),
            self.bot
        )
    }
}

pub(super) fn check(board: &Board, json: bool) -> Outcome {
    let census = Census::of(board);
    Output::with(|output| if json { output.json(&census) } else { output.line(census.in_words()) })
}

pub(super) fn export(board: &Board) -> Outcome {
    Output::with(|output| output.line(board.to_string().trim_end()))
}
