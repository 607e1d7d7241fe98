//! Reads as much of a world file as can be drawn, so that its errors can be mended in an editor.

use common::text::{decode_tidily, printable};
use common::{Accepted, Rejected, Report, Sketch};

use super::edition::Edition;
use super::key::Key;
use super::keys::{self, Entries};
use super::map::Map;
use super::properties::{Entry, comments, text_of};
use super::{Draft, edition_of, level_entries, numbers};
use crate::Setting;

/// How much a draft keeps besides its maps, since a browser has little room for drafts.
const MOST_KEPT_BYTES: usize = 16 * 1024;

impl Draft {
    /// The findings are about how the file is written. [`Draft::check`] judges the world in it.
    pub fn read(bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        let text = decode_tidily(bytes)?;
        let mut report = Report::new(&text);
        let draft = read_draft(&text, &mut report);
        report.finish_despite_errors(draft)
    }
}

fn read_draft(text: &str, report: &mut Report) -> Option<Draft> {
    let entries = keys::sort(text, report)?;
    let levels = every_level(&entries, report)?;
    let edition = edition_of(&levels, report);
    let sketches = levels.iter().map(|&(level, entry)| sketch(level, entry, edition, report));
    let draft = Draft {
        levels: sketches.collect::<Option<_>>()?,
        settings: Setting::ALL.map(|setting| typed_value(setting, &entries, edition)),
        other_keys: keys::unknown(text).map(|entry| entry.as_line(text)).collect(),
        comments: comments(text).map(printable).collect(),
    };
    let kept = draft.settings.iter().chain(&draft.other_keys).chain(&draft.comments);
    if kept.map(String::len).sum::<usize>() > MOST_KEPT_BYTES {
        let message =
            "the settings, unknown keys and comments are over the editor's limit of 16 KiB";
        report.error(message, None);
        return None;
    }
    Some(draft)
}

/// Those that a game ignores too, which would otherwise be lost on saving.
fn every_level<'a>(entries: &'a Entries, report: &mut Report) -> Option<Vec<(usize, &'a Entry)>> {
    let played = level_entries(entries, report).len();
    let numbered = entries.iter().filter_map(|(key, entry)| match key {
        Key::Level(level) => Some((*level, entry)),
        _ => None,
    });
    let levels: Vec<_> = numbered.collect();
    let (count, most) = (levels.len(), Draft::MOST_LEVELS);
    if count > most {
        report
            .error(format!("the world has {count} levels, and the editor's limit is {most}"), None);
        return None;
    }
    if levels.last()?.0 != played {
        report.note("the editor has opened every level in the file, and numbers them from 1", None);
    }
    Some(levels)
}

fn sketch(level: usize, entry: &Entry, edition: Edition, report: &mut Report) -> Option<Sketch> {
    let rows = Map::read(level, entry, edition, report)?.letters();
    let sketch = Sketch::new(&rows, Draft::BLANK)
        .inspect_err(|fault| report.error(format!("level {level} {fault}"), entry.key_span()))
        .ok()?;
    if rows.iter().any(|row| row.chars().count() < sketch.letters().width()) {
        let message = format!("the editor has filled the short rows of level {level} with grass");
        report.note(message, None);
    }
    Some(sketch)
}

/// A value that is no number stays as it was written, for the check to point at.
fn typed_value(setting: Setting, entries: &Entries, edition: Edition) -> String {
    let Some(entry) = entries.get(&Key::Setting(setting)) else {
        return setting.default_value().to_string();
    };
    let text = text_of(entry.value());
    numbers::parse(&text, &setting.range()).map_or(text, |n| edition.value(setting, n).to_string())
}
