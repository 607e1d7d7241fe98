//! Sorts a file's entries by their keys.

use std::collections::BTreeMap;
use std::fmt;

use common::Report;
use common::text::quoted;

use super::edition;
use super::properties::{Entry, entries, span_of};
use super::runs::is_map_character;
use crate::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Compression,
    Levels,
    Setting(Setting),
    Level(usize),
}

impl Key {
    fn without_levels() -> impl Iterator<Item = Self> {
        [Self::Compression, Self::Levels].into_iter().chain(Setting::ALL.map(Self::Setting))
    }

    /// The key without a level's number.
    fn word(self) -> &'static str {
        match self {
            Self::Compression => "compression",
            Self::Levels => "levels",
            Self::Setting(setting) => setting.key(),
            Self::Level(_) => "level",
        }
    }

    fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let number = name.strip_prefix("level").and_then(|digits| digits.parse::<u32>().ok());
        match number {
            Some(number @ 1..) => Some(Self::Level(number as usize)),
            _ => Self::without_levels().find(|key| key.word().eq_ignore_ascii_case(&name)),
        }
    }

    /// The key that `name` may be a slip for, unless none is like it.
    fn nearest_to(name: &str) -> Option<String> {
        const LEAST_LIKENESS: f64 = 0.75;
        let name: String = name.to_lowercase().chars().take(40).collect();
        let number = name.trim_start_matches(|letter: char| !letter.is_ascii_digit()).parse();
        let level = Self::Level(number.unwrap_or(1).max(1));
        let names = Self::without_levels().chain([level]).map(|key| key.to_string());
        let likeness = |known: &String| {
            let known = known.to_lowercase();
            let is_part = name.len() > 3 && known.contains(&name);
            strsim::jaro_winkler(&known, &name).max(if is_part { LEAST_LIKENESS } else { 0.0 })
        };
        let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        nearest.filter(|known| likeness(known) >= LEAST_LIKENESS)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(f, "{}{number}", self.word()),
            _ => f.write_str(self.word()),
        }
    }
}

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
                report.warning(message, entry.key_span());
            }
        }
    }
    Some(known)
}

pub(super) fn has_a_known_one(text: &str) -> bool {
    let mut names = entries(text).map(|entry| entry.key());
    names.any(|name| Key::named(&name).is_some() || edition::marks_2023(&name))
}

/// The entries that `sort` leaves out.
pub(super) fn unknown(text: &str) -> impl Iterator<Item = Entry> {
    entries(text).filter(|entry| Key::named(&entry.key()).is_none())
}

fn is_all_map(entry: &Entry) -> bool {
    entry.whole().iter().all(|letter| is_map_character(letter.value))
}
