//! World files as people save them, and each warning and error.

use common::{Diagnostic, Severity};
use garden::{BuiltInWorld, Compression, Setting, World};

const CLEAN: &str =
    "levels = 2\nlevel1 = PGGGGGGGGGGGIxTTTTTTTTTTTFDx\nlevel2 = <Hx\nenergyBoost = 7\n";

fn read(text: &str) -> World {
    World::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).value
}

fn findings(text: &str, severity: Severity) -> Vec<Diagnostic> {
    let diagnostics = match World::read(text.as_bytes()) {
        Ok(accepted) => accepted.diagnostics,
        Err(rejected) => rejected.diagnostics,
    };
    diagnostics.into_iter().filter(|diagnostic| diagnostic.severity == severity).collect()
}

/// Asserts that each text has one such finding, which starts as given and marks that text.
fn assert_findings(severity: Severity, cases: &[(&str, &str, &str)]) {
    for &(text, start, marked) in cases {
        let found = findings(text, severity);
        assert!(found.len() == 1 && found[0].message.starts_with(start), "{text:?}: {found:?}");
        assert_eq!(found[0].place.as_ref().map_or("", |place| &place.marked), marked, "{text:?}");
    }
}

#[test]
fn every_spelling_reads_as_the_same_world_without_a_word() {
    for text in [
        "ENERGYBOOST:7\r\nLevel2 <H\r\n! note\r\n  level1=PG11BxT9T2FD  \r\n",
        "level1 = \\\n  P G9 G2 I x \\  \n\tT 11 F D x\n# a comment \\\nlevel2=\\u003cH\nenergy\\\n  Boost\t7\\",
        "compression=false\rlevel1=PG11Ix\\nT11FDx\\\r\rlevel2=\\<Hx\renergyBoost=+07",
    ] {
        let accepted = World::read(text.as_bytes()).unwrap();
        assert_eq!((accepted.value, accepted.diagnostics), (read(CLEAN), vec![]), "{text:?}");
    }
}

#[test]
fn a_space_after_a_backslash_swallows_no_entry() {
    for first in ["note=abc", "note", "compression=true", "levels=1", "level1=PHx", "level9=G"] {
        for (space, entry) in [(" ", "gardenerEnergy=7"), ("\t ", "  GARDENERENERGY 7")] {
            let world = read(&format!("levels=1\nlevel1=PH\n{first}\\{space}\n{entry}"));
            assert_eq!(world.settings()[Setting::GardenerEnergy], 7, "{first}");
        }
    }
    assert_eq!(read("level1=PHx\\ \n# the end\nlevels=1\\ \nauthor=me"), read("level1=PH"));
    let misspelt = findings("level1=PH\nnote=abc\\ \nenergyBost=7", Severity::Warning);
    assert!(misspelt[1].message.starts_with("unknown key 'energyBost'"));
}

#[test]
fn a_space_after_a_backslash_still_continues_a_map_or_a_number() {
    let text = "level1 = \\ \n PG11Ix\\ \n T11FDx\\ \nlevel2=<H\nenergy\\ \nBoost=\\ \n 7\\ ";
    let accepted = World::read(text.as_bytes()).unwrap();
    assert_eq!((accepted.value, accepted.diagnostics), (read(CLEAN), vec![]));
}

#[test]
fn a_line_that_may_be_joined_by_accident_gets_a_warning() {
    for (first, joined) in [
        ("folder=C:\\", "gardenerEnergy=7"),
        ("compression=true\\", "playerLives 3"),
        ("note=abc\\ ", "energyBost 7"),
    ] {
        let found = findings(&format!("level1=PH\n{first}\n  {joined}"), Severity::Warning);
        let last = found.last().unwrap();
        assert!(last.message.starts_with("this line is read as more of"), "{found:?}");
        assert_eq!(last.place.as_ref().unwrap().marked, joined);
    }
}

#[test]
fn counts_are_additive_only_when_decimal_is_ragged() {
    assert_eq!(read("level1=PG43xH7x").letters(), [["PGGGGGG", "HHHHHHH"]]);
    assert_eq!(read("level1=PG12xH13x").levels()[0].width(), 13);
}

