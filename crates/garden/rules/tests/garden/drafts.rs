//! Worlds in an editor: opening faulty files, checking, and writing the strict form.

use common::{Cell, Severity, Sketch, Subject};
use garden::{Compression, Draft, Setting, World};
use proptest::collection::vec;
use proptest::prelude::*;

fn draft(text: &str) -> Draft {
    Draft::read(text.as_bytes()).unwrap().value
}

fn findings(draft: &Draft) -> Vec<(Severity, Subject)> {
    draft.check().into_iter().map(|remark| (remark.severity, remark.subject)).collect()
}

fn at(index: usize, cells: &[(usize, usize)]) -> Subject {
    let cells = cells.iter().map(|&(row, column)| Cell::new(row, column)).collect();
    Subject::Map { index, cells }
}

#[test]
fn a_loose_file_is_written_in_the_strict_form_with_its_unknown_keys() {
    let loose = draft("Author: Zoé \\\n  and Max\nLEVEL1 PG12H\nenergyboost=7\nlevel2=<B");
    let expected = "\
        compression = true\nlevels = 2\n\nlevel1 = \\\n  PG9G3Hx\n\nlevel2 = \\\n  <Ix\n\n\
        gardenerEnergy = 100\nenergyBoost = 7\nenergyRecoverDuration = 1000\n\
        diseaseDuration = 5000\nwaspMoveFrequency = 2\nhornetMoveFrequency = 1\n\
        Author: Zo\\u00e9 and Max\n";
    assert_eq!(loose.to_file(Compression::Counted), expected);
    let plain = loose.to_file(Compression::Plain);
    assert!(plain.starts_with("compression = false\n") && plain.contains("PGGGGGGGGGGGGHx"));
}

#[test]
fn comments_are_kept_at_the_top_and_shift_no_finding() {
    let opened = draft("# By Zoé \\\nlevel1 = PQH\n  ! in ms\nstory = one \\\n#two");
    assert!(opened.to_file(Compression::Plain).starts_with("# By Zoé \\\n! in ms\ncompression"));
    assert_eq!(opened.other_keys, ["story = one #two"]);
    assert!(findings(&opened).contains(&(Severity::Error, at(0, &[(0, 1)]))));
}

#[test]
fn an_authors_name_keeps_its_joiner() {
    let file =
        draft("# علی\u{200c}رضا\nlevel1 = P\u{200c}H\nby = ی\u{200c}").to_file(Compression::Plain);
    assert!(file.starts_with("# علی\u{200c}رضا\n") && file.ends_with("by = \\u06cc\\u200c\n"));
    assert!(file.contains("PHx"));
}

#[test]
fn an_escaped_space_at_the_end_of_a_line_is_saved_so_that_it_joins_nothing() {
    let opened = draft("level1 = PH\nnote=abc\\ \ngardenerEnergy=7\nauthor me");
    assert_eq!(opened.settings[Setting::GardenerEnergy as usize], "7");
    assert_eq!(opened.other_keys, ["note=abc\\u0020", "author me"]);
    assert_eq!(draft(&opened.to_file(Compression::Plain)), opened);
}

#[test]
fn each_finding_points_at_its_cells_level_or_setting() {
    use Severity::{Error, Warning};
    for (text, expected) in [
        ("level1 = PGH", vec![]),
        ("level1 = PGxPP", vec![(Error, at(0, &[(1, 0), (1, 1)]))]),
        ("level1 = PQQH", vec![(Error, at(0, &[(0, 1), (0, 2)]))]),
        ("level1 = P>\nlevel2 = GH", vec![(Error, at(1, &[]))]),
        ("level1 = P>\nlevel2 = <TxTH", vec![(Warning, at(1, &[(1, 1)]))]),
        ("level1 = PG", vec![(Warning, Subject::Whole)]),
        ("level1 = PH\nenergyBoost = lots", vec![(Error, Subject::Setting("energyBoost"))]),
        ("level1 = PH\nauthor = me", vec![(Warning, Subject::OtherKey)]),
    ] {
        assert_eq!(findings(&draft(text)), expected, "{text}");
    }
}

