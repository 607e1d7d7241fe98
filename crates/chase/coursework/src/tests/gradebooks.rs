use super::{folder, named};
use crate::{Download, Filled, Grade, Gradebook, GradebookError, Graded, Rubric, Site};

const CANVAS: [&str; 3] =
    ["a_101_7001_squirrel.py", "b_LATE_102_7002_squirrel.py", "c_999_7003_squirrel.py"];

/// The submissions score 100, 85, 70 and so on, in the order of their names.
fn fill(names: &[&str], sheet: &[u8], column: Option<&str>) -> Filled {
    let class = folder(&named(names));
    let download = Download::open(class.path(), None, &[]).unwrap();
    let rubric = Rubric::new(1, Default::default(), false);
    let graded = |nth: usize| {
        let mut grade = Grade::blank(&rubric);
        grade.tests.iter_mut().rev().skip(nth).for_each(|test| test.passed = true);
        Graded { grade, file: Some(String::new()) }
    };
    let grades: Vec<Graded> = (0..download.submissions.len()).map(graded).collect();
    Gradebook::read(sheet, column, download.site).unwrap().fill(&download, &grades)
}

/// `sheet` has `{a}` for a cell that is empty before and holds `a` after.
#[track_caller]
fn check(names: &[&str], sheet: &str, column: Option<&str>, lists: &[&str]) {
    let [before, after] = ["", "$1"].map(|cell| pattern!(r"\{(.*?)\}").replace_all(sheet, cell));
    let filled = fill(names, before.as_bytes(), column);
    assert_eq!(String::from_utf8(filled.bytes).unwrap(), after);
    let told = filled
        .lists
        .iter()
        .map(|(heading, list)| format!("{}: {}", &heading[..7], list.join(" / ")));
    assert_eq!(told.collect::<Vec<_>>(), lists);
}

#[test]
fn canvas_is_matched_by_id_and_scaled_to_its_points_possible() {
    let sheet = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,P1 (54),P12 (55),Current Score\n\
        ,,,,,,Manual Posting,\n    Points Possible,,,,,20.00,7.50,(read only)\n\
        \"Elm, Bo\",102,101,007,A\u{a0}1,EX,{6.38},=1+1\n\
        \"Oak, Ann \"\"Annie\"\"\",101,102,aoak,A,19.50,{7.5},\n\
        \"Fir, Cy\",103,,cfir,A,,,\n";
    check(&CANVAS, sheet, Some("p12"), &["Handed : Fir, Cy, 103", "Match n: c_999 (score 70)"]);
}

#[test]
fn a_sheet_that_a_spreadsheet_saved_again_comes_back_in_its_own_form() {
    let sheet = "sep=;\r\nStudent;ID;SIS Login ID;Section;P1 (54);P12 (55)\r\nMögliche Punkte;;;;1,00;1.000,50\r\n\
        Oak, Ann;101;a;A;0,50;{1000,5}\r\nElm, Bo;102;b;A;1,00;{850,43}\r\n;;;;;\r\n";
    check(&CANVAS[..2], sheet, Some("P12 (55)"), &[]);
    let filled = fill(&CANVAS[..1], b"Student;ID;P12\r\nZo\xeb;101\r\n", Some("P12"));
    assert_eq!(filled.bytes, b"Student;ID;P12\r\nZo\xeb;101;100\r\n");
}

#[test]
fn moodle_is_matched_by_participant_in_any_language() {
    let names = ["Ann Oak_7_assignsubmission_file/s.py", "Ann Oak_87_assignsubmission_file/s.py"];
    let english = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
        Participant 87,Ann Oak,Submitted,{17},20.00,-,\"Two\nlines\"\nParticipant 7,Ann Oak,Submitted,{20},20.00,-,\n";
    check(&names, english, Some("Grade"), &[]);
    check(&names, english, None, &[]);
    let renamed = english.replace("Ann Oak", "Ann Elm");
    check(
        &names,
        &renamed,
        None,
        &["Matched: Ann Oak_87 as Participant 87, Ann Elm / Ann Oak_7 as Participant 7, Ann Elm"],
    );
    let german = "ID,Vollständiger Name,Matrikelnummer,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\n\
        Teilnehmer/in7,Ann Oak,1,{10},\"10,00\",-\nTeilnehmer/in87,Ann Oak,2,{\"8,5\"},\"10,00\",-\n";
    check(&names, german, None, &[]);
    check(&names, german, Some("Bewertung"), &[]);
}

