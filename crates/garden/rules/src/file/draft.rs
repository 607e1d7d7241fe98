//! A world in an editor, which may break any rule until it is finished.

use common::text::decode_tidily;
use common::words::counted;
use common::{Cell, Place, Remark, Severity, Sketch, Subject};

use super::keys;
use super::properties::{comments, entries, escaped};
use super::write::{self, Compression, INDENT, Part};
use crate::{Bonus, Setting, Tile, World};

/// How many of a level's bombs its warning points at.
const MOST_MARKED_BOMBS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub levels: Vec<Sketch>,
    /// As they were typed, in the order of [`Setting::ALL`].
    pub settings: [String; Setting::ALL.len()],
    /// The lines of the keys that we don't know. Somebody's own game may read them.
    pub other_keys: Vec<String>,
    /// Written together at the top, since the levels that they stood by may move.
    pub comments: Vec<String>,
}

impl Draft {
    pub const MOST_LEVELS: usize = 20;
    /// The letter of a cell on which nothing has been drawn.
    pub const BLANK: char = 'G';

    /// Whether `lines` can stand as [`Draft::other_keys`] without changing the world.
    pub fn are_other_keys(lines: &[String]) -> bool {
        decode_tidily(lines.join("\n").as_bytes())
            .is_ok_and(|text| keys::unknown(&text).count() == entries(&text).count())
    }

    /// Whether `lines` can stand as [`Draft::comments`] without changing the world.
    pub fn are_comments(lines: &[String]) -> bool {
        decode_tidily(lines.join("\n").as_bytes()).is_ok_and(|text| comments(&text).eq(lines))
    }

    pub fn to_file(&self, compression: Compression) -> String {
        write::joined(&self.lines(compression))
    }

    /// What the reader would say of the draft's file, and what the course's games would trip on.
    pub fn check(&self) -> Vec<Remark> {
        let lines = self.lines(Compression::Plain);
        let read = World::read(write::joined(&lines).as_bytes());
        let mut remarks = Remark::traced(read, |place| {
            lines.get(place.line - 1).map_or(Subject::Whole, |&(part, _)| subject_of(part, place))
        });
        remarks.extend(self.levels.iter().enumerate().filter_map(warn_of_bombs));
        remarks
    }

    fn lines(&self, compression: Compression) -> Vec<(Part, String)> {
        let levels: Vec<_> = self.levels.iter().map(Sketch::rows).collect();
        let value_of = |setting| escaped(self.settings[setting as usize].trim());
        let mut lines: Vec<_> =
            self.comments.iter().map(|line| (Part::Frame, line.clone())).collect();
        lines.extend(write::lines(&levels, value_of, compression));
        lines.extend(self.other_keys.iter().map(|line| (Part::OtherKey, line.clone())));
        lines
    }
}

fn subject_of(part: Part, place: &Place) -> Subject {
    match part {
        Part::Frame => Subject::Whole,
        Part::LevelKey { level } => Subject::Map { index: level, cells: Vec::new() },
        Part::Row { level, row } => {
            let columns = (place.column - 1).saturating_sub(INDENT.len())..;
            // A long stretch has been cut short with dots.
            let length = place.marked.trim_end_matches('.').len();
            let cells = columns.take(length).map(|column| Cell::new(row, column));
            Subject::Map { index: level, cells: cells.collect() }
        }
        Part::Setting(setting) => Subject::Setting(setting.key()),
        Part::OtherKey => Subject::OtherKey,
    }
}

fn warn_of_bombs((index, level): (usize, &Sketch)) -> Option<Remark> {
    let is_bomb =
        |&letter: &char| Tile::lettered(letter).and_then(|t| t.bonus) == Some(Bonus::Bomb);
    let cells: Vec<Cell> = level.letters().cells_where(is_bomb).collect();
    (!cells.is_empty()).then(|| Remark {
        severity: Severity::Warning,
        message: format!(
            "level {} has {}: that works here, but the course's Java games have no letter for one",
            index + 1,
            counted(cells.len(), "placed bomb")
        ),
        subject: Subject::Map { index, cells: cells.into_iter().take(MOST_MARKED_BOMBS).collect() },
        id: None,
    })
}
