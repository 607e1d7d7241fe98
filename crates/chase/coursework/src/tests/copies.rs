use super::{SQUIRREL, check, folder, zipped};
use crate::sources::Sources;
use crate::{Language, Role, Site, Starter, Submission};

/// Each file that goes into the scratch folder, with the harness left out.
fn placed(files: &[(&str, &[u8])], language: Option<Language>) -> Vec<(String, Vec<u8>)> {
    let (folder, starter) =
        (folder(files), language.map(|language| Starter::new(Role::Squirrel, language)));
    let sources =
        Sources::of(&Submission::at(folder.path().into()), starter, true, &mut Vec::new()).unwrap();
    let files = sources
        .files
        .into_iter()
        .map(|file| (file.path.to_string_lossy().replace('\\', "/"), file.bytes));
    files.filter(|(name, _)| name != "main.py").collect()
}

#[test]
fn the_exact_name_outside_a_backup_counts_and_the_others_are_named() {
    for (counts, other) in [
        ("squirrel.py", "squirrel.py.txt"),
        ("squirrel.py", "squirrel (1).py"),
        ("squirrel.py", "squirrel - Copy.py"),
        ("squirrel.py", "a_first_try.py"),
        ("src/deep/squirrel.py", "squirrel (1).py"),
        ("src/deep/squirrel.py", "Backup/squirrel.py"),
        ("squirrel (1).py", "old/squirrel.py"),
        ("squirrel (10).py", "squirrel (9).py"),
        ("work/squirrel.py", "another/Squirrel.py"),
        ("v10/squirrel.py", "v9/squirrel.py"),
        ("ann_101_5009_squirrel-1.py", "ann_101_5003_squirrel.py"),
        ("week3_final.py", "week3_old.py"),
    ] {
        let [counts, other] = [counts, other].map(|name| format!("old_ann/{name}"));
        let outcome = format!("old_ann: {counts}; passed over {other}");
        check(&[&counts, &other, "old_ann/main.py", "old_ann/helper.py"], Site::Plain, &[&outcome]);
    }
}

#[test]
fn a_harness_or_helpers_alone_are_no_squirrel() {
    let outcomes =
        ["ann: the submission holds no squirrel.py", "bo: the submission holds no squirrel.py"];
    check(&["ann/main.py", "bo/helper.py", "bo/helper2.py"], Site::Plain, &outcomes);
}

#[test]
fn the_untouched_starter_loses_to_any_work() {
    let starter = Starter::new(Role::Squirrel, Language::Python).own_file().text;
    let files = placed(
        &[("a/squirrel.py", starter.as_bytes()), ("b/old/mine.py", SQUIRREL)],
        Some(Language::Python),
    );
    assert_eq!(files, [("squirrel.py".to_owned(), SQUIRREL.to_vec())]);
}

#[test]
fn helpers_keep_their_places_and_get_their_names_back() {
    let files = [
        ("p/squirrel.py", SQUIRREL),
        ("p/tools (1).py", b"1"),
        ("p/lib/far.py", b"2"),
        ("notes.py", b"3"),
    ];
    let names: Vec<String> =
        placed(&files, Some(Language::Python)).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["squirrel.py", "tools.py", "lib/far.py"]);
}

#[test]
fn python_keeps_its_bytes_unless_it_could_not_read_them() {
    let copy = |bytes: &[u8]| placed(&[("squirrel.py", bytes)], Some(Language::Python)).remove(0).1;
    for bytes in [
        &b"#!/bin/python\r\n# -*- coding: cp1252 -*-\r\n# \xc1"[..],
        "\u{feff}a = '\u{a0}\u{2028}'\r\n".as_bytes(),
    ] {
        assert_eq!(copy(bytes), bytes);
    }
    assert_eq!([copy(b"# \xc1"), copy(b"\xff\xfe#\0 \0\xc1\0")], ["# Á".as_bytes(); 2]);
}

#[test]
fn java_goes_into_its_packages_with_the_harness_of_its_shape() {
    let names = |squirrel: &[u8]| {
        let files = [
            ("x/Squirrel.java", squirrel),
            ("y/Far.java", b"package a.tools;"),
            ("x/Main.java", b"package a;"),
        ];
        placed(&files, Some(Language::Java))
            .into_iter()
            .map(|(name, _)| name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        names(b"package a; import a.model.Direction; class Squirrel {} // implements Interface"),
        "a/Squirrel.java a/Main.java a/model/Direction.java a/Hedgerow.java Main.java Squirrel.java a/tools/Far.java"
    );
    assert_eq!(
        names(b"class Squirrel implements Interface {}"),
        "Squirrel.java Main.java Interface.java Hedgerow.java a/tools/Far.java"
    );
}

#[test]
fn a_students_own_directions_are_kept_and_their_module_is_not() {
    let own = b"public enum Direction { UP_LEFT; void opposite() {} }";
    let files = [
        ("Squirrel.java", &b"class Squirrel {}"[..]),
        ("Direction.java", own),
        ("module-info.java", b"module a {}"),
    ];
    let files = placed(&files, Some(Language::Java));
    assert_eq!((files.len(), &files[2]), (4, &("Direction.java".to_owned(), own.to_vec())));
}

#[test]
fn the_teachers_own_commands_find_a_zips_files_at_the_top() {
    let zip = zipped(&[("project/bot.c", b"1"), ("project/lib/a.h", b"2")]);
    let names: Vec<String> =
        placed(&[("work.zip", &zip)], None).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["bot.c", "lib/a.h"]);
}
