//! The file and its folder. What needs real permissions is tested through the program.

use std::fs;
use std::path::Path;

use session::Storage;
use store::Store;
use tempfile::TempDir;

use crate::support::{file, sql, with_one_race, write};

#[test]
fn a_file_that_cannot_be_used_is_named_and_never_changed() {
    let edit = |path: &Path, change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(path).unwrap();
        change(&mut bytes);
        fs::write(path, bytes).unwrap();
    };
    type Harm<'a> = &'a dyn Fn(&Path);
    let cases: [(Harm, &str); 6] = [
        (
            &|path| fs::write(path, "my shopping list, which is no database").unwrap(),
            "not a database",
        ),
        (&|path| edit(path, |bytes| bytes.truncate(5000)), "malformed"),
        (&|path| edit(path, |bytes| bytes[4096..4200].fill(0xff)), "cannot be used"),
        (&|path| sql(path, "PRAGMA application_id = 5"), "another program"),
        (&|path| sql(path, "PRAGMA user_version = 99"), "newer Hedgerow"),
        // A write version that SQLite does not know makes a file read-only, even for root.
        (&|path| edit(path, |bytes| bytes[18] = 3), "readonly"),
    ];
    for (harm, reason) in cases {
        let folder = with_one_race();
        harm(&file(&folder));
        let before = fs::read(file(&folder)).unwrap();
        let store = Store::in_folder(folder.path());
        write(&store, None, 2).unwrap_err();
        let trouble = store.failure().expect(reason).to_string();
        assert!(trouble.contains(reason) && trouble.contains("hedgerow.sqlite"), "{trouble}");
        drop(store);
        assert!(fs::read(file(&folder)).unwrap() == before, "{reason}");
    }
}

#[test]
#[cfg(unix)]
fn a_new_folder_is_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new");
    assert!(Store::in_folder(&folder).failure().is_none());
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn the_owners_token_lasts() {
    let folder = TempDir::new().unwrap();
    let token = Store::in_folder(folder.path()).owner_token();
    assert_eq!(Store::in_folder(folder.path()).owner_token(), token);
    assert_ne!(Store::in_folder(TempDir::new().unwrap().path()).owner_token(), token);
}
