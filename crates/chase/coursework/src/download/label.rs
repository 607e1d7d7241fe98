//! What a course site says in the name of a download's entry.

/// What the name of an entry says.
#[derive(Default)]
pub(super) struct Label {
    /// What all the entries of one student share, and nobody else's.
    pub(super) key: String,
    pub(super) student: String,
    pub(super) person: Person,
    /// What the entries of one attempt share.
    pub(super) time: Time,
    pub(super) upload: u64,
    pub(super) is_late: Option<bool>,
    /// What the student called the file. `None` for a receipt, a text or a link.
    pub(super) file: Option<String>,
}

/// What a gradebook may call a student.
#[derive(Clone, Default)]
pub(crate) struct Person {
    /// Canvas's user id, or Moodle's participant.
    pub(crate) number: Option<String>,
    /// Names and logins, the likeliest first.
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Time {
    /// From the year down, if it can be read.
    pub(super) order: Option<Vec<u32>>,
    pub(super) text: String,
}

/// The rest of an entry's name as the name of a file, which must stay a plain one.
pub(super) fn file_name(rest: &str) -> String {
    match rest.trim_start_matches('.') {
        "" => "file".to_owned(),
        name => name.to_owned(),
    }
}
