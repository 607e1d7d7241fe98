use super::{SQUIRREL, check, folder, named, outcome, read, zipped};
use crate::{Download, Site};

fn students(names: &[&str]) -> (Site, Vec<String>) {
    let (site, outcomes) = read(&named(names));
    (site, outcomes.iter().map(|outcome| outcome.split(':').next().unwrap().to_owned()).collect())
}

#[test]
fn canvas_counts_the_latest_upload_whatever_was_added_to_its_name() {
    check(
        &[
            "elmbo_LATE_102_998_squirrel-9.py",
            "elmbo_LATE_102_1002_squirrel-0a1b2c3d-1111-2222-3333-444455556666.py",
            "elmbo_LATE_102_1003_main-1.py",
            "fircy_103_1000_squirrel.py",
            "fircy_103_1004_squirrel (1)-2.py.txt",
            "fircy_103_1005_helper-2.py",
            "gumdee_104_text.html",
            "haeve_LATE_105_link.html",
            "ivyflo_106_1006_2026_squirrel.py",
        ],
        Site::Canvas,
        &[
            "elmbo_102 (late): elmbo_LATE_102_1002_squirrel-0a1b2c3d-1111-2222-3333-444455556666.py; passed over elmbo_LATE_102_998_squirrel-9.py",
            "fircy_103: fircy_103_1004_squirrel (1)-2.py.txt; passed over fircy_103_1000_squirrel.py",
            "gumdee_104: no file was handed in, only a text or a link",
            "haeve_105 (late): no file was handed in, only a text or a link",
            "ivyflo_106: ivyflo_106_1006_2026_squirrel.py",
        ],
    );
}

#[test]
fn canvas_names_may_be_anonymous_alike_or_hold_underscores() {
    let (site, found) = students(&[
        "LATE_anon_Qq7Zk_701_squirrel.py",
        "anon_LATE_300_707_squirrel.py",
        "anon_qQ7zK_702_squirrel.py",
        "oakann_101_703_squirrel.py",
        "oakann_102_704_squirrel.py",
        "team_1_201_705_squirrel.py",
        "team_1_201_708_main.py",
        "team_red_LATE_202_706_squirrel.py",
    ]);
    assert_eq!(site, Site::Canvas);
    assert_eq!(
        found,
        [
            "anon_Qq7Zk (late)",
            "anon_300 (late)",
            "anon_qQ7zK (2)",
            "oakann_101",
            "oakann_102",
            "team_1_201",
            "team_red_202 (late)"
        ]
    );
}

#[test]
fn names_that_only_look_like_a_sites_merge_nobody() {
    for names in [
        &["lab_01_15_ann/squirrel.py", "lab_01_15_bo/squirrel.py"][..],
        &["lab_101_15_ann/squirrel.py", "lab_101_16_bo/squirrel.py"],
        &["hw_3_2026_ann.py", "hw_3_2026_bo.py"],
        &["hw_3_2026_ann.py"],
        &["lab_1_ann_2026-03-01-10-00-00_s.py", "lab_1_bo_2026-03-01-11-00-00_s.py"],
        &["cs_160_1001_ann.py", "cs_160_1002_bo.py", "lab_200_1003_cy.py"],
        &["ann_160_1001_squirrel.py", "bo_160_1002_squirrel.py"],
        &["ann.py", "bo.py", "cy_12_13_squirrel.py"],
    ] {
        let (site, found) = students(names);
        assert_eq!((site, found.len()), (Site::Plain, names.len()), "{names:?}");
    }
}

#[test]
fn the_teacher_can_name_the_site() {
    let download = folder(&named(&["oakann_101_77_squirrel.py", "elmbo_102_77_squirrel.py"]));
    let open = |site| Download::open(download.path(), Some(site), &[]);
    let first = |site| open(site).unwrap().submissions.remove(0).student;
    assert_eq!([Site::Canvas, Site::Plain].map(first), ["elmbo_102", "elmbo_102_77_squirrel"]);
    assert!(
        open(Site::Moodle)
            .err()
            .unwrap()
            .to_string()
            .ends_with("nothing in it is named as Moodle names files")
    );
}

#[test]
fn moodle_gives_folders_or_prefixes() {
    check(
        &[
            "Ann Oak_11_assignsubmission_file_/src/squirrel.py",
            "Ann Oak_11_assignsubmission_onlinetext_/onlinetext.html",
            "Ann Oak_12_assignsubmission_file/squirrel.py",
            "Bo Elm_13_assignsubmission_file_main.py",
            "Bo Elm_13_assignsubmission_file_my_1_2_squirrel.py",
            "Zoë Fir_14_assignsubmission_onlinetext/onlinetext.html",
            "stray.py",
        ],
        Site::Moodle,
        &[
            "Ann Oak_11: Ann Oak_11_assignsubmission_file_/src/squirrel.py",
            "Ann Oak_12: Ann Oak_12_assignsubmission_file/squirrel.py",
            "Bo Elm_13: Bo Elm_13_assignsubmission_file_my_1_2_squirrel.py",
            "Zoë Fir_14: no file was handed in, only a text or a link",
            "stray: stray.py; stray.py is not named as Moodle names files",
        ],
    );
}

