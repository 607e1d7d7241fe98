//! Reads the settings and the other numbers of a world file.

use std::ops::RangeInclusive;

use common::Report;
use common::text::quoted;

use super::edition::Edition;
use super::key::Key;
use super::keys::Entries;
use super::properties::text_of;
use crate::Settings;

/// A duration below this many milliseconds is more likely a number of seconds.
const SHORTEST_LIKELY_DURATION: u32 = 50;

pub(super) fn settings(entries: &Entries, edition: Edition, report: &mut Report) -> Settings {
    Settings::new(|setting| {
        let key = Key::Setting(setting);
        let Some(written) = number(entries, key, setting.range(), report) else {
            return setting.default_value();
        };
        let value = edition.value(setting, written);
        if setting.is_duration() && value < SHORTEST_LIKELY_DURATION {
            let message = format!("{key} is only {value} ms: were seconds meant?");
            report.warning(message, entries[&key].value_span());
        }
        value
    })
}

/// The value of `key`, if the file gives it and it is a number in `range`.
pub(super) fn number(
    entries: &Entries,
    key: Key,
    range: RangeInclusive<u32>,
    report: &mut Report,
) -> Option<u32> {
    let entry = entries.get(&key)?;
    let text = text_of(entry.value());
    let number = parse(&text, &range);
    if number.is_none() {
        let advice = if text.contains(['#', '!']) {
            "; a comment needs a line of its own"
        } else if text.trim().contains(char::is_whitespace) {
            "; a number has no space in it"
        } else {
            ""
        };
        let (least, most) = range.into_inner();
        let message = format!(
            "{key} must be a whole number from {least} to {most}, not {}{advice}",
            quoted(&text)
        );
        report.error(message, entry.value_span());
    }
    number
}

pub(super) fn parse(text: &str, range: &RangeInclusive<u32>) -> Option<u32> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}