#[test]
fn a_moodle_groups_grade_goes_to_its_members_and_not_to_whoever_has_its_number() {
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 5,Ann Oak,Blue,,100\n\
        Participant 6,Bo Elm,Red/Tan &amp; 1,{100},100\nParticipant 7,Cy Fir,Red/Tan &amp; 1,{100},100\n";
    check(
        &["RedTan  1_5_assignsubmission_file/s.py"],
        sheet,
        None,
        &["Handed : Participant 5, Ann Oak"],
    );
}

#[test]
fn a_moodle_group_that_the_sheet_lacks_matches_nobody() {
    let sheet = "Identifier,Group,Grade,Maximum Grade\nParticipant 5,Blue,,9\n";
    check(
        &["Green_5_assignsubmission_file/s.py"],
        sheet,
        None,
        &["Handed : Participant 5, Blue", "Match n: Green_5 (score 100)"],
    );
}

#[test]
fn blackboard_keeps_its_quotes_or_its_utf_16() {
    let names = [
        "P_ann_oak_attempt_2026-03-01-10-00-00_s.py",
        "P_oak_ann_attempt_2026-03-01-10-00-00_s.py",
    ];
    let sheet = "\"Last Name\",\"Username\",\"P12 [Total Pts: 40 Score] |991\"\r\n\"Ann\",\"oak_ann\",\"{34}\"\r\n\"Oak\",\"Ann_Oak\",\"{40}\"\r\n";
    check(&names, sheet, Some("P12"), &[]);

    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    let filled = fill(
        &names[..1],
        &utf16("Name\tUsername\tP12\nZoë\tann_oak\tNeeds Grading\n"),
        Some("P12"),
    );
    assert_eq!(filled.bytes, utf16("Name\tUsername\tP12\nZoë\tann_oak\t100\n"));
    assert_eq!(filled.lists[0].1, ["Zoë, ann_oak: 'Needs Grading' became 100"]);
}

#[test]
fn brightspace_is_matched_by_name_and_namesakes_are_left_to_the_teacher() {
    let names = [(1, "Ann Oak"), (2, "Zoe\u{308} van Elm"), (3, "Cy Fir"), (4, "dg01 Dee Gum")]
        .map(|(id, name)| format!("{id}-5 - {name} - Mar 1, 2026 915 PM - s.py"));
    let sheet = "OrgDefinedId,Last Name,First Name,P12 Points Grade <Numeric MaxPoints:50 Weight:5>,End-of-Line Indicator\n\
        #3,Oak,Ann,{50},#\n#1,van Elm,Zoë,{42.5},#\n#7,Fir,Cy,,#\n#8,Fir,Cy,,#\n#9,Gum,Dee,{30},#\n";
    let lists = [
        "Cannot : #7, Fir, Cy may be Cy Fir / #8, Fir, Cy may be Cy Fir",
        "Matched: Zoe\u{308} van Elm as #1, van Elm, Zoë",
    ];
    check(&names.each_ref().map(String::as_str), sheet, Some("P12"), &lists);
}

#[test]
fn any_sheet_is_matched_by_its_column_of_logins_or_names() {
    let sheet =
        "Spring 2026,,\nFirst name,Mail,Lab\nBo,ann@example.org,{100}\nAnn,bo@example.org,{85}\n";
    check(&["ann.py", "bo.py"], sheet, Some("Lab"), &[]);
    let lists = ["Cannot : Oak, Ann may be Ann Oak or Ann Oak (2)"];
    check(
        &["Ann Oak.py", "Ann Oak/s.py", "Bo Elm.py"],
        "Name;Lab\nOak, Ann;\nElm, Bo;{70}\n",
        Some("Lab"),
        &lists,
    );
}

