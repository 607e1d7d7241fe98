//! Where a site's sheet has its students, the column to fill, and that column's maximum.

use common::text::{printable, quoted};
use common::words::listed;

use super::error::GradebookError;
use super::sheet::{Row, Sheet, comparable, number};
use super::worksheet::{Worksheet, participant};
use crate::Site;

pub(super) struct Layout {
    pub(super) column: usize,
    pub(super) maximum: Option<f64>,
    pub(super) has_decimal_comma: bool,
    /// The column of Canvas's `ID`.
    pub(super) canvas_id: Option<usize>,
    /// The column of Moodle's `Participant 2092`.
    pub(super) moodle_id: Option<usize>,
    /// Canvas's rows about the columns.
    canvas_rows: Vec<usize>,
}

/// Whether `name` is the column's title, with or without what its site adds.
pub(super) fn is_called(title: &str, name: &str) -> bool {
    let added =
        pattern!(r"(?: \(\d+\)| ?\[[^\]]*\](?: ?\|\S+)?| ?\|\d+| Points Grade(?: <.*>)?| <.*>)$");
    [title, &added.replace(title, "")]
        .iter()
        .any(|title| comparable(title) == comparable(name.trim()))
}

impl Layout {
    /// Only Moodle's worksheet needs no `name`.
    pub(super) fn of(
        sheet: &Sheet,
        name: Option<&str>,
        site: Site,
    ) -> Result<Self, GradebookError> {
        let (titles, worksheet) = (sheet.titles(), Worksheet::of(sheet, site));
        let column = match (name, worksheet.grade) {
            (Some(name), _) => column_called(titles, name)?,
            (None, Some((grade, _))) => grade,
            (None, None) => return Err(GradebookError::WhichColumn(choices(titles.iter()))),
        };
        let (canvas_id, moodle_id) = (sheet.column_titled("ID"), worksheet.identifier);
        let moodle_maximum = worksheet.grade.map(|(_, maximum)| maximum);
        if [canvas_id, moodle_id, moodle_maximum].contains(&Some(column)) {
            return Err(GradebookError::TakesNoPoints(quoted(&titles[column])));
        }

        let canvas_rows = canvas_rows(sheet);
        let in_the_title =
            pattern!(r"[\[<][^\]>:]*: ?(\d[\d.,]*)[^\]>]*[\]>]").captures(&titles[column]);
        // A title has no needless zeros, so `1,000` is a thousand there.
        let in_the_title = in_the_title.map(|parts| {
            pattern!(r"^(\d{1,3})[.,](\d\d0)$").replace(&parts[1], "$1$2").into_owned()
        });
        let mut written = Vec::from_iter(in_the_title.as_deref());
        // Of Canvas's rows, the last has the points.
        written.extend(canvas_rows.last().map(|row| row.cell(column)));
        if let Some((_, maximum)) = worksheet.grade.filter(|&(grade, _)| grade == column) {
            let rows = sheet
                .rows()
                .filter(|row| moodle_id.is_none_or(|id| participant(row.cell(id)).is_some()));
            written.extend(rows.map(|row| row.cell(maximum)));
        }
        written.retain(|text| !text.is_empty());
        let first = written.first().and_then(|text| number(text));
        if let Some(other) = written.iter().find(|text| first.is_none() || number(text) != first) {
            return Err(GradebookError::NoMaximum {
                column: quoted(&titles[column]),
                found: quoted(other),
            });
        }
        let mut numbers = written.iter().copied().chain(sheet.rows().map(|row| row.cell(column)));
        Ok(Self {
            column,
            maximum: first.filter(|&maximum| maximum > 0.0),
            has_decimal_comma: numbers.any(|text| pattern!(r"^\d[\d. ]*,\d+$").is_match(text)),
            canvas_id,
            moodle_id,
            canvas_rows: canvas_rows.iter().map(|row| row.index).collect(),
        })
    }

    pub(super) fn students<'a>(&self, sheet: &'a Sheet) -> Vec<Row<'a>> {
        sheet.rows().filter(|row| !self.canvas_rows.contains(&row.index)).collect()
    }
}

/// The rows about the columns, down to `Points Possible`. In any language they have no id or section.
fn canvas_rows(sheet: &Sheet) -> Vec<Row<'_>> {
    let id = sheet.column_titled("ID");
    let section = sheet.column_titled("Section").or(sheet.column_titled("SIS Login ID"));
    let is_nobody = |row: &Row| {
        [id, section].iter().all(|column| column.is_some_and(|column| row.cell(column).is_empty()))
    };
    let has_the_points =
        |row: &Row| row.cells.iter().any(|cell| cell.eq_ignore_ascii_case("Points Possible"));
    let mut rows: Vec<Row> =
        sheet.rows().take_while(is_nobody).filter(|row| !has_the_points(row)).collect();
    rows.extend(sheet.rows().find(has_the_points));
    rows
}

fn column_called(titles: &[String], name: &str) -> Result<usize, GradebookError> {
    let those = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..titles.len()).filter(|&nth| matches(&titles[nth])).collect()
    };
    let exact = those(&|title| title == name);
    match if exact.is_empty() { those(&|title| is_called(title, name)) } else { exact }[..] {
        [column] => Ok(column),
        [] => Err(GradebookError::NoSuchColumn {
            name: quoted(name),
            choices: choices(titles.iter()),
        }),
        ref several => {
            Err(GradebookError::WhichColumn(choices(several.iter().map(|&nth| &titles[nth]))))
        }
    }
}

fn choices<'a>(titles: impl Iterator<Item = &'a String>) -> String {
    listed(
        titles.filter(|title| !title.is_empty()).map(|title| format!("'{}'", printable(title))),
        "or",
    )
}
