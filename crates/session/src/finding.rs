//! What a reader found in a file, as the page shows it.

use common::Diagnostic;
use common::text::label;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Findings {
    file: String,
    accepted: bool,
    findings: Vec<Finding>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Finding {
    #[cfg_attr(feature = "typescript", ts(type = "'error' | 'warning' | 'note'"))]
    severity: &'static str,
    message: String,
    place: Option<Place>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Place {
    line: usize,
    column: usize,
    before: String,
    marked: String,
    after: String,
}

impl Findings {
    pub(crate) fn new(file: &str, accepted: bool, diagnostics: Vec<Diagnostic>) -> Self {
        let findings = diagnostics.into_iter().map(Into::into).collect();
        Self { file: label(file, 60), accepted, findings }
    }
}

impl From<Diagnostic> for Finding {
    fn from(Diagnostic { severity, message, place, .. }: Diagnostic) -> Self {
        let place = place.map(|common::Place { line, column, before, marked, after }| Place {
            line,
            column,
            before,
            marked,
            after,
        });
        Self { severity: severity.name(), message, place }
    }
}
