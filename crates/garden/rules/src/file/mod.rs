//! Reads and writes world files.

mod draft;
mod edition;
mod key;
mod keys;
mod limits;
mod map;
mod numbers;
mod properties;
mod read_draft;
mod routes;
mod runs;
mod write;

use common::text::decode_tidily;
use common::{Accepted, Rejected, Report};

use crate::{Setting, World};
pub use draft::Draft;
use edition::{Edition, MARK_OF_2024, NOTICE_OF_2024};
use key::Key;
use keys::Entries;
use limits::{LIMIT, MOST_CELLS};
use map::Map;
use properties::Entry;
pub use write::Compression;

impl World {
    pub fn read(bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        let text = decode_tidily(bytes)?;
        let mut report = Report::new(&text);
        let world = read_world(&text, &mut report);
        report.finish(world)
    }

    /// Whether `text` has a key of any edition's worlds.
    pub fn is_meant_by(text: &str) -> bool {
        keys::has_a_known_one(text)
    }
}

fn read_world(text: &str, report: &mut Report) -> Option<World> {
    let entries = keys::sort(text, report)?;
    let levels = level_entries(&entries, report);
    let edition = edition_of(&levels, report);
    let settings = numbers::settings(&entries, edition, report);

    let mut maps = Vec::new();
    let mut cells = 0;
    for &(level, entry) in &levels {
        let Some(map) = Map::read(level, entry, edition, report) else { continue };
        cells += map.cell_count();
        if cells > MOST_CELLS {
            report.error(
                format!("with level {level} the world is too big: {LIMIT}"),
                entry.key_span(),
            );
            return None;
        }
        maps.push(map);
    }

    let start = routes::find_start(&maps, report);
    routes::check_entrances(&maps, report);
    let start = start.filter(|_| report.error_count() == 0)?;
    let world = World { levels: maps.iter().map(Map::tiles).collect(), start, settings };
    routes::warn_of_dead_ends(&world, &maps, report);
    Some(world)
}

/// The entries of the levels that count, in order, with their numbers.
fn level_entries<'a>(entries: &'a Entries, report: &mut Report) -> Vec<(usize, &'a Entry)> {
    let declared = numbers::number(entries, Key::Levels, 1..=Setting::LARGEST, report);
    let declared = declared.map(|count| count as usize);
    let mut levels: Vec<(usize, &Entry)> = Vec::new();
    let mut expected = 1;
    for (key, entry) in entries {
        let Key::Level(level) = *key else { continue };
        if let Some(count) = declared.filter(|&count| level > count) {
            report.warning(format!("{key} is ignored, because levels = {count}"), entry.key_span());
            continue;
        }
        if level != expected {
            report.error(format!("level {expected} is missing before {key}"), entry.key_span());
        }
        expected = level.saturating_add(1);
        levels.push((level, entry));
    }
    match declared {
        Some(count) if expected <= count => {
            let message = format!("level {expected} is missing, although levels = {count}");
            report.error(message, entries[&Key::Levels].value_span());
        }
        None if levels.is_empty() => {
            report.error("the file has no level: it needs a line such as level1 = PGGHx", None);
        }
        _ => {}
    }
    levels
}

fn edition_of(levels: &[(usize, &Entry)], report: &mut Report) -> Edition {
    let mut letters = levels.iter().flat_map(|(_, entry)| entry.value());
    let Some(mark) = letters.find(|letter| letter.value == MARK_OF_2024) else {
        return Edition::Of2025;
    };
    report.note(NOTICE_OF_2024, mark.span());
    Edition::Of2024
}
