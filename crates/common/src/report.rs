//! Collects everything that a reader has to say about one file.

use std::fmt::Display;
use std::ops::Range;

use crate::{Diagnostic, FindingId, Place, Severity};

/// What a usable file holds, with the findings about it.
#[derive(Debug)]
pub struct Accepted<T> {
    pub value: T,
    pub diagnostics: Vec<Diagnostic>,
}

impl<T> Accepted<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Accepted<U> {
        Accepted { value: convert(self.value), diagnostics: self.diagnostics }
    }
}

/// The findings about a file that cannot be used. At least one is an error.
#[derive(Debug)]
pub struct Rejected {
    pub diagnostics: Vec<Diagnostic>,
}

impl Rejected {
    /// A refusal of the file as a whole.
    pub fn because(message: impl Display) -> Self {
        let mut report = Report::new("");
        report.error(message, None);
        report.rejected()
    }
}

/// Says the first error.
impl Display for Rejected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let first = self.diagnostics.iter().find(|found| found.severity == Severity::Error);
        first.map_or(Ok(()), |error| f.write_str(&error.message))
    }
}

impl std::error::Error for Rejected {}

pub struct Report<'a> {
    text: &'a str,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    non_errors: usize,
}

impl<'a> Report<'a> {
    /// How many errors, and how many other findings, are kept. The rest are only counted.
    const SHOWN: usize = 50;

    /// Spans given to this report are byte ranges of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, diagnostics: Vec::new(), errors: 0, non_errors: 0 }
    }

    pub fn error(&mut self, message: impl Display, span: impl Into<Option<Range<usize>>>) {
        self.add(Severity::Error, None, message, span.into());
    }

    pub fn warning(&mut self, message: impl Display, span: impl Into<Option<Range<usize>>>) {
        self.add(Severity::Warning, None, message, span.into());
    }

    pub fn note(&mut self, message: impl Display, span: impl Into<Option<Range<usize>>>) {
        self.add(Severity::Note, None, message, span.into());
    }

    /// For a finding that can recur, which `id` then recognises.
    pub fn recurring(
        &mut self,
        severity: Severity,
        id: FindingId,
        message: impl Display,
        span: impl Into<Option<Range<usize>>>,
    ) {
        self.add(severity, Some(id), message, span.into());
    }

    pub fn error_count(&self) -> usize {
        self.errors
    }

    /// Accepts `value` unless an error was reported. A reader that has no value has said why.
    pub fn finish<T>(self, value: Option<T>) -> Result<Accepted<T>, Rejected> {
        match value {
            Some(value) if self.errors == 0 => Ok(Accepted { value, diagnostics: self.sorted() }),
            _ => Err(self.rejected()),
        }
    }

    /// Accepts `value` even after errors, for an editor in which they can be mended.
    pub fn finish_despite_errors<T>(self, value: Option<T>) -> Result<Accepted<T>, Rejected> {
        match value {
            Some(value) => Ok(Accepted { value, diagnostics: self.sorted() }),
            None => Err(self.rejected()),
        }
    }

    fn rejected(self) -> Rejected {
        debug_assert!(self.errors > 0, "a file was refused without a reason");
        Rejected { diagnostics: self.sorted() }
    }

    fn add(
        &mut self,
        severity: Severity,
        id: Option<FindingId>,
        message: impl Display,
        span: Option<Range<usize>>,
    ) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning | Severity::Note => &mut self.non_errors,
        };
        *count += 1;
        if *count <= Self::SHOWN {
            let place = span.map(|span| Place::of(self.text, span));
            self.diagnostics.push(Diagnostic { severity, message: message.to_string(), place, id });
        }
    }

    /// The findings in the file's order, then those about the whole of it.
    fn sorted(mut self) -> Vec<Diagnostic> {
        let unshown =
            self.errors.saturating_sub(Self::SHOWN) + self.non_errors.saturating_sub(Self::SHOWN);
        if unshown > 0 {
            self.diagnostics.push(Diagnostic {
                severity: Severity::Note,
                message: format!("{unshown} more findings are not shown"),
                place: None,
                id: Some(FindingId::new("not-shown").with(unshown)),
            });
        }
        self.diagnostics.sort_by_key(|diagnostic| match &diagnostic.place {
            Some(place) => (place.line, place.column),
            None => (usize::MAX, 0),
        });
        self.diagnostics
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_warnings_hides_no_error() {
        let mut report = Report::new("text");
        for _ in 0..80 {
            report.warning("odd", None);
        }
        report.error("wrong", 0..1);
        let diagnostics = report.finish(Some(())).unwrap_err().diagnostics;
        assert_eq!(diagnostics[0].message, "wrong");
        assert_eq!(diagnostics[51].message, "30 more findings are not shown");
    }
}