#[test]
fn a_placed_bomb_gets_a_warning() {
    let remarks = draft("level1 = PIxBH").check();
    assert_eq!(remarks[0].subject, at(0, &[(0, 1), (1, 0)]));
    assert!(remarks[0].message.contains("2 placed bombs") && remarks[0].message.contains("Java"));

    let crowded = draft("level1 = PI98H").check().remove(0);
    assert!(crowded.message.contains("98 placed bombs"));
    assert!(matches!(crowded.subject, Subject::Map { cells, .. } if cells.len() == 50));
}

#[test]
fn a_typed_setting_cannot_spill_into_the_next_line() {
    let mut typed = draft("level1 = PH");
    typed.settings[Setting::EnergyBoost as usize] = "5\nlevel2 = P\\".to_owned();
    assert_eq!(findings(&typed), [(Severity::Error, Subject::Setting("energyBoost"))]);
}

#[test]
fn opening_keeps_ignored_levels_and_translates_2024() {
    assert_eq!(draft("levels = 1\nlevel1 = PH\nlevel3 = <G").levels.len(), 2);
    let old = draft("level1 = PKFH\ndiseaseDuration = 5");
    assert_eq!(old.levels[0].rows(), ["PFLH"]);
    assert_eq!(old.settings[Setting::DiseaseDuration as usize], "5000");
}

#[test]
fn what_the_editor_cannot_hold_is_refused() {
    let many_levels: String = (1..=21).map(|level| format!("level{level} = G\n")).collect();
    for (text, cause) in [
        (many_levels, "21 levels"),
        ("level1 = PG100".to_owned(), "101 cells wide"),
        (format!("level1 = PH\nstory = {}", "a".repeat(17_000)), "16 KiB"),
        (format!("level1 = PH\n# {}", "a".repeat(17_000)), "16 KiB"),
        ("level1 = PH\nplayerLives = 3".to_owned(), "2023"),
        ("hello = there".to_owned(), "has no level"),
    ] {
        let found = Draft::read(text.as_bytes()).unwrap_err().diagnostics;
        assert!(found.iter().any(|found| found.message.contains(cause)), "{cause}");
    }
}

proptest! {
    #[test]
    fn any_drawing_survives_its_file_and_has_errors_just_when_a_game_refuses_it(
        levels in vec(vec("[GLTOnNHD><F+IQ-]{0,2}G{1,12}P?", 1..3), 1..3),
    ) {
        let levels = levels.iter().map(|rows| Sketch::new(rows, Draft::BLANK).unwrap()).collect();
        let drawn = Draft { levels, ..draft("#é\nlevel1 = G\nmy\\ key = é") };
        let has_errors = drawn.check().iter().any(|remark| remark.severity == Severity::Error);
        for compression in [Compression::Plain, Compression::Counted] {
            let file = drawn.to_file(compression);
            prop_assert_eq!(&draft(&file), &drawn);
            prop_assert_eq!(World::read(file.as_bytes()).is_err(), has_errors);
        }
    }

    #[test]
    fn opening_and_saving_any_file_keeps_its_world(
        text in "level1 = PH\n((level[s12]|energyBoost|other|)[ =:]?[G<>Kxé0-2u# \\\\]{0,6}\n){0,4}",
    ) {
        let world = World::read(text.as_bytes());
        if let Ok(opened) = Draft::read(text.as_bytes()) {
            prop_assert!(Draft::are_other_keys(&opened.value.other_keys));
            prop_assert!(Draft::are_comments(&opened.value.comments));
            let saved = World::read(opened.value.to_file(Compression::Counted).as_bytes());
            if let Some(world) = world.ok().filter(|_| !text.contains("levels")) {
                prop_assert_eq!(saved.unwrap().value, world.value);
            }
        }
    }

    /// A finding that lacks an id would be shown twice.
    #[test]
    fn ids_match_wherever_the_words_do(
        text in "(level[12]=[PGH<>DQZx]{1,8}\n|(author|story)=1\n|energyBoost=\n){1,4}",
    ) {
        if let Ok(opened) = Draft::read(text.as_bytes()) {
            let remarks = opened.value.check();
            for (nth, remark) in remarks.iter().enumerate() {
                for found in &opened.diagnostics {
                    prop_assert_eq!(remark.repeats(found), remark.message == found.message);
                }
                let is_on_a_map = matches!(remark.subject, Subject::Map { .. });
                prop_assert!(!is_on_a_map || remarks[..nth].iter().all(|it| it.message != remark.message));
            }
        }
    }
}
