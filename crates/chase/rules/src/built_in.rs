//! The boards that ship with the program. The names are the assignment's; the layouts are ours.

use crate::Board;

#[derive(Clone, Copy, Debug)]
pub struct BuiltInBoard {
    /// What to type on the command line.
    pub name: &'static str,
    pub title: &'static str,
    file: &'static str,
}

impl BuiltInBoard {
    /// In rising difficulty.
    pub const ALL: [Self; 4] = [
        Self {
            name: "simple-game",
            title: "Simple Game",
            file: include_str!("../boards/simple-game.txt"),
        },
        Self {
            name: "two-terriers",
            title: "Two Terriers",
            file: include_str!("../boards/two-terriers.txt"),
        },
        Self {
            name: "three-squirrels",
            title: "Three Squirrels",
            file: include_str!("../boards/three-squirrels.txt"),
        },
        Self {
            name: "squirrel-nightmare",
            title: "Squirrel Nightmare",
            file: include_str!("../boards/squirrel-nightmare.txt"),
        },
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|board| board.name.eq_ignore_ascii_case(name))
    }

    pub fn board(self) -> Board {
        Board::read(self.file.as_bytes()).expect("a test reads every built-in board").value
    }
}
