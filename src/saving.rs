//! Opens the store for a command that plays, and tells the user when it cannot save.

use store::Store;

use crate::output::complain;

pub(crate) fn saving<T>(play: impl FnOnce(Store) -> T) -> T {
    let store = Store::open();
    let at_first = store.trouble();
    let warn = |trouble: &String| complain(format_args!("warning: {trouble}"));
    at_first.iter().for_each(warn);
    let result = play(store.clone());
    store.trouble().filter(|_| at_first.is_none()).iter().for_each(warn);
    result
}
