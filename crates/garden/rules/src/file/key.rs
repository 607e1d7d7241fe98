//! The keys that a world file may have.

use std::fmt;

use super::edition;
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

    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let number = name.strip_prefix("level").and_then(|digits| digits.parse::<u32>().ok());
        match number {
            Some(number @ 1..) => Some(Self::Level(number as usize)),
            _ => Self::without_levels().find(|key| key.word().eq_ignore_ascii_case(&name)),
        }
    }

    /// The key that `name` may be a misspelling of, unless none is like it.
    pub(super) fn nearest_to(name: &str) -> Option<String> {
        const LEAST_LIKENESS: f64 = 0.75;
        let name: String = name.to_lowercase().chars().take(40).collect();
        let number = name.trim_start_matches(|letter: char| !letter.is_ascii_digit()).parse();
        let level = Self::Level(number.unwrap_or(1u32).max(1) as usize);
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

/// Whether `name` is a key of any edition's worlds.
pub(super) fn is_known(name: &str) -> bool {
    Key::named(name).is_some() || edition::marks_2023(name)
}
