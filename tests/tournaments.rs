//! `hedgehogs tournament`, and the names and start time of bots that meet, through the real binary.

#![cfg(unix)]

mod support;

use serde_json::{Value, json};
use support::Folder;

const FIRST_LEGAL: &str = "echo \"${legal%%;*}\"";
const RACER: &str = "def choose_turn(position, roll, legal):\n    return legal[-1]\n";

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn every_pair_meets_and_the_best_comes_first() {
    let folder = Folder::new();
    let result =
        folder.run("hedgehogs tournament random hard greedy --games 60 --seed 1 --json").json();
    let players = &result["players"];
    assert_eq!(column(players, "name"), json!(["hard", "greedy", "random"]));
    assert_eq!(
        [column(players, "games"), column(players, "forfeits")],
        [json!([120, 120, 120]), json!([0, 0, 0])]
    );
    let number = |value: &Value| value.as_i64().unwrap_or_default();
    for player in players.as_array().unwrap() {
        assert!(
            [&player["interval"][0], &player["rating"], &player["interval"][1]]
                .map(number)
                .is_sorted()
        );
        assert_eq!(
            player["wins_against"].as_array().unwrap().iter().map(number).sum::<i64>(),
            player["wins"]
        );
    }
    assert!(
        column(players, "rating")
            .as_array()
            .unwrap()
            .iter()
            .map(number)
            .sum::<i64>()
            .abs_diff(4500)
            <= 1
    );

    let contest = folder.run("hedgehogs match hard greedy --games 60 --seed 1 --json").json();
    assert_eq!(players[0]["wins_against"][1], contest["players"][0]["wins"]);
}

#[test]
fn a_bot_with_a_memory_plays_the_same_on_any_number_of_threads() {
    let by_turns = "n=$((n + 1)); if [ $((n % 3)) = 0 ]; then echo \"${legal%%;*}\"; else echo \"${legal##*;}\"; fi";
    let folder = Folder::new().with_bot("bot", by_turns);
    let [one, three] = [1, 3].map(|threads| {
        folder
            .run(&format!(
                "hedgehogs tournament cmd:sh_bot random --games 54 --seed 1 --threads {threads}"
            ))
            .stdout
    });
    assert!(one == three && one.contains("Wins against"), "{one}{three}");
}

#[test]
fn a_fault_forfeits_in_a_tournament_and_shows_in_a_match() {
    let folder = Folder::new().with_bot("bot", "echo oops >&2; exit 3");
    let run =
        folder.run("hedgehogs tournament mine=cmd:sh_bot random --games 6 --json --records games");
    let last = &run.json()["players"][1];
    assert_eq!(
        [&last["name"], &last["wins"], &last["forfeits"]],
        [&json!("mine"), &json!(0), &json!(6)]
    );
    assert!(
        run.status == 0
            && run.stderr.contains("mine forfeited 6 games")
            && run.stderr.contains("| oops")
    );
    let replay = folder.run("replay games/1-mine-vs-2-random/game-2-forfeited-by-1.json --plain");
    assert!(replay.status == 0 && replay.stdout.contains("rolls"), "{}", replay.stderr);
    assert!(
        folder
            .run("hedgehogs tournament easy random --records games")
            .stderr
            .contains("has files already")
    );

    let table = folder.run("hedgehogs match cmd:sh_bot random --games 1 --seed 1").stdout;
    let faults = table.lines().nth(2).unwrap().rsplit(' ').next().unwrap();
    assert!(faults.parse::<u32>().unwrap() > 10 && table.contains("it forfeits"), "{table}");
    let warning = folder.run("hedgehogs match mine=cmd:sh_bot random --games 1").stderr;
    assert!(warning.starts_with("warning: mine (sh bot): "), "{warning}");
}

#[test]
fn a_crash_costs_one_game_and_an_endless_loop_is_given_up() {
    let thrice = format!("echo >> log; [ $(wc -l < log) -le 3 ] && exit 1; {FIRST_LEGAL}");
    let folder = Folder::new()
        .with_bot("shaky", &thrice)
        .with_bot("slow", "echo >> asked; sleep 0.3; echo pass");
    let forfeits = |options| {
        let players =
            &folder.run(&format!("hedgehogs tournament random {options} --json")).json()["players"];
        column(players, "forfeits")
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64)
            .sum::<u64>()
    };
    assert_eq!(forfeits("cmd:sh_shaky --games 5 --move-time 0"), 3);
    assert_eq!(forfeits("cmd:sh_slow --games 50 --move-time 20"), 50);
    assert!(folder.read("asked").len() <= 3);
}

