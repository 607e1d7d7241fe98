//! What a teacher gets of a class: `grades.csv`, and a name for each report.

use std::collections::HashSet;

use common::text::printable;
use csv::{Terminator, WriterBuilder};

use crate::{Graded, Submission};

/// In bytes, so that a report's whole path fits any system's limit.
const LONGEST_REPORT_NAME: usize = 80;

/// The grades as CSV that a spreadsheet opens as it is: marked as UTF-8, and with no live formula.
pub fn spreadsheet(class: &[Submission], grades: &[Graded]) -> Vec<u8> {
    let text = |text: &str| {
        // Where a spreadsheet expects semicolons, each begins a cell.
        let guarded = pattern!(r"(^|;)(\s*[-=+@])").replace_all(text, "$1'$2");
        printable(&guarded)
    };
    let tests =
        grades.iter().take(1).flat_map(|graded| &graded.grade.tests[1..]).map(|test| &*test.name);
    let header = ["student", "score"].into_iter().chain(tests).chain(["note", "file", "late"]);
    let rows = class.iter().zip(grades).map(|(submission, graded)| {
        let scores = graded.grade.tests[1..].iter().map(|test| test.score().to_string());
        let late = submission.is_late.map_or("", |is_late| if is_late { "yes" } else { "no" });
        let ends = [&graded.note(), graded.file.as_deref().unwrap_or_default(), late].map(text);
        [text(&submission.student), graded.grade.score().to_string()]
            .into_iter()
            .chain(scores)
            .chain(ends)
            .collect()
    });

    let mut sheet =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for row in [header.map(str::to_owned).collect::<Vec<_>>()].into_iter().chain(rows) {
        sheet.write_record(row).expect("the rows are equally long, and go to memory");
    }
    sheet.into_inner().expect("it goes to memory")
}

/// A file name for each student's report, which every system takes and none takes for another's.
pub fn report_names(class: &[Submission]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |submission: &Submission| {
        let name = printable(&submission.student);
        let name = &name[..name.floor_char_boundary(LONGEST_REPORT_NAME)];
        let name = pattern!(r#"[<>:"/\\|?*]|^\.|^$"#).replace_all(name, "_");
        // Windows takes these for devices, whatever their ending.
        let name =
            pattern!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)").replace(&name, "${1}_$2");
        format!("{}.txt", crate::download::unused_name(&name, &mut taken))
    };
    class.iter().map(name).collect()
}
