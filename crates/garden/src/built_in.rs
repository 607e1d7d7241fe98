//! The worlds that ship with the program.

use crate::World;

#[derive(Clone, Copy, Debug)]
pub struct BuiltInWorld {
    /// What to type on the command line.
    pub name: &'static str,
    pub title: &'static str,
    file: &'static str,
}

impl BuiltInWorld {
    pub const DEFAULT: Self = Self {
        name: "default",
        title: "Three Gardens",
        file: include_str!("../worlds/default.properties"),
    };

    pub const ALL: [Self; 1] = [Self::DEFAULT];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|world| world.name.eq_ignore_ascii_case(name))
    }

    pub fn world(self) -> World {
        World::read(self.file.as_bytes()).expect("a test reads every built-in world").value
    }
}
