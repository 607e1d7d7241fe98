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
    /// The same words about several cells of a map make one remark.
    pub fn traced<T>(
        read: Result<Accepted<T>, Rejected>,
        subject_at: impl Fn(&Place) -> Subject,
    ) -> Vec<Self> {
        let (Ok(Accepted { diagnostics, .. }) | Err(Rejected { diagnostics })) = read;
        let mut remarks: Vec<Self> = Vec::new();
        for Diagnostic { severity, message, place } in diagnostics {
            let subject = place.as_ref().map_or(Subject::Whole, &subject_at);
            let twin = remarks.iter_mut().find(|earlier| earlier.message == message);
            match (twin.map(|twin| &mut twin.subject), subject) {
                (
                    Some(Subject::Map { index, cells }),
                    Subject::Map { index: same, cells: more },
                ) if *index == same => cells.extend(more),
                (_, subject) => remarks.push(Self { severity, message, subject }),
            }
        }
        remarks
    }
}
