//! `Full Name_2092_assignsubmission_file`: a folder, or the start of a file's name.

use crate::download::entry::Entry;
use crate::download::label::{Label, Person, file_name};

pub(super) fn label(entry: &Entry) -> Option<Label> {
    let parts = pattern!(r"^((.*?)(?:_(\d+))?)_assignsubmission_([a-z0-9]+)(?:_(.*))?$")
        .captures(&entry.name)?;
    let number = parts.get(3).map(|number| number.as_str().to_owned());
    let file = file_name(parts.get(5).map_or("", |file| file.as_str()));
    Some(Label {
        key: parts[1].to_owned(),
        student: parts[1].to_owned(),
        person: Person { number, names: vec![parts[2].to_owned()] },
        file: (&parts[4] != "onlinetext").then_some(file),
        ..Label::default()
    })
}
