//! Reads and writes a board file: an optional title and size, then one line a row.

mod draft;
mod header;
mod limits;
mod line;
mod numbered;
mod row;

use std::fmt;

use common::text::{decode_tidily, quoted};
use common::words::counted;
use common::{Accepted, Grid, Rejected, Report};

use crate::board::Lettering;
use crate::{Board, Piece};
pub use draft::Draft;
use header::Size;
use limits::{LIMIT, LONGEST_SIDE};
use line::Line;
use numbered::without_numbers;
use row::{Row, Spacing};

impl Board {
    pub fn read(bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        let text = without_numbers(decode_tidily(bytes)?);
        let mut report = Report::new(&text);
        let board = read_board(&text, &mut report);
        report.finish(board)
    }

    /// Whether `text` has what looks like a row with an animal in it.
    pub fn is_meant_by(text: &str) -> bool {
        let is_animal = |letter| {
            matches!(Lettering::Handout.piece(letter), Some(Piece::Squirrel | Piece::Terrier))
        };
        Line::all_of(&without_numbers(text.to_owned()))
            .any(|line| line.looks_like_a_row() && line.text.contains(is_animal))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(&self.pieces.map(|&piece| self.lettering.letter(piece))))
    }
}

/// The lines that `write` puts above the rows.
const SIZE_LINES: usize = 2;

fn write(letters: &Grid<char>) -> String {
    let rows: String = letters.rows().flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("{}\n{}\n{rows}", letters.height(), letters.width())
}

fn read_board(text: &str, report: &mut Report) -> Option<Board> {
    let (mut rows, size) = read_rows(text, report)?;
    let lettering = choose_lettering(&rows, report);
    let width = check_shape(&mut rows, size, report);
    let pieces: Vec<Piece> =
        rows.iter().flat_map(|row| pieces_of(row, lettering, report)).collect();
    if report.error_count() == 0 && !pieces.contains(&Piece::Squirrel) {
        report.error("the board has no squirrel: mark one with S", None);
    }
    (report.error_count() == 0).then(|| Board { pieces: Grid::new(width, pieces), lettering })
}

fn read_rows<'a>(text: &'a str, report: &mut Report) -> Option<(Vec<Row<'a>>, Option<Size>)> {
    let mut lines = Line::all_of(text).peekable();
    let size = header::read(&mut lines, report);
    let spacing = Spacing::of(lines.clone());
    let mut rows = Vec::new();
    for line in lines.filter(|line| spacing.has_cells(line)) {
        let row = spacing.split(line, report);
        if rows.len() == LONGEST_SIDE || row.cells.len() > LONGEST_SIDE {
            report.error(format!("the board is too big: {LIMIT}"), line.span());
            return None;
        }
        rows.push(row);
    }
    if rows.is_empty() {
        report.error("the file has no board: it needs rows such as -S--T-", None);
        return None;
    }
    Some((rows, size))
}

fn choose_lettering(rows: &[Row], report: &mut Report) -> Lettering {
    let find = |wanted: char| {
        let mut cells = rows.iter().flat_map(|row| &row.cells);
        cells.find(|cell| cell.letter.eq_ignore_ascii_case(&wanted))
    };
    if find('D').is_none() {
        return Lettering::Handout;
    }
    if let Some(tree) = find('T') {
        report.note("this board has a D, so D is read as a terrier and T as a tree", tree.span());
    }
    Lettering::Later
}

/// Reports the first unknown letter of the row: the rest are likely the same mistake.
fn pieces_of(row: &Row, lettering: Lettering, report: &mut Report) -> Vec<Piece> {
    let pieces: Vec<Piece> = row.cells.iter().map_while(|c| lettering.piece(c.letter)).collect();
    if let Some(cell) = row.cells.get(pieces.len()) {
        let advice = match cell.letter {
            '#' => "a comment needs words after its #, and a wall is made of F",
            _ => "use S (squirrel), T (terrier), F (fence), Y (tree) or - (empty)",
        };
        let letter = quoted(&cell.letter.to_string());
        let message = format!("unknown letter {letter} on line {}: {advice}", row.line.number);
        report.error(message, cell.span());
    }
    pieces
}

/// Checks the rows against each other and against the size, and gives the board's width.
fn check_shape(rows: &mut [Row], size: Option<Size>, report: &mut Report) -> usize {
    let Some(size) = size else {
        check_gaps(rows, report);
        return check_widths(rows, usual_width(rows), "the other rows have", report);
    };

    rows.iter_mut().for_each(|row| row.drop_padding(size.width));
    let (height, width) = (rows.len(), usual_width(rows));
    let is_swapped = height != width && (height, width) == (size.width, size.height);
    if is_swapped {
        let message = format!(
            "the size gives the width first; the board is read as {} of {width}",
            counted(height, "row")
        );
        report.warning(message, size.span);
        return check_widths(rows, width, "the size says", report);
    }
    if height != size.height {
        let message =
            format!("the size says {}, but the board has {height}", counted(size.height, "row"));
        report.error(message, size.span);
    }
    check_widths(rows, size.width, "the size says", report)
}

/// With no size to confirm the reading, a gap may or may not have been meant as a cell.
fn check_gaps(rows: &[Row], report: &mut Report) {
    for row in rows.iter().filter(|row| row.has_doubtful_spaces) {
        let message = format!(
            "line {} has spaces that may stand for cells: write - for an empty cell, or give the \
             height and width above the rows",
            row.line.number
        );
        report.error(message, row.line.span());
    }
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    let marks_empty_cells =
        cells.clone().any(|cell| !cell.is_blank && matches!(cell.letter, '-' | '.'));
    if let Some(blank) = cells.find(|cell| cell.is_blank).filter(|_| marks_empty_cells) {
        let message = "empty fields are read as cells, although other empty cells are written out";
        report.warning(message, blank.span());
    }
}

fn check_widths(rows: &[Row], width: usize, authority: &str, report: &mut Report) -> usize {
    for row in rows.iter().filter(|row| row.cells.len() != width) {
        let cells = counted(row.cells.len(), "cell");
        let message = format!("line {} has {cells}, but {authority} {width}", row.line.number);
        report.error(message, row.line.span());
    }
    width
}

fn usual_width(rows: &[Row]) -> usize {
    common::usual_width(rows.iter().map(|row| row.cells.len()))
}
