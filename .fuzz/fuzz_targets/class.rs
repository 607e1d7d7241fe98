//! A course site's download and its gradebook. The input is the download's file names, a line of
//! `=`, and the sheet.
#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use bots::Launch;
use coursework::{Download, Grade, Gradebook, Graded, Rubric};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

static GRADE: LazyLock<Grade> = LazyLock::new(|| {
    Grade::of_bot(Launch::new("false".parse().unwrap()), &Rubric::new(1, Default::default(), false))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(end) = bytes.windows(3).position(|three| three == b"\n=\n") else { return };
    let (names, sheet) = (String::from_utf8_lossy(&bytes[..end]), &bytes[end + 3..]);
    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    let mut zip = ZipWriter::new(file.as_file());
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for name in names.lines() {
        if zip.start_file(name, stored).is_ok() {
            zip.write_all(b"class Squirrel {}").unwrap();
        }
    }
    zip.finish().unwrap();

    let Ok(download) = Download::open(file.path(), None, &[]) else { return };
    let graded = |_| Graded { grade: GRADE.clone(), file: Some("Squirrel.java".to_owned()) };
    let grades: Vec<Graded> = download.submissions.iter().map(graded).collect();
    for column in [None, Some("P12")] {
        match Gradebook::read(sheet, column, download.site) {
            Ok(gradebook) => _ = gradebook.fill(&download, &grades),
            Err(error) => _ = error.to_string(),
        }
    }
});
