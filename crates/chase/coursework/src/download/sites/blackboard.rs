//! `Title_login_attempt_2026-03-01-17-05-00`, and then `_Squirrel.java` or the receipt's `.txt`.

use std::collections::HashSet;

use common::text::decode_tidily;

use crate::download::entry::Entry;
use crate::download::label::{Label, Time, file_name};

const LARGEST_RECEIPT: u64 = 1 << 20;

/// "attempt" in some of Blackboard's languages. Any other word will do if all the names have it.
const ATTEMPT: [&str; 7] =
    ["attempt", "intento", "poging", "tentativa", "tentative", "tentativo", "versuch"];

pub(super) fn labels(entries: &[Entry]) -> Vec<Option<Label>> {
    let read: Vec<Option<(String, Label)>> = entries.iter().map(label).collect();
    let words: HashSet<String> = read.iter().flatten().map(|(word, _)| word.clone()).collect();
    let is_real =
        |(word, _): &(String, Label)| words.len() == 1 || ATTEMPT.contains(&word.as_str());
    let mut labels: Vec<Option<Label>> =
        read.into_iter().map(|read| Some(read.filter(is_real)?.1)).collect();

    let keys: Vec<&str> = labels.iter().flatten().map(|label| label.key.as_str()).collect();
    let from_a_receipt = entries.iter().zip(&labels).find_map(|(entry, label)| {
        title_in_receipt(entry, &label.as_ref().filter(|label| label.file.is_none())?.key)
    });
    let is_guessed = from_a_receipt.is_none();
    let title = from_a_receipt.unwrap_or_else(|| shared_title(&keys));
    for Label { key, student, person, .. } in labels.iter_mut().flatten() {
        let login = key.strip_prefix(&title);
        *student = login.unwrap_or(key).to_owned();
        // A gradebook can settle a guess, by the longest ending that it has as a login.
        let endings = key.match_indices('_').map(|(at, _)| &key[at + 1..]);
        let endings = endings.filter(|ending| {
            login.is_none() || title.is_empty() || is_guessed && ending.len() > student.len()
        });
        person.names = endings.chain([student.as_str()]).map(str::to_owned).collect();
    }
    labels
}

/// With its word for "attempt". The title and the login stay together, as either may hold a `_`.
fn label(entry: &Entry) -> Option<(String, Label)> {
    let parts = pattern!(r"^(.+?_.+?)_([^_\d]+)_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))?$")
        .captures(&entry.name)?;
    let order = parts[3].split('-').map(|number| number.parse().ok()).collect();
    let file = parts.get(4).map(|file| file.as_str()).or(entry.is_folder.then_some(""));
    let label = Label {
        key: parts[1].to_owned(),
        time: Time { order, text: parts[3].to_owned() },
        file: file.map(file_name),
        ..Label::default()
    };
    Some((parts[2].to_lowercase(), label))
}

/// A receipt begins `Name: Ann Oak (ann_oak)`, in the site's language. The title ends with its `_`.
fn title_in_receipt(receipt: &Entry, key: &str) -> Option<String> {
    let file = receipt.files().next()?.ok().filter(|file| file.size <= LARGEST_RECEIPT)?;
    let text = decode_tidily(&(file.read)().ok()?).ok()?;
    let login = text.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?.1;
    key.strip_suffix(login).filter(|title| title.ends_with('_')).map(str::to_owned)
}

/// The longest start that all `keys` share, up to a `_`.
fn shared_title(keys: &[&str]) -> String {
    let Some(first) = keys.first() else { return String::new() };
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let shared = starts.find(|start| keys.iter().all(|key| key.starts_with(start))).unwrap_or("");
    // In `Lab 1_ann_`, the small word is more likely the start of every login.
    match shared.contains(' ') {
        true => pattern!(r"_(?:[a-z]+_)+$").replace(shared, "_").into_owned(),
        false => shared.to_owned(),
    }
}
