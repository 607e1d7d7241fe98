//! The programs that can play a garden.

use std::fmt::Debug;
use std::str::FromStr;
use std::sync::Arc;

use common::text::quoted;
use common::words::listed;
use garden::{Game, Heading};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bot {
    Autopilot,
    Blind,
    Outside(Arc<dyn OutsideGardener>),
}

/// What a garden needs of a gardener that is somebody else's program.
pub trait OutsideGardener: Debug + Send + Sync {
    /// What it calls itself.
    fn own_name(&self) -> &str;

    /// The same program for another game, as it is on disk when that game first asks it.
    fn restarted(&self) -> Arc<dyn OutsideGardener>;

    fn begin_game(&self);

    /// `None` to wait. The game stops when its clock shows `time_limit`.
    fn choose_step(&self, game: &Game, time_limit: u64) -> Result<Option<Heading>, Fault>;

    fn end_game(&self, game: &Game);

    /// What it has printed since this was last called.
    fn take_output(&self) -> String;

    fn fault_count(&self) -> u64;

    /// One line on its faults so far, if it has any.
    fn tell_faults(&self) -> Option<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Late,
    Other,
}

/// Two are equal when they are one process.
impl PartialEq for dyn OutsideGardener {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

impl Eq for dyn OutsideGardener {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no bot {}; the gardeners are {}",
    quoted(.0),
    listed(Bot::BUILT_IN.each_ref().map(Bot::name), "and")
)]
pub struct UnknownBot(String);

impl Bot {
    pub const BUILT_IN: [Self; 2] = [Self::Autopilot, Self::Blind];

    pub fn name(&self) -> &str {
        match self {
            Self::Autopilot => "autopilot",
            Self::Blind => "blind",
            Self::Outside(program) => program.own_name(),
        }
    }

    pub fn outside(&self) -> Option<&dyn OutsideGardener> {
        if let Self::Outside(program) = self { Some(&**program) } else { None }
    }

    /// The same for another game. An outside bot's program is started again for it.
    #[must_use]
    pub fn afresh(&self) -> Self {
        self.outside().map_or_else(|| self.clone(), |program| Self::Outside(program.restarted()))
    }

    pub fn fault_count(&self) -> u64 {
        self.outside().map_or(0, OutsideGardener::fault_count)
    }
}

/// Reads the name of a built-in gardener.
impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let named = Self::BUILT_IN.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| UnknownBot(name.to_owned()))
    }
}
