//! Saved games through the commands, with a store that is sound, damaged, full or read-only.

mod support;

use support::Folder;

#[test]
fn a_console_race_is_saved_continued_exported_replayed_and_forgotten() {
    let folder = Folder::new();
    assert_eq!(folder.run("continue").stderr, "error: there is no unfinished game\n");
    folder.type_into("hedgehogs --players 2 --dice 3,5", "a3 down\n");
    assert!(folder.run("saves").stdout.ends_with("hedgehogs  Player 1 and Player 2, turn 2\n"));
    assert!(
        folder.type_into("continue", "no\n").stdout.contains("Player 2, sidestep before track 5")
    );

    let record = folder.run("export 1").stdout;
    let folder =
        folder.with("game.json", &record).with("cheat.json", &record.replace("a5-b5", "a5-i5"));
    let replayed = folder.run("replay game.json").stdout;
    assert!(
        replayed.ends_with("Turn 2: Player 2 rolls 5. No sidestep. Advance a5-b5, for Player 1.\n")
    );
    let refused = folder.run("replay cheat.json");
    assert!(
        refused.status == 1
            && refused.stderr.contains("cheat.json: turn 2, '5: a5-i5', is illegal")
    );

    assert_eq!((folder.run("forget 1").status, folder.run("forget 1").status), (0, 1));
}

#[test]
fn with_a_damaged_store_a_race_is_played_unsaved() {
    let folder = Folder::new().with("hedgerow.sqlite", "these are not the bytes of a database");
    let run = folder.type_into("hedgehogs --players 2 --dice 3", "no\n");
    assert!(run.status == 0 && run.stdout.contains("Advance a3-b3."));
    assert!(run.stderr.starts_with("warning: Games are not being saved: "), "{}", run.stderr);
    assert_eq!(folder.run("saves").status, 1);
}

/// With two races, of which the second is the latest.
fn with_two_races() -> Folder {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.type_into("hedgehogs --players 2 --dice 3,5,5", "no\nno\n");
    }
    folder
}

fn sql(folder: &Folder, statement: &str) {
    let file = rusqlite::Connection::open(folder.0.path().join("hedgerow.sqlite")).unwrap();
    file.execute_batch(statement).unwrap();
}

#[test]
fn a_damaged_game_is_listed_and_the_one_before_it_is_continued() {
    let folder = with_two_races();
    sql(&folder, "UPDATE games SET kind = 'chess' WHERE id = 2");
    let listed = folder.run("saves").stdout;
    assert!(listed.contains("is damaged") && listed.contains("Player 2, turn 3"), "{listed}");
    assert!(folder.run("continue").stdout.contains("sidestep before track 5"));
    assert!(folder.run("continue 2").stderr.contains("its kind is damaged"));
}

#[test]
fn a_race_that_goes_on_without_its_history_says_so() {
    let folder = with_two_races();
    sql(&folder, "UPDATE games SET record = replace(record, 'a3-b3', 'a3-h3')");
    let warning = folder.run("continue").stderr;
    assert!(warning.contains("moves of game 2 cannot be played again"), "{warning}");
    assert!(folder.run("export 2").stdout.contains("a3-h3"));
}

#[cfg(unix)]
#[test]
fn when_the_disk_fills_the_console_warns_at_once() {
    let folder = with_two_races();
    let line = "ulimit -f 100; hedgerow hedgehogs --seats easy,easy --seed 1 2>&1";
    let printed = folder.shell(line);
    let (before, after) = printed.split_once("Games are not being saved").unwrap();
    assert!(before.contains(" rolls ") && after.contains(" rolls "), "{printed}");
    assert!(!after.contains("not being saved"));
}

/// Runs lines of shell as a user to whom permissions apply, which they don't to root.
#[cfg(unix)]
fn as_a_user(folder: &Folder, lines: &str) -> String {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    // Copied by another process: a file that this one has open for writing cannot be run.
    folder.shell(r#"cp "$(command -v hedgerow)" ."#);
    let path = folder.0.path();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {lines}; chmod -R u+w .")]);
    if path.metadata().unwrap().uid() == 0 {
        folder.shell(&format!("chown -R {NOBODY} ."));
        shell.uid(NOBODY).gid(NOBODY);
    }
    String::from_utf8(shell.current_dir(path).env("HEDGEROW_HOME", path).output().unwrap().stdout)
        .unwrap()
}

#[cfg(unix)]
#[test]
fn a_read_only_store_is_read_and_left_alone() {
    for protect in ["chmod a-w hedgerow.sqlite", "chmod a-w .", "chmod a-w . hedgerow.sqlite"] {
        let printed = as_a_user(
            &with_two_races(),
            &format!("{protect}; ./hedgerow saves; ./hedgerow export 1; ./hedgerow forget 1; ls"),
        );
        for part in ["Player 2, turn 3", "hedgerow-record", "it or its folder is read-only"] {
            assert!(printed.contains(part), "{protect}: {printed}");
        }
        let end = "start Hedgerow again\nhedgerow\nhedgerow.sqlite\n";
        assert!(printed.ends_with(end), "{protect}: {printed}");
    }
}

#[cfg(unix)]
#[test]
fn an_old_store_that_is_read_only_is_read_without_an_upgrade() {
    let folder = Folder::new();
    sql(&folder, include_str!("../crates/store/tests/fixtures/store-1.sql"));
    let lines = "cp hedgerow.sqlite before; chmod a-w hedgerow.sqlite; ./hedgerow saves";
    let printed = as_a_user(&folder, &format!("{lines}; cmp before hedgerow.sqlite && echo same"));
    assert!(printed.contains(" garden ") && printed.ends_with("same\n"), "{printed}");
}

#[cfg(unix)]
#[test]
fn a_store_that_was_read_only_once_is_written_again() {
    // As an earlier release, or any other program, leaves them beside a read-only store.
    let left = "touch hedgerow.sqlite-wal; head -c 32768 /dev/zero > hedgerow.sqlite-shm";
    let lines = format!("{left}; chmod a-w hedgerow.sqlite-*; ./hedgerow forget 1; echo $?");
    assert!(as_a_user(&with_two_races(), &lines).ends_with("0\n"));
}

#[test]
fn a_backup_takes_the_games_to_another_store() {
    let folder = Folder::new();
    folder.type_into("hedgehogs --players 2 --dice 3,5", "a3 down\n");
    assert_eq!(folder.run("backup all.json").status, 0);
    let again = folder.run("backup all.json");
    assert!(again.status == 1 && again.stderr.contains("is never overwritten"));

    let other = Folder::new().with("all.json", &folder.read("all.json"));
    assert_eq!(other.run("restore all.json").stdout, "1 game is new.\n");
    assert_eq!(other.run("saves").stdout, folder.run("saves").stdout);
    assert!(other.type_into("continue", "no\n").stdout.contains("sidestep before track 5"));

    let refused = other.with("game.json", &folder.run("export").stdout).run("restore game.json");
    assert!(refused.status == 1 && refused.stderr.contains("game.json: this is not a backup"));
}
