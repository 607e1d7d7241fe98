//! The names that learning platforms give to what students hand in.

/// One entry of a platform's download.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Exported {
    /// What all the entries of one submission share.
    pub(super) key: String,
    pub(super) student: String,
    /// What the student called the file. A folder or a receipt has no such name.
    pub(super) original: Option<String>,
}

impl Exported {
    pub(super) fn read(name: &str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::blackboard(name)).or_else(|| Self::canvas(name))
    }

    /// `Full Name_2092_assignsubmission_file`, and perhaps `_Squirrel.java`.
    fn moodle(name: &str) -> Option<Self> {
        let (student, rest) = name.split_once("_assignsubmission_")?;
        Some(Self::new(student, student, rest.split_once('_').map(|(_, file)| file)))
    }

    /// `Title_login_attempt_2026-03-01-17-05-00`, and `_Squirrel.java` or the receipt's `.txt`.
    fn blackboard(name: &str) -> Option<Self> {
        let (before, rest) = name.split_once("_attempt_")?;
        let (time, rest) = rest.split_at_checked("2026-03-01-17-05-00".len())?;
        let (_, login) = before.rsplit_once('_').filter(|_| time.split('-').all(is_number))?;
        Some(Self::new(&format!("{before}{time}"), login, rest.strip_prefix('_')))
    }

    /// `fullname_1003_5003_Squirrel-1.java`, with `LATE_` after the name of one who was.
    fn canvas(name: &str) -> Option<Self> {
        let (student, rest) = name.split_once('_')?;
        let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
        let [user, upload, file] = rest.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
        let student = format!("{student}_{user}");
        (is_number(user) && is_number(upload))
            .then(|| Self::new(&student, &student, Some(&without_attempt(file))))
    }

    fn new(key: &str, student: &str, original: Option<&str>) -> Self {
        // The name is used for a copy in the scratch folder, so it must stay a plain one.
        let original = original.filter(|name| !name.is_empty() && !name.starts_with('.'));
        Self {
            key: key.to_owned(),
            student: student.to_owned(),
            original: original.map(str::to_owned),
        }
    }
}

/// Canvas numbers a file that is handed in again.
fn without_attempt(file: &str) -> String {
    let renamed = || {
        let (stem, extension) = file.rsplit_once('.')?;
        let (stem, _) = stem.rsplit_once('-').filter(|(_, attempt)| is_number(attempt))?;
        Some(format!("{stem}.{extension}"))
    };
    renamed().unwrap_or_else(|| file.to_owned())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
