//! A board in an editor, which may break any rule until it is finished.

use common::text::decode_tidily;
use common::{Accepted, Cell, Rejected, Remark, Report, Severity, Sketch, Subject};

use super::line::is_board_letter;
use super::numbered::without_numbers;
use super::row::Row;
use super::{SIZE_LINES, check_shape, choose_lettering, read_rows, write};
use crate::{Board, Lettering, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Always in the handout's letters.
    pub sketch: Sketch,
    /// The letters to write the file in.
    pub lettering: Lettering,
}

impl Draft {
    /// The letter of a cell on which nothing has been drawn.
    pub const BLANK: char = '-';

    /// Reads as much of a file as can be drawn. The findings are about how it is written;
    /// [`Draft::check`] judges the board in it.
    pub fn read(bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        let text = without_numbers(decode_tidily(bytes)?);
        let mut report = Report::new(&text);
        let draft = read_draft(&text, &mut report);
        report.finish_despite_errors(draft)
    }

    pub fn to_file(&self) -> String {
        // Only a D tells a reader that T is a tree.
        let lettering = if self.has_terrier() { self.lettering } else { Lettering::Handout };
        write(&self.sketch.letters().map(|&letter| respell(letter, Lettering::Handout, lettering)))
    }

    /// What the reader would say of the draft's file.
    pub fn check(&self) -> Vec<Remark> {
        // In the handout's letters, so that the reader has no note to make about them.
        let read = Board::read(write(self.sketch.letters()).as_bytes());
        let mut remarks = Remark::traced(read, |place| {
            let row = (place.line - 1).checked_sub(SIZE_LINES);
            let cell = row.map(|row| Cell::new(row, place.column - 1));
            Subject::Map { index: 0, cells: cell.into_iter().collect() }
        });
        if !self.has_terrier() {
            remarks.push(Remark {
                severity: Severity::Warning,
                message: "the board has no terrier, so nobody will move".to_owned(),
                subject: Subject::Whole,
                id: None,
            });
        }
        remarks
    }

    fn has_terrier(&self) -> bool {
        let is_terrier = |&letter: &char| Lettering::Handout.piece(letter) == Some(Piece::Terrier);
        self.sketch.letters().cells_where(is_terrier).next().is_some()
    }
}

fn read_draft(text: &str, report: &mut Report) -> Option<Draft> {
    let (mut rows, size) = read_rows(text, report)?;
    if is_mostly_unknown(&rows) {
        let message = "this is not a board: most of it is not S, T, D, F, Y or -";
        report.error(message, rows[0].line.span());
        return None;
    }
    let lettering = choose_lettering(&rows, report);
    check_shape(&mut rows, size, report);
    let letters = |row: &Row| -> String {
        row.cells.iter().map(|cell| respell(cell.letter, lettering, Lettering::Handout)).collect()
    };
    let sketch = Sketch::new(&rows.iter().map(letters).collect::<Vec<_>>(), Draft::BLANK)
        .inspect_err(|fault| report.error(format!("the board {fault}"), None))
        .ok()?;
    if rows.iter().any(|row| row.cells.len() < sketch.letters().width()) {
        report.note("the editor has filled the short rows with empty cells", None);
    }
    Some(Draft { sketch, lettering })
}

fn is_mostly_unknown(rows: &[Row]) -> bool {
    let cells = rows.iter().flat_map(|row| &row.cells);
    2 * cells.clone().filter(|cell| !is_board_letter(cell.letter)).count() > cells.count()
}

/// An unknown letter stays as it is, for the check to point at.
fn respell(letter: char, from: Lettering, to: Lettering) -> char {
    from.piece(letter).map_or(letter, |piece| to.letter(piece))
}
