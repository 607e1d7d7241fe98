//! Opens the store for a command that plays, and tells the user when it cannot save.

use std::fmt::Display;

use session::{Storage, Trouble};
use store::Store;

use crate::stderr::complain;

/// Warns before `play`, or else afterwards, when the full screen has gone.
pub(crate) fn saving<T>(play: impl FnOnce(Store) -> T) -> T {
    let store = Store::open();
    let warn_of_failure = || store.failure().map(|failure| warn(&Trouble::NotSaving(failure)));
    let warned = warn_of_failure();
    let result = play(store.clone());
    warned.or_else(warn_of_failure);
    result
}

pub(crate) fn warn(problem: &dyn Display) {
    complain(format_args!("warning: {problem}"));
}