#[test]
fn a_sheet_that_cannot_be_filled_says_why() {
    let refusal = |sheet: &[u8], column| {
        Gradebook::read(sheet, column, Site::Canvas).err().unwrap().to_string()
    };
    let sheet = b"Student,ID,P (1),P (2),Final Score\nPoints Possible,,1,1,(read only)\nAnn,1,,,\n";
    assert_eq!(refusal(sheet, Some("P")), "say with --column which to fill: 'P (1)' or 'P (2)'");
    assert!(refusal(sheet, None).starts_with("say with --column which to fill: 'Student', "));
    assert!(
        refusal(sheet, Some("Q")).starts_with("it has no column 'Q'; --column may be 'Student', ")
    );
    assert_eq!(
        refusal(sheet, Some("Final Score")),
        "its column 'Final Score' needs one clear number as its maximum, but has '(read only)'"
    );
    assert_eq!(refusal(sheet, Some("ID")), "its column 'ID' takes no points");
    for (sheet, error) in [
        (&b"PK\x03\x04\0\0"[..], GradebookError::NotText),
        (b"", GradebookError::NoHeader),
        (b"Name,P\n", GradebookError::NoStudent),
        (b"Name,P\r\nAnn,\r\n\"Elm, Bo,\r\nCy,\r\n", GradebookError::OpenQuote(3)),
    ] {
        assert_eq!(Gradebook::read(sheet, Some("P"), Site::Plain).err(), Some(error));
    }
}

#[test]
fn what_a_spreadsheet_does_to_numbers_and_adds_below_changes_no_grade() {
    let canvas = "Student;ID;Section;P\nPoints Possible;;;1 020,00\nAnn;101.0;A;{1020}\n";
    check(&CANVAS[..1], canvas, Some("P"), &[]);
    let moodle = "Identifier,Grade,Status,Maximum Grade\nParticipant 7,{20},,20\nTotal,,,99\n";
    check(&["A_7_assignsubmission_file/s.py"], moodle, None, &["Handed : Total"]);
    let scale = b"Identifier,Grade,Scale\nParticipant 7,,Fail Pass\n";
    assert!(matches!(
        Gradebook::read(scale, None, Site::Moodle),
        Err(GradebookError::NoMaximum { .. })
    ));
}

#[test]
fn a_login_is_never_matched_by_a_like_one_or_by_its_ending() {
    let lists = ["Handed : oak_ann", "Match n: ann_oak (score 100)"];
    check(&["ann_oak.py"], "Username,P\noak_ann,\n", Some("P"), &lists);
    let sheet = "Username,P\noak,\nann_oak,{100}\n";
    check(&["lab_ann_oak_attempt_2026-03-01-10-00-00_s.py"], sheet, Some("P"), &["Handed : oak"]);
}

#[test]
fn the_column_of_usernames_counts_although_another_fits_more() {
    let sheet = "Last Name,Username,\"P [Total Pts: 1,000 Score] |9\"\nLee,blee,\nKim,jkim,\nPark,lee,{850}\n";
    let lists = ["Handed : Lee, blee / Kim, jkim", "Match n: kim (score 100)"];
    check(&["kim.py", "lee.py"], sheet, Some("P"), &lists);
    check(&["lee.py"], "Surname,P\nLee,{100}\n", Some("P"), &["Matched: lee as Lee"]);
    let unclear =
        Gradebook::read(b"Student;ID;P\nPoints Possible;;1,000\n", Some("P"), Site::Canvas);
    assert!(matches!(unclear, Err(GradebookError::NoMaximum { .. })));
}

#[test]
fn a_sheet_has_one_encoding_and_keeps_its_bytes() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1252, ["Hélène", "Anaïs"]),
        (encoding_rs::WINDOWS_1251, ["Петрова Анна", "Ян"]),
        (encoding_rs::SHIFT_JIS, ["さとう花子", "山田太郎"]),
    ] {
        let [present, absent] = names;
        let sheet = |points| {
            let text = format!("Name;P\r\n{present};{points}\r\n{absent};\r\n\u{1a}\r\n");
            encoding.encode(&text).0.into_owned()
        };
        let filled = fill(&[&format!("{present}.py")], &sheet(""), Some("P"));
        assert_eq!(filled.bytes, sheet("100"));
        assert!(matches!(&filled.lists[..], [(_, list)] if *list == [absent]), "{absent}");
    }
}

#[test]
fn joiners_are_shown_but_not_compared() {
    let sheet = "Name,تمرین\u{200c}ها\nعلی\u{200c}رضا,{100}\n👩\u{200d}🌾 Bo,\n";
    for (file, column) in [("علی\u{200c}رضا.py", "تمرینها"), ("علیرضا.py", "تمرین\u{200c}ها")]
    {
        check(&[file], sheet, Some(column), &["Handed : 👩\u{200d}🌾 Bo"]);
    }
}
