//! `1001-5005 - Full Name - Mar 1, 2026 915 PM`: a folder, or the start of a file's name.

use std::collections::{HashMap, HashSet};

use deunicode::deunicode;

use crate::download::entry::Entry;
use crate::download::label::{Label, Person, Time, file_name};

/// How each month begins in English, Dutch, French, German, Portuguese and Spanish.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fev"],
    &["mar", "mrt", "maa", "mrz"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mei"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aou", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out"],
    &["nov"],
    &["dec", "dez", "dic"],
];

pub(super) fn labels(entries: &[Entry]) -> Vec<Option<Label>> {
    let mut labels: Vec<Option<Label>> = entries.iter().map(label).collect();
    let mut users: HashMap<String, HashSet<String>> = HashMap::new();
    for label in labels.iter().flatten() {
        users.entry(label.student.clone()).or_default().insert(label.key.clone());
    }
    for label in labels.iter_mut().flatten().filter(|label| users[&label.student].len() > 1) {
        label.student = format!("{}_{}", label.student, label.key);
    }
    labels
}

fn label(entry: &Entry) -> Option<Label> {
    let parts =
        pattern!(r"^(\d+)-\d+ - (.+?) ?- ((?:[^-]|\d-)*20\d\d(?:[^-]|-\d)*?)(?: - (.+)|(\.zip))?$")
            .captures(&entry.name)?;
    let name = &parts[2];
    // Some schools put a login or a student number before the name.
    let split = name
        .split_once(' ')
        .filter(|(first, _)| first.contains(|letter: char| letter.is_ascii_digit()));
    let names = [name].into_iter().chain(split.into_iter().flat_map(<[&str; 2]>::from));
    let file = parts.get(4).map(|file| file.as_str()).or(parts.get(5).map(|_| "files.zip"));
    Some(Label {
        key: parts[1].to_owned(),
        student: name.to_owned(),
        person: Person { number: None, names: names.map(str::to_owned).collect() },
        time: Time { order: read_time(&parts[3]), text: parts[3].to_owned() },
        file: Some(file_name(file.unwrap_or_default())),
        ..Label::default()
    })
}

/// The form follows the teacher's language, and the colon is dropped or replaced.
fn read_time(text: &str) -> Option<Vec<u32>> {
    let text = deunicode(text).to_lowercase();
    let parts = pattern!(
        r"^(.*\d)[^\d]* (\d\d?)(?:[-:_.h]| h )?(\d\d) ?(?:([ap])\.? ?m\.?)?(?: ?\((\d+)\))?$"
    )
    .captures(&text)?;
    let numbers = pattern!(r"\d+").find_iter(&parts[1]).map(|number| number.as_str().parse().ok());
    let begins = |starts: &&[&str]| {
        let mut words = parts[1].split(|letter: char| !letter.is_alphabetic());
        words.any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    let month = MONTHS.iter().position(begins);
    let (year, month, day) = match (&numbers.collect::<Option<Vec<u32>>>()?[..], month) {
        (&[day @ 1..=31, year] | &[year, day], Some(month)) => (year, month as u32 + 1, day),
        (&[year @ 32..=9999, month, day], None) => (year, month, day),
        _ => return None,
    };
    let hour: u32 = parts[2].parse().ok()?;
    let hour =
        parts.get(4).map_or(hour, |half| hour % 12 + if half.as_str() == "p" { 12 } else { 0 });
    let copy = parts.get(5).map_or(Some(0), |copy| copy.as_str().parse().ok())?;
    Some(vec![year, month, day, hour, parts[3].parse().ok()?, copy])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_in_each_form_that_cannot_be_mistaken() {
        for text in [
            "Mar 1, 2026 915 PM",
            "March 1, 2026 9_15\u{202f}p.m.",
            "01 March, 2026 0915 PM",
            "1 mrt 2026 2115",
            "1 mars 2026 21 h 15",
            "1. März 2026 21.15",
            "1 de marzo de 2026 915 p. m.",
            "2026-03-01 2115",
        ] {
            assert_eq!(read_time(text), Some(vec![2026, 3, 1, 21, 15, 0]), "{text}");
        }
        let hour = |text| read_time(text).unwrap()[3];
        assert_eq!(["Dec 9, 2026 1205 AM", "Dec 9, 2026 1205 PM"].map(hour), [0, 12]);
        assert_eq!(read_time("01-03-2026 2115"), None);
    }
}
