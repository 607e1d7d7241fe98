//! One level as it is written: its shape, its tiles, and the place of each cell in the file.

use std::ops::Range;

use common::words::counted;
use common::{Cell, Grid, Report, usual_width};

use super::edition::Edition;
use super::limits::{LIMIT, LONGEST_SIDE};
use super::properties::Entry;
use super::runs::{self, Counting, ROW_END, Row, Run};
use crate::Tile;

pub(super) struct Map<'a> {
    pub(super) level: usize,
    pub(super) key_span: Option<Range<usize>>,
    rows: Vec<Row<'a>>,
    counting: Counting,
}

impl<'a> Map<'a> {
    /// Reports the level's faults. It is `None` when they leave nothing more to check.
    pub(super) fn read(
        level: usize,
        entry: &'a Entry,
        edition: Edition,
        report: &mut Report,
    ) -> Option<Self> {
        let rows = runs::rows(level, entry.value(), edition, report)?;
        let mut map = Self { level, key_span: entry.key_span(), rows, counting: Counting::Decimal };
        if map.runs().next().is_none() {
            report.error(format!("level {level} is empty"), entry.key_span());
            return None;
        }
        if entry.spans_lines && entry.value().iter().all(|letter| letter.value != ROW_END) {
            let message = format!("level {level} spans lines but has no x, so it is a single row");
            report.warning(message, entry.key_span());
        }
        map.choose_counting(report);
        map.check_lengths(report).then_some(map)
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run<'a>> {
        self.rows.iter().flat_map(|row| &row.runs)
    }

    pub(super) fn cell_count(&self) -> usize {
        self.lengths(self.counting).sum()
    }

    /// The cells written as `letter`, each with its place in the file.
    pub(super) fn cells_lettered(
        &self,
        letter: char,
    ) -> impl Iterator<Item = (Cell, Range<usize>)> {
        let cells = self.cells().filter(move |(_, run)| run.letter.value == letter);
        cells.map(|(cell, run)| (cell, run.letter.span()))
    }

    pub(super) fn span_of(&self, wanted: Cell) -> Option<Range<usize>> {
        self.cells().find(|(cell, _)| *cell == wanted).map(|(_, run)| run.letter.span())
    }

    /// The tiles of a map that was read without an error.
    pub(super) fn tiles(&self) -> Grid<Tile> {
        let tiles = self.cells().filter_map(|(_, run)| run.tile).collect();
        Grid::new(self.rows[0].length(self.counting), tiles)
    }

    /// The rows in today's letters, however faulty. An unknown letter stays as it was written.
    pub(super) fn letters(&self) -> Vec<String> {
        let cells = |run: &Run| {
            let written = run.letter.value;
            let modern = run.tile.filter(|_| written != Tile::START).and_then(Tile::letter);
            std::iter::repeat_n(modern.unwrap_or(written), run.length(self.counting))
        };
        self.rows.iter().map(|row| row.runs.iter().flat_map(cells).collect()).collect()
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, &Run<'a>)> {
        self.rows.iter().enumerate().flat_map(move |(row, written)| {
            let runs = written.runs.iter();
            let runs = runs.flat_map(|run| std::iter::repeat_n(run, run.length(self.counting)));
            runs.enumerate().map(move |(column, run)| (Cell::new(row, column), run))
        })
    }

    fn lengths(&self, counting: Counting) -> impl Iterator<Item = usize> + Clone {
        self.rows.iter().map(move |row| row.length(counting))
    }

    fn fits(&self, counting: Counting) -> bool {
        self.lengths(counting).min() == self.lengths(counting).max()
            && self.runs().all(|run| run.allows(counting))
    }

    /// One of the course's own files only makes sense with additive counts.
    fn choose_counting(&mut self, report: &mut Report) {
        if self.fits(Counting::Decimal) || !self.fits(Counting::Additive) {
            return;
        }
        self.counting = Counting::Additive;
        let differs = |run: &&Run| run.length(Counting::Additive) != run.length(Counting::Decimal);
        let message = format!(
            "the rows of level {} only line up if each digit d means d - 1 more (G43 as six \
             cells), so it is read that way; single digits (G4G2) are read alike by everyone",
            self.level
        );
        report.warning(message, self.runs().find(differs).map(|run| run.letter.span()));
    }

    /// Reports ragged rows, and tells whether all are within the limit.
    fn check_lengths(&self, report: &mut Report) -> bool {
        let level = self.level;
        let width = usual_width(self.lengths(self.counting));
        for (number, row) in (1..).zip(&self.rows) {
            let length = row.length(self.counting);
            if length > LONGEST_SIDE {
                report.error(format!("level {level} is too big: {LIMIT}"), row.span.clone());
                return false;
            }
            if length != width {
                let cells = counted(length, "cell");
                let message = format!(
                    "row {number} of level {level} has {cells}, but its other rows have {width}"
                );
                report.error(message, row.span.clone());
            }
        }
        true
    }
}
