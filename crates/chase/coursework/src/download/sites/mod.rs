//! The names that course sites give to what students hand in.

mod blackboard;
mod brightspace;
mod canvas;
mod moodle;

use super::entry::Entry;
use super::label::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    /// No site: each file or folder is one student's, and has their name.
    Plain,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Brightspace => "Brightspace",
            Self::Plain => "no course site",
        }
    }

    /// The site that accounts for most names. Canvas's come about by chance, so they need more proof.
    pub(super) fn of(entries: &[Entry]) -> Self {
        let canvas = canvas::is_likely(entries).then_some(Self::Canvas);
        let sites = canvas.into_iter().chain([Self::Brightspace, Self::Blackboard, Self::Moodle]);
        let counted = sites.map(|site| (site.labels(entries).iter().flatten().count(), site));
        let best = counted.filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count);
        best.map_or(Self::Plain, |(_, site)| site)
    }

    /// One for each entry, if it is named in this site's way.
    pub(super) fn labels(self, entries: &[Entry]) -> Vec<Option<Label>> {
        match self {
            Self::Canvas => entries.iter().map(canvas::label).collect(),
            Self::Moodle => entries.iter().map(moodle::label).collect(),
            Self::Blackboard => blackboard::labels(entries),
            Self::Brightspace => brightspace::labels(entries),
            Self::Plain => entries.iter().map(|_| None).collect(),
        }
    }
}
