//! One finding about a user's file, and the place that it points at.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use strum::IntoStaticStr;

use crate::FindingId;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// The file cannot be used.
    Error,
    /// The file loads, but may not be what its author meant.
    Warning,
    /// The file loads, and this is how it was read.
    Note,
}

impl Severity {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Place>,
    /// Only a finding that can recur has one: at several cells, or when its file is written and read again.
    pub id: Option<FindingId>,
}

/// A stretch of one line, with enough of its surroundings to show it without the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1, as editors do.
    pub line: usize,
    /// Counted in characters from 1.
    pub column: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Place {
    /// Characters kept of each part. A level may be a single line of a million letters.
    const EXCERPT: usize = 32;

    /// The place of the bytes `span` in `text`, cut at the end of their first line.
    pub(crate) fn of(text: &str, span: Range<usize>) -> Self {
        let (head, tail) = text.split_at(span.start);
        let before = head.rsplit('\n').next().unwrap_or_default();
        let rest = tail.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        Self {
            line: head.matches('\n').count() + 1,
            column: before.chars().count() + 1,
            before: Self::ending_of(before),
            marked: Self::beginning_of(marked),
            after: Self::beginning_of(after),
        }
    }

    fn beginning_of(text: &str) -> String {
        match text.char_indices().nth(Self::EXCERPT) {
            Some((end, _)) => printable(&text[..end]) + "...",
            None => printable(text),
        }
    }

    fn ending_of(text: &str) -> String {
        match text.char_indices().nth_back(Self::EXCERPT) {
            Some((start, _)) => format!("...{}", printable(&text[start..])),
            None => printable(text),
        }
    }
}

impl Diagnostic {
    /// The finding as a compiler would print it, with the place underlined.
    pub fn render(&self, file_name: &str) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let (file_name, message) = (printable(file_name), &self.message);
        let group = match &self.place {
            None => Group::with_title(level.primary_title(format!("{file_name}: {message}"))),
            Some(Place { line, column, before, marked, after }) => {
                let underline =
                    AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
                let snippet = Snippet::source(format!("{before}{marked}{after}"));
                level
                    .primary_title(format!("{file_name}:{line}:{column}: {message}"))
                    .element(snippet.line_start(*line).annotation(underline))
            }
        };
        Renderer::plain().render(&[group])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_in_a_long_line_keeps_its_column() {
        let text = format!("first\n{}Q{}", "é".repeat(500), "G".repeat(500));
        let start = text.find('Q').unwrap();
        let diagnostic = Diagnostic {
            severity: Severity::Error,
            message: "unknown letter".into(),
            place: Some(Place::of(&text, start..start + 1)),
            id: None,
        };
        let shown = diagnostic.render("park.txt");
        assert!(shown.contains("park.txt:2:501"), "{shown}");
        assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
    }
}
