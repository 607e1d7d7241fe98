//! Sorts a file's entries by their keys.

use std::collections::BTreeMap;
use std::fmt;

use common::text::quoted;
use common::{FindingId, Report, Severity};

use super::edition;
use super::key::{self, Key};
use super::properties::{Entry, entries, span_of};
use super::runs::is_map_character;

pub(super) type Entries = BTreeMap<Key, Entry>;

/// The last entry for each known key, or `None` for a file of another game.
pub(super) fn sort(text: &str, report: &mut Report) -> Option<Entries> {
    if let Some(entry) = entries(text).find(|entry| edition::marks_2023(&entry.key())) {
        let message = format!(
            "{} marks a world of the 2023 edition, which is a different game; the 2024 and 2025 \
             editions can be played",
            entry.key()
        );
        report.error(message, entry.key_span());
        return None;
    }

    let mut known = Entries::new();
    let mut previous = None;
    for entry in entries(text) {
        let name = entry.key();
        warn_of_joined_lines(&entry, &name, report);
        match (Key::named(&name), previous) {
            (Some(key), _) => {
                let span = entry.key_span();
                if known.insert(key, entry).is_some() {
                    report.warning(format!("{key} is given twice; the last one counts"), span);
                }
                previous = Some(key);
            }
            (None, Some(Key::Level(level))) if is_all_map(&entry) => {
                let message = format!(
                    "this line looks like more of level {level}: is a \\ missing at the end of \
                     the line before?"
                );
                report.error(message, span_of(entry.whole()));
            }
            (None, _) => {
                // Lazy, since the search is slow and a file may have a million such lines.
                let message = fmt::from_fn(|f| {
                    write!(f, "unknown key {} is ignored; ", quoted(&name))?;
                    match Key::nearest_to(&name) {
                        Some(nearest) => write!(f, "the nearest known key is {nearest}"),
                        None => write!(f, "no known key is like it"),
                    }
                });
                let id = FindingId::new("unknown-key").with(&name);
                report.recurring(Severity::Warning, id, message, entry.key_span());
            }
        }
    }
    Some(known)
}

/// A `\` may join a line by accident, and the game would then ignore that line without a word.
fn warn_of_joined_lines(entry: &Entry, name: &str, report: &mut Report) {
    // In a map or a number, a line that does not belong there is an error.
    let is_checked = Key::named(name).is_some_and(|key| key != Key::Compression);
    for line in entry.doubtful_lines.iter().filter(|line| line.starts_with_key || !is_checked) {
        let message = fmt::from_fn(|f| {
            let name = quoted(name);
            write!(f, "this line is read as more of {name}, because the line before ends in \\")
        });
        report.warning(message, line.span.clone());
    }
}

pub(super) fn has_a_known_one(text: &str) -> bool {
    entries(text).any(|entry| key::is_known(&entry.key()))
}

/// The entries that `sort` leaves out.
pub(super) fn unknown(text: &str) -> impl Iterator<Item = Entry> {
    entries(text).filter(|entry| Key::named(&entry.key()).is_none())
}

fn is_all_map(entry: &Entry) -> bool {
    entry.whole().iter().all(|letter| is_map_character(letter.value))
}
