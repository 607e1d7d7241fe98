//! Cuts a line into cells, however the file spaces them.

use std::ops::Range;

use common::Report;
use common::text::quoted;

use super::limits::LONGEST_SIDE;
use super::line::{Line, SEPARATORS, is_filler};

pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    /// Cut off just past the limit.
    pub(super) cells: Vec<WrittenCell>,
    /// Whether its spaces might be empty cells rather than gaps between cells.
    pub(super) has_doubtful_spaces: bool,
}

#[derive(Clone, Copy)]
pub(super) struct WrittenCell {
    pub(super) letter: char,
    start: u32,
    /// An empty field, for which `letter` stands in.
    pub(super) is_blank: bool,
}

impl WrittenCell {
    pub(super) fn span(self) -> Range<usize> {
        let length = if self.is_blank { 0 } else { self.letter.len_utf8() };
        self.start as usize..self.start as usize + length
    }
}

impl Row<'_> {
    /// Drops the empty fields past `width` that a separator at the end of a line leaves.
    pub(super) fn drop_padding(&mut self, width: usize) {
        if self.cells.iter().skip(width).all(|cell| cell.is_blank) {
            self.cells.truncate(width);
        }
    }
}

/// How a whole file sets its cells apart.
#[derive(Clone, Copy)]
pub(super) enum Spacing {
    /// Letter after letter, with or without spaces.
    Packed,
    /// As a spreadsheet does, where an empty field is an empty cell.
    Separated(char),
}

impl Spacing {
    pub(super) fn of<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Self {
        let mut cores = lines.clone().map(|line| line.text.trim_matches(is_filler));
        // Separators at the ends of packed rows are only indentation or padding.
        let is_packed = cores.clone().all(|core| !core.contains(SEPARATORS))
            && cores.any(|core| core.chars().nth(1).is_some());
        let is_used = |&separator: &char| lines.clone().any(|line| line.text.contains(separator));
        let separator = SEPARATORS.into_iter().find(is_used).filter(|_| !is_packed);
        separator.map_or(Self::Packed, Self::Separated)
    }

    pub(super) fn has_cells(self, line: &Line) -> bool {
        match self {
            Self::Packed => !line.text.chars().all(is_filler),
            Self::Separated(separator) => {
                line.text.contains(separator) || !line.text.trim().is_empty()
            }
        }
    }

    pub(super) fn split<'a>(self, line: Line<'a>, report: &mut Report) -> Row<'a> {
        match self {
            Self::Packed => split_packed(line),
            Self::Separated(separator) => split_fields(line, separator, report),
        }
    }
}

fn split_packed(line: Line) -> Row {
    let core = line.text.trim_matches(is_filler);
    let cells: Vec<WrittenCell> = letters(line.text, line.start).take(LONGEST_SIDE + 1).collect();
    let is_evenly_spaced = core.split(' ').all(|word| word.chars().count() == 1);
    let may_start_with_empty_cells = line.text.starts_with(' ') && !core.contains(['-', '.']);
    let has_doubtful_spaces =
        (core.contains(' ') && !is_evenly_spaced) || may_start_with_empty_cells;
    Row { line, cells, has_doubtful_spaces }
}

fn split_fields<'a>(line: Line<'a>, separator: char, report: &mut Report) -> Row<'a> {
    let mut cells = Vec::new();
    let mut start = line.start;
    let mut first_crowded = None;
    for field in line.text.split(separator).take(LONGEST_SIDE + 1) {
        let mut letters = letters(field, start);
        let blank = WrittenCell { letter: '-', start: start as u32, is_blank: true };
        cells.push(letters.next().unwrap_or(blank));
        if letters.next().is_some() {
            first_crowded.get_or_insert((field, start..start + field.len()));
        }
        start += field.len() + 1;
    }
    if let Some((field, span)) = first_crowded {
        let message = format!("{} on line {} is more than one cell", quoted(field), line.number);
        report.error(message, span);
    }
    Row { line, cells, has_doubtful_spaces: false }
}

/// The letters of `text`, which begins at byte `start` of the file.
fn letters(text: &str, start: usize) -> impl Iterator<Item = WrittenCell> {
    let letters = text.char_indices().filter(|&(_, letter)| !is_filler(letter));
    letters.map(move |(at, letter)| WrittenCell {
        letter,
        start: (start + at) as u32,
        is_blank: false,
    })
}
