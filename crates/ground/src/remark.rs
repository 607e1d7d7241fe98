//! A finding about a draft, which has cells and settings where a file has lines.

use crate::{Accepted, Cell, Diagnostic, Place, Rejected, Severity};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub severity: Severity,
    pub message: String,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Whole,
    /// Some cells of the map at `index`, or with no cells that map as a whole.
    Map {
        index: usize,
        cells: Vec<Cell>,
    },
    /// The setting with this key.
    Setting(&'static str),
    /// One of the keys that no game reads.
    OtherKey,
}

impl Remark {
    /// What a reader found in a draft's file, with each place traced back by `subject_at`.
    pub fn traced<T>(
        read: Result<Accepted<T>, Rejected>,
        subject_at: impl Fn(&Place) -> Subject,
    ) -> Vec<Self> {
        let (Ok(Accepted { diagnostics, .. }) | Err(Rejected { diagnostics })) = read;
        let trace = |Diagnostic { severity, message, place }| Self {
            severity,
            message,
            subject: place.as_ref().map_or(Subject::Whole, &subject_at),
        };
        diagnostics.into_iter().map(trace).collect()
    }
}