#[test]
fn blackboard_counts_the_latest_attempt_that_has_a_squirrel() {
    check(
        &[
            "P_12_ann_oak_poging_2026-03-01-10-00-00_squirrel.py",
            "P_12_ann_oak_poging_2026-03-02-09-00-00_final.py",
            "P_12_bo_oak_poging_2026-03-01-10-00-00_squirrel.py",
            "P_12_bo_oak_poging_2026-03-02-10-00-00_helper.py",
            "P_12_bo_oak_poging_2026-03-03-10-00-00.txt",
            "P_12_cy_poging_2026-03-01-10-00-00_squirrel.py",
            "P_12_cy_poging_2026-03-02-10-00-00_work.rar",
        ],
        Site::Blackboard,
        &[
            "ann_oak: P_12_ann_oak_poging_2026-03-02-09-00-00_final.py; passed over an earlier attempt: P_12_ann_oak_poging_2026-03-01-10-00-00_squirrel.py",
            "bo_oak: P_12_bo_oak_poging_2026-03-01-10-00-00_squirrel.py; the attempt of 2026-03-03-10-00-00 holds no squirrel.py; the attempt of 2026-03-02-10-00-00 holds no squirrel.py",
            "cy: P_12_cy_poging_2026-03-02-10-00-00_work.rar is an archive but no zip; unpack it first; passed over an earlier attempt: P_12_cy_poging_2026-03-01-10-00-00_squirrel.py",
        ],
    );
}

#[test]
fn a_blackboard_login_is_told_from_the_title() {
    let names = [
        "Lab 1_ann_elm_attempt_2026-03-01-10-00-00_s.py",
        "Lab 1_ann_oak_attempt_2026-03-01-10-00-00_s.py",
    ];
    assert_eq!(students(&names).1, ["ann_elm", "ann_oak"]);
    let (_, outcomes) = read(&[
        (
            "lab_one_ann_oak_尝试_2026-03-01-10-00-00.txt",
            b"\xef\xbb\xbfName: Ann Oak (ann_oak)\r\n",
        ),
        ("lab_one_ann_oak_尝试_2026-03-01-10-00-00_squirrel.py", SQUIRREL),
    ]);
    assert!(outcomes[0].starts_with("ann_oak: "), "{outcomes:?}");
}

#[test]
fn brightspace_orders_attempts_by_time_and_not_by_spelling() {
    check(
        &[
            "11-50 - Ann Oak - Apr 1, 2026 1005 AM - squirrel.py",
            "11-50 - Ann Oak - Apr 1, 2026 915 AM - squirrel.py",
            "11-50 - Ann Oak - Mar 31, 2026 1159 PM - squirrel.py",
            "12-50 - Bo Elm - Fir - Mar 1, 2026 915 PM/squirrel.py",
            "13-50 - Cy Gum- 1 maart 2026 2115 - my - squirrel.py",
            "14-50 - Cy Gum - 01-03-2026 2115 - squirrel.py",
            "14-50 - Cy Gum - 02-03-2026 2115 - squirrel.py",
            "index.html",
        ],
        Site::Brightspace,
        &[
            "Ann Oak: 11-50 - Ann Oak - Apr 1, 2026 1005 AM - squirrel.py; passed over an earlier attempt: 11-50 - Ann Oak - Apr 1, 2026 915 AM - squirrel.py and 11-50 - Ann Oak - Mar 31, 2026 1159 PM - squirrel.py",
            "Bo Elm - Fir: 12-50 - Bo Elm - Fir - Mar 1, 2026 915 PM/squirrel.py",
            "Cy Gum_13: 13-50 - Cy Gum- 1 maart 2026 2115 - my - squirrel.py",
            "Cy Gum_14: 14-50 - Cy Gum - 02-03-2026 2115 - squirrel.py; the time '02-03-2026 2115' cannot be read, so check which attempt is the latest; passed over an earlier attempt: 14-50 - Cy Gum - 01-03-2026 2115 - squirrel.py",
        ],
    );
}

#[test]
fn a_folder_or_zip_round_the_class_is_looked_into_but_a_lone_students_is_not() {
    let inside = |files: &[(&str, &[u8])], name: &str| {
        let holder = folder(files);
        let download = Download::open(&holder.path().join(name), None, &[]).unwrap();
        download.submissions.iter().map(outcome).collect::<Vec<_>>()
    };
    let zip = |names: &[&str]| zipped(&named(names));
    let class = zip(&["week 3/ann.py", "week 3/bo/squirrel.py", "__MACOSX/week 3/._ann.py"]);
    assert_eq!(inside(&[("a.zip", &class)], "a.zip"), ["ann: ann.py", "bo: bo/squirrel.py"]);
    let lone = zip(&["ann/squirrel.py", "ann/main.py"]);
    assert_eq!(inside(&[("a.zip", &lone)], "a.zip"), ["ann: ann/squirrel.py"]);
    let site = zip(&["oakann_101_5003_squirrel.py", "elmbo_102_5004_squirrel.py"]);
    assert_eq!(inside(&[("in/submissions.zip", &site)], "in").len(), 2);
    assert_eq!(
        students(&["all/Ann_1_assignsubmission_file/s.py"]),
        (Site::Moodle, vec!["Ann_1".to_owned()])
    );
}

#[test]
fn the_teachers_own_files_are_no_students() {
    let class = folder(&named(&[
        "ann.py",
        "export.csv",
        "week 1/grades.csv",
        "week 1/reports/ann.txt",
        "venv/a.py",
    ]));
    let download = Download::open(class.path(), None, &[&class.path().join("export.csv")]).unwrap();
    assert_eq!(download.submissions.len(), 1);
}

#[test]
fn reports_get_short_names_that_every_system_takes() {
    let long = ["é".repeat(120) + "a", "é".repeat(120) + "b"];
    let class = ["Ann Oak", "a:b?\n", "CON", "..", &long[0], &long[1]].map(|student| {
        crate::Submission { student: student.to_owned(), ..crate::Submission::at("a".into()) }
    });
    let short = "é".repeat(40);
    assert_eq!(
        crate::report_names(&class),
        [
            "Ann Oak.txt",
            "a_b_\u{fffd}.txt",
            "CON_.txt",
            "_..txt",
            &format!("{short}.txt"),
            &format!("{short} (2).txt")
        ]
    );
}