#[test]
fn each_warning_points_at_its_place() {
    assert_findings(
        Severity::Warning,
        &[
            (
                "level1=PH\nenergyBost=1",
                "unknown key 'energyBost' is ignored; the nearest known key is energyBoost",
                "energyBost",
            ),
            (
                "level1=PH\nlevle2=<H",
                "unknown key 'levle2' is ignored; the nearest known key is level2",
                "levle2",
            ),
            ("level1=PH\nfoo=1", "unknown key 'foo' is ignored; no known key is like it", "foo"),
            ("level1=PH\nauthor=me", "unknown key 'author' is ignored; no known", "author"),
            (
                "level1=PH\nhornetSpeed=1",
                "unknown key 'hornetSpeed' is ignored; the nearest known key is hornet",
                "hornetSpeed",
            ),
            (
                "level1=PH\nduration=1",
                "unknown key 'duration' is ignored; the nearest known",
                "duration",
            ),
            ("level1=PG\nLEVEL1=PH", "level1 is given twice", "LEVEL1"),
            ("levels=1\nlevel1=PH\nlevel2=?", "level2 is ignored", "level2"),
            ("level1=HPD", "this door leads nowhere", "D"),
            ("level1=HP<", "this door leads nowhere", "<"),
            ("level1=PH\ndiseaseDuration=5", "diseaseDuration is only 5 ms", "5"),
            ("level1=PG\\\nGH", "level 1 spans lines but has no x", "level1"),
            ("level1=PG43xH7x", "the rows of level 1 only line up", "G"),
            ("level1=PG", "this world cannot be won: there is no hedgehog", ""),
            (
                "level1=POH",
                "this world cannot be won: no path leads to the hedgehog in level 1 at x=2, y=0",
                "H",
            ),
            (
                "level1=FTPD\nlevel2=<H",
                "this world cannot be won: the door of level 1 stays closed",
                "F",
            ),
            (
                "level1=PT>\nlevel2=<H",
                "this world cannot be won: the hedgehog is beyond level 1",
                "level1",
            ),
        ],
    );
}

#[test]
fn each_error_points_at_its_place() {
    assert_findings(
        Severity::Error,
        &[
            ("", "the file has no level", ""),
            ("level1=PgH", "unknown letter 'g' in level 1", "g"),
            ("level1=PGHxGGxGGG", "row 2 of level 1 has 2 cells, but its other rows have 3", "GGx"),
            ("level1=PHxxGG", "row 2 of level 1 has 0 cells", "x"),
            ("level1=", "level 1 is empty", "level1"),
            ("level1=PH\nlevel3=H", "level 2 is missing", "level3"),
            ("levels=2147483647\nlevel1=PH", "level 2 is missing", "2147483647"),
            ("level1=GH", "level 1 has no start", "level1"),
            ("level1=P2H", "level 1 has more than one start", "P"),
            ("level1=PH\nlevel2=P", "level 2 has a start", "P"),
            ("level1=P>\nlevel2=H", "level 2 has no door back", "level2"),
            ("level1=PG0H", "level 1 has a count of 0", "0"),
            ("level1=PG1 2H", "level 1 has a space between digits", "1 2"),
            ("level1=PHx2GG", "level 1 has a count with no letter", "2"),
            ("level1=PGx\nGHx", "this line looks like more of level 1", "GHx"),
            ("level1=PH\nenergyBoost=1 000", "energyBoost must be a whole number", "1 000"),
            ("level1=PH\nenergyBoost=2147483648", "energyBoost must be", "2147483648"),
            ("level1=PH\ngardenerEnergy=0", "gardenerEnergy must be a whole number from 1", "0"),
            ("level1=PH\nwaspMoveFrequency=101", "waspMoveFrequency must be", "101"),
            (
                "level1=PK?\nplayerLives=3",
                "playerLives marks a world of the 2023 edition",
                "playerLives",
            ),
        ],
    );
}

#[test]
fn all_errors_are_reported_at_once() {
    let text = "energyBoost=x\nlevel1=G?>xGx\nlevel2=Z\nlevel4=G";
    assert_eq!(findings(text, Severity::Error).len(), 7);
}

#[test]
fn a_k_marks_2024() {
    let text = "level1=PKFH\ndiseaseDuration=99\nenergyRecoverDuration=100\nenergyBoost=9";
    let world = read(text);
    assert_eq!(world.letters(), [["PFLH"]]);
    let settings = [Setting::DiseaseDuration, Setting::EnergyRecoverDuration, Setting::EnergyBoost];
    assert_eq!(settings.map(|setting| world.settings()[setting]), [99_000, 100, 9]);
    assert!(findings(text, Severity::Note)[0].message.contains("2024"));
}

#[test]
fn sizes_are_refused_just_past_the_limits() {
    let too_big = |text: String| {
        findings(&text, Severity::Error).iter().any(|d| d.message.contains("too big"))
    };
    assert!(!too_big("level1=PG999".into()) && too_big("level1=PG1000".into()));
    assert!(!too_big(format!("level1=Px{}", "Gx".repeat(999))));
    assert!(too_big(format!("level1=Px{}", "Gx".repeat(1000))));
    let levels =
        (1..=4).map(|n| format!("level{n}={}\n", "T1000x".repeat(1000))).collect::<String>();
    assert!(!too_big(levels.clone()) && too_big(levels + "level5=G"));
}

#[test]
fn a_written_world_has_the_strict_form() {
    let file = read(CLEAN).to_file(Compression::Counted);
    let start = "compression = true\nlevels = 2\n\nlevel1 = \\\n  PG9G2Ix\\\n  T9T2FDx\n\nlevel2 = \\\n  <Hx\n\n";
    assert!(file.starts_with(start), "{file}");
}

#[test]
fn built_in_worlds_read_without_a_word() {
    for built_in in BuiltInWorld::ALL {
        let file = built_in.world().to_file(Compression::Plain);
        assert_eq!(World::read(file.as_bytes()).unwrap().diagnostics, []);
    }
}
