use super::{SQUIRREL, folder, read, zipped};
use crate::Download;

const LIMIT: usize = 16 << 20;

fn outcome(files: &[(&str, &[u8])]) -> String {
    read(files).1.remove(0)
}

#[test]
fn a_students_zip_is_unpacked_with_the_zips_in_it() {
    let inner = zipped(&[("src\\squirrel.py", SQUIRREL), ("__MACOSX/src/._squirrel.py", b"\0")]);
    let outer = zipped(&[("week 3.ZIP", &inner), ("old/squirrel.py", SQUIRREL)]);
    assert_eq!(
        outcome(&[("ann.zip", &outer)]),
        "ann: ann.zip/week 3.ZIP/src/squirrel.py; passed over ann.zip/old/squirrel.py"
    );
}

#[test]
fn a_name_that_leads_out_of_a_zip_is_left_out() {
    let zip = zipped(&[
        ("../../squirrel.py", SQUIRREL),
        ("..\\up.py", SQUIRREL),
        ("mine/squirrel.py", SQUIRREL),
    ]);
    assert_eq!(
        outcome(&[("ann.zip", &zip)]),
        "ann: ann.zip/mine/squirrel.py; left out '../../squirrel.py', which leads out of ann.zip"
    );
    let class = folder(&[("class.zip", &zipped(&[("../bo.py", SQUIRREL), ("ann.py", SQUIRREL)]))]);
    let download = Download::open(&class.path().join("class.zip"), None, &[]).unwrap();
    assert_eq!(
        (download.submissions.len(), &*download.notes[0]),
        (1, "left out '../bo.py', which leads out of the zip")
    );
}

#[test]
#[ignore = "slow"]
fn exactly_16_mib_is_inside_the_limit_packed_or_not() {
    let (fits, past) = (vec![0; LIMIT - SQUIRREL.len()], vec![0; LIMIT - SQUIRREL.len() + 1]);
    let loose = |data| outcome(&[("ann/squirrel.py", SQUIRREL), ("ann/data", data)]);
    let packed =
        |data| outcome(&[("ann.zip", &zipped(&[("squirrel.py", SQUIRREL), ("data", data)]))]);
    assert_eq!([loose(&fits), packed(&fits)], ["ann: ann/squirrel.py", "ann: ann.zip/squirrel.py"]);
    assert_eq!(loose(&past), "ann: the submission is past the limit of 2,000 files or 16 MiB");
    assert_eq!(
        packed(&past),
        "ann: ann.zip cannot be unpacked: it is past the limit of 2,000 files or 16 MiB"
    );
}

#[test]
fn exactly_2000_files_are_inside_the_limit_however_many_folders_hold_them() {
    let with = |count: usize| {
        let names: Vec<String> = (1..count).map(|nth| format!("ann/{}/{nth}", nth % 50)).collect();
        let files = names.iter().map(|name| (name.as_str(), &b""[..]));
        outcome(&files.chain([("ann/squirrel.py", SQUIRREL)]).collect::<Vec<_>>())
    };
    assert_eq!(with(2000), "ann: ann/squirrel.py");
    assert!(with(2001).contains("past the limit"));
}

#[test]
fn a_zip_that_lies_about_its_size_or_nests_without_end_is_refused() {
    let mut zip = zipped(&[("squirrel.py", &vec![b'#'; 0x0012_3456])]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == [0x56, 0x34, 0x12, 0]) {
        zip[at + 2] = 0;
    }
    assert!(outcome(&[("ann.zip", &zip)]).starts_with("ann: ann.zip cannot be unpacked: "));

    let nested =
        (0..25).fold(zipped(&[("squirrel.py", SQUIRREL)]), |zip, _| zipped(&[("a.zip", &zip)]));
    assert!(outcome(&[("ann.zip", &nested)]).ends_with("is past the limit of 20 zips"));
}

#[test]
fn a_broken_zip_beside_the_squirrel_is_only_named() {
    let told = outcome(&[("ann/squirrel.py", SQUIRREL), ("ann/rest.zip", b"PK")]);
    assert!(told.starts_with("ann: ann/squirrel.py; ann/rest.zip cannot be unpacked: "), "{told}");
}

#[test]
fn a_download_that_was_cut_short_is_refused() {
    let zip = zipped(&[("ann.py", SQUIRREL)]);
    let holder = folder(&[("class.zip", &zip[..zip.len() / 2])]);
    let refusal = Download::open(&holder.path().join("class.zip"), None, &[]).err().unwrap();
    assert!(refusal.to_string().contains("class.zip: it is neither a folder nor a whole zip"));
}
