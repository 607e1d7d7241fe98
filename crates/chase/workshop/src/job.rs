//! What the page asks for, and what it gets.

use live::{Budget, Run, RunError};
use serde::{Deserialize, Serialize};

use crate::contest::ContestView;
use crate::grade::GradeView;
use crate::python::Python;
use crate::run::RunView;
use crate::squirrel::Squirrel;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Job {
    /// On the board of this [`Run`].
    Run {
        board: String,
    },
    Grade {
        seed: u64,
    },
    Contest,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Finished {
    Run(RunView),
    Grade(GradeView),
    Contest(ContestView),
}

impl Job {
    pub fn run(self, python: Python) -> Result<Finished, RunError> {
        let squirrel = &mut Squirrel::new(python);
        Ok(match self {
            Self::Run { board } => {
                let earlier = Run::read(board.as_bytes(), Budget::RECORD)?;
                Finished::Run(RunView::of(squirrel, earlier.title(), earlier.board()))
            }
            Self::Grade { seed } => Finished::Grade(GradeView::of(squirrel, seed)),
            Self::Contest => Finished::Contest(ContestView::of(squirrel)),
        })
    }
}
