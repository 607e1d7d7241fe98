//! Writes a world in the strict form of the course's own games, which read all of it but a bomb.

use super::key::Key;
use super::runs::ROW_END;
use crate::{Setting, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// A letter for each cell.
    Plain,
    /// Repeated letters as counts.
    Counted,
}

/// What stands before each row of a map.
pub(super) const INDENT: &str = "  ";

/// What a line of the file holds. Levels and rows count from 0.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Frame,
    LevelKey { level: usize },
    Row { level: usize, row: usize },
    Setting(Setting),
    OtherKey,
}

impl World {
    pub fn to_file(&self, compression: Compression) -> String {
        let value_of = |setting| self.settings[setting].to_string();
        joined(&lines(&self.letters(), value_of, compression))
    }
}

pub(super) fn lines(
    levels: &[Vec<String>],
    value_of: impl Fn(Setting) -> String,
    compression: Compression,
) -> Vec<(Part, String)> {
    let is_counted = compression == Compression::Counted;
    let mut lines = vec![
        (Part::Frame, format!("{} = {is_counted}", Key::Compression)),
        (Part::Frame, format!("{} = {}", Key::Levels, levels.len())),
        (Part::Frame, String::new()),
    ];
    for (level, rows) in levels.iter().enumerate() {
        lines.push((Part::LevelKey { level }, format!("{} = \\", Key::Level(level + 1))));
        for (row, letters) in rows.iter().enumerate() {
            let letters = if is_counted { &with_counts(letters) } else { letters };
            let more = if row + 1 < rows.len() { "\\" } else { "" };
            lines.push((Part::Row { level, row }, format!("{INDENT}{letters}{ROW_END}{more}")));
        }
        lines.push((Part::Frame, String::new()));
    }
    lines.extend(Setting::ALL.map(|setting| {
        (Part::Setting(setting), format!("{} = {}", setting.key(), value_of(setting)))
    }));
    lines
}

pub(super) fn joined(lines: &[(Part, String)]) -> String {
    lines.iter().flat_map(|(_, line)| [line, "\n"]).collect()
}

/// Single digits only (`G9G4`), since readers disagree about longer counts.
fn with_counts(row: &str) -> String {
    let runs = row.as_bytes().chunk_by(|a, b| a == b).flat_map(|run| run.chunks(9));
    runs.map(|run| match (char::from(run[0]), run.len()) {
        (letter, 1) => letter.to_string(),
        (letter, count) => format!("{letter}{count}"),
    })
    .collect()
}
