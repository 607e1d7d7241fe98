//! The options that `grade`, `grade-class` and `new autograder` share.

use std::path::{Path, PathBuf};

use chase::{Board, BuiltInBoard};
use clap::Args;
use common::words::counted;
use coursework::Rubric;
use native::fresh_seed;

use crate::failure::{Failure, Outcome};
use crate::files;

#[derive(Args)]
pub(super) struct RubricOptions {
    /// Fix the seeded cases of test0 to test2
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Leave out test6
    #[arg(long)]
    preliminary: bool,

    /// Play test3 to test6 on the four boards in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) boards: Option<PathBuf>,
}

impl RubricOptions {
    pub(super) fn rubric(&self) -> Outcome<Rubric> {
        let boards = self
            .boards
            .as_deref()
            .map(|folder| own_boards(folder, self.preliminary))
            .transpose()?;
        Ok(Rubric::new(
            self.seed.unwrap_or_else(fresh_seed),
            boards.unwrap_or_default(),
            self.preliminary,
        ))
    }
}

/// Files named like built-in boards replace those. Others fill the places left, in the order of their names.
pub(crate) fn own_boards(
    folder: &Path,
    is_preliminary: bool,
) -> Outcome<[Option<(String, Board)>; 4]> {
    let paths = coursework::entries(folder).map_err(|error| Failure::of_file(folder, error))?;
    let letters =
        |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let place_of = |path: &PathBuf| {
        let name = letters(&path.file_stem()?.to_string_lossy());
        BuiltInBoard::ALL.iter().position(|board| letters(board.name) == name)
    };
    let named: Vec<Option<usize>> = paths.iter().map(place_of).collect();
    let is_whole = paths.len() == 4 || is_preliminary && paths.len() == 3;
    if paths.is_empty() || named.contains(&None) && !is_whole {
        let found = counted(paths.len(), "file");
        let advice = "but needs four boards, or only ones named like simple-game.txt";
        return Err(Failure::of_file(folder, format!("it has {found}, {advice}")));
    }
    let mut boards: [Option<(String, Board)>; 4] = Default::default();
    let mut places_left = (0..boards.len()).filter(|&place| !named.contains(&Some(place)));
    for (path, place) in paths.iter().zip(&named) {
        let board = files::reported(files::load(path, Board::read))?;
        let place = place.or_else(|| places_left.next()).expect("there are at most four");
        if boards[place].replace((board.title, board.value)).is_some() {
            return Err(Failure::of_file(path, "another file is named like the same board"));
        }
    }
    Ok(boards)
}
