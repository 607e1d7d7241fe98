//! Moodle's grading worksheet, whose titles are in the site's language.

use super::sheet::{Row, Sheet, number};
use crate::Site;

#[derive(Default)]
pub(super) struct Worksheet {
    /// The column of `Participant 2092`, where the download has those numbers.
    pub(super) identifier: Option<usize>,
    /// The columns of the grade and of its maximum.
    pub(super) grade: Option<(usize, usize)>,
}

impl Worksheet {
    /// It finds nothing in another kind of sheet.
    pub(super) fn of(sheet: &Sheet, site: Site) -> Self {
        let titled = |title| sheet.column_titled(title);
        let participants =
            |column| sheet.rows().filter(move |row| participant(row.cell(column)).is_some());
        let has_most = |&column: &usize| 2 * participants(column).count() > sheet.rows().count();
        let identifier =
            titled("Identifier").or((0..2).find(has_most)).filter(|_| site == Site::Moodle);
        let grade =
            titled("Grade").zip(titled("Maximum Grade").or(titled("Scale"))).or_else(|| {
                let maximum = translated_maximum(
                    sheet.titles().len(),
                    &participants(identifier?).collect::<Vec<_>>(),
                )?;
                Some((maximum - 1, maximum))
            });
        // In another of Moodle's sheets, a login such as `s1234` looks like a participant.
        let is_sure = grade.is_some() || titled("Identifier").is_some();
        Self { identifier: identifier.filter(|_| is_sure), grade }
    }
}

/// The number of `Participant 2092`.
pub(super) fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (word.len() < cell.len() && word.contains(char::is_alphabetic)).then(|| &cell[word.len()..])
}

/// The last column that has one number for everybody, and follows what could be grades.
fn translated_maximum(columns: usize, rows: &[Row]) -> Option<usize> {
    let is_a_grade = |cell: &str| cell.is_empty() || cell == "-" || number(cell).is_some();
    (2..columns).rfind(|&column| {
        let first = rows.first().and_then(|row| number(row.cell(column)));
        first.is_some()
            && rows
                .iter()
                .all(|row| number(row.cell(column)) == first && is_a_grade(row.cell(column - 1)))
    })
}
