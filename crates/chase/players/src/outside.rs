//! What a chase needs of a squirrel that is somebody else's program.

use std::error::Error;
use std::fmt::Debug;
use std::sync::Arc;

use chase::Chase;

/// The row and column that a squirrel gave for the closest terrier, if it gave any, or its fault.
pub type NamedTerrier = Result<Option<(i64, i64)>, Box<dyn Error>>;

pub trait OutsideSquirrel: Debug + Send + Sync {
    /// What it calls itself.
    fn own_name(&self) -> &str;

    /// The same program for another game, as it is on disk when that game first asks it.
    fn restarted(&self) -> Arc<dyn OutsideSquirrel>;

    /// Gives what it said for each running squirrel. After a fault, that squirrel stays.
    fn play_next_round(&self, chase: &mut Chase) -> Vec<NamedTerrier>;

    /// What it has printed since this was last called.
    fn take_output(&self) -> String;

    fn fault_count(&self) -> u64;

    /// One line on its faults so far, if it has any.
    fn tell_faults(&self) -> Option<String>;
}
