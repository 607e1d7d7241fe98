//! Fills one column of a course site's own export, ready to import.

mod error;
mod layout;
mod matching;
mod sheet;
mod worksheet;

use common::text::{MAX_FILE_BYTES, printable, quoted};
use common::words::counted;
pub use error::GradebookError;
use layout::{Layout, is_called};
use matching::Matches;
use sheet::{Row, Sheet};

use crate::{Download, Graded, Site};

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
}

/// The sheet to import, and what the teacher must know of it.
pub struct Filled {
    pub bytes: Vec<u8>,
    /// What was filled in, how it was scaled and how it was matched.
    pub summary: String,
    /// Each a heading, and the students that it is true of.
    pub lists: Vec<(&'static str, Vec<String>)>,
}

impl Gradebook {
    pub fn read(bytes: &[u8], column: Option<&str>, site: Site) -> Result<Self, GradebookError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(GradebookError::TooLarge);
        }
        let sheet =
            Sheet::read(bytes, |title| is_called(title, column.unwrap_or("Maximum Grade")))?;
        sheet.rows().next().ok_or(GradebookError::NoStudent)?;
        Ok(Self { layout: Layout::of(&sheet, column, site)?, sheet })
    }

    /// `grades` has one for each of the download's submissions.
    pub fn fill(&self, download: &Download, grades: &[Graded]) -> Filled {
        let Self { sheet, layout } = self;
        let (class, rows) = (&download.submissions, layout.students(sheet));
        let people: Vec<_> = class.iter().map(|submission| &submission.person).collect();
        let matches = Matches::find(&people, download.site, layout, sheet.titles(), &rows);
        let mut claims: Vec<Vec<usize>> = vec![Vec::new(); rows.len()];
        for (nth, found) in matches.found.iter().enumerate() {
            found.rows.iter().for_each(|&row| claims[row].push(nth));
        }
        // Where several submissions match a row, those with nothing to grade do not count.
        for claims in
            claims.iter_mut().filter(|claims| claims.iter().any(|&nth| grades[nth].file.is_some()))
        {
            claims.retain(|&nth| grades[nth].file.is_some());
        }

        let (mut filled, mut count) = (sheet.clone(), 0);
        let [mut absent, mut unclear, mut loose, mut replaced, mut empty]: [Vec<String>; 5] =
            Default::default();
        let student = |nth: usize| printable(&class[nth].student);
        for (&row, claims) in rows.iter().zip(&claims) {
            let name = name_of(row, &matches.columns, layout.column);
            match claims[..] {
                [] => absent.push(name),
                [nth] if matches.found[nth].is_clear() => {
                    let (points, before) = (self.points(&grades[nth]), row.cell(layout.column));
                    filled.set(row.index, layout.column, &points);
                    count += 1;
                    let is_new = !["", "-", &points].contains(&before);
                    replaced.extend(
                        is_new.then(|| format!("{name}: {} became {points}", quoted(before))),
                    );
                    loose.extend(
                        matches.found[nth].is_loose.then(|| format!("{} as {name}", student(nth))),
                    );
                    empty.extend(grades[nth].file.is_none().then_some(name));
                }
                _ => {
                    let students =
                        common::words::listed(claims.iter().map(|&nth| student(nth)), "or");
                    unclear.push(format!("{name} may be {students}"));
                }
            }
        }
        let unmatched = (0..class.len()).filter(|&nth| matches.found[nth].rows.is_empty());
        let unmatched =
            unmatched.map(|nth| format!("{} (score {})", student(nth), grades[nth].grade.score()));
        let mut lists = vec![
            ("Handed in nothing, so their cells are as they were", absent),
            ("Match no row, so their scores are not in it", unmatched.collect()),
            ("Cannot be told apart, so fill these in yourself", unclear),
            ("Matched although the names are not the same, so check these", loose),
            ("Got 0 as nothing that they handed in could be graded", empty),
            ("Had something in their cells already", replaced),
        ];
        lists.retain(|(_, students)| !students.is_empty());
        Filled { bytes: filled.to_bytes(), summary: self.summary(count, &matches, grades), lists }
    }

    fn points(&self, graded: &Graded) -> String {
        let (score, most) = (f64::from(graded.grade.score()), f64::from(graded.grade.max_score()));
        let maximum = self.layout.maximum.unwrap_or(most);
        // A site refuses a grade above its maximum, even by rounding.
        let points = ((score * maximum / most * 100.0).round() / 100.0).min(maximum).to_string();
        if self.layout.has_decimal_comma { points.replace('.', ",") } else { points }
    }

    fn summary(&self, count: usize, matches: &Matches, grades: &[Graded]) -> String {
        let most = grades.first().map_or(0, |graded| graded.grade.max_score());
        let scale = match self.layout.maximum {
            Some(maximum) => format!("with {most} points scaled to its maximum of {maximum}"),
            None => format!("out of {most}, as it gives no maximum above 0"),
        };
        let title = printable(&self.sheet.titles()[self.layout.column]);
        format!("{} in '{title}', {scale}, matched by {}", counted(count, "grade"), matches.by)
    }
}

/// Its first two cells, and what it was matched by.
fn name_of(row: Row, matched_by: &[usize], filled: usize) -> String {
    let mut columns: Vec<usize> =
        [0, 1].iter().chain(matched_by).copied().filter(|&column| column != filled).collect();
    columns.sort_unstable();
    columns.dedup();
    let cells: Vec<&str> = columns
        .into_iter()
        .map(|column| row.cell(column))
        .filter(|cell| !cell.is_empty())
        .collect();
    printable(&cells.join(", "))
}
