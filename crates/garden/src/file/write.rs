//! Writes a world in the strict form that the course's own games read too.

use super::keys::Key;
use super::runs::ROW_END;
use crate::{Setting, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// A letter for each cell.
    Plain,
    /// Repeated letters as counts.
    Counted,
}

impl World {
    pub fn to_file(&self, compression: Compression) -> String {
        let is_counted = compression == Compression::Counted;
        let mut lines = vec![
            format!("{} = {is_counted}", Key::Compression),
            format!("{} = {}", Key::Levels, self.levels.len()),
            String::new(),
        ];
        for (level, rows) in (1..).zip(self.letters()) {
            let rows = rows.into_iter().map(|row| if is_counted { with_counts(&row) } else { row });
            let rows: String = rows.map(|row| format!("\\\n  {row}{ROW_END}")).collect();
            lines.push(format!("{} = {rows}\n", Key::Level(level)));
        }
        lines.extend(
            Setting::ALL.map(|setting| format!("{} = {}", setting.key(), self.settings[setting])),
        );
        lines.join("\n") + "\n"
    }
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
