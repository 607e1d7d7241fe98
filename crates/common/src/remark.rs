//! A finding about a draft, which has cells and settings where a file has lines.

use crate::{Accepted, Cell, Diagnostic, FindingId, Place, Rejected, Severity};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub severity: Severity,
    pub message: String,
    pub subject: Subject,
    pub id: Option<FindingId>,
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
    /// The same finding at several cells of a map makes one remark.
    pub fn traced<T>(
        read: Result<Accepted<T>, Rejected>,
        subject_at: impl Fn(&Place) -> Subject,
    ) -> Vec<Self> {
        let (Ok(Accepted { diagnostics, .. }) | Err(Rejected { diagnostics })) = read;
        let mut remarks: Vec<Self> = Vec::new();
        for found in diagnostics {
            let subject = found.place.as_ref().map_or(Subject::Whole, &subject_at);
            let earlier = remarks.iter_mut().find(|earlier| earlier.repeats(&found));
            let Diagnostic { severity, message, id, .. } = found;
            match (earlier.map(|earlier| &mut earlier.subject), subject) {
                (
                    Some(Subject::Map { index, cells }),
                    Subject::Map { index: same, cells: more },
                ) if *index == same => cells.extend(more),
                (_, subject) => remarks.push(Self { severity, message, subject, id }),
            }
        }
        remarks
    }

    /// Whether this is the same finding as `found`, at any place.
    pub fn repeats(&self, found: &Diagnostic) -> bool {
        self.id.is_some() && self.id == found.id
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Report;

    #[test]
    fn findings_merge_by_their_id_and_not_by_their_words() {
        let mut report = Report::new("abcde");
        for (column, level, words) in [(0, 1, "odd"), (1, 1, "bizarre"), (2, 2, "odd")] {
            let id = FindingId::new("odd").with(level);
            report.recurring(Severity::Warning, id, words, column..column + 1);
        }
        report.warning("odd", 3..4);
        report.warning("odd", 4..5);
        let at = |columns: &[usize]| Subject::Map {
            index: 0,
            cells: columns.iter().map(|&column| Cell::new(0, column)).collect(),
        };
        let remarks = Remark::traced(report.finish(Some(())), |place| at(&[place.column - 1]));
        let subjects: Vec<_> = remarks.into_iter().map(|remark| remark.subject).collect();
        assert_eq!(subjects, [at(&[0, 1]), at(&[2]), at(&[3]), at(&[4])]);
    }
}