#[test]
fn a_class_plays_under_its_students_names_without_those_who_cannot() {
    let folder = Folder::new()
        .with("class/Ann/racer.py", &format!("open('book/start.txt').close()\n{RACER}"))
        .with("class/Ann/book/start.txt", "")
        .with("class/Bob/week 3/my_racer (2).py", RACER)
        .with("class/Bob/week 3/notes.py", "")
        .with("class/Cy/racer.py", "def choose_turn(:\n")
        .with("class/Di/squirrel.py", "# The wrong week's");
    let run = folder.run("hedgehogs tournament class hard --lang python --games 4 --seed 1 --json");
    let result = run.json();
    assert_eq!(column(&result["players"], "name"), json!(["hard", "Ann", "Bob"]), "{}", run.stderr);
    assert_eq!(column(&result["players"], "place"), json!([1, 2, 2]));
    assert_eq!(column(&result["absent"], "name"), json!(["Cy", "Di"]));
    assert!(
        run.stderr.contains("Cy cannot play") && run.stderr.contains("SyntaxError"),
        "{}",
        run.stderr
    );
}

#[test]
fn two_bots_never_show_under_one_name() {
    let bot = format!("[ -z \"$legal\" ] && echo STAY || {FIRST_LEGAL}");
    let folder = Folder::new().with_bot("a", &bot).with_bot("b=c", &bot);
    let bots = "cmd:sh_a cmd:sh_b=c Ann=cmd:sh_a ann=cmd:sh_b=c";
    for (command, key) in [
        ("hedgehogs match --games 1", "players"),
        ("hedgehogs tournament --games 1", "players"),
        ("squirrels contest --extra-boards 0 --rounds 1", "bots"),
    ] {
        let result = folder.run(&format!("{command} {bots} --json")).json();
        let mut names: Vec<&str> =
            result[key].as_array().unwrap().iter().filter_map(|row| row["name"].as_str()).collect();
        names.sort();
        assert_eq!(names, ["Ann", "ann 2", "sh 'b=c'", "sh a"], "{command}");
    }
    let clash = folder.run("hedgehogs match greedy=cmd:sh_a greedy --games 1 --json").json();
    assert_eq!(column(&clash["players"], "name"), json!(["greedy 2", "greedy"]));
    let console = folder.run("hedgehogs --seats Ann=cmd:sh_a,Ann=easy --seed 1").stdout;
    assert!(console.contains("Ann rolls") && console.contains("Ann 2 rolls"));
}

#[test]
fn a_slow_start_needs_a_longer_start_time() {
    let folder = Folder::new().with_bot("bot", FIRST_LEGAL).with("slow", "sleep 0.4; exec sh bot");
    let run = |options| {
        folder.run(&format!("hedgehogs tournament cmd:sh_slow random --games 1 {options}"))
    };
    let hurried = run("--start-time 50 --move-time 0");
    assert!(
        hurried.status == 1
            && hurried.stderr.contains("within 0.05 s")
            && hurried.stderr.contains("--start-time")
    );
    assert_eq!(run("--start-time 0").status, 0);
}

#[test]
fn bad_arguments_are_explained() {
    let folder = Folder::new().with("class/Ann/racer.py", RACER);
    for (arguments, reason) in [
        ("easy", "at least two players"),
        ("easy clas", "a class's folder or zip"),
        ("easy class", "needs --lang or --run"),
        ("easy ours=class --lang python", "takes no NAME="),
        ("easy class/Ann/racer.py --lang python", "one racer, and no class"),
        ("easy hard --games 0", "--games"),
    ] {
        let run = folder.run(&format!("hedgehogs tournament {arguments}"));
        assert!(run.status == 2 && run.stderr.contains(reason), "{arguments}: {}", run.stderr);
    }
}
