//! The names that browsers, editors and careful students give to copies of a file.

use std::path::Path;

/// A file's name without what was added to it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Original {
    pub(super) stem: String,
    /// Of `squirrel (2).py`, and 0 without one.
    pub(super) copy: u64,
}

impl Original {
    /// `None` unless it is a source file with this `ending`, to which Notepad may have added `.txt`.
    pub(super) fn of(name: &str, ending: &str) -> Option<Self> {
        let parts = pattern!(r"(?i)^(.+?)((?: ?\(\d+\)|[- ]\d+| - copy| copy|\.(?:java|py|rs))*)\.(java|py|rs)(?: ?\(\d+\))?(?:\.txt)*$")
            .captures(name)
            .filter(|parts| parts[3].eq_ignore_ascii_case(ending))?;
        let copy = numbers_in(&name[parts[1].len()..]).pop().unwrap_or(0);
        Some(Self { stem: parts[1].to_owned(), copy })
    }
}

pub(super) fn numbers_in(name: &str) -> Vec<u64> {
    name.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .collect()
}

/// Whether a word of the path says so, as in `old`, `src_backup2` and `OldVersions`, but not `Arnold`.
pub(super) fn is_backup(path: &Path) -> bool {
    let path = path.to_string_lossy();
    let words = pattern!(r"([a-z])([A-Z])").replace_all(&path, "$1 $2").to_lowercase();
    pattern!(r"(^|[^a-z])(old(er)?|back.?ups?|bak|copy|copies|prev(ious)?|orig(inal)?|archived?s?[/\\]|draft|trash|unused)([^a-z]|$)")
        .is_match(&words.replace(['/', '\\'], "// "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_added_to_a_name_comes_off() {
        let read = |name| Original::of(name, "py").map(|name| (name.stem, name.copy));
        for (name, copy) in [
            ("squirrel.py", 0),
            ("squirrel.PY.txt", 0),
            ("squirrel.py.py", 0),
            ("squirrel (2).py", 2),
            ("squirrel(12).py", 12),
            ("squirrel-3.py", 3),
            ("squirrel - Copy.py", 0),
            ("squirrel copy 2.py", 2),
            ("squirrel.py (1).txt", 1),
        ] {
            assert_eq!(read(name), Some(("squirrel".to_owned(), copy)), "{name}");
        }
        assert_eq!(["squirrel.txt", "squirrel.pyc", "Squirrel.java"].map(read), [None, None, None]);
    }

    #[test]
    fn backups_are_told_by_whole_words() {
        let backups =
            ["old/s.py", "src_backup2/s.py", "OldVersions/s.py", "s_old.py", "archive/s.py"];
        assert!(backups.iter().all(|path| is_backup(path.as_ref())));
        let others = ["Arnold/s.py", "folder/s.py", "golden.py", "Archive.zip/s.py", "src/s.py"];
        assert!(!others.iter().any(|path| is_backup(path.as_ref())));
    }
}
