//! `name_LATE_1003_5003_Squirrel-1.java`: the user's id, and then the upload's.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::download::entry::Entry;
use crate::download::label::{Label, Person, file_name};

pub(super) fn label(entry: &Entry) -> Option<Label> {
    let (name, is_late, user, rest) = anonymous(&entry.name).or_else(|| named(&entry.name))?;
    let upload = rest.split_once('_').and_then(|(id, file)| Some((id.parse().ok()?, file)));
    let student = format!("{name}_{user}");
    Some(Label {
        key: student.clone(),
        student,
        person: Person { number: Some(user.to_owned()), names: vec![name.to_owned()] },
        upload: upload.map_or(0, |(id, _)| id),
        is_late: Some(is_late),
        file: upload.map(|(_, file)| file_name(&as_uploaded(file))),
        ..Label::default()
    })
}

/// The name, whether it was late, the user's id, and what follows.
type Pieces<'a> = (&'a str, bool, &'a str, &'a str);

fn anonymous(name: &str) -> Option<Pieces<'_>> {
    let parts =
        pattern!(r"^(LATE_)?anon_([[:alnum:]]+)_(\d+_.+|text\.html|link\.html)$").captures(name)?;
    // Else it is a person called Anon.
    (&parts[2] != "LATE").then_some((
        "anon",
        parts.get(1).is_some(),
        parts.get(2)?.as_str(),
        parts.get(3)?.as_str(),
    ))
}

fn named(name: &str) -> Option<Pieces<'_>> {
    // A name may end in a small number, as `team_1` does. Canvas takes out numbers further in.
    let numbered =
        pattern!(r"^(\D.*?_\d\d?)_(LATE_|late_)?(\d{3,})_(\d{3,}_.+|text\.html|link\.html)$");
    let plain = pattern!(r"^(.*?)_(LATE_|late_)?(\d+)_(\d+_.+|text\.html|link\.html)$");
    let first = plain.captures(name)?;
    let is_near = |other: &regex_lite::Captures| other[1].len() <= first[1].len() + "_99".len();
    let parts = numbered.captures(name).filter(is_near).unwrap_or(first);
    Some((
        parts.get(1)?.as_str(),
        parts.get(2).is_some(),
        parts.get(3)?.as_str(),
        parts.get(4)?.as_str(),
    ))
}

/// A file that is handed in again gains a number, and from the eighth time a UUID.
fn as_uploaded(file: &str) -> String {
    let added = pattern!(
        r"(?:-(?:[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|\d+))+((?:\.[[:alnum:]]+)*)$"
    );
    added.replace(file, "$1").into_owned()
}

/// Whether most entries have Canvas's form, and none does what Canvas never would.
pub(super) fn is_likely(entries: &[Entry]) -> bool {
    let found: Vec<(&Entry, Label)> =
        entries.iter().filter_map(|entry| Some((entry, label(entry)?))).collect();
    let (mut uploads, mut users) = (HashSet::new(), HashMap::new());
    let is_possible = found.iter().all(|(entry, label)| {
        !entry.is_folder
            && (label.file.is_none() || uploads.insert(label.upload))
            && *users.entry(&label.person.number).or_insert(&label.key) == &label.key
    });

    let mut uses: HashMap<&str, usize> = HashMap::new();
    let mut files: HashMap<&str, (&Label, Vec<&str>)> = HashMap::new();
    for (_, label) in &found {
        files.entry(&label.key).or_insert((label, Vec::new())).1.extend(label.file.as_deref());
        label.file.iter().for_each(|file| *uses.entry(file).or_default() += 1);
    }
    let doubtful =
        files.values().filter(|(label, files)| looks_like_an_exercise(label, files, &uses));
    let convincing = found.len() - doubtful.map(|(_, files)| files.len()).sum::<usize>();
    is_possible && convincing > 0 && 2 * convincing >= entries.len()
}

/// As `hw_3_1001_ann.py` and `hw_3_1002_bo.py` do, whose "files" are students.
fn looks_like_an_exercise(label: &Label, files: &[&str], uses: &HashMap<&str, usize>) -> bool {
    let is_from_the_starter =
        |file: &&str| pattern!(r"(?i)^(squirrel|racer|main)\b").is_match(file);
    let endings: HashSet<_> = files.iter().map(|file| Path::new(file).extension()).collect();
    let is_small = |number: &String| number.len() == 1 || number.starts_with('0');
    let are_names =
        files.len() > 1 && endings.len() == 1 && files.iter().all(|file| uses[file] == 1);
    !files.iter().any(is_from_the_starter)
        && (are_names || label.person.number.iter().any(is_small))
}
