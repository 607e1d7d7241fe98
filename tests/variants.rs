//! The race's variants in each command, through the real binary.

mod support;

use support::Folder;

#[test]
fn every_variant_is_listed() {
    let list = Folder::new().run("hedgehogs variants").stdout;
    assert_eq!(list.lines().filter(|line| line.starts_with("  ")).count(), 19);
    assert!(list.contains("  tube               You may sidestep between tracks 1 and 6."));
}

#[test]
fn turns_and_perft_follow_the_variants() {
    let folder = Folder::new();
    let turns = |options| folder.run(&format!("hedgehogs turns --players 2 {options}")).stdout;
    assert!(turns("--roll 1 --variant anarcho").contains("a4-a5"));
    assert!(!turns("--roll 1").contains("a4-a5"));
    let perft = folder.run("hedgehogs perft --players 2 --depth 2 --variant placed");
    assert_eq!(perft.stdout.trim(), "30", "{}", perft.stderr);
}

#[test]
fn clashing_variants_are_refused_with_the_reason() {
    for (options, reason) in [
        ("--variant ur --variant slide", "choose one from the group Black fields"),
        ("--variant black-hole --variant doping", "a way to win of its own"),
        ("--variant lazy --variant ur", "needs black fields that trap"),
        ("--variant concrete --black c1,c2,c3,c4,c5,c6", "all of column c"),
        ("--black a1", "columns b to h"),
        ("--variant tub", "there is no variant 'tub'"),
        ("--series sets:0", "from 1 to 99"),
    ] {
        let run = Folder::new().run(&format!("hedgehogs --players 2 {options}"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{options}");
        assert!(run.stderr.contains(reason), "{options}: {}", run.stderr);
    }
}

#[test]
fn the_console_asks_for_placements_and_continues_under_the_same_rules() {
    let folder = Folder::new();
    let run = folder.type_into("hedgehogs --players 2 --variant placed", "a3\n3\n4\n");
    assert!(run.stdout.contains("Player 2 starts one on a4."), "{}", run.stdout);
    let run = folder.type_into("continue", "1\n");
    assert!(run.stdout.contains("Player 1 starts one on a1."), "{}", run.stdout);
}

#[test]
fn the_console_plays_a_whole_series() {
    let run = Folder::new().run("hedgehogs --seats greedy,random --series points:2 --seed 1");
    assert!(run.stdout.contains("Game 1 of 2"), "{}", run.stdout);
    assert!(run.stdout.contains("The series goes to Player 1"), "{}", run.stdout);
}

#[test]
fn a_match_counts_stalled_games_as_unfinished() {
    let options = "--variant slide --black c1,c2,c3,c4,c5,c6 --games 2 --json";
    let summary = Folder::new().run(&format!("hedgehogs match random random {options}")).json();
    assert_eq!([&summary["unfinished"], &summary["turns"]], [2, 10_000]);
}

#[test]
fn a_hint_has_chances_under_variants_too() {
    let hint =
        |options| Folder::new().run(&format!("hedgehogs hint --players 2 --roll 1 {options}"));
    assert_eq!(hint("--json --variant slide").json()["calibrated"], true);
    assert!(hint("--variant ur --black c1").stdout.contains("%"));
}

#[cfg(unix)]
#[test]
fn a_bot_is_told_the_rules_and_places_without_a_roll() {
    let folder = Folder::new().with_bot("bot", "echo \"${legal%%;*}\"");
    let options = "--variant placed --black c1 --games 1 --json --transcript log";
    let summary = folder.run(&format!("hedgehogs match cmd:sh_bot greedy {options}")).json();
    assert_eq!(summary["players"][0]["faults"], 0);
    let told = "> variant placed black\n> black c1\n> position players=2 turn=1\n> legal a1; a2;";
    assert!(folder.read("log").contains(told), "{}", folder.read("log"));
}
