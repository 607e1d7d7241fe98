//! `hedgerow garden list` and `hedgerow squirrels list`

use crate::failure::Outcome;
use crate::output::Output;

/// Each entry is a name and a title.
pub(super) fn list(entries: &[(&str, &str)], json: bool) -> Outcome {
    Output::with(|output| match json {
        true => output.json(&entries.iter().map(|(name, _)| name).collect::<Vec<_>>()),
        false => entries
            .iter()
            .try_for_each(|(name, title)| output.line(format_args!("{name:<20}{title}"))),
    })
}
